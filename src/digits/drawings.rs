//! A class's own labelled digits, and the file that carries them from one device to another.

use std::collections::HashSet;

use super::{CLASSES, Image};
use crate::data::PIXELS;
use crate::error::within;
use crate::{Error, Result};

/// The most drawings that one collection holds.
pub const MAX_DRAWINGS: usize = 20_000;

const MAGIC: &[u8; 8] = b"DRAWINGS";
const VERSION: u32 = 1;
/// A label, then the pixels.
const RECORD: usize = 1 + PIXELS;

/// An image, and the digit that its writer meant.
#[derive(Debug, Clone, PartialEq)]
pub struct Drawing {
    pub label: u8,
    pub image: Image,
}

/// Drawings in the order they were collected. No image appears twice.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Drawings(Vec<Drawing>);

impl Drawings {
    /// Collects `drawings`. Where an image repeats, its first label stands.
    pub fn new(mut drawings: Vec<Drawing>) -> Result<Self> {
        for drawing in &drawings {
            within("a drawing's label", usize::from(drawing.label), 0..=CLASSES - 1)?;
        }
        let mut seen = HashSet::new();
        let first: Vec<bool> = drawings.iter().map(|drawing| seen.insert(&drawing.image)).collect();
        let mut first = first.into_iter();
        drawings.retain(|_| first.next() == Some(true));
        within("the number of drawings", drawings.len(), 0..=MAX_DRAWINGS)?;
        Ok(Self(drawings))
    }

    pub fn all(&self) -> &[Drawing] {
        &self.0
    }

    /// These drawings, then those of `other` that are new.
    pub fn merged(self, other: Self) -> Result<Self> {
        Self::new([self.0, other.0].concat())
    }

    /// These drawings, less the images in `other`, whatever their labels.
    pub fn without(mut self, other: &Self) -> Self {
        let unwanted: HashSet<&Image> = other.0.iter().map(|drawing| &drawing.image).collect();
        self.0.retain(|drawing| !unwanted.contains(&drawing.image));
        self
    }

    /// Writes `DRAWINGS`, the version and the count (32 bits each, little-endian), then the records.
    pub fn save(&self) -> Vec<u8> {
        let mut file = [MAGIC.as_slice(), &VERSION.to_le_bytes(), &(self.0.len() as u32).to_le_bytes()].concat();
        file.reserve(self.0.len() * RECORD);
        for drawing in &self.0 {
            file.push(drawing.label);
            file.extend(drawing.image);
        }
        file
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(file: &[u8]) -> Result<Self> {
        let refuse = |cause: &str| Error::unreadable("drawings file", cause);
        let file = file.strip_prefix(MAGIC).ok_or_else(|| refuse("it is some other kind of file"))?;
        let (version, file) = number(file).ok_or_else(|| refuse("it is cut short"))?;
        if version != VERSION {
            return Err(refuse(&format!("it has format version {version}, and this release reads version {VERSION}")));
        }
        let (count, records) = number(file).ok_or_else(|| refuse("it is cut short"))?;
        let count = within("the number of drawings", count as usize, 0..=MAX_DRAWINGS)?;
        if records.len() != count * RECORD {
            return Err(refuse(&match records.len() < count * RECORD {
                true => format!("it is cut short for the {count} drawings that it declares"),
                false => format!("it is too long for the {count} drawings that it declares"),
            }));
        }
        let (records, _) = records.as_chunks::<RECORD>();
        Self::new(records.iter().map(|&[label, image @ ..]| Drawing { label, image }).collect())
    }
}

fn number(file: &[u8]) -> Option<(u32, &[u8])> {
    file.split_first_chunk().map(|(bytes, rest)| (u32::from_le_bytes(*bytes), rest))
}
