//! The first look: where in the picture is the digit?
//!
//! Nothing is known yet of the ink's colour, width or darkness, so several guesses at each are tried, and every patch
//! that they bring out is scored for how much it looks like handwriting.

use super::Plane;
use super::likeness::score;
use super::patches::{Patch, patches};
use super::photo::{Photo, View};
use super::ruling::{Ruling, without_ruling};
use crate::ink::strokes::Bounds;

/// For a large, a middling and a small digit: the widest stroke and the shortest ruled line, as shares of the
/// picture, and how many such lines it takes. Around a small digit, the page may not fill the picture.
const GUESSES: [(f64, f64, usize); 3] = [(0.3, 0.96, 0), (0.1, 0.96, 0), (0.03, 0.4, 3)];

/// Only the heaviest patches can be part of the digit.
pub(super) const MOST_PATCHES: usize = 48;

/// A digit-like patch, measured in the picture's own pixels.
pub(super) struct Sighting {
    pub view: View,
    pub bounds: Bounds,
    pub thickness: f64,
    pub area: f64,
    score: f64,
}

/// The likeliest few places, best first.
pub(super) fn locate(photo: &Photo, views: &[View]) -> Vec<Sighting> {
    let region = photo.sheet();
    let long_side = region.width.max(region.height) as f64;
    let zoom = long_side.clamp(112.0, 448.0) / long_side;
    let mut best: Vec<Sighting> = Vec::new();
    for &view in views {
        let grey = &photo.view(view, region, zoom);
        for (guess, (stroke, line, count)) in GUESSES.into_iter().enumerate() {
            let ink = grey.ink((stroke * grey.long_side() as f64 / 2.0).ceil() as usize);
            let strength = if guess == 0 { ink.peak() / 5 * 3 } else { u8::MAX };
            let ruling = [ink.width, ink.height].map(|side| Ruling { length: line * side as f64, strength, count });
            let noise = ink.noise();
            let ink = without_ruling(&ink, ruling, 3 + ink.long_side() / 100);
            let levels = std::iter::successors(Some(ink.peak() / 2), |level| Some(level / 2));
            for level in levels.take(5).take_while(|&level| level >= noise) {
                for patch in candidates(&ink, level) {
                    let trust = photo.trust(view, region.place_of(patch.bounds.centre(), zoom));
                    let score = trust * score(&patch, grey, &ink, level);
                    if score > 0.0 {
                        let corners = [patch.bounds.low, patch.bounds.high.map(|value| value + 1.0)];
                        let bounds = Bounds::around(corners.map(|corner| region.place_of(corner, zoom)));
                        let (thickness, area) = (patch.thickness() / zoom, patch.area() / zoom / zoom);
                        let rank = best.partition_point(|other| other.score >= score);
                        best.insert(rank, Sighting { view, bounds, thickness, area, score });
                    }
                }
            }
        }
    }
    // Several guesses often see the same patch.
    best.dedup_by(|next, kept| {
        next.bounds.with(kept.bounds).extent() < 1.1 * next.bounds.extent().min(kept.bounds.extent())
    });
    best.truncate(3);
    best
}

/// The heaviest patches, each with the pieces that belong to it.
fn candidates(ink: &Plane, level: u8) -> Vec<Patch> {
    let patches = patches(ink, level, MOST_PATCHES);
    let gathered = patches
        .iter()
        .enumerate()
        .take(8)
        .map(|(rank, patch)| patch.clone().gather(patches[rank + 1..].iter().collect(), ink));
    gathered.filter(|patch| patch.extent() >= 6.0).collect()
}
