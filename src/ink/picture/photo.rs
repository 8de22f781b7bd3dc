//! The picture as it was given, and grey views of it in which ink is always darker than paper.

use std::ops::Range;

use super::Plane;
use super::paper::{self, Paper};
use crate::error::within;
use crate::ink::strokes::{Bounds, Point};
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

    /// Where a point of this region, seen magnified by `zoom`, lies in the whole image.
    pub(super) fn place_of(self, [x, y]: Point, zoom: f64) -> Point {
        [self.x as f64 + x / zoom, self.y as f64 + y / zoom]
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

/// What sets ink apart from its paper. Hue is for ink that is as bright as the paper.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    Darker,
    Lighter,
    LessRed,
    Redder,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Darker, Self::Lighter, Self::LessRed, Self::Redder];

    fn grey(self, [r, g, b]: [u32; 3]) -> u8 {
        // Leaning on the most extreme channel keeps yellow on white, or blue on black, from fading.
        let brightness = |extreme: u32| ((r + g + b + 3 * extreme) / 6) as u8;
        let redness = ((2 * r + 510 - g - b) / 4) as u8;
        match self {
            Self::Darker => brightness(r.min(g).min(b)),
            Self::Lighter => !brightness(r.max(g).max(b)),
            Self::LessRed => redness,
            Self::Redder => !redness,
        }
    }
}

pub(in crate::ink) struct Photo<'a> {
    pixels: &'a [[u8; 4]],
    pub(super) width: usize,
    pub(super) height: usize,
    /// The sheet, if it lies on a darker desk.
    paper: Option<Paper>,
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
        let photo = Self { pixels, width, height, paper: None, backdrop: if light { 0 } else { 255 } };
        let zoom = (paper::SIDE / width.max(height) as f64).min(1.0);
        Ok(Self { paper: Paper::find(&photo.view(View::Darker, photo.whole(), zoom), zoom), ..photo })
    }

    pub(super) fn whole(&self) -> Region {
        Region { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// Where to look for writing. A bright part that reaches most sides may be only the lit part of the sheet.
    pub(super) fn sheet(&self) -> Region {
        let is_surrounded = |&Region { x, y, width, height }: &Region| {
            let reaches = [x == 0, y == 0, x + width == self.width, y + height == self.height];
            reaches.into_iter().filter(|&reaches| reaches).count() < 3
        };
        let region = self.paper.as_ref().map(|paper| paper.region([self.width, self.height]));
        region.filter(is_surrounded).unwrap_or(self.whole())
    }

    /// From 0 to 1: how likely it is that what this view shows at this point is ink.
    pub(super) fn trust(&self, view: View, point: Point) -> f64 {
        match self.paper.as_ref().map(|paper| paper.holds(point)) {
            // What seems to be the desk may be the same sheet in a sharp shadow.
            Some(false) => 0.25,
            // Nothing on a sheet is lighter than the sheet.
            Some(true) if view == View::Lighter => 0.0,
            Some(true) | None => 1.0,
        }
    }

    /// A region, magnified by `zoom`.
    pub(super) fn view(&self, view: View, region: Region, zoom: f64) -> Plane {
        let [width, height] = [region.width, region.height].map(|side| ((side as f64 * zoom).round() as usize).max(1));
        let columns: Vec<_> = cells(region.x, region.width, width).collect();
        let mut values = Vec::with_capacity(width * height);
        for rows in cells(region.y, region.height, height) {
            values.extend(columns.iter().map(|columns| view.grey(self.average(columns, rows.clone()))));
        }
        // Enough to round off magnified pixels.
        Plane { width, height, values }.blurred(((zoom * zoom / 6.0).round() as usize).clamp(1, 16))
    }

    fn average(&self, columns: &Range<usize>, rows: Range<usize>) -> [u32; 3] {
        let full = (255 * columns.len() * rows.len()) as u64;
        let (mut colour, mut cover) = ([0; 3], 0);
        for y in rows {
            for pixel in &self.pixels[y * self.width..][columns.clone()] {
                let alpha = u64::from(pixel[3]);
                (0..3).for_each(|channel| colour[channel] += u64::from(pixel[channel]) * alpha);
                cover += alpha;
            }
        }
        colour.map(|sum| ((sum + (full - cover) * self.backdrop) as f32 / full as f32 + 0.5) as u32)
    }
}

/// Splits `length` pixels into `count` runs of at least one pixel.
fn cells(start: usize, length: usize, count: usize) -> impl Iterator<Item = Range<usize>> {
    let edge = move |cell: usize| start + (cell as u64 * length as u64 / count as u64) as usize;
    (0..count).map(move |cell| edge(cell)..edge(cell + 1).max(edge(cell) + 1))
}
