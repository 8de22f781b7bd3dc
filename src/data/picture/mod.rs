//! Finds the digit in a picture.
