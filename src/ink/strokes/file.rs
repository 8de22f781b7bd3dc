//! Stroke files: one drawing a line, as `{"label": 8, "writer": "anyone", "strokes": [[[x, y], ...], ...]}`.

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Stroke, check};
use crate::{Error, NO_CLASS, Result};

/// The largest stroke file that is read: some 400,000 drawings.
pub const MAX_FILE_BYTES: usize = 200_000_000;

/// A digit as someone wrote it, or a mark that is no digit.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(expecting = "an object with a label and strokes")]
pub struct Drawing {
    /// From 0 to 9, or [`NO_CLASS`] where the file has `"?"`.
    #[serde(deserialize_with = "label")]
    pub label: u8,
    /// Who wrote it; empty if the file does not say.
    #[serde(default)]
    pub writer: String,
    pub strokes: Vec<Stroke>,
}

/// Reads a stroke file of digits.
pub fn read_file(bytes: &[u8]) -> Result<Vec<Drawing>> {
    read_lines(bytes, |drawing: &Drawing| check(&drawing.strokes))
}

/// Reads and checks one drawing a line. Empty lines are skipped, and an error names its line.
pub(in crate::ink) fn read_lines<T: DeserializeOwned>(
    bytes: &[u8],
    check: impl Fn(&T) -> Result<()>,
) -> Result<Vec<T>> {
    let unreadable = |cause: String| Error::unreadable("stroke file", cause);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(unreadable(format!("it is larger than {} MB", MAX_FILE_BYTES / 1_000_000)));
    }
    let text = str::from_utf8(bytes).map_err(|_| unreadable("it is not UTF-8 text".into()))?;
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let drawings = lines
        .map(|(line, number)| read_line(line, &check).map_err(|cause| unreadable(format!("line {number}: {cause}"))))
        .collect::<Result<Vec<_>>>()?;
    if drawings.is_empty() {
        return Err(unreadable("it holds no drawings".into()));
    }
    Ok(drawings)
}

fn label<'de, D: Deserializer<'de>>(field: D) -> std::result::Result<u8, D::Error> {
    let value = Value::deserialize(field)?;
    match value.as_u64() {
        Some(digit @ 0..=9) => Ok(digit as u8),
        _ if value == "?" => Ok(NO_CLASS),
        _ => Err(D::Error::custom(Error::invalid("label", r#"from 0 to 9, or "?" for no digit"#, value))),
    }
}

fn read_line<T: DeserializeOwned>(line: &str, check: impl Fn(&T) -> Result<()>) -> std::result::Result<T, String> {
    // The parser sees one line at a time, so its own line number would mislead.
    let drawing =
        serde_json::from_str(line).map_err(|error| error.to_string().replace("at line 1 column", "at column"))?;
    check(&drawing).map_err(|error| error.to_string())?;
    Ok(drawing)
}
