//! The second look: exactly which pixels are the digit?

use super::likeness::{self, LEAST_LIKENESS, isolation, may_be_cropped};
use super::locate::{MOST_PATCHES, Sighting};
use super::patches::{Patch, patches};
use super::photo::Photo;
use super::plane::quantile;
use super::ruling::{Ruling, without_ruling};
use super::{Found, Plane, Region};
use crate::ink::strokes::Bounds;

/// The digit is magnified or shrunk to this many pixels.
const EXTENT: f64 = 100.0;
/// The faintest ink that counts, as a share of the rest. The first keeps a lifting pen; the others shed clutter.
const FAINTEST: [f64; 3] = [0.27, 0.45, 0.65];

pub(super) fn trace(photo: &Photo, sighting: &Sighting) -> Option<Found> {
    let zoom = EXTENT / sighting.bounds.extent();
    let region = Region::around(sighting.bounds, 0.7 * sighting.bounds.extent(), [photo.width, photo.height]);
    let grey = photo.view(sighting.view, region, zoom);
    let corners = [sighting.bounds.low, sighting.bounds.high];
    let seen = Bounds::around(corners.map(|[x, y]| [(x - region.x as f64) * zoom, (y - region.y as f64) * zoom]));
    let core = Region::around(seen, 0.0, [grey.width, grey.height]);
    let thickness = sighting.thickness * zoom;

    let ink = grey.ink((1.5 * thickness).max(6.0) as usize);
    let inked_share = (sighting.area * zoom * zoom / (core.width * core.height) as f64).min(1.0);
    let strength_in = |ink: &Plane| quantile(core.of(ink), 1.0 - inked_share / 4.0);
    let (noise, strength) = (ink.noise(), strength_in(&ink));
    let ruling = [(ink.width, core.width), (ink.height, core.height)].map(|(room, digit)| Ruling {
        length: (0.95 * room as f64).min(1.4 * EXTENT),
        strength: if 4 * room < 5 * digit && may_be_cropped(&ink, strength / 2) { strength / 5 * 3 } else { u8::MAX },
        count: 0,
    });
    let ink = without_ruling(&ink, ruling, 3 + ink.long_side() / 100);
    let strength = Some(strength_in(&ink)).filter(|&left| left > noise / 2 && left > strength / 5)?;

    let strokes = ink.strokes(thickness);
    let mut best = (None, LEAST_LIKENESS / 1.5);
    for share in FAINTEST {
        let level = ((share * f64::from(strength)) as u8).max(noise.min(strength / 2));
        let Some(digit) = digit_among(patches(&strokes, level, MOST_PATCHES), seen, &ink) else { break };
        // Close up, a speck or a scrap of ruling no longer passes for a digit.
        let overgrown = digit.extent() > 1.3 * EXTENT;
        let whole = if overgrown { 0.3_f64.powi(digit.sides_touched(&ink)) } else { 1.0 };
        let likeness = whole * likeness::shape(&digit) * isolation(&digit, &strokes, level.max(strength / 2)).min(1.0);
        if likeness > 1.5 * best.1 && digit.extent() > 0.6 * EXTENT {
            best = (Some(digit), likeness);
        }
    }
    let digit = best.0?;

    let mut shape = Plane::blank(ink.width, ink.height);
    digit.indices(ink.width).for_each(|at| shape.values[at] = u8::MAX);
    let shown = Region::around(digit.bounds, 0.25 * digit.extent(), [ink.width, ink.height]);
    let [x, y, width, height] =
        [shown.x, shown.y, shown.width, shown.height].map(|value| (value as f64 / zoom) as usize);
    Some(Found {
        region: Region { x: region.x + x, y: region.y + y, width: width.max(1), height: height.max(1) },
        digit: digit.piece().image(),
        ink: shown.cut_from(&ink).brightened(strength),
        shape: shown.cut_from(&shape),
    })
}

/// The patch with the most ink where the digit was seen, and those that belong with it.
fn digit_among(mut patches: Vec<Patch>, seen: Bounds, ink: &Plane) -> Option<Patch> {
    let weight = |patch: &Patch| {
        let inside = patch.points().filter(|&point| seen.gap(Bounds { low: point, high: point }) == 0.0).count();
        (inside as f64 * patch.strength() * if patch.boxiness() > 0.9 { 0.2 } else { 1.0 }) as u64
    };
    let body = patches.remove((0..patches.len()).max_by_key(|&index| weight(&patches[index]))?);
    Some(body.gather(patches.iter().collect(), ink))
}
