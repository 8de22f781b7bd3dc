//! How much a patch looks like a handwritten digit. It does not matter here which digit.

use super::patches::Patch;
use super::plane::quantile;
use super::{Plane, Region};
use crate::ink::strokes::Point;

/// Patches fainter than this many grey levels, or less digit-like than this, leave a page empty.
const LEAST_CONTRAST: u8 = 7;
pub(super) const LEAST_LIKENESS: f64 = 0.1;
const LEAST_SCORE: f64 = 0.1;

/// Scores a patch that `ink` shows above `level`. 0 means that it is no digit.
pub(super) fn score(patch: &Patch, grey: &Plane, ink: &Plane, level: u8) -> f64 {
    let size = [grey.width as f64, grey.height as f64];
    let off_centre: f64 = (0..2).map(|axis| (patch.bounds.centre()[axis] / size[axis] - 0.5).powi(2)).sum();
    let cropped_to_it = off_centre < 0.02 && patch.bounds.size()[1] > 0.85 * size[1] && may_be_cropped(ink, level);
    let whole = if cropped_to_it { 0.8_f64 } else { 0.4 }.powi(patch.sides_touched(grey).min(3));
    let likeness = whole * shape(patch) * isolation(patch, ink, level);
    if likeness < LEAST_LIKENESS {
        return 0.0;
    }
    let contrast = contrast(patch, grey).min((1.5 * patch.strength()) as u8);
    // People make the digit large, and aim at it.
    let prominence = (patch.extent() / grey.long_side() as f64).sqrt() / (1.0 + 8.0 * off_centre);
    let score = f64::from(contrast.saturating_sub(LEAST_CONTRAST)).sqrt() * likeness * prominence;
    // A small or faint patch must look all the more like a digit.
    if score * likeness.min(0.6) > LEAST_SCORE { score } else { 0.0 }
}

/// A digit is a line of modest length and width, about as high as it is wide or higher, and seldom a box.
pub(super) fn shape(patch: &Patch) -> f64 {
    let at_most = |limit: f64, value: f64| (limit / value).min(1.0);
    let [width, height] = patch.bounds.size().map(|side| side + 1.0);
    let windings = patch.length() / patch.extent();
    at_most(0.2, patch.thickness() / patch.extent()).powi(4)
        * at_most(4.5, windings).powi(4)
        * at_most(windings, 1.6)
        * at_most(1.4, width / height).powi(2).max(0.15)
        * at_most(0.7, patch.boxiness()).powi(5)
}

/// A digit has its patch of paper to itself. Wood grain, print and broken-off pieces do not.
pub(super) fn isolation(patch: &Patch, ink: &Plane, level: u8) -> f64 {
    let nearby = Region::around(patch.bounds, 0.35 * patch.extent() + 4.0, [ink.width, ink.height]);
    patch.area() / nearby.of(ink).filter(|&value| value > level).count() as f64
}

/// Ink runs off the edges a few times if the picture was cropped to a digit, and many times if the paper is ruled.
pub(super) fn may_be_cropped(ink: &Plane, level: u8) -> bool {
    let Plane { width, height, .. } = *ink;
    let sides = [(0, 0, width, 1), (0, height - 1, width, 1), (0, 0, 1, height), (width - 1, 0, 1, height)];
    sides.map(|(x, y, width, height)| Region { x, y, width, height }.crossings(ink, level)).iter().sum::<usize>() <= 6
}

/// The least of three contrasts, each of which some impostor lacks.
pub(super) fn contrast(patch: &Patch, grey: &Plane) -> u8 {
    let at =
        |x: f64, y: f64| grey.values[(y as usize).min(grey.height - 1) * grey.width + (x as usize).min(grey.width - 1)];
    let sides = |[x, y]: Point, reach: f64| {
        [[reach, 0.0], [0.0, reach], [reach, reach], [reach, -reach]]
            .map(|[dx, dy]| (at(x + dx, y + dy), at(x - dx, y - dy)))
    };
    let ink = quantile(patch.sample().map(|[x, y]| at(x, y)), 0.35);

    // The hole in a 0, taken for light ink, is no different from most of what surrounds it.
    let surroundings = Region::around(patch.bounds, 0.5 * patch.extent(), [grey.width, grey.height]);
    let from_paper = quantile(surroundings.of(grey).step_by(3), 0.5).saturating_sub(ink);
    // A sliver of desk has paper on one side only.
    let between = |point: Point| {
        let paper = sides(point, patch.thickness() + 2.0).map(|(a, b)| a.min(b)).into_iter().fold(0, u8::max);
        paper.saturating_sub(at(point[0], point[1]))
    };
    // A shadow has soft edges.
    let step = |point: Point| sides(point, 2.0).map(|(a, b)| a.abs_diff(b)).into_iter().fold(0, u8::max);
    let edge = quantile(patch.sample().map(step), 0.9);
    from_paper.min(quantile(patch.sample().map(between), 0.5)).min(edge.saturating_add(edge / 2))
}
