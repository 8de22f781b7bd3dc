//! Pen strokes, and how they become the 28 x 28 image that a model reads.
//!
//! MNIST's digits were each fitted to a 20 pixel box and centred by mass. A drawing gets the same treatment, or a
//! model trained on MNIST would meet something that it has never seen.

mod file;
mod pen;
mod posture;
mod practice;

pub(super) use file::read_lines;
pub use file::{Drawing, MAX_FILE_BYTES, read_file};
pub use pen::Pen;
pub(super) use pen::{BOX, moved};
pub use practice::training_images;

use crate::data::PIXELS;
use crate::{Error, Result};

/// A position `[x, y]` in any unit, with y pointing down.
pub type Point = [f64; 2];
/// The points between putting the pen down and lifting it.
pub type Stroke = Vec<Point>;
/// A 28 x 28 image, row by row: 0 is paper and 255 is ink.
pub type Digit = [u8; PIXELS];

/// The most points that one drawing may hold. A digit has a few hundred.
pub const MAX_POINTS: usize = 100_000;

/// Draws strokes as MNIST would have them, whatever their place and size. Gives `None` if there are only taps.
///
/// ```
/// let seven = [vec![[0.0, 0.0], [6.0, 0.0], [2.0, 10.0]]];
/// assert!(goodness::data::strokes::digit_from_strokes(&seven)?.is_some());
/// # Ok::<(), goodness::Error>(())
/// ```
pub fn digit_from_strokes(strokes: &[Stroke]) -> Result<Option<Digit>> {
    Pen::default().draw(strokes)
}

pub(super) fn check(strokes: &[Stroke]) -> Result<()> {
    let points: usize = strokes.iter().map(Vec::len).sum();
    if points > MAX_POINTS {
        return Err(Error::invalid("strokes", format!("at most {MAX_POINTS} points"), points));
    }
    for (s, stroke) in strokes.iter().enumerate() {
        if let Some(p) = stroke.iter().position(|[x, y]| !(x.is_finite() && y.is_finite())) {
            let [x, y] = stroke[p];
            return Err(Error::invalid(format!("strokes[{s}][{p}]"), "two finite numbers", format!("[{x}, {y}]")));
        }
    }
    Ok(())
}

/// The smallest upright rectangle around some points.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let empty = Self { low: [f64::INFINITY; 2], high: [f64::NEG_INFINITY; 2] };
        points.into_iter().fold(empty, |bounds, point| bounds.with(Self { low: point, high: point }))
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])),
        }
    }

    pub fn size(self) -> Point {
        [0, 1].map(|axis| self.high[axis] - self.low[axis])
    }

    pub fn centre(self) -> Point {
        [0, 1].map(|axis| self.low[axis] / 2.0 + self.high[axis] / 2.0)
    }

    /// The longer side.
    pub fn extent(self) -> f64 {
        let [width, height] = self.size();
        width.max(height)
    }

    /// The room between it and another rectangle, across or down: 0 if they overlap.
    pub fn gap(self, other: Self) -> f64 {
        let apart = |axis: usize| (self.low[axis] - other.high[axis]).max(other.low[axis] - self.high[axis]).max(0.0);
        apart(0).max(apart(1))
    }
}

/// The length of the line between two points.
pub(super) fn length(segment: &[Point]) -> f64 {
    ((segment[1][0] - segment[0][0]).powi(2) + (segment[1][1] - segment[0][1]).powi(2)).sqrt()
}

/// Moves a drawing to the origin and gives it size 1. Empty strokes are left out.
pub(super) fn unit_sized(strokes: &[Stroke]) -> Vec<Stroke> {
    // Quartered, no two finite coordinates are so far apart that their difference overflows.
    let strokes = moved(strokes.iter().filter(|stroke| !stroke.is_empty()), |point| point.map(|value| value / 4.0));
    let bounds = Bounds::around(strokes.iter().flatten().copied());
    let (centre, extent) = (bounds.centre(), bounds.extent().max(f64::MIN_POSITIVE));
    moved(&strokes, |point| [0, 1].map(|axis| (point[axis] - centre[axis]) / extent))
}

/// Leaves out strokes that are tiny beside the largest.
pub(super) fn without_taps(strokes: &[Stroke]) -> Vec<&Stroke> {
    const TAP: f64 = 0.06;
    let extent = |stroke: &Stroke| Bounds::around(stroke.iter().copied()).extent();
    let largest = strokes.iter().map(extent).fold(0.0, f64::max);
    strokes.iter().filter(|stroke| extent(stroke) > TAP * largest).collect()
}

/// Leaves out taps, and small slips of the hand away from the digit.
fn without_strays(strokes: &[Stroke]) -> Vec<&Stroke> {
    const SLIP: f64 = 0.25;
    let mut rest: Vec<_> =
        without_taps(strokes).into_iter().map(|stroke| (Bounds::around(stroke.iter().copied()), stroke)).collect();
    rest.sort_by(|a, b| b.0.extent().total_cmp(&a.0.extent()));

    let Some(&(mut body, _)) = rest.first() else { return Vec::new() };
    let mut kept = Vec::new();
    // A stroke may only come within reach once another has joined, so look more than once.
    for _ in 0..3 {
        rest.retain(|&(bounds, stroke)| {
            let reach = if bounds.extent() < SLIP * body.extent() { 0.15 } else { 1.0 };
            let belongs = body.gap(bounds) <= reach * body.extent();
            if belongs {
                body = body.with(bounds);
                kept.push(stroke);
            }
            !belongs
        });
    }
    kept
}
