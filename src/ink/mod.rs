//! From what a hand made, as strokes or in a picture, to the 28 × 28 image that a model reads.

pub mod picture;
pub mod strokes;
pub mod symbols;
