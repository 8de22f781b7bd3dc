//! Everything that the points lab computes.

mod features;
mod set;
mod shapes;

pub use features::{Feature, expand};
pub use set::{MAX_CLASSES, MAX_POINTS, PointOptions, PointSet};
pub use shapes::{SHAPES, Shape};
