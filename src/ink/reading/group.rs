//! Which pieces of ink make one mark?
//!
//! Two neighbours are joined if that gains more than it loses. The layout speaks for pieces that touch, or lie one
//! over the other. The model speaks for a join that turns a loose bar and a hook into a 5, and against one that turns
//! a 1 and a 0 into no digit.

use super::verdict::{Judged, MOST_DOUBT};
use crate::ink::piece::Piece;
use crate::{Model, Result};

/// Each piece is tried with this many neighbours at most, which bounds the time that dense hatching takes.
const NEIGHBOURS: usize = 3;
/// Pieces that are further apart than this share of their size are never joined.
const REACH: f64 = 0.5;
/// Pieces that are closer than this share of their size touch.
const TOUCHING: f64 = 0.07;

/// A join that has been tried.
struct Join {
    parts: [usize; 2],
    whole: Judged,
    gain: f64,
}

/// Joins pieces into marks, the best join first. `usual_height` is that of a digit, if it is known.
pub(super) fn group(model: &Model, pieces: Vec<Piece>, usual_height: Option<f64>) -> Result<Vec<Judged>> {
    let judged = pieces.into_iter().map(|piece| Judged::new(model, piece).map(Some));
    // A mark that has become part of another leaves a gap, so that the others keep their places.
    let mut marks: Vec<Option<Judged>> = judged.collect::<Result<_>>()?;
    let mut joins: Vec<Join> = Vec::new();
    let mut tried = 0;
    loop {
        while tried < marks.len() {
            joins.extend(joins_with_earlier(model, &marks[..=tried], usual_height)?);
            tried += 1;
        }
        let Some(best) = (0..joins.len()).max_by(|&a, &b| joins[a].gain.total_cmp(&joins[b].gain)) else { break };
        let Join { parts, whole, .. } = joins.swap_remove(best);
        joins.retain(|join| !join.parts.iter().any(|part| parts.contains(part)));
        parts.into_iter().for_each(|part| marks[part] = None);
        marks.push(Some(whole));
    }
    Ok(marks.into_iter().flatten().collect())
}

/// The joins of the last mark with earlier ones that would gain something.
fn joins_with_earlier(model: &Model, marks: &[Option<Judged>], usual_height: Option<f64>) -> Result<Vec<Join>> {
    let Some((Some(last), earlier)) = marks.split_last() else { return Ok(Vec::new()) };
    let neighbours = earlier.iter().enumerate().filter_map(|(index, other)| {
        let other = other.as_ref()?;
        let layout = Layout::of(&last.piece, &other.piece, usual_height)?;
        let most_gain = layout.affinity() + doubt_beside(last, other) + doubt_beside(other, last);
        (most_gain > 0.0).then_some((most_gain, layout, index, other))
    });
    let mut neighbours: Vec<_> = neighbours.collect();
    neighbours.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut joins = Vec::new();
    for (most_gain, layout, index, other) in neighbours.into_iter().take(NEIGHBOURS) {
        let whole = Judged::new(model, last.piece.joined(&other.piece))?;
        let is_letter = whole.verdict.digit.is_none()
            && layout.gap < TOUCHING
            && (builds_on(last, other) || builds_on(other, last));
        let loss = if is_letter { 0.0 } else { whole.verdict.doubt.max(layout.likeness_to_a_row()) };
        if most_gain > loss {
            joins.push(Join { parts: [index, earlier.len()], whole, gain: most_gain - loss });
        }
    }
    Ok(joins)
}

/// Whether `part` is likelier a stroke of a letter than a mark of its own, if it touches `other`.
fn builds_on(part: &Judged, other: &Judged) -> bool {
    // A stem alone passes for a 1. A 1 that touches a 0 is still most likely 10.
    let is_stem = part.piece.is_one_line() && other.verdict.digit != Some(0);
    let is_pen_stroke = part.piece.thickness == 0.0;
    is_stem || (is_pen_stroke && part.verdict.digit.is_none())
}

/// Every image is scaled to one size, so the model cannot see that a "1" or a "0" is far shorter than its neighbour.
fn doubt_beside(mark: &Judged, neighbour: &Judged) -> f64 {
    let is_intricate = matches!(mark.verdict.digit, Some(2..=6 | 8 | 9)) && mark.piece.height() > mark.piece.width();
    let share = mark.piece.height() / neighbour.piece.height().max(1e-9);
    let too_short = (((if is_intricate { 0.4 } else { 0.6 }) - share) / 0.25).clamp(0.0, 1.0);
    mark.verdict.doubt.max(too_short * MOST_DOUBT)
}

/// How two pieces lie. Lengths are shares of the size of both together.
struct Layout {
    /// The least room between their ink.
    gap: f64,
    /// The share of the narrower one that lies over or under the other.
    overlap: f64,
    /// The clear paper between them, if one is wholly above the other.
    leading: f64,
    shorter_height: f64,
    width: f64,
}

impl Layout {
    /// `None` if the layout alone rules out a join.
    fn of(a: &Piece, b: &Piece, usual_height: Option<f64>) -> Option<Self> {
        let [width, height] = a.bounds.with(b.bounds).size();
        let (shorter, taller) = (a.height().min(b.height()), a.height().max(b.height()));
        let size = height.max(0.7 * a.width().max(b.width())).max(0.7 * usual_height.unwrap_or(0.0));
        if a.bounds.gap(b.bounds) > REACH * size {
            return None;
        }
        let gap = a.distance(b) / size;
        let spans_two_lines = |usual: f64| {
            let is_broken_stroke = gap < TOUCHING && height < 1.9 * usual;
            height > 1.3 * taller && (height > 1.6 * usual || shorter > 0.7 * usual) && !is_broken_stroke
        };
        if usual_height.is_some_and(spans_two_lines) {
            return None;
        }
        // The margin gives a bare stem some width.
        let margin = 0.1 * size;
        let shared_width = a.width() + b.width() - width;
        Some(Self {
            gap,
            overlap: ((shared_width + margin) / (a.width().min(b.width()) + margin)).clamp(0.0, 1.0),
            leading: (height - shorter - taller) / size,
            shorter_height: shorter / size,
            width: width / size,
        })
    }

    /// How strongly it speaks for a join, in the units of doubt.
    fn affinity(&self) -> f64 {
        let two_lines = (self.leading - 0.07).max(0.0) * self.shorter_height;
        1.5 + 4.0 * self.overlap - 10.0 * self.gap - 300.0 * two_lines
    }

    /// Digits in a row are about equally tall, and two of them are wider than one.
    fn likeness_to_a_row(&self) -> f64 {
        let equally_tall = 14.0 * (self.shorter_height - 0.58).max(0.0);
        let wide = 4.0 * (self.width - 0.9).clamp(0.0, 0.5);
        (equally_tall + wide) * (1.0 - 0.7 * self.overlap)
    }
}
