//! The first look: where in the picture is the digit?
//!
//! Nothing is known yet of the ink's colour, width or darkness, so several guesses at each are tried, and every mark
//! that they bring out is scored for how much it looks like handwriting.

use super::marks::{Mark, marks};
use super::photo::Photo;
use super::plane::quantile;
use super::ruling::{Ruling, without_ruling};
use super::{Plane, Region};
use crate::data::strokes::Bounds;

/// The widest stroke and the shortest ruled line, as shares of the picture, for a large, a middling and a small digit.
const GUESSES: [(f64, f64); 3] = [(0.3, 0.9), (0.1, 0.85), (0.03, 0.4)];
/// A best score below this means an empty page.
const LEAST_SCORE: f64 = 1.0;

/// The most digit-like mark, measured in the picture's own pixels.
pub(super) struct Sighting {
    /// Which of the photo's two views shows it.
    pub view: usize,
    pub bounds: Bounds,
    pub thickness: f64,
    pub area: f64,
}

pub(super) fn locate(photo: &Photo) -> Option<Sighting> {
    let long_side = photo.width.max(photo.height) as f64;
    let zoom = long_side.clamp(112.0, 448.0) / long_side;
    let whole = Region { x: 0, y: 0, width: photo.width, height: photo.height };
    let (mut best, mut best_score) = (None, LEAST_SCORE);
    for (view, grey) in photo.views(whole, zoom).iter().enumerate() {
        for (guess, (stroke, line)) in GUESSES.into_iter().enumerate() {
            let ink = grey.ink((stroke * grey.long_side() as f64 / 2.0).ceil() as usize);
            let strength = if guess == 0 { peak(&ink) / 5 * 3 } else { u8::MAX };
            let ruling = [ink.width, ink.height].map(|side| Ruling { length: line * side as f64, strength });
            let noise = ink.noise();
            let ink = without_ruling(&ink, ruling);
            let levels = std::iter::successors(Some(peak(&ink) / 2), |level| Some(level / 2));
            for level in levels.take(4).take_while(|&level| level >= noise) {
                for mark in candidates(&ink, level) {
                    let score =
                        contrast(&mark, grey) * isolation(&mark, &ink, level) * shape(&mark) * place(&mark, grey);
                    if score > best_score {
                        let corners = [mark.bounds.low, mark.bounds.high.map(|value| value + 1.0)];
                        let bounds = Bounds::around(corners.map(|corner| corner.map(|value| value / zoom)));
                        let (thickness, area) = (mark.thickness() / zoom, mark.area() / zoom / zoom);
                        (best, best_score) = (Some(Sighting { view, bounds, thickness, area }), score);
                    }
                }
            }
        }
    }
    best
}

fn peak(ink: &Plane) -> u8 {
    ink.values.iter().copied().max().unwrap_or(0)
}

/// The heaviest marks, each with the pieces that belong to it.
fn candidates(ink: &Plane, level: u8) -> Vec<Mark> {
    let marks = marks(ink, level);
    let gathered = marks
        .iter()
        .enumerate()
        .take(8)
        .map(|(rank, mark)| mark.clone().gather(marks[rank + 1..].iter().collect(), ink));
    gathered.filter(|mark| mark.extent() >= 6.0).collect()
}

fn surroundings(mark: &Mark, plane: &Plane) -> Region {
    Region::around(mark.bounds, 0.5 * mark.extent(), [plane.width, plane.height])
}

/// Ink is darker than most of what surrounds it. The hole in a 0, taken for light ink, is not.
fn contrast(mark: &Mark, grey: &Plane) -> f64 {
    let paper = quantile(surroundings(mark, grey).of(grey).step_by(3), 0.5);
    let ink = quantile(mark.indices(grey.width).map(|at| grey.values[at]), 0.35);
    (f64::from(paper.saturating_sub(ink)) - 4.0).max(0.0).powf(0.7)
}

/// A digit has its patch of paper to itself. Wood grain, print and broken-off pieces do not.
fn isolation(mark: &Mark, ink: &Plane, level: u8) -> f64 {
    let nearby = surroundings(mark, ink).of(ink).filter(|&value| value > level).count();
    mark.area() / nearby as f64
}

/// A digit is a line of modest length and width, about as high as it is wide or higher, and not a box.
fn shape(mark: &Mark) -> f64 {
    let at_most = |limit: f64, value: f64| (limit / value).min(1.0);
    let Bounds { low, high } = mark.bounds;
    let [width, height] = mark.bounds.size().map(|side| side + 1.0);
    let rim = 0.05 * width.min(height) + mark.thickness().min(0.03 * mark.extent());
    let on_rim = mark.points().filter(|p| (0..2).any(|axis| (p[axis] - low[axis]).min(high[axis] - p[axis]) < rim));
    let boxiness = if width > 0.4 * height { on_rim.count() as f64 / mark.area() } else { 0.0 };
    let windings = mark.length() / mark.extent();
    at_most(0.2, mark.thickness() / mark.extent()).powi(3)
        * at_most(4.5, windings).powi(3)
        * at_most(windings, 1.6)
        * at_most(1.4, width / height).powi(2)
        * at_most(0.65, boxiness).powi(6)
}

/// People make the digit large, aim at it, and keep it whole; or else they crop to it on all sides.
fn place(mark: &Mark, plane: &Plane) -> f64 {
    let (centre, size) = (mark.bounds.centre(), [plane.width as f64, plane.height as f64]);
    let off_centre = (centre[0] / size[0] - 0.5).powi(2) + (centre[1] / size[1] - 0.5).powi(2);
    let cropped = off_centre < 0.02 && mark.bounds.size()[1] > 0.85 * size[1];
    let whole = if cropped { 0.8_f64 } else { 0.3 }.powi(mark.sides_touched(plane).min(2));
    (mark.extent() / plane.long_side() as f64).sqrt() * whole / (1.0 + 6.0 * off_centre)
}
