//! Learning from a table: reading it, and turning its columns into a network's inputs.

mod columns;
mod encoding;
#[cfg(feature = "read-tables")]
mod read;
mod rows;
#[cfg(target_arch = "wasm32")]
mod typed_array;

pub use columns::{Column, Kind, MAX_CLASSES, NO_CATEGORY, ReadOptions, Table};
pub use encoding::{CLIP, Coding, Derived, EncodedColumn, Encoding, Target};
