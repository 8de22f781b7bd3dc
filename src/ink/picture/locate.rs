//! The first look: where in the picture is the digit?
//!
//! Nothing is known yet of the ink's colour, width or darkness, so several guesses at each are tried, and every mark
//! that they bring out is scored for how much it looks like handwriting.

use super::likeness::score;
use super::marks::{Mark, marks};
use super::photo::Photo;
use super::ruling::{Ruling, without_ruling};
use super::{Plane, Region};
use crate::ink::strokes::Bounds;

/// For a large, a middling and a small digit: the widest stroke and the shortest ruled line, as shares of the
/// picture, and how many such lines it takes. Around a small digit, the page may not fill the picture.
const GUESSES: [(f64, f64, usize); 3] = [(0.3, 0.96, 0), (0.1, 0.96, 0), (0.03, 0.4, 3)];

/// A digit-like mark, measured in the picture's own pixels.
pub(super) struct Sighting {
    /// Which of the photo's two views shows it.
    pub view: usize,
    pub bounds: Bounds,
    pub thickness: f64,
    pub area: f64,
    score: f64,
}

/// The likeliest few places, best first.
pub(super) fn locate(photo: &Photo) -> Vec<Sighting> {
    let long_side = photo.width.max(photo.height) as f64;
    let zoom = long_side.clamp(112.0, 448.0) / long_side;
    let whole = Region { x: 0, y: 0, width: photo.width, height: photo.height };
    let mut best: Vec<Sighting> = Vec::new();
    for (view, grey) in photo.views(whole, zoom).iter().enumerate() {
        for (guess, (stroke, line, count)) in GUESSES.into_iter().enumerate() {
            let ink = grey.ink((stroke * grey.long_side() as f64 / 2.0).ceil() as usize);
            let strength = if guess == 0 { peak(&ink) / 5 * 3 } else { u8::MAX };
            let ruling = [ink.width, ink.height].map(|side| Ruling { length: line * side as f64, strength, count });
            let noise = ink.noise();
            let ink = without_ruling(&ink, ruling);
            let levels = std::iter::successors(Some(peak(&ink) / 2), |level| Some(level / 2));
            for level in levels.take(5).take_while(|&level| level >= noise) {
                for mark in candidates(&ink, level) {
                    let score = score(&mark, grey, &ink, level);
                    if score > 0.0 {
                        let corners = [mark.bounds.low, mark.bounds.high.map(|value| value + 1.0)];
                        let bounds = Bounds::around(corners.map(|corner| corner.map(|value| value / zoom)));
                        let (thickness, area) = (mark.thickness() / zoom, mark.area() / zoom / zoom);
                        let rank = best.partition_point(|other| other.score >= score);
                        best.insert(rank, Sighting { view, bounds, thickness, area, score });
                    }
                }
            }
        }
    }
    // Several guesses often see the same mark.
    best.dedup_by(|next, kept| {
        next.bounds.with(kept.bounds).extent() < 1.1 * next.bounds.extent().min(kept.bounds.extent())
    });
    best.truncate(3);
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
