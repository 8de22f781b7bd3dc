//! Learning from a table: reading it, and turning its columns into a network's inputs.

mod answers;
mod choices;
mod columns;
mod date_text;
mod defaults;
mod encoding;
#[cfg(feature = "read-tables")]
mod read;
mod rows;
mod samples;
mod scores;
mod study;
#[cfg(target_arch = "wasm32")]
pub(crate) mod typed_array;

pub use answers::Answers;
pub use choices::{ColumnChoice, ColumnUses, Role, Roles, TableUses, Usage};
pub use columns::{Column, Kind, MAX_CLASSES, NO_CATEGORY, ReadOptions, Table};
pub use date_text::date_text;
pub use defaults::defaults;
pub use encoding::{CLIP, Coding, Derived, EncodedColumn, Encoding, Target};
pub use samples::{Question, Samples};
pub use scores::{Group, GroupValue, Score};
pub use study::{Bar, Study};
