//! Takes the edge off extreme handwriting. A digit of ordinary slant and proportions is left as it is.

use super::pen::moved;
use super::{Bounds, Stroke};

/// Sideways travel for each unit down, from a forward to a backward lean.
const ORDINARY_SLANT: (f64, f64) = (-0.3, 0.1);
/// Width over height.
const ORDINARY_WIDTH: (f64, f64) = (0.55, 1.0);

/// The corrections are limited, so that a 1 stays a line.
pub(super) fn eased(strokes: &[Stroke], most_widening: f64) -> Vec<Stroke> {
    let slant = slant(strokes);
    let shear = (slant - slant.clamp(ORDINARY_SLANT.0, ORDINARY_SLANT.1)).clamp(-0.5, 0.5);
    let upright = moved(strokes, |[x, y]| [x - shear * y, y]);

    let [width, height] = Bounds::around(upright.iter().flatten().copied()).size().map(|side| side.max(1e-9));
    let widen = (width.clamp(ORDINARY_WIDTH.0 * height, ORDINARY_WIDTH.1 * height) / width).clamp(0.5, most_widening);
    moved(&upright, |[x, y]| [widen * x, y])
}

/// The slope of the best line through the ink, as x against y. The speed of the pen plays no part.
fn slant(strokes: &[Stroke]) -> f64 {
    let mut sums = [0.0; 5];
    for piece in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
        let [x, y] = [0, 1].map(|axis| (piece[0][axis] + piece[1][axis]) / 2.0);
        let [dx, dy] = [0, 1].map(|axis| piece[1][axis] - piece[0][axis]);
        // The twelfths are the spread of the piece about its own middle.
        let terms = [1.0, x, y, x * y + dx * dy / 12.0, y * y + dy * dy / 12.0];
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += (dx * dx + dy * dy).sqrt() * term);
    }
    let [_, x, y, xy, yy] = sums.map(|sum| sum / sums[0].max(1e-9));
    (xy - x * y) / (yy - y * y).max(1e-9)
}
