//! Samples to learn from, and the ways to make them.

pub(crate) mod augment;
mod dataset;
pub mod edges;
pub mod experiment;
pub mod idx;
mod targets;

pub use augment::Augment;
pub use dataset::{Dataset, Inputs, OwnedInputs};
pub use edges::Features;
pub use targets::{NO_CLASS, OwnedTargets, Targets};

pub use crate::ink::{picture, strokes};

/// The width and height of a digit image.
pub const SIDE: usize = 28;
/// The number of pixels in a digit image.
pub const PIXELS: usize = SIDE * SIDE;
