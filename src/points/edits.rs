//! Changes by hand to the points, and their short form in a link.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::frame::Frame;
use super::set::MAX_CLASSES;
use crate::table::Samples;

pub const MAX_ADDED: usize = 2000;
pub const MAX_ERASED: usize = 10_000;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const TICKS_PER_UNIT: f64 = 500.0;
const ZERO_TICK: f64 = 2048.0;
const LOTS: f64 = 64.0;

/// A point that is put on the map.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HandPoint {
    pub place: [f64; 2],
    pub label: usize,
    /// From 0 to 1. It is a test point if its lot falls within the test share
    pub lot: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edits {
    pub added: Vec<HandPoint>,
    /// Positions in the data set.
    pub erased: Vec<usize>,
}

/// Points in their own units, laid out as in [`Samples`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EditedPoints {
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Float64Array"))]
    pub values: Vec<f64>,
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Float64Array"))]
    pub targets: Vec<f64>,
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Uint8Array"))]
    pub held_out: Vec<u8>,
    /// Each point's position in the data set; for an added point, −1 less its position among those. Left out if
    /// nothing was changed
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Int32Array"))]
    pub origins: Vec<i32>,
}

/// A number in base 64.
fn read(digits: &[u8]) -> Option<usize> {
    digits.iter().try_fold(0, |value, digit| Some(64 * value + DIGITS.iter().position(|other| other == digit)?))
}

fn written(value: usize, length: usize) -> String {
    (0..length).rev().map(|place| char::from(DIGITS[(value >> (6 * place)) & 63])).collect()
}

impl HandPoint {
    fn parse(text: &[u8; 6]) -> Option<Self> {
        let coordinate = |digits| Some((read(digits)? as f64 - ZERO_TICK) / TICKS_PER_UNIT);
        Some(Self {
            place: [coordinate(&text[..2])?, coordinate(&text[2..4])?],
            label: char::from(text[4]).to_digit(MAX_CLASSES as u32)? as usize,
            lot: read(&text[5..])? as f64 / LOTS,
        })
    }
}

/// Empty if nothing was changed. Otherwise the format's version, the added points at six characters each, and the
/// erased ones at three. Places are rounded to what that holds.
impl Display for Edits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::default() {
            return Ok(());
        }
        out.write_str("1.")?;
        for HandPoint { place, label, lot } in &self.added {
            let ticks = place.map(|coordinate| (coordinate * TICKS_PER_UNIT).round() + ZERO_TICK);
            let [x, y] = ticks.map(|tick| written(tick.min(2.0 * ZERO_TICK - 1.0) as usize, 2));
            write!(out, "{x}{y}{label}{}", written((lot * LOTS).min(LOTS - 1.0) as usize, 1))?;
        }
        out.write_str(".")?;
        self.erased.iter().try_for_each(|&position| out.write_str(&written(position, 3)))
    }
}

impl Edits {
    /// Gives nothing unless `text` is whole, and within the limits.
    pub fn parse(text: &str) -> Option<Self> {
        if text.is_empty() {
            return Some(Self::default());
        }
        let (added, erased) = text.strip_prefix("1.")?.split_once('.')?;
        let ((added, []), (erased, [])) = (added.as_bytes().as_chunks(), erased.as_bytes().as_chunks::<3>()) else {
            return None;
        };
        let added = added.iter().map(HandPoint::parse).collect::<Option<_>>()?;
        Self { added, erased: erased.iter().map(|digits| read(digits)).collect::<Option<_>>()? }.within_limits()
    }

    fn within_limits(self) -> Option<Self> {
        (self.added.len() <= MAX_ADDED && self.erased.len() <= MAX_ERASED).then_some(self)
    }

    /// Takes away the points with these [`EditedPoints::origins`], and adds one. Gives nothing if that is too many.
    pub fn changed(self, origins: &[i32], point: Option<HandPoint>) -> Option<Self> {
        let kept = self.added.into_iter().zip(0..).filter(|&(_, index): &(_, i32)| !origins.contains(&!index));
        let erased = origins.iter().filter_map(|&origin| usize::try_from(origin).ok());
        let added = kept.map(|(point, _)| point).chain(point).collect();
        Self { added, erased: self.erased.into_iter().chain(erased).collect() }.within_limits()
    }

    /// The points that result. With no `frame` to place them, none are added.
    pub fn apply(&self, source: &Samples, frame: Option<&Frame>, test_share: f64) -> EditedPoints {
        let (columns, classes) = (source.encoding.columns.len(), source.class_names.len());
        let mut points = EditedPoints::default();
        let mut push = |row: &[f64], target, held_out, origin| {
            points.values.extend_from_slice(row);
            points.targets.push(target);
            points.held_out.push(held_out);
            points.origins.push(origin);
        };
        let mut erased = self.erased.clone();
        erased.sort_unstable();
        let rows = source.values.chunks(columns.max(1)).zip(&source.targets).zip(&source.held_out);
        for (position, ((row, &target), &held_out)) in rows.enumerate() {
            if erased.binary_search(&position).is_err() {
                push(row, target, held_out, position as i32);
            }
        }
        for (&HandPoint { place, label, lot }, index) in self.added.iter().zip(0_i32..) {
            // A number is given by the point's height, which a map of two columns has no axis for.
            let fits = if classes > 0 { label < classes } else { columns == 1 };
            let Some(frame) = frame.filter(|_| fits) else { continue };
            let target = if classes > 0 { label as f64 } else { frame.units[1].value_at(place[1]) };
            push(&frame.row_at(place), target, u8::from(lot < test_share), !index);
        }
        points
    }

    /// A table's link of version 1 counts only the rows with no gap. These are the same edits, counting every row.
    pub fn counting_gaps(self, source: &Samples) -> Self {
        let rows = source.values.chunks(source.encoding.columns.len().max(1)).enumerate();
        let whole: Vec<usize> = rows.filter(|(_, row)| !row.iter().any(|x| x.is_nan())).map(|(row, _)| row).collect();
        Self { erased: self.erased.iter().filter_map(|&position| whole.get(position).copied()).collect(), ..self }
    }
}
