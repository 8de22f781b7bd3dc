//! Turns strokes into pixels. A canvas could do it, but privacy modes add noise to what is read back from one.

use super::posture::eased;
use super::{Bounds, Digit, Point, Stroke, check, without_strays};
use crate::Result;
use crate::data::{PIXELS, SIDE};
use crate::error::within;

/// The side of the box that MNIST's digits fill, in pixels.
pub(in crate::ink) const BOX: f64 = 20.0;
/// Where MNIST's centres of mass lie, counting from the middle of the first pixel.
const CENTRE: f64 = 14.0;

/// How strokes are drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pen {
    /// The width of the line, in pixels of the 28 x 28 image.
    pub width: f64,
    /// Switches fitting and centring off: the square from 0 to this side is merely shrunk to 28 x 28.
    pub frame: Option<f64>,
}

impl Default for Pen {
    fn default() -> Self {
        Self { width: 2.5, frame: None }
    }
}

impl Pen {
    /// Draws strokes. Gives `None` if there are only taps.
    pub fn draw(&self, strokes: &[Stroke]) -> Result<Option<Digit>> {
        check(strokes)?;
        within("width", self.width, 0.5..=10.0)?;
        self.frame.map(|side| within("frame", side, 1e-6..=1e9)).transpose()?;
        // Quartered, no two finite coordinates are so far apart that their difference overflows.
        let strokes = moved(strokes, |point| point.map(|value| value / 4.0));
        let kept = without_strays(&strokes);
        if kept.is_empty() {
            return Ok(None);
        }
        Ok(Some(match self.frame {
            Some(side) => self.ink(&moved(kept, |point| point.map(|value| value * 4.0 / side * SIDE as f64 - 0.5))),
            None => self.fitted(kept),
        }))
    }

    pub(in crate::ink) fn fitted(&self, strokes: Vec<&Stroke>) -> Digit {
        let span = BOX - self.width;
        // A fine pen is going over a picture's bold ink, which widening would make bolder still.
        let most_widening = (self.width - 0.1).clamp(1.0, 1.5);
        let boxed = in_box(eased(&in_box(strokes, span), most_widening).iter().collect(), span);
        let shift = shift_to_centre(&self.ink(&boxed));
        self.ink(&moved(&boxed, |[x, y]| [x + shift[0], y + shift[1]]))
    }

    /// Each pixel is as dark as it is close to the nearest piece of line.
    pub(in crate::ink) fn ink(&self, strokes: &[Stroke]) -> Digit {
        let mut digit = [0; PIXELS];
        let reach = self.width / 2.0 + 0.5;
        for piece in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
            let Bounds { low, high } = Bounds::around(piece.iter().copied());
            let near =
                |axis: usize| (low[axis] - reach).ceil() as usize..=((high[axis] + reach) as usize).min(SIDE - 1);
            for y in near(1) {
                for x in near(0) {
                    let cover = (reach - distance([x as f64, y as f64], piece[0], piece[1])) / (reach - 0.2).min(1.0);
                    digit[y * SIDE + x] = digit[y * SIDE + x].max((cover * 255.0).round() as u8);
                }
            }
        }
        // A line that barely reaches the image leaves it blank. A model would refuse bytes of only 0 and 1.
        if digit.iter().all(|&ink| ink <= 1) { [0; PIXELS] } else { digit }
    }
}

/// Scales strokes to `span` pixels, in the middle of the image.
fn in_box(strokes: Vec<&Stroke>, span: f64) -> Vec<Stroke> {
    let bounds = Bounds::around(strokes.iter().copied().flatten().copied());
    let (centre, extent) = (bounds.centre(), bounds.extent());
    moved(strokes, |point| [0, 1].map(|axis| (point[axis] - centre[axis]) / extent * span + CENTRE))
}

/// The move that brings an image's centre of mass to where MNIST has it, but keeps a 20 pixel box in view.
fn shift_to_centre(digit: &Digit) -> Point {
    let (mut mass, mut moment) = (0.0, [0.0; 2]);
    for (index, &ink) in digit.iter().enumerate() {
        mass += f64::from(ink);
        moment[0] += f64::from(ink) * (index % SIDE) as f64;
        moment[1] += f64::from(ink) * (index / SIDE) as f64;
    }
    moment.map(|moment| (CENTRE - moment / mass.max(1.0)).clamp(-4.5, 3.5))
}

pub(in crate::ink) fn moved<'a>(
    strokes: impl IntoIterator<Item = &'a Stroke>,
    to: impl Fn(Point) -> Point,
) -> Vec<Stroke> {
    strokes.into_iter().map(|stroke| stroke.iter().copied().map(&to).collect()).collect()
}

/// The distance from a point to the line from `start` to `end`.
fn distance(point: Point, start: Point, end: Point) -> f64 {
    let [x, y] = [point[0] - start[0], point[1] - start[1]];
    let [dx, dy] = [end[0] - start[0], end[1] - start[1]];
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-12)).clamp(0.0, 1.0);
    ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt()
}
