//! Forward-Forward perceptrons and their rivals.

pub mod data;
pub mod digits;
pub mod error;
pub mod points;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, Result};
