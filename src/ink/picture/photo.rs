//! The picture as it was given, and grey views of it in which ink is always darker than paper.

use std::ops::Range;

use super::Plane;
use crate::error::within;
use crate::ink::strokes::Bounds;
use crate::{Error, Result};

/// The most pixels that a picture may have. Cameras sold as "50 megapixels" give a little over that.
pub const MAX_PIXELS: usize = 51_000_000;

/// A rectangle of whole pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Region {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Region {
    /// The pixels within `margin` of `bounds`, as far as an image of this size has them.
    pub(super) fn around(bounds: Bounds, margin: f64, size: [usize; 2]) -> Self {
        let [x, y] = [0, 1].map(|axis| ((bounds.low[axis] - margin) as usize).min(size[axis] - 1));
        let [right, bottom] = [0, 1].map(|axis| ((bounds.high[axis] + margin) as usize).min(size[axis] - 1));
        Self { x, y, width: right - x + 1, height: bottom - y + 1 }
    }

    /// The values of `plane` inside this region.
    pub(super) fn of(self, plane: &Plane) -> impl Iterator<Item = u8> {
        let rows = plane.values.chunks(plane.width).skip(self.y).take(self.height);
        rows.flat_map(move |row| row[self.x..][..self.width].iter().copied())
    }

    /// How many separate times a region one pixel thick meets ink above `level`.
    pub(super) fn crossings(self, ink: &Plane, level: u8) -> usize {
        let mut before = false;
        self.of(ink).filter(|&value| !std::mem::replace(&mut before, value > level) && before).count()
    }

    pub(super) fn cut_from(self, plane: &Plane) -> Plane {
        Plane { width: self.width, height: self.height, values: self.of(plane).collect() }
    }
}

pub(super) struct Photo<'a> {
    pixels: &'a [[u8; 4]],
    pub width: usize,
    pub height: usize,
    /// Sees redness in place of brightness, for ink that is as bright as its paper.
    pub by_hue: bool,
    /// The grey that shows through transparent pixels.
    backdrop: u64,
}

impl<'a> Photo<'a> {
    pub fn new(rgba: &'a [u8], width: usize, height: usize) -> Result<Self> {
        let count = within("width x height", width.saturating_mul(height), 1..=MAX_PIXELS)?;
        if rgba.len() != 4 * count {
            return Err(Error::invalid("pixels", format!("{} bytes, four a pixel", 4 * count), rgba.len()));
        }
        let pixels = rgba.as_chunks().0;
        // Whatever is drawn on a transparent sheet, white ink too, must stand out from the backdrop.
        let lightness = |&[r, g, b, a]: &[u8; 4]| (i64::from(r) + i64::from(g) + i64::from(b) - 384) * i64::from(a);
        let light = pixels.iter().step_by(1 + 6 * (count / 1_000_000)).map(lightness).sum::<i64>() > 0;
        Ok(Self { pixels, width, height, by_hue: false, backdrop: if light { 0 } else { 255 } })
    }

    /// A region, magnified by `zoom`: as it is for dark ink, and inverted for light ink.
    pub fn views(&self, region: Region, zoom: f64) -> [Plane; 2] {
        let [width, height] = [region.width, region.height].map(|side| ((side as f64 * zoom).round() as usize).max(1));
        let mut views = [Plane::blank(width, height), Plane::blank(width, height)];
        let columns: Vec<_> = cells(region.x, region.width, width).collect();
        for (y, rows) in cells(region.y, region.height, height).enumerate() {
            for (x, columns) in columns.iter().enumerate() {
                let [r, g, b] = self.average(columns, rows.clone());
                let [dark, light] = match self.by_hue {
                    true => [(2 * r + 510 - g - b) / 4; 2],
                    // Leaning on the most extreme channel keeps yellow on white, or blue on black, from fading.
                    false => [r.min(g).min(b), r.max(g).max(b)].map(|extreme| (r + g + b + 3 * extreme) / 6),
                };
                views[0].values[y * width + x] = dark as u8;
                views[1].values[y * width + x] = 255 - light as u8;
            }
        }
        // Enough to round off magnified pixels.
        views.map(|view| view.blurred(((zoom * zoom / 6.0).round() as usize).clamp(1, 16)))
    }

    fn average(&self, columns: &Range<usize>, rows: Range<usize>) -> [u64; 3] {
        let full = (255 * columns.len() * rows.len()) as u64;
        let (mut colour, mut cover) = ([0; 3], 0);
        for y in rows {
            for pixel in &self.pixels[y * self.width..][columns.clone()] {
                let alpha = u64::from(pixel[3]);
                (0..3).for_each(|channel| colour[channel] += u64::from(pixel[channel]) * alpha);
                cover += alpha;
            }
        }
        colour.map(|sum| ((sum + (full - cover) * self.backdrop) as f32 / full as f32 + 0.5) as u64)
    }
}

/// Splits `length` pixels into `count` runs of at least one pixel.
fn cells(start: usize, length: usize, count: usize) -> impl Iterator<Item = Range<usize>> {
    let edge = move |cell: usize| start + (cell as u64 * length as u64 / count as u64) as usize;
    (0..count).map(move |cell| edge(cell)..edge(cell + 1).max(edge(cell) + 1))
}
