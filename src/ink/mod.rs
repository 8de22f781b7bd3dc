//! From what a hand made, as strokes or in a picture, to the 28 × 28 images that a model reads, and on to text.

pub mod picture;
mod piece;
pub mod reading;
pub mod strokes;
pub mod symbols;
