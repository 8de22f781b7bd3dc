//! What a model does all over the plane, and over all the training points.

use serde::{Deserialize, Serialize};

use super::session::{CURVE_POINTS, Session};
use crate::config::Task;
use crate::data::Inputs;
use crate::error::{Error, Result, within};
use crate::metrics::StepReport;
use crate::table::Coding;

const BINS: usize = 36;

/// A slice through all possible points, in which two columns vary and the others are held.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Plane {
    /// A value for every column
    pub held: Vec<f64>,
    /// The column, and its values at the left and right edges
    pub across: (usize, f64, f64),
    /// The column, and its values at the bottom and top edges
    #[serde(default)]
    pub up: Option<(usize, f64, f64)>,
}

/// Something in a network that has a value for each point.
#[derive(Clone, Copy, Debug)]
pub enum Node {
    Input {
        index: usize,
    },
    Neuron {
        layer: usize,
        index: usize,
    },
    /// How far a class's score is above all the others, or zero where it does not win.
    Lead {
        index: usize,
    },
}

/// Two sets of values counted into the same equal bins.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Histogram {
    pub min: f32,
    pub max: f32,
    pub good: Vec<u32>,
    pub bad: Vec<u32>,
    /// The middle of each bin
    pub centres: Vec<f32>,
    /// The number of values and their mean
    pub good_summary: (usize, f32),
    pub bad_summary: (usize, f32),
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
        let summary = |values: &[f32]| (values.len(), values.iter().sum::<f32>() / values.len() as f32);
        Self {
            min,
            max: min + width * BINS as f32,
            good: count(good),
            bad: count(bad),
            centres: (0..BINS).map(|bin| min + width * (bin as f32 + 0.5)).collect(),
            good_summary: summary(good),
            bad_summary: summary(bad),
        }
    }
}

impl Session {
    /// The inputs at the centres of `size` × `size` cells, in reading order.
    fn grid(&self, plane: &Plane, size: usize) -> Result<Vec<f32>> {
        let columns = &self.plan.encoding.columns;
        within("size", size, 1..=512)?;
        within("The number of held values", plane.held.len(), columns.len()..=columns.len())?;
        for (column, ..) in [Some(plane.across), plane.up].into_iter().flatten() {
            within("A plotted column", column, 0..=columns.len() - 1)?;
        }
        let mut rows = Vec::with_capacity(size * size * columns.len());
        let mut row = plane.held.clone();
        for cell in 0..size * size {
            for (axis, step) in [(Some(plane.across), cell % size), (plane.up, size - 1 - cell / size)] {
                let Some((column, low, high)) = axis else { continue };
                let value = low + (high - low) * (step as f64 + 0.5) / size as f64;
                row[column] = match &columns[column].coding {
                    Coding::Category { names, .. } => value.min(names.len() as f64 - 1.0).max(0.0),
                    Coding::Number { .. } => value,
                };
            }
            rows.extend_from_slice(&row);
        }
        Ok(self.plan.encoding.encode(&rows))
    }

    /// For each row, a score for each class, or the one number in its own units.
    pub(super) fn scores(&self, inputs: &[f32]) -> Result<Vec<f32>> {
        let target = &self.plan.encoding.target;
        match self.plan.config.task {
            Task::Classification => self.model().goodness(Inputs::Floats(inputs)),
            Task::Regression => {
                let scaled = self.model().predict(Inputs::Floats(inputs))?;
                Ok(scaled.into_iter().map(|y| target.decode(y) as f32).collect())
            }
        }
    }

    /// The scores in each cell of the plane: `[row][column][class]`. The highest is the model's answer.
    pub fn score_map(&self, plane: &Plane, size: usize) -> Result<Vec<f32>> {
        self.scores(&self.grid(plane, size)?)
    }

    /// The value of each of `nodes` in each cell: `[node][row][column]`. Forward-Forward is shown `label`.
    pub fn node_maps(&self, plane: &Plane, size: usize, nodes: &[Node], label: usize) -> Result<Vec<f32>> {
        let (grid, cells) = (self.grid(plane, size)?, size * size);
        let scores = self.scores(&grid)?;
        let mut maps = vec![0.0; nodes.len() * cells];
        let rows = grid.chunks(self.plan.config.inputs).zip(scores.chunks(self.plan.config.classes));
        for (cell, (row, scores)) in rows.enumerate() {
            let passes = self.model().trace(Inputs::Floats(row))?;
            let layers = &passes[label.min(passes.len() - 1)].layers;
            for (map, &node) in maps.chunks_mut(cells).zip(nodes) {
                let value = match node {
                    Node::Input { index } => layers[0].inputs.get(index).copied(),
                    Node::Neuron { layer, index } => {
                        layers.get(layer).and_then(|layer| layer.outputs.get(index).copied())
                    }
                    Node::Lead { index } => (index < scores.len()).then(|| {
                        let StepReport { good, bad, .. } = StepReport::of_scores(scores, index as u8);
                        (good - bad).max(0.0)
                    }),
                };
                map[cell] = value.ok_or_else(|| Error::invalid("A node", "in the network", "outside it"))?;
            }
        }
        Ok(maps)
    }

    pub fn histograms(&self) -> Result<Histograms> {
        let scores = self.model().goodness(self.train.sample(CURVE_POINTS))?;
        let classes = within("classes", self.plan.config.classes, 2..=256)?;
        let (mut good, mut bad, mut right, mut wrong) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (row, scores) in scores.chunks(classes).enumerate() {
            let report = StepReport::of_scores(scores, self.train.target(row) as u8);
            good.push(report.good);
            bad.push(report.bad);
            if report.error == 0.0 { &mut right } else { &mut wrong }.push(report.good - report.bad);
        }
        Ok(Histograms { scores: Histogram::new(&good, &bad), leads: Histogram::new(&right, &wrong) })
    }
}
