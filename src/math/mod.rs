//! The arithmetic that all learners share. All the speed is here.
//!
//! Three ideas give most of it. Inputs are `Sparse`, because four fifths of a digit's pixels are dark. A `Layer`
//! is cut into panels whose sums fit in the processor's registers. And a label is one more row of weights, so all
//! labels share one product (see [`labelled`]).

/// Runs `$body` compiled for the best instruction set of this processor.
macro_rules! with_simd {
    ($simd:ident => $body:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $body)
    };
}
pub(crate) use with_simd;

mod activation;
mod block;
mod dense;
pub(crate) mod labelled;
mod layer;
mod matrix;
mod optimiser;
#[cfg(feature = "threads")]
mod pace;
mod panel;
pub(crate) mod parallel;
pub(crate) mod scalar;
mod shape;
mod sparse;
#[cfg(feature = "threads")]
mod team;

pub use activation::Activation;
pub(crate) use block::WIDTH;
pub(crate) use dense::Dense;
pub(crate) use layer::Layer;
pub use matrix::Matrix;
pub(crate) use matrix::Part;
pub use optimiser::Optimiser;
pub(crate) use optimiser::Update;
pub(crate) use shape::{Scaling, Shape};
pub(crate) use sparse::{Entry, Sparse};
