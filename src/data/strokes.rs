//! Draws pen strokes as a digit image.
