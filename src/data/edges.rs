//! A fixed bank of edge detectors. They are designed by hand, learn nothing, and are no part of the paper's method.
//!
//! 1. Sobel's filter gives the gradient of the brightness at each pixel.
//! 2. The gradient is split between the nearest two of eight directions, which gives eight maps.
//! 3. Each map is blurred and shrunk to 7 × 7, so that a stroke may move a little and still light the same inputs.
//! 4. A square root makes faint edges count, and the faintest are dropped, which saves their time.
//!
//! Each lane of a vector holds another image, so the loops here are those that one image would need.

use std::f32::consts::SQRT_2;

use fearless_simd::prelude::*;
#[cfg(target_arch = "wasm32")]
use fearless_simd::{f32x4 as Lanes, i32x4 as Bits};
#[cfg(not(target_arch = "wasm32"))]
use fearless_simd::{f32x8 as Lanes, i32x8 as Bits};

use super::{Inputs, PIXELS, SIDE};
use crate::choice::choice;
use crate::error::{Error, Result};
use crate::math::{Sparse, with_simd};

choice! {
    /// What the first layer is given.
    Features {
        /// The inputs as they are
        Pixels,
        /// The edges in a 28 × 28 image, from detectors that are designed by hand
        Edges,
    }
}

/// The ways in which the brightness can rise: to the right, down and right, down, and so on, clockwise.
pub const DIRECTIONS: usize = 8;
/// The width and height of a direction's map.
pub const GRID: usize = 7;
/// The inputs that one image becomes: one map after another, each row by row.
pub const EDGES: usize = DIRECTIONS * GRID * GRID;

/// Pixels are first added up in cells of 2 × 2.
const CELLS: usize = SIDE / 2;
/// What a long edge from paper to full ink adds up to.
pub(crate) const FULL_SCALE: f32 = 384.0;
/// An edge that is weaker than this, after the square root, is dropped.
pub(crate) const FAINT: f32 = 0.08;

/// Both have a border of zeros.
type Image<S> = [[Lanes<S>; SIDE + 2]; SIDE + 2];
type Cells<S> = [[[Lanes<S>; DIRECTIONS]; CELLS + 2]; CELLS + 2];

/// The edges of each 28 × 28 image.
pub(crate) fn edges(images: &Sparse) -> Sparse {
    let mut edges = Sparse::with_capacity(images.len() * EDGES / 2);
    for_each_image(images, &mut |row| edges.push_floats(row));
    edges
}

/// The edges of a whole data set, each rounded to a byte as the pixels are. They take half the room of the images.
pub(crate) fn edges_as_bytes(pixels: &[u8]) -> Result<Vec<u8>> {
    const AT_ONCE: usize = 64;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(pixels.len() / PIXELS * EDGES).map_err(|_| Error::OutOfMemory)?;
    for pixels in pixels.chunks(AT_ONCE * PIXELS) {
        let images = Inputs::Bytes(pixels).sparse(0..pixels.len() / PIXELS, PIXELS);
        for_each_image(&images, &mut |row| bytes.extend(row.iter().map(|&edge| to_byte(edge))));
    }
    Ok(bytes)
}

/// round(255 · min(x, 1)). Adding 2²³ leaves the whole number in a float's last bits, and unlike a cast it vectorises.
fn to_byte(x: f32) -> u8 {
    (if x < 1.0 { x } else { 1.0 } * 255.0 + 8_388_608.0).to_bits() as u8
}

fn for_each_image(images: &Sparse, take: &mut dyn FnMut(&[f32; EDGES])) {
    with_simd!(simd => find_edges(simd, images, take));
}

#[inline(always)]
fn find_edges<S: Simd>(simd: S, images: &Sparse, take: &mut dyn FnMut(&[f32; EDGES])) {
    let zero = Lanes::splat(simd, 0.0);
    let mut cells: Cells<S> = [[[zero; DIRECTIONS]; CELLS + 2]; CELLS + 2];
    let mut maps = [zero; EDGES];
    for first in (0..images.len()).step_by(zero.len()) {
        let rows = first..images.len().min(first + zero.len());
        let mut image: Image<S> = [[zero; SIDE + 2]; SIDE + 2];
        for (lane, pixels) in images.rows_in(rows.clone()).enumerate() {
            for pixel in pixels {
                let (row, column) = (pixel.index as usize / SIDE + 1, pixel.index as usize % SIDE + 1);
                image[row][column][lane] = pixel.value;
            }
        }
        fill_cells(&image, &mut cells);
        shrink(&cells, &mut maps);
        for (lane, _) in rows.enumerate() {
            take(&std::array::from_fn(|input| maps[input][lane]));
        }
    }
}

/// ```text
/// for row, column, direction:  cells[row / 2][column / 2][direction] += split(sobel(row, column))[direction]
/// ```
#[inline(always)]
fn fill_cells<S: Simd>(image: &Image<S>, cells: &mut Cells<S>) {
    for row in 0..CELLS {
        // The paper to the left and right of the ink has no edges.
        let lines = &image[2 * row..][..4];
        let (mut left, mut right) = (1, SIDE);
        while left < right && is_blank(lines, left) {
            left += 1;
        }
        while left < right && is_blank(lines, right) {
            right -= 1;
        }
        cells[row + 1] = cells[0];
        for column in left.saturating_sub(2) / 2..CELLS.min(right / 2 + 1) {
            let mut cell = split(sobel(image, 2 * row, 2 * column));
            for (down, right) in [(0, 1), (1, 0), (1, 1)] {
                let parts = split(sobel(image, 2 * row + down, 2 * column + right));
                for direction in 0..DIRECTIONS {
                    cell[direction] += parts[direction];
                }
            }
            cells[row + 1][column + 1] = cell;
        }
    }
}

/// Whether this column of `lines` is blank in every image.
#[inline(always)]
fn is_blank<S: Simd>(lines: &[[Lanes<S>; SIDE + 2]], column: usize) -> bool {
    let bits = lines[0][column].to_bits() | lines[1][column].to_bits();
    (bits | lines[2][column].to_bits() | lines[3][column].to_bits()).simd_eq(0).all_true()
}

/// How fast the brightness rises to the right and downwards. The pixel's neighbours start at `[row][column]`.
#[inline(always)]
fn sobel<S: Simd>(image: &Image<S>, row: usize, column: usize) -> [Lanes<S>; 2] {
    let (above, level, below) = (&image[row], &image[row + 1], &image[row + 2]);
    let (left, middle, right) = (column, column + 1, column + 2);
    let falling_diagonal = below[right] - above[left];
    let rising_diagonal = above[right] - below[left];
    let across = level[right] - level[left];
    let down = below[middle] - above[middle];
    [falling_diagonal + rising_diagonal + across + across, falling_diagonal - rising_diagonal + down + down]
}

/// Any vector is a step along an axis plus a step along a diagonal. The diagonal's length is √2 times what is given.
#[inline(always)]
fn split<S: Simd>([x, y]: [Lanes<S>; 2]) -> [Lanes<S>; DIRECTIONS] {
    let (right, down) = (positive(x), positive(y));
    let (left, up) = (right - x, down - y);
    [
        positive(right - y.abs()),
        smaller(right, down),
        positive(down - x.abs()),
        smaller(left, down),
        positive(left - y.abs()),
        smaller(left, up),
        positive(up - x.abs()),
        smaller(right, up),
    ]
}

/// Blurs the cells by 1, 3, 3, 1 across and then down, keeping every second one, and takes the root.
#[inline(always)]
fn shrink<S: Simd>(cells: &Cells<S>, maps: &mut [Lanes<S>; EDGES]) {
    for direction in 0..DIRECTIONS {
        let scale = if direction % 2 == 1 { SQRT_2 / FULL_SCALE } else { 1.0 / FULL_SCALE };
        for column in 0..GRID {
            let mut across = [maps[0]; CELLS + 2];
            for (sum, cells) in across.iter_mut().zip(cells) {
                let four = &cells[2 * column..][..4];
                *sum = blur([four[0][direction], four[1][direction], four[2][direction], four[3][direction]]);
            }
            for row in 0..GRID {
                let four = &across[2 * row..][..4];
                let strength = (blur([four[0], four[1], four[2], four[3]]) * scale).sqrt();
                maps[(direction * GRID + row) * GRID + column] = positive(strength - FAINT);
            }
        }
    }
}

#[inline(always)]
fn blur<S: Simd>([a, b, c, d]: [Lanes<S>; 4]) -> Lanes<S> {
    (b + c).mul_add(3.0, a + d)
}

/// max(x, 0). Floats that are not negative are in the same order as their bits, which wasm compares much faster.
#[inline(always)]
fn positive<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    x.bitcast::<Bits<S>>().max(0).bitcast()
}

/// min(a, b), where neither is negative.
#[inline(always)]
fn smaller<S: Simd>(a: Lanes<S>, b: Lanes<S>) -> Lanes<S> {
    a.bitcast::<Bits<S>>().min(b.bitcast::<Bits<S>>()).bitcast()
}
