//! Rosenblatt's perceptron, as in Hayes's Neuroduino.
//!
//! A node outputs +1 if its weighted sum is at least the threshold, and −1 if not. After each pattern, every weight
//! moves by Δw = c · (target − output) · x. As a classifier it has a bias, and a node a class (one node for two).

use super::{Batch, Learner};
use crate::config::Config;
use crate::data::Targets;
use crate::error::Result;
use crate::math::{Entry, Layer, Sparse, Update};
use crate::metrics::StepReport;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rule {
    /// The learning constant c.
    pub rate: f32,
    pub threshold: f32,
}

impl Rule {
    pub fn of(config: &Config) -> Self {
        Self { rate: config.rate as f32, threshold: config.threshold as f32 }
    }

    /// How far `sum` is past the threshold. In binary, 0.2 + 0.4 − 0.6 is not quite zero, so a hair's breadth is added
    /// to make such ties fire as they do on paper.
    fn margin(self, sum: f32) -> f32 {
        sum - self.threshold + self.rate * 2e-5
    }

    pub fn output(self, sum: f32) -> f32 {
        if self.margin(sum) >= 0.0 { 1.0 } else { -1.0 }
    }

    /// Applies the rule to one pattern, given the nodes' `sums` for it. Returns the number of nodes that were wrong.
    pub fn teach(self, layer: &mut Layer, pattern: &[Entry], sums: &[f32], targets: &[f32]) -> usize {
        let mut mistakes = 0;
        for (node, (&sum, target)) in sums.iter().zip(targets).enumerate() {
            let error = target - self.output(sum);
            if error != 0.0 {
                mistakes += 1;
                for x in pattern {
                    *layer.weight_mut(x.index as usize, node) += self.rate * error * x.value;
                }
            }
        }
        mistakes
    }
}

pub struct Perceptron;

impl Learner for Perceptron {
    fn scores(&self, config: &Config, layers: &[Layer], x: &Sparse) -> Vec<f32> {
        scores(config, layers[0].sums(x).to_floats())
    }

    /// The number of nodes that are wrong.
    fn loss(&self, config: &Config, scores: &[f32], targets: Targets, row: usize) -> f32 {
        let label = targets.labels()[row];
        if config.classes == 2 {
            return f32::from((scores[1] >= 0.0) != (label == 1));
        }
        let outputs = scores.iter().map(|&sum| Rule::of(config).output(sum));
        outputs.zip(node_targets(config, label)).filter(|(output, target)| output != target).count() as f32
    }

    /// The rule has no batches: it takes the rows one by one.
    fn train(&self, config: &Config, layers: &mut [Layer], batch: Batch, update: Update) -> Result<StepReport> {
        let rule = Rule { rate: update.rate as f32, ..Rule::of(config) };
        let layer = &mut layers[0];
        // The bias is the weight of one more input, which is always +1.
        let bias_input = Entry { index: layer.shape.inputs() as u32, value: 1.0 };
        let reports = batch.x.rows().zip(batch.targets.labels()).map(|(x, &label)| {
            let sums = layer.sums_of(x);
            let mistakes = rule.teach(layer, &[x, &[bias_input]].concat(), &sums, &node_targets(config, label));
            StepReport { loss: mistakes as f32, ..StepReport::of_scores(&scores(config, sums), label) }
        });
        Ok(StepReport::mean(reports))
    }
}

/// +1 for the node of the true class, and −1 for the others.
pub(crate) fn node_targets(config: &Config, label: u8) -> Vec<f32> {
    let first_class = usize::from(config.classes == 2);
    (first_class..config.classes).map(|class| if class == usize::from(label) { 1.0 } else { -1.0 }).collect()
}

/// With a node a class, the sums are the scores. A single node speaks for class 1 and against class 0.
fn scores(config: &Config, sums: Vec<f32>) -> Vec<f32> {
    if config.classes > 2 {
        return sums;
    }
    sums.into_iter().map(|sum| Rule::of(config).margin(sum)).flat_map(|margin| [-margin, margin]).collect()
}
