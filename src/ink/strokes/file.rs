//! Stroke files: one drawing a line, as `{"label": 8, "writer": "anyone", "strokes": [[[x, y], ...], ...]}`.

use serde::Deserialize;

use super::{Stroke, check};
use crate::error::within;
use crate::{Error, Result};

/// The largest stroke file that is read: some 400,000 drawings.
pub const MAX_FILE_BYTES: usize = 200_000_000;

/// A digit as someone wrote it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(expecting = "an object with a label and strokes")]
pub struct Drawing {
    pub label: u8,
    /// Who wrote it; empty if the file does not say.
    #[serde(default)]
    pub writer: String,
    pub strokes: Vec<Stroke>,
}

/// Reads a stroke file. Empty lines are skipped, and an error names its line.
pub fn read_file(bytes: &[u8]) -> Result<Vec<Drawing>> {
    let unreadable = |cause: String| Error::unreadable("stroke file", cause);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(unreadable(format!("it is larger than {} MB", MAX_FILE_BYTES / 1_000_000)));
    }
    let text = str::from_utf8(bytes).map_err(|_| unreadable("it is not UTF-8 text".into()))?;
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let drawings = lines
        .map(|(line, number)| read_line(line).map_err(|cause| unreadable(format!("line {number}: {cause}"))))
        .collect::<Result<Vec<_>>>()?;
    if drawings.is_empty() {
        return Err(unreadable("it holds no drawings".into()));
    }
    Ok(drawings)
}

fn read_line(line: &str) -> std::result::Result<Drawing, String> {
    // The parser sees one line at a time, so its own line number would mislead.
    let drawing: Drawing =
        serde_json::from_str(line).map_err(|error| error.to_string().replace("at line 1 column", "at column"))?;
    within("label", drawing.label, 0..=9).and(check(&drawing.strokes)).map_err(|error| error.to_string())?;
    Ok(drawing)
}
