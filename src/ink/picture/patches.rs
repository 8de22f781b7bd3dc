//! Patches: pixels of ink that hang together.

use super::Plane;
use crate::ink::piece::Piece;
use crate::ink::strokes::{Bounds, Point};

#[derive(Clone)]
pub(super) struct Patch {
    pub pixels: Vec<[u16; 2]>,
    pub bounds: Bounds,
    /// The sum of its ink.
    pub mass: f64,
    /// The number of pixel sides that face paper.
    outline: f64,
}

impl Patch {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.pixels.iter().map(|pixel| pixel.map(f64::from))
    }

    /// Where its pixels are in the values of an image this wide.
    pub fn indices(&self, width: usize) -> impl Iterator<Item = usize> {
        self.pixels.iter().map(move |&[x, y]| usize::from(y) * width + usize::from(x))
    }

    /// Its darkest ink.
    pub fn peak(&self, ink: &Plane) -> u8 {
        self.indices(ink.width).map(|at| ink.values[at]).max().unwrap_or(0)
    }

    pub fn piece(&self) -> Piece {
        let mut pixels = self.pixels.clone();
        pixels.sort_unstable_by_key(|&[x, y]| u32::from(y) << 16 | u32::from(x));
        let runs = pixels.chunk_by(|a, b| a[1] == b[1] && a[0] + 1 == b[0]);
        let ends = runs.map(|run| [run[0], run[run.len() - 1]].map(|pixel| pixel.map(f64::from)).to_vec());
        Piece::new(ends.collect(), self.thickness())
    }

    pub fn area(&self) -> f64 {
        self.pixels.len() as f64
    }

    pub fn extent(&self) -> f64 {
        self.bounds.extent() + 1.0
    }

    pub fn strength(&self) -> f64 {
        self.mass / self.area()
    }

    /// The length of line in it: half its outline, less the fifth that stair-stepping adds.
    pub fn length(&self) -> f64 {
        0.4 * self.outline
    }

    pub fn thickness(&self) -> f64 {
        self.area() / self.length()
    }

    /// The share of it that lies along the edges of its bounds: nearly all, for a printed box or a page's corner.
    pub fn boxiness(&self) -> f64 {
        let Bounds { low, high } = self.bounds;
        let [width, height] = self.bounds.size();
        let rim = 0.05 * width.min(height) + self.thickness().min(0.03 * self.extent());
        let on_rim = |point: &Point| (0..2).any(|axis| (point[axis] - low[axis]).min(high[axis] - point[axis]) < rim);
        if width > 0.4 * height {
            self.sample().filter(on_rim).count() as f64 / self.sample().count() as f64
        } else {
            0.0
        }
    }

    /// How many sides of the image it reaches.
    pub fn sides_touched(&self, plane: &Plane) -> i32 {
        let Bounds { low, high } = self.bounds;
        let margins = [low[0], low[1], plane.width as f64 - 1.0 - high[0], plane.height as f64 - 1.0 - high[1]];
        margins.iter().map(|&margin| i32::from(margin < 1.5)).sum()
    }

    /// Takes in the patches that are other strokes of the same digit, or pieces of a broken stroke.
    pub fn gather(mut self, mut others: Vec<&Self>, plane: &Plane) -> Self {
        let (strength, thickness, sides) = (self.strength(), self.thickness(), self.sides_touched(plane));
        others.retain(|other| other.strength() > 0.4 * strength && other.thickness() < 2.5 * thickness);
        for _ in 0..12 {
            let before = others.len();
            others.retain(|other| {
                let cut_off = other.sides_touched(plane) > 0 && sides == 0;
                let joins = self.welcomes(other, if cut_off { 0.3 } else { 1.0 });
                if joins {
                    self.pixels.extend(&other.pixels);
                    self.bounds = self.bounds.with(other.bounds);
                    self.mass += other.mass;
                    self.outline += other.outline;
                }
                !joins
            });
            if others.len() == before {
                break;
            }
        }
        self
    }

    /// The longer a patch is, the further off it may lie: a speck must all but touch, a 5's bar need not.
    fn welcomes(&self, other: &Self, trust: f64) -> bool {
        let both = self.bounds.with(other.bounds);
        let ([width, height], [own, others]) = (both.size(), [self, other].map(|patch| patch.bounds.size()));
        let neighbour = width > 1.3 * height && own[1].min(others[1]) > 0.6 * height && height > 5.0 * self.thickness();
        let underline = others[0] > 1.5 * self.extent();
        let frames = |patch: &Self| {
            patch.bounds.size() == both.size() && patch.length() > 2.5 * patch.extent() && patch.boxiness() > 0.8
        };
        let reach =
            trust * (0.9 * other.extent()).min((0.25 * self.extent().max(other.extent())).max(2.5 * self.thickness()));
        let close = |a: Point| {
            self.bounds.gap(Bounds { low: a, high: a }) <= reach
                && self.sample().any(|b| (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2) <= reach * reach)
        };
        self.bounds.gap(other.bounds) <= reach
            && !(neighbour || underline || frames(self) || frames(other))
            && other.sample().any(close)
    }

    /// A hundred or so of its points, which is enough to judge by.
    pub fn sample(&self) -> impl Iterator<Item = Point> {
        self.pixels.iter().step_by(1 + self.pixels.len() / 150).map(|pixel| pixel.map(f64::from))
    }
}

/// The patches made by ink above `level`, heaviest first. A noisy picture has thousands, so only `most` are kept.
pub(super) fn patches(ink: &Plane, level: u8, most: usize) -> Vec<Patch> {
    let Plane { width, height, .. } = *ink;
    let mut unseen: Vec<bool> = ink.values.iter().map(|&value| value > level).collect();
    let mut patches: Vec<Patch> = Vec::new();
    let (mut start, mut pixels) = (0, Vec::new());
    while let Some(skipped) = unseen[start..].iter().position(|&unseen| unseen) {
        start += skipped;
        unseen[start] = false;
        pixels.clear();
        pixels.push([start % width, start / width].map(|value| value as u16));
        let (mut visited, mut mass, mut outline) = (0, 0.0, 0.0);
        while let Some(&[x, y]) = pixels.get(visited) {
            visited += 1;
            mass += f64::from(ink.values[usize::from(y) * width + usize::from(x)]);
            for [x, y] in [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]] {
                let at = usize::from(y) * width + usize::from(x);
                if usize::from(x) >= width || usize::from(y) >= height || ink.values[at] <= level {
                    outline += 1.0;
                } else if std::mem::take(&mut unseen[at]) {
                    pixels.push([x, y]);
                }
            }
        }
        let rank = patches.partition_point(|patch| patch.mass >= mass);
        if rank < most {
            let bounds = Bounds::around(pixels.iter().map(|pixel| pixel.map(f64::from)));
            patches.insert(rank, Patch { pixels: pixels.clone(), bounds, mass, outline });
            patches.truncate(most);
        }
    }
    patches
}
