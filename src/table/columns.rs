//! A table as plain data: what the reader makes, and what the rest of the crate learns from.

use serde::{Deserialize, Serialize};

/// The most classes that a target may have.
pub const MAX_CLASSES: usize = 20;
/// The entry in [`Column::codes`] of a row that has no category.
pub const NO_CATEGORY: u16 = u16::MAX;

/// Rows of named columns.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub row_count: usize,
    pub columns: Vec<Column>,
    /// The position of the column that is most likely the one to predict
    pub target: usize,
    /// Each row's number in the file, as a spreadsheet shows it
    #[cfg_attr(target_arch = "wasm32", serde(with = "super::typed_array"), tsify(type = "Uint32Array"))]
    pub lines: Vec<u32>,
    /// Rows of the file that are no data, such as a closing total
    pub skipped: usize,
    /// What was left out or assumed, in sentences
    pub notes: Vec<String>,
    /// The options that this file left open, and how each was settled
    pub assumed: ReadOptions,
    /// A workbook's sheets
    pub sheets: Vec<String>,
}

/// A column, read both as numbers and as categories, so that its `kind` can be changed freely.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Column {
    pub name: String,
    pub kind: Kind,
    /// Each row's number, or NaN for a gap. Empty if no cell is a number. Dates count days from 1970, and times hours.
    #[cfg_attr(target_arch = "wasm32", serde(with = "super::typed_array"), tsify(type = "Float64Array"))]
    pub numbers: Vec<f64>,
    /// How the file writes these dates or times, in the letters of strftime
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date_format: Option<String>,
    /// The different values, in order
    pub categories: Vec<String>,
    /// Each row's position in `categories`, or 65535 for a gap. Empty if there are too many different values to list.
    #[cfg_attr(target_arch = "wasm32", serde(with = "super::typed_array"), tsify(type = "Uint16Array"))]
    pub codes: Vec<u16>,
    /// The first cells, as they were written
    pub preview: Vec<String>,
}

/// How a column is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Number,
    Category,
    Unused,
}

/// How to read a file. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct ReadOptions {
    /// The name of a workbook's sheet
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub sheet: Option<String>,
    /// The text's encoding, such as windows-1251
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub encoding: Option<String>,
    /// The character between cells
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub separator: Option<char>,
    /// Whether the first row holds the columns' names
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub header: Option<bool>,
    /// Whether 1,200 is 1.2, in columns that do not settle it
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub decimal_comma: Option<bool>,
    /// Whether 01/02/2024 is in February, in columns that do not settle it
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub day_first: Option<bool>,
    /// Whether AA and aa are different categories
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub case_matters: Option<bool>,
    /// Whether NA is a gap in a column of words, rather than a name
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub na_is_gap: Option<bool>,
    /// Whether a number such as -9999, far from all the others, is a gap
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub nines_are_gaps: Option<bool>,
}

impl Column {
    /// Whether these numbers are more like labels than measurements: a few whole values, which repeat.
    pub fn has_numbered_classes(&self) -> bool {
        let count = self.categories.len();
        let whole = || self.numbers.iter().all(|number| number.is_nan() || number.fract() == 0.0);
        count == 2 || ((3..=10).contains(&count) && 2 * count <= self.codes.len() && whole())
    }
}
