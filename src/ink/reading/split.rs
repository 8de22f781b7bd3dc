//! Cuts apart digits that touch.

use super::verdict::Judged;
use crate::{Model, Result};

/// A mark narrower than this share of its height is not cut.
const LEAST_WIDTH: f64 = 0.8;
/// Each part must be a digit with less doubt than this, or a letter would be cut into digits too.
const MOST_DOUBT_OF_A_PART: f64 = 0.15;
/// Cuts are upright, or lean forward as much handwriting does.
const LEANS: [f64; 2] = [0.0, 0.3];
const MOST_DIGITS: usize = 4;

/// The digits in a mark that is none itself, left to right, or else the mark as it is.
pub(super) fn split(model: &Model, mark: Judged) -> Result<Vec<Judged>> {
    // A pen that was lifted within a mark would have been lifted between two digits too.
    let is_joined_on_purpose = mark.piece.thickness == 0.0 && mark.piece.strokes.len() > 1;
    if mark.verdict.digit.is_some() || is_joined_on_purpose {
        return Ok(vec![mark]);
    }
    // M, N, H, n and many other letters fall into parts that pass for these.
    let is_letter = |parts: &[Judged]| parts.iter().all(|part| matches!(part.verdict.digit, Some(1 | 4 | 7)));
    let parts = best_parts(model, &mark, MOST_DIGITS)?.filter(|parts| !is_letter(parts));
    Ok(parts.unwrap_or_else(|| vec![mark]))
}

/// Takes a digit off the left, then treats the rest in the same way.
fn best_parts(model: &Model, mark: &Judged, most: usize) -> Result<Option<Vec<Judged>>> {
    let (width, height) = (mark.piece.width(), mark.piece.height());
    if most < 2 || !(LEAST_WIDTH * height..=1.1 * most as f64 * height).contains(&width) {
        return Ok(None);
    }
    let [left, middle] = [mark.piece.bounds.low[0], mark.piece.bounds.centre()[1]];
    let is_sure = |part: &Judged| part.verdict.digit.is_some() && part.verdict.doubt < MOST_DOUBT_OF_A_PART;
    let mut cuts = Vec::new();
    for lean in LEANS {
        for step in 4..=16 {
            let place = left + 0.07 * f64::from(step) * height;
            let [first, rest] = mark.piece.cut(|[x, y]| x - place + lean * (y - middle));
            // A cut between two digits meets little ink: one line, or in a picture the place where two curves meet.
            let crossings = first.strokes.len() + rest.strokes.len() - mark.piece.strokes.len();
            let is_clean = crossings <= 1 || (mark.piece.thickness > 0.0 && (crossings as f64) < 0.7 * height);
            if is_clean && first.height().min(rest.height()) > 0.7 * height && rest.width() > 0.25 * height {
                let first = Judged::new(model, first)?;
                if is_sure(&first) {
                    cuts.push([first, Judged::new(model, rest)?]);
                }
            }
        }
    }
    let doubt = |parts: &[Judged; 2]| parts[0].verdict.doubt + parts[1].verdict.doubt;
    let Some([first, rest]) = cuts.into_iter().min_by(|a, b| doubt(a).total_cmp(&doubt(b))) else { return Ok(None) };
    let others = if is_sure(&rest) { Some(vec![rest]) } else { best_parts(model, &rest, most - 1)? };
    Ok(others.map(|others| [first].into_iter().chain(others).collect()))
}
