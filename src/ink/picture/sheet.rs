//! Finds drawings of any kind on a sheet of paper. Unlike the digit reader, it keeps dots and long, straight lines.

use super::patches::{Patch, patches};
use super::photo::{Photo, View};
use super::plane::quantile;
use super::ruling::{Ruling, without_ruling};
use super::survey::survey;
use super::thinning::strokes_of;
use crate::Result;
use crate::ink::reading::order::{order, slope};
use crate::ink::strokes::{Bounds, Stroke};
use crate::ink::symbols::MAX_STROKES;

/// The sheet is shrunk until the pen is at most this many pixels wide, which also smooths away the grain of the ink,
const PEN: f64 = 6.0;
/// but its longer side stays between these.
const SIDES: [f64; 2] = [160.0, 1200.0];
/// Where strokes meet, ink is far wider than the pen. This is half of the widest that counts.
const PEN_REACH: usize = 20;
/// Ink stands out from its paper by at least this much, of 255.
const FAINTEST: u8 = 24;
const MOST_PATCHES: usize = 1000;

/// The drawings in RGBA pixels, traced to strokes: in rows from the top, and each row from the left. With `is_one`, all
/// the ink is a single drawing.
pub fn find_drawings(rgba: &[u8], width: usize, height: usize, is_one: bool) -> Result<Vec<Vec<Vec<Stroke>>>> {
    let patches = ink_on(&Photo::new(rgba, width, height)?);
    let size = usual_size(&patches);
    let mut groups = grouped(patches, if is_one { f64::INFINITY } else { size });
    groups.retain(|group| is_one || group.bounds.extent() > 0.3 * size);

    // Squares of one size stand in for the drawings, since a `-` has no height to line up by.
    let square = |[x, y]: [f64; 2]| Bounds::around([-0.5, 0.5].map(|side| [x + side * size, y + side * size]));
    let centres = || groups.iter().map(|group| group.bounds.centre());
    let tilt = slope(&centres().map(square).collect::<Vec<_>>());
    let places = order(&centres().map(|[x, y]| square([x, y - tilt * x])).collect::<Vec<_>>());
    let rows = places.chunk_by(|a, b| a.line == b.line);
    Ok(rows.map(|row| row.iter().map(|place| groups[place.mark].strokes()).collect()).collect())
}

/// The patches of ink, without the paper's ruling, its edges and its specks.
fn ink_on(photo: &Photo) -> Vec<Patch> {
    let region = photo.sheet();
    let long_side = region.width.max(region.height) as f64;
    let shrinking = survey(photo).map_or(1.0, |writing| (PEN / writing.thickness).min(1.0));
    let zoom = (shrinking * long_side).clamp(SIDES[0], SIDES[1]) / long_side;
    let darker = photo.view(View::Darker, region, zoom);
    // Most of a picture is paper, so if the middling pixel is near the darkest, the ink is light.
    let [dark, paper, light] = [0.0005, 0.5, 0.9995].map(|share| quantile(darker.values.iter().copied(), share));
    let is_chalk = light - paper > (paper - dark).saturating_mul(2) && paper < 128;
    let view = if is_chalk { View::Lighter } else { View::Darker };
    let ink = if is_chalk { photo.view(view, region, zoom) } else { darker }.ink(PEN_REACH);

    let noise = ink.noise().max(FAINTEST / 2);
    // A drawing may well have three lines that cross the whole picture, as an E has.
    let length = |side: usize| 0.6 * side.max(2 * ink.long_side() / 3) as f64;
    let ruling = [ink.width, ink.height].map(|side| Ruling { length: length(side), strength: u8::MAX, count: 5 });
    let ink = without_ruling(&ink, ruling, 3);
    let is_on_paper = |patch: &Patch| photo.trust(view, region.place_of(patch.bounds.centre(), zoom)) == 1.0;
    let is_inside = |patch: &Patch| patch.sides_touched(&ink) == 0 && is_on_paper(patch);

    let boldest = patches(&ink, (ink.peak() / 3).max(noise), MOST_PATCHES);
    // A picture that is cropped to its one drawing has ink at its edges. Any other has only the desk there.
    let mass =
        |inside: bool| boldest.iter().filter(|patch| is_inside(patch) == inside).map(|patch| patch.mass).sum::<f64>();
    let fills_it = |patch: &Patch| patch.extent() > 0.5 * ink.long_side() as f64 && region == photo.whole();
    let is_cropped = mass(true) < 0.2 * mass(false) && boldest.first().is_some_and(fills_it);
    let counts = |patch: &Patch| is_cropped || is_inside(patch);
    let darkness = boldest.iter().filter(|patch| counts(patch)).flat_map(|patch| patch.indices(ink.width));
    let strength = quantile(darkness.map(|at| ink.values[at]), 0.7);

    let mut found = patches(&ink.strokes(PEN), (strength / 3).max(noise), MOST_PATCHES);
    found.retain(|patch| counts(patch) && patch.peak(&ink) > (strength / 2).max(FAINTEST));
    let pen = found.iter().map(Patch::area).sum::<f64>() / found.iter().map(Patch::length).sum::<f64>();
    found.retain(|patch| patch.area() > 0.4 * pen * pen);
    found
}

/// Half of all the ink is in patches that are larger than this.
fn usual_size(patches: &[Patch]) -> f64 {
    let ink_from = |size: f64| patches.iter().filter(|patch| patch.extent() >= size).map(Patch::area).sum::<f64>();
    let half = ink_from(0.0) / 2.0;
    patches.iter().map(Patch::extent).filter(|&size| ink_from(size) >= half).fold(1.0, f64::max)
}

/// The patches of one drawing.
struct Group {
    bounds: Bounds,
    patches: Vec<Patch>,
}

impl Group {
    fn strokes(&self) -> Vec<Stroke> {
        let mut strokes: Vec<Stroke> = self.patches.iter().flat_map(strokes_of).collect();
        // Patches come heaviest first, so only crumbs are lost.
        strokes.truncate(MAX_STROKES);
        strokes
    }
}

/// Joins patches that are close, the closest first, unless that would make a drawing much larger than `size`.
fn grouped(patches: Vec<Patch>, size: f64) -> Vec<Group> {
    let mut groups: Vec<Group> =
        patches.into_iter().map(|patch| Group { bounds: patch.bounds, patches: vec![patch] }).collect();
    for reach in [0.02, 0.1, 0.2, 0.35, 0.5, 0.7] {
        let belong = |a: Bounds, b: Bounds| {
            let own_size = size.max(a.extent()).max(b.extent());
            // The parts of `=`, `i` and `÷` stand well apart, but one above the other. Neighbours stand side by side.
            let across = (a.low[0] - b.high[0]).max(b.low[0] - a.high[0]);
            a.gap(b) <= reach * size && across < 0.35 * size && a.with(b).extent() < 1.6 * own_size
        };
        for mut group in std::mem::take(&mut groups) {
            while let Some(place) = groups.iter().position(|other| belong(other.bounds, group.bounds)) {
                let other = groups.remove(place);
                group =
                    Group { bounds: other.bounds.with(group.bounds), patches: [other.patches, group.patches].concat() };
            }
            groups.push(group);
        }
    }
    groups
}
