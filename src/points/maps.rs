//! What a model does all over the plane, and over all the training points.

use serde::Serialize;

use super::features::expand;
use super::session::{CURVE_POINTS, Session};
use crate::data::Inputs;
use crate::error::{Result, within};
use crate::metrics::StepReport;

const BINS: usize = 36;

/// Two sets of values counted into the same equal bins.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Histogram {
    pub min: f32,
    pub max: f32,
    pub good: Vec<u32>,
    pub bad: Vec<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Histograms {
    /// Each training point's score with its true label (good), and with its best wrong label (bad)
    pub scores: Histogram,
    /// The first less the second: above zero (good) if the point is read rightly
    pub leads: Histogram,
}

impl Histogram {
    fn new(good: &[f32], bad: &[f32]) -> Self {
        let all = || good.iter().chain(bad).copied();
        let (low, high) = (all().fold(0.0, f32::min), all().fold(0.0, f32::max));
        // Zero is always the edge of a bin.
        let width = (high - low).max(1e-3) / (BINS - 1) as f32;
        let min = (low / width).floor() * width;
        let count = |values: &[f32]| {
            let mut bins = vec![0; BINS];
            values.iter().for_each(|value| bins[(((value - min) / width) as usize).min(BINS - 1)] += 1);
            bins
        };
        Self { min, max: min + width * BINS as f32, good: count(good), bad: count(bad) }
    }
}

impl Session {
    /// The inputs at the centres of `size` × `size` cells that cover ±`extent`, in reading order.
    fn grid(&self, extent: f32, size: usize) -> Result<Vec<f32>> {
        within("extent", extent, 0.1..=4.0)?;
        within("size", size, 1..=512)?;
        let centre = |cell: usize| extent * ((2 * cell + 1) as f32 / size as f32 - 1.0);
        let points: Vec<f32> = (0..size * size).flat_map(|cell| [centre(cell % size), -centre(cell / size)]).collect();
        Ok(expand(&points, &self.features))
    }

    /// Each class's score in each cell of the grid: `[row][column][class]`. The highest is the model's answer.
    pub fn score_map(&self, extent: f32, size: usize) -> Result<Vec<f32>> {
        self.model().goodness(Inputs::Floats(&self.grid(extent, size)?))
    }

    /// Each output of one layer in each cell: `[row][column][output]`. Forward-Forward is shown `label`.
    pub fn output_maps(&self, extent: f32, size: usize, layer: usize, label: usize) -> Result<Vec<f32>> {
        let mut maps = Vec::new();
        for row in self.grid(extent, size)?.chunks(self.model().config().inputs) {
            let passes = self.model().trace(Inputs::Floats(row))?;
            let layers = &passes[label.min(passes.len() - 1)].layers;
            maps.extend_from_slice(&layers[within("layer", layer, 0..=layers.len() - 1)?].outputs);
        }
        Ok(maps)
    }

    pub fn histograms(&self) -> Result<Histograms> {
        let scores = self.model().goodness(Inputs::Floats(self.train.sample(CURVE_POINTS)))?;
        let (mut good, mut bad, mut right, mut wrong) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (scores, &label) in scores.chunks(self.model().config().classes).zip(&self.train.labels) {
            let report = StepReport::of_scores(scores, label);
            good.push(report.good);
            bad.push(report.bad);
            if report.error == 0.0 { &mut right } else { &mut wrong }.push(report.good - report.bad);
        }
        Ok(Histograms { scores: Histogram::new(&good, &bad), leads: Histogram::new(&right, &wrong) })
    }
}
