//! The table reader as a wasm module of its own. With its encodings and workbook formats it is larger than the rest of
//! the library, and the page should not wait for it. It is built from the main crate's source.
#![cfg(target_arch = "wasm32")]

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[path = "../src/error.rs"]
#[allow(dead_code, reason = "the reader raises only some of the crate's errors")]
mod error;

#[path = "../src/table"]
mod table {
    pub mod columns;
    mod read;
    mod typed_array;
}

use table::columns::Table;

/// Reads a file. `options` is a `ReadOptions` as JSON, in which a misspelt name is seen and refused.
#[wasm_bindgen(js_name = readTable)]
pub fn read_table(file: &[u8], options: &str) -> Result<Ts<Table>, JsError> {
    let options = serde_json::from_str(options).map_err(|error| JsError::new(&format!("Bad options: {error}")))?;
    Ok(Table::read(file, &options)?.into_ts()?)
}
