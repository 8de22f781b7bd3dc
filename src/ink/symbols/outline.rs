//! How any symbol becomes a 28 × 28 image.
//!
//! A digit is stood upright, and loses its dots. A symbol may not: `/` and `|` differ only in slant, and `i` and `÷`
//! need their dots.
//!
//! The exports repeat these steps: `symbols.py.in`, `header.h.in` and `page.html`.

use std::f64::consts::PI;

use rand::RngExt;

use super::file::check_strokes;
use crate::Result;
use crate::data::{PIXELS, SIDE};
use crate::digits::Image;
use crate::ink::strokes::{Bounds, Pen, Point, Stroke, length, moved, unit_sized};
use crate::random::Random;

const PEN: Pen = Pen { width: 1.8, frame: None };
/// The distance between an outline's points: about a pixel and a half.
const STEP: f64 = 0.14;
/// Past this many points they are spread further apart, so that a long scribble is no slower to draw.
const MOST_POINTS: f64 = 400.0;
const MIDDLE: f64 = (SIDE - 1) as f64 / 2.0;

/// A drawing's strokes within ±1, with evenly spaced points.
#[derive(Debug, Clone)]
pub struct Outline(Vec<Stroke>);

impl Outline {
    /// Gives `None` if there is no ink.
    pub fn new(strokes: &[Stroke]) -> Result<Option<Self>> {
        check_strokes(strokes)?;
        let strokes = moved(&unit_sized(strokes), |point| point.map(|value| 2.0 * value));
        if strokes.is_empty() {
            return Ok(None);
        }
        let whole_length: f64 = strokes.iter().flat_map(|stroke| stroke.windows(2)).map(length).sum();
        let step = STEP.max(whole_length / MOST_POINTS);
        Ok(Some(Self(strokes.iter().map(|stroke| evenly_spaced(stroke, step)).collect())))
    }

    /// What a model gets.
    pub fn image(&self) -> Image {
        drawn(&self.0, 1.0, [0.0; 2])
    }

    /// The same, facing the other way.
    pub fn mirrored(&self) -> Self {
        Self(moved(&self.0, |[x, y]| [-x, y]))
    }

    /// The same symbol as another hand might draw it: turned, stretched, slanted and bent, with each stroke a little
    /// out of place and out of size.
    pub fn warped(&self, random: &mut Random) -> Image {
        let mut within = |most: f64| random.random_range(-most..most);
        let (sine, cosine) = within(0.25).sin_cos();
        let (stretch, slant) = (within(0.3).exp(), within(0.25));
        let bends = [(); 2].map(|()| [(); 3].map(|()| within(0.3)));
        let waves = [(); 2].map(|()| [within(0.16), within(4.0), within(4.0), within(PI)]);
        let mut strokes = Vec::with_capacity(self.0.len());
        for stroke in &self.0 {
            let slip = [within(0.1), within(0.1)];
            let growth = [within(0.3).exp(), within(0.3).exp()];
            let middle = mean(stroke.iter());
            strokes.extend(moved([stroke], |point| {
                let [x, y] = [0, 1].map(|axis| middle[axis] + growth[axis] * (point[axis] - middle[axis]) + slip[axis]);
                let [x, y] = [0, 1].map(|axis| {
                    let ([xx, xy, yy], [height, across, down, phase]) = (bends[axis], waves[axis]);
                    [x, y][axis] + xx * x * x + xy * x * y + yy * y * y + height * (across * x + down * y + phase).sin()
                });
                let x = stretch * x + slant * y;
                [cosine * x - sine * y, sine * x + cosine * y]
            }));
        }
        drawn(&strokes, within(0.1).exp(), [within(1.0), within(1.0)])
    }

    /// A few strokes that wander at random: an example of "none of these".
    pub fn scribble(random: &mut Random) -> Self {
        let mut strokes = Vec::new();
        for _ in 0..random.random_range(1..=4) {
            let mut place = [(); 2].map(|()| random.random_range(-0.7..0.7));
            let mut heading: f64 = random.random_range(-PI..PI);
            let mut curve = 0.0;
            let mut stroke = vec![place];
            for _ in 0..random.random_range(8..30) {
                if random.random_bool(0.15) {
                    heading += random.random_range(-2.5..2.5);
                    curve = random.random_range(-0.45..0.45);
                }
                heading += curve;
                place = [place[0] + STEP * heading.cos(), place[1] + STEP * heading.sin()];
                stroke.push(place);
            }
            strokes.push(stroke);
        }
        Self(strokes)
    }
}

/// A tap becomes two equal points, which the pen draws as a dot.
fn evenly_spaced(stroke: &Stroke, step: f64) -> Stroke {
    let mut last = stroke[0];
    let mut spaced = vec![last];
    for &point in stroke {
        while length(&[last, point]) >= step {
            let share = step / length(&[last, point]);
            last = [0, 1].map(|axis| last[axis] + share * (point[axis] - last[axis]));
            spaced.push(last);
        }
    }
    spaced.extend(stroke.last());
    spaced
}

/// Centres and scales the strokes mostly by where their ink is, so that one long line does not shrink all the rest.
fn drawn(strokes: &[Stroke], size: f64, shift: Point) -> Image {
    /// Half the side of the box that the ink fills, and of the one that nothing may leave, in pixels.
    const HALF_BOX: f64 = 11.3;
    const HALF_ROOM: f64 = 13.0;
    /// Evenly spread ink reaches this many standard deviations from its centre.
    const DEVIATIONS: f64 = 1.7;
    const SHARE_OF_INK: f64 = 0.85;

    let points = || strokes.iter().flatten();
    let count = points().count() as f64;
    let bounds = Bounds::around(points().copied());
    let blend = |by_ink: f64, by_bounds: f64| SHARE_OF_INK * by_ink + (1.0 - SHARE_OF_INK) * by_bounds;
    let mean = mean(points());
    let centre = [0, 1].map(|axis| blend(mean[axis], bounds.centre()[axis]));
    let reach = [0, 1].map(|axis| {
        let variance = points().map(|point| (point[axis] - mean[axis]).powi(2)).sum::<f64>() / count;
        blend(DEVIATIONS * variance.sqrt(), bounds.size()[axis] / 2.0).max(1e-9)
    });
    let longer = reach[0].max(reach[1]);
    // People differ in how wide they draw, so the shorter side is stretched part of the way to a square.
    let scale = [0, 1].map(|axis| {
        let furthest = (centre[axis] - bounds.low[axis]).max(bounds.high[axis] - centre[axis]);
        (size * HALF_BOX / longer * (longer / reach[axis]).powf(0.6).min(2.0)).min(HALF_ROOM / furthest)
    });
    shaded(PEN.ink(&moved(strokes, |point| {
        [0, 1].map(|axis| (point[axis] - centre[axis]) * scale[axis] + MIDDLE + shift[axis])
    })))
}

/// Shades each pixel that has ink to its left, to its right, above it and below it. People agree more on the outline
/// of a thing than on its details, and shading makes the outline the strongest edge.
fn shaded(ink: Image) -> Image {
    const SHADE: f32 = 0.7;
    let mut inside = [u8::MAX; PIXELS];
    for line in 0..SIDE {
        let mut darkest = [0; 4];
        for (near, far) in (0..SIDE).zip((0..SIDE).rev()) {
            let from_each_side = [line * SIDE + near, line * SIDE + far, near * SIDE + line, far * SIDE + line];
            for (darkest, pixel) in darkest.iter_mut().zip(from_each_side) {
                *darkest = ink[pixel].max(*darkest);
                inside[pixel] = inside[pixel].min(*darkest);
            }
        }
    }
    std::array::from_fn(|pixel| ink[pixel] + (SHADE * f32::from(inside[pixel] - ink[pixel])) as u8)
}

fn mean<'a>(points: impl Iterator<Item = &'a Point> + Clone) -> Point {
    let count = points.clone().count() as f64;
    [0, 1].map(|axis| points.clone().map(|point| point[axis]).sum::<f64>() / count)
}
