//! Strokes and pictures, for JavaScript.
