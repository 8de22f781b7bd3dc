//! Numbers on a square grid, turned into shades of colour and the lines between them.

use serde::Serialize;

use super::frame::level_of;

/// Straight lines in a box. Each is x₀, y₀, x₁, y₁, as shares of the box's width and height from its top left.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Segments(
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Float32Array"))]
    pub  Vec<f32>,
);

impl Segments {
    /// Joins each of `places` to the next.
    pub(super) fn through(places: impl IntoIterator<Item = [f32; 2]>) -> Self {
        let places: Vec<_> = places.into_iter().collect();
        Self(places.windows(2).flat_map(|ends| ends.as_flattened()).copied().collect())
    }
}

/// A picture of cells in reading order. The page chooses the colours.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shading {
    /// Cells in a row
    pub size: usize,
    /// Each cell's class; or its sign, as 0 for negative and 1 for positive
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Uint8Array"))]
    pub colours: Vec<u8>,
    /// From 0 for no colour to 255
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Uint8Array"))]
    pub strengths: Vec<u8>,
    /// Boundaries or contours
    pub lines: Segments,
}

impl Shading {
    pub(super) fn push(&mut self, colour: u8, strength: f32) {
        self.colours.push(colour);
        self.strengths.push((255.0 * strength).round() as u8);
    }

    /// Where each class wins, and the boundaries between them. `scores` is `[row][column][class]`.
    pub fn regions(scores: &[f32], size: usize) -> Self {
        let cells: Vec<&[f32]> = scores.chunks(scores.len() / (size * size)).collect();
        let (winners, leads): (Vec<u8>, Vec<f32>) = cells.iter().map(|scores| winner_and_lead(scores)).unzip();
        // Colour fades where the call is close, compared with the usual lead on this map.
        let close = (leads.iter().sum::<f32>() / leads.len() as f32 / 6.0).max(f32::MIN_POSITIVE);
        let mut shading = Self { size, ..Self::default() };
        for (&winner, lead) in winners.iter().zip(leads) {
            shading.push(winner, 0.2 + 0.8 * lead / (lead + close));
        }
        shading.trace(&winners, |from, to| {
            let lead = |cell: usize| cells[cell][usize::from(winners[from])] - cells[cell][usize::from(winners[to])];
            lead(from) / (lead(from) - lead(to))
        });
        shading
    }

    /// Values in the lower half of `range` have one colour, and those in the upper half the other.
    pub fn heat(values: &[f32], size: usize, range: [f64; 2]) -> Self {
        let mut shading = Self { size, ..Self::default() };
        for &value in values {
            let level = level_of(range, value.into()) as f32;
            shading.push(u8::from(level > 0.0), 0.7 * level.abs().powf(0.8));
        }
        for share in [0.1, 0.3, 0.5, 0.7, 0.9] {
            shading.trace_contour(values, (range[0] + share * (range[1] - range[0])) as f32);
        }
        shading
    }

    /// One colour, which is stronger where the ground is higher.
    pub fn relief(values: &[f32], size: usize) -> Self {
        const CONTOURS: u8 = 12;
        let low = values.iter().copied().fold(f32::INFINITY, f32::min);
        let span = values.iter().map(|value| value - low).fold(f32::MIN_POSITIVE, f32::max);
        // By the root of the height, so that the bottom of a bowl gets its share of the lines.
        let heights: Vec<f32> = values.iter().map(|value| ((value - low) / span).sqrt()).collect();
        let mut shading = Self { size, ..Self::default() };
        for height in &heights {
            shading.push(0, 0.5 * height);
        }
        for contour in 0..CONTOURS {
            shading.trace_contour(&heights, (f32::from(contour) + 0.7) / f32::from(CONTOURS));
        }
        shading
    }

    fn trace_contour(&mut self, values: &[f32], level: f32) {
        let sides: Vec<u8> = values.iter().map(|&value| u8::from(value > level)).collect();
        self.trace(&sides, |from, to| (level - values[from]) / (values[to] - values[from]));
    }

    /// Marching squares: adds the lines between cells of different `sides`. `share_of` says how far from one such
    /// cell's centre to its neighbour's the line crosses.
    fn trace(&mut self, sides: &[u8], share_of: impl Fn(usize, usize) -> f32) {
        let size = self.size;
        let crossing = |(from, to): (usize, usize)| {
            let share = Some(share_of(from, to)).filter(|share| share.is_finite()).unwrap_or(0.0);
            let between = |a: usize, b: usize| (a as f32 + share * (b as f32 - a as f32) + 0.5) / size as f32;
            [between(from % size, to % size), between(from / size, to / size)]
        };
        for cell in (0..size * (size - 1)).filter(|cell| cell % size != size - 1) {
            let corners = [cell, cell + 1, cell + size + 1, cell + size];
            if corners.iter().any(|&corner| sides[corner] != sides[cell]) {
                let edges = (0..4).map(|edge| (corners[edge], corners[(edge + 1) % 4]));
                let crossed = edges.filter(|&(from, to)| sides[from] != sides[to]);
                self.lines.0.extend(Segments::through(crossed.map(crossing)).0);
            }
        }
    }
}

/// The best class, and its lead over the next best.
fn winner_and_lead(scores: &[f32]) -> (u8, f32) {
    let (mut winner, mut best, mut second) = (0, f32::NEG_INFINITY, f32::NEG_INFINITY);
    for (class, &score) in scores.iter().enumerate() {
        second = second.max(best.min(score));
        if score > best {
            (winner, best) = (class as u8, score);
        }
    }
    (winner, best - second)
}
