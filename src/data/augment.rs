//! Shows each digit a little differently every time, so that the model learns its shape and not its pixels.

use fearless_simd::{f32x16, prelude::*, u32x16};
use rand::RngExt;

use super::{PIXELS, SIDE};
use crate::choice::choice;
use crate::math::{Entry, Sparse, with_simd};
use crate::random::Random;

choice! {
    /// How 28 × 28 training images are varied.
    Augment {
        /// Not at all
        None,
        /// Shifted by whole pixels
        Jitter,
        /// Turned, stretched, sheared, shifted and bent
        Warp,
    }
}

/// Shifts each image by up to `reach` pixels each way. What crosses an edge is lost.
pub(crate) fn jitter(images: Sparse, reach: usize, random: &mut Random) -> Sparse {
    let (reach, side) = (reach as i32, SIDE as i32);
    let columns: [u8; PIXELS] = std::array::from_fn(|pixel| (pixel % SIDE) as u8);
    let columns = &columns;
    images.map_rows(|| {
        let (right, down) = (random.random_range(-reach..=reach), random.random_range(-reach..=reach));
        move |pixel: Entry| {
            // A negative place wraps round to a huge one, so one comparison guards both edges.
            let column = u32::from(columns[pixel.index as usize]).wrapping_add_signed(right);
            let index = pixel.index.wrapping_add_signed(down * side + right);
            (Entry { index, ..pixel }, (column < SIDE as u32) & (index < PIXELS as u32))
        }
    })
}

// The largest distortions, at strength 1.
const TURN_RADIANS: f32 = 0.19;
const STRETCH: f32 = 0.18;
const SHEAR: f32 = 0.19;
const SHIFT_PIXELS: f32 = 1.2;
const BEND_PIXELS: f32 = 1.0;

/// The bend is drawn at this many knots each way, and blended between them.
const KNOTS: usize = 5;
/// The source is padded with dark pixels to this side, and whatever falls outside reads the last of them.
const PADDED: usize = 32;

/// Gives each image a random affine map plus a smooth, elastic bend.
pub(crate) fn warp(images: &Sparse, strength: f32, random: &mut Random) -> Sparse {
    let mut warped = Sparse::with_capacity(images.len() * PIXELS / 3);
    for pixels in images.rows() {
        let mut source = [0.0; PADDED * PADDED];
        for pixel in pixels {
            let (row, column) = (pixel.index as usize / SIDE, pixel.index as usize % SIDE);
            source[row * PADDED + column] = pixel.value;
        }
        let knots = random_knots(strength, random);
        warped.push_floats(&with_simd!(simd => resample(simd, &source, &knots)));
    }
    warped
}

/// For x and for y: where in the source each knot of the new image comes from.
type Knots = [[[f32; KNOTS]; KNOTS]; 2];

fn random_knots(strength: f32, random: &mut Random) -> Knots {
    let mut within = |limit: f32| strength * limit * (2.0 * random.random::<f32>() - 1.0);
    let (sine, cosine) = within(TURN_RADIANS).sin_cos();
    let (wide, tall, shear) = (1.0 + within(STRETCH), 1.0 + within(STRETCH), within(SHEAR));
    let centre = (SIDE - 1) as f32 / 2.0;
    let from_centre = |knot: usize| centre * (2.0 * knot as f32 / (KNOTS - 1) as f32 - 1.0);
    [[wide * cosine, shear - sine], [sine, tall * cosine]].map(|[by_x, by_y]| {
        let origin = centre + within(SHIFT_PIXELS);
        std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                origin + by_x * from_centre(column) + by_y * from_centre(row) + within(BEND_PIXELS)
            })
        })
    })
}

/// Blends between the knots to find where each pixel comes from, and takes the nearest pixel there. Blending the
/// pixels too would blur the strokes and light more of them, which is slower to learn from.
#[inline(always)]
fn resample<S: Simd>(simd: S, source: &[f32; PADDED * PADDED], knots: &Knots) -> [f32; PIXELS] {
    const KNOTS_A_PIXEL: f32 = (KNOTS - 1) as f32 / (SIDE - 1) as f32;
    let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
    let mut places = [0; PIXELS];
    // Two strips of 16 columns, which overlap in the middle.
    for left in [0, SIDE - 16] {
        let along = f32x16::from_fn(simd, |lane| (left + lane) as f32 * KNOTS_A_PIXEL);
        let mut lines = [[zero; KNOTS]; 2];
        for (line, knots) in lines.as_flattened_mut().iter_mut().zip(knots.as_flattened()) {
            for (column, &knot) in knots.iter().enumerate() {
                let nearness = one - (along - column as f32).abs();
                *line += nearness.simd_gt(zero).select(nearness, zero) * knot;
            }
        }
        for row in 0..SIDE {
            let down = row as f32 * KNOTS_A_PIXEL;
            let above = (down as usize).min(KNOTS - 2);
            let [xs, ys] = &lines;
            let share = down - above as f32;
            let x = nearest((xs[above + 1] - xs[above]).mul_add(share, xs[above]));
            let y = nearest((ys[above + 1] - ys[above]).mul_add(share, ys[above]));
            (y * PADDED as u32 + x).store_slice(&mut places[row * SIDE + left..][..16]);
        }
    }
    places.map(|place| source[place as usize % source.len()])
}

/// The nearest row or column of the padded source.
#[inline(always)]
fn nearest<S: Simd>(position: f32x16<S>) -> u32x16<S> {
    // Floats this large have no fraction, so adding one rounds. Wasm's own conversion is several times slower.
    const ROUNDER: f32 = (3 << 22) as f32;
    ((position + ROUNDER).to_bits() - ROUNDER.to_bits()).min(PADDED as u32 - 1)
}
