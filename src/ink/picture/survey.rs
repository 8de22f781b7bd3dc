//! The first look at a page: what is the writing like?
//!
//! Several guesses at the ink's colour, width and darkness are tried. The one that brings out the most handwriting
//! wins, and its patches show how tall the digits are and how wide the pen is.

use super::likeness::{contrast, shape};
use super::patches::patches;
use super::photo::{Photo, View};
use super::ruling::{Ruling, without_ruling};
use super::{Plane, Region};

/// The survey looks at a copy with at most this many pixels a side.
const SIDE: f64 = 640.0;
/// For large and for small writing: the widest stroke and the shortest ruled line, as shares of the longer side.
const GUESSES: [(f64, f64); 2] = [(0.12, 0.9), (0.025, 0.22)];
const MOST_PATCHES: usize = 400;

/// The usual digit of a page, in the picture's own pixels.
#[derive(Clone, Copy)]
pub(super) struct Writing {
    pub view: View,
    pub height: f64,
    pub thickness: f64,
}

pub(super) fn survey(photo: &Photo) -> Option<Writing> {
    let region = photo.sheet();
    let long_side = region.width.max(region.height) as f64;
    let zoom = long_side.clamp(160.0, SIDE) / long_side;
    let mut best = (0.0, None);
    let mut best_peak = 0;
    for view in View::ALL {
        let grey = photo.view(view, region, zoom);
        for (stroke, line) in GUESSES {
            let ink = grey.ink((stroke * grey.long_side() as f64 / 2.0).ceil() as usize);
            if ink.peak() <= best_peak / 2 {
                continue;
            }
            let noise = ink.noise();
            let length = |side: usize| (line * ink.long_side() as f64).min(0.96 * side as f64);
            let ruling =
                [ink.width, ink.height].map(|side| Ruling { length: length(side), strength: u8::MAX, count: 2 });
            let ink = without_ruling(&ink, ruling, 2);
            let levels = std::iter::successors(Some(ink.peak() / 2), |level| Some(level / 2));
            for level in levels.take(3).take_while(|&level| level >= noise) {
                let samples = samples(photo, view, &grey, &ink, level, (region, zoom));
                let weight: f64 = samples.iter().map(|sample| sample.weight).sum();
                if weight > best.0 {
                    let height = median(&samples, |sample| sample.height) / zoom;
                    let thickness = median(&samples, |sample| sample.thickness) / zoom;
                    best = (weight, Some(Writing { view, height, thickness }));
                    best_peak = ink.peak();
                }
            }
        }
    }
    best.1
}

/// A patch that may be handwriting.
struct Sample {
    height: f64,
    thickness: f64,
    /// Large, dark and digit-like patches count for most.
    weight: f64,
}

fn samples(
    photo: &Photo,
    view: View,
    grey: &Plane,
    ink: &Plane,
    level: u8,
    (region, zoom): (Region, f64),
) -> Vec<Sample> {
    let tall_enough = patches(ink, level, MOST_PATCHES).into_iter().filter(|patch| patch.bounds.size()[1] >= 6.0);
    let samples = tall_enough.filter_map(|patch| {
        let trust = photo.trust(view, region.place_of(patch.bounds.centre(), zoom));
        let height = patch.bounds.size()[1] + 1.0;
        let is_cropped_to_it = height > 0.85 * ink.height as f64;
        let whole = if is_cropped_to_it { 0.8_f64 } else { 0.3 }.powi(patch.sides_touched(ink));
        let likeness = trust * whole * shape(&patch);
        let darkness = (likeness > 0.03).then(|| f64::from(contrast(&patch, grey)))?;
        Some(Sample { height, thickness: patch.thickness(), weight: likeness * darkness * darkness * height })
    });
    samples.collect()
}

/// The value that has half of the weight below it.
fn median(samples: &[Sample], value: fn(&Sample) -> f64) -> f64 {
    let half = samples.iter().map(|sample| sample.weight).sum::<f64>() / 2.0;
    let up_to =
        |limit: f64| samples.iter().filter(|sample| value(sample) <= limit).map(|sample| sample.weight).sum::<f64>();
    samples.iter().map(value).filter(|&limit| up_to(limit) >= half).fold(f64::INFINITY, f64::min)
}
