//! Samples to learn from, and the ways to make them.

pub mod picture;
pub mod strokes;

/// The width and height of a digit image.
pub const SIDE: usize = 28;
/// The number of pixels in a digit image.
pub const PIXELS: usize = SIDE * SIDE;
