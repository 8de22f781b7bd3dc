//! Shows each digit a little differently every time, so that the model learns its shape and not its pixels.

use fearless_simd::{f32x16, i32x16, prelude::*};
use rand::RngExt;

use super::{PIXELS, SIDE};
use crate::config::choice;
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
    images.map_rows(|| {
        let (right, down) = (random.random_range(-reach..=reach), random.random_range(-reach..=reach));
        move |pixel: Entry| {
            let (column, index) =
                ((pixel.index % SIDE as u32) as i32 + right, pixel.index as i32 + down * side + right);
            let inside = (0..side).contains(&column) && (0..PIXELS as i32).contains(&index);
            inside.then_some(Entry { index: index as u32, ..pixel })
        }
    })
}

// The largest distortions, at strength 1.
const TURN_RADIANS: f32 = 0.2;
const STRETCH: f32 = 0.13;
const SHEAR: f32 = 0.15;
const SHIFT_PIXELS: f32 = 1.3;
const BEND_PIXELS: f32 = 1.6;

/// The bend is drawn at this many knots each way, and blended between them.
const KNOTS: usize = 5;
/// Rows are padded with a dark border to a width that fills whole SIMD vectors.
const PADDED: usize = 32;
/// Blending smears a faint fringe round each stroke. Dropping it keeps the image sparse.
const FAINTEST: f32 = 0.08;

/// Gives each image a random affine map plus a smooth, elastic bend.
pub(crate) fn warp(images: &Sparse, strength: f32, random: &mut Random) -> Sparse {
    let mut warped = Sparse::with_capacity(images.len() * PIXELS / 3);
    for pixels in images.rows() {
        let mut source = [0.0; PADDED * PADDED];
        for pixel in pixels {
            let (row, column) = (pixel.index as usize / SIDE, pixel.index as usize % SIDE);
            source[(row + 1) * PADDED + column + 1] = pixel.value;
        }
        let knots = random_knots(strength, random);
        warped.push_floats(&with_simd!(simd => resample(simd, &source, &knots)));
    }
    warped
}

/// For x and for y: where in the padded source each knot of the new image comes from.
type Knots = [[[f32; KNOTS]; KNOTS]; 2];

fn random_knots(strength: f32, random: &mut Random) -> Knots {
    let mut within = |limit: f32| strength * limit * (2.0 * random.random::<f32>() - 1.0);
    let (sine, cosine) = within(TURN_RADIANS).sin_cos();
    let (wide, tall, shear) = (1.0 + within(STRETCH), 1.0 + within(STRETCH), within(SHEAR));
    let centre = (SIDE - 1) as f32 / 2.0;
    let from_centre = |knot: usize| centre * (2.0 * knot as f32 / (KNOTS - 1) as f32 - 1.0);
    [[wide * cosine, shear - sine], [sine, tall * cosine]].map(|[by_x, by_y]| {
        let origin = 1.0 + centre + within(SHIFT_PIXELS);
        std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                origin + by_x * from_centre(column) + by_y * from_centre(row) + within(BEND_PIXELS)
            })
        })
    })
}

/// Bilinear twice over: between the knots to find where a pixel comes from, then between the four pixels there.
#[inline(always)]
fn resample<S: Simd>(simd: S, source: &[f32; PADDED * PADDED], knots: &Knots) -> [f32; PIXELS] {
    const KNOTS_A_PIXEL: f32 = (KNOTS - 1) as f32 / (SIDE - 1) as f32;
    let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
    let mut image = [0.0; PIXELS];
    // Two strips of 16 columns, which overlap in the middle.
    for left in [0, SIDE - 16] {
        let along = f32x16::from_fn(simd, |lane| (left + lane) as f32 * KNOTS_A_PIXEL);
        let mut lines = [[zero; KNOTS]; 2];
        for (line, knots) in lines.as_flattened_mut().iter_mut().zip(knots.as_flattened()) {
            for (column, &knot) in knots.iter().enumerate() {
                *line += (one - (along - column as f32).abs()).max(zero) * knot;
            }
        }
        for row in 0..SIDE {
            let down = row as f32 * KNOTS_A_PIXEL;
            let above = (down as usize).min(KNOTS - 2);
            let (share, edge) = (f32x16::splat(simd, down - above as f32), (SIDE + 1) as f32);
            let x = blend(lines[0][above], lines[0][above + 1], share).clamp(zero, edge);
            let y = blend(lines[1][above], lines[1][above + 1], share).clamp(zero, edge);
            let corner: i32x16<S> = (y.floor() * PADDED as f32 + x.floor()).to_int();

            let mut around = [[0.0; 16]; 4];
            for (lane, &place) in corner.as_slice().iter().enumerate() {
                for (pixels, offset) in around.iter_mut().zip([0, 1, PADDED, PADDED + 1]) {
                    pixels[lane] = source[(place as usize + offset) % source.len()];
                }
            }
            let top = blend(around[0].simd_into(simd), around[1].simd_into(simd), x - x.floor());
            let bottom = blend(around[2].simd_into(simd), around[3].simd_into(simd), x - x.floor());
            let value = blend(top, bottom, y - y.floor());
            value.abs().simd_lt(FAINTEST).select(zero, value).store_slice(&mut image[row * SIDE + left..][..16]);
        }
    }
    image
}

#[inline(always)]
fn blend<S: Simd>(from: f32x16<S>, to: f32x16<S>, share: f32x16<S>) -> f32x16<S> {
    (to - from).mul_add(share, from)
}
