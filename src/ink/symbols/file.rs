//! Drawings with a name for their class. A project is a stroke file of them.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::error::within;
use crate::ink::strokes::{Stroke, check, read_lines};
use crate::{Error, Result};

pub const MAX_CLASSES: usize = 64;
/// The most drawings in one project.
pub const MAX_DRAWINGS: usize = 10_000;
pub const MAX_STROKES: usize = 500;
/// Of a class's name or a writer's, in characters.
const MAX_NAME: usize = 40;

/// A drawing of a named class. With no strokes it only names the class.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(expecting = "an object with a label and strokes")]
pub struct LabelledDrawing {
    #[serde(deserialize_with = "name")]
    pub label: String,
    /// Who drew it; empty if nobody said.
    #[serde(default, deserialize_with = "name")]
    pub writer: String,
    /// A test drawing is scored, and never learnt.
    #[serde(default)]
    pub test: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Strokes"))]
    pub strokes: Vec<Stroke>,
}

impl LabelledDrawing {
    pub fn new(label: &str, strokes: Vec<Stroke>) -> Self {
        Self { label: label.into(), writer: String::new(), test: false, strokes }
    }

    pub fn check(&self) -> Result<()> {
        within("The length of the label", self.label.chars().count(), 1..=MAX_NAME)?;
        within("The length of the writer's name", self.writer.chars().count(), 0..=MAX_NAME)?;
        check_strokes(&self.strokes)
    }
}

pub(super) fn check_strokes(strokes: &[Stroke]) -> Result<()> {
    within("The number of strokes", strokes.len(), 0..=MAX_STROKES)?;
    check(strokes)
}

/// A number is a name too, so a file of digits is a project with ten classes.
fn name<'de, D: Deserializer<'de>>(field: D) -> std::result::Result<String, D::Error> {
    match Value::deserialize(field)? {
        Value::String(text) => Ok(text.trim().into()),
        Value::Number(number) => Ok(number.to_string()),
        other => Err(D::Error::custom(Error::invalid("a name", "text or a number", other))),
    }
}

/// Reads a stroke file whose labels are names. An error names its line.
pub fn read_file(bytes: &[u8]) -> Result<Vec<LabelledDrawing>> {
    let drawings = read_lines(bytes, LabelledDrawing::check)?;
    class_names(&drawings)?;
    Ok(drawings)
}

/// In the order in which they first appear.
pub(super) fn class_names(drawings: &[LabelledDrawing]) -> Result<Vec<String>> {
    let drawn = drawings.iter().filter(|drawing| !drawing.strokes.is_empty());
    within("The number of drawings", drawn.count(), 0..=MAX_DRAWINGS)?;
    let mut names = Vec::new();
    for drawing in drawings {
        if !names.contains(&drawing.label) {
            names.push(drawing.label.clone());
        }
        if names.len() > MAX_CLASSES {
            return Err(Error::invalid("The number of classes", format!("at most {MAX_CLASSES}"), "more"));
        }
    }
    Ok(names)
}
