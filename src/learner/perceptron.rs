//! Rosenblatt's perceptron, as in Hayes's Neuroduino.
//!
//! A node outputs +1 if its weighted sum is at least the threshold, and −1 if not. After each pattern, every weight
//! moves by Δw = c · (target − output) · x. As a classifier it has a bias, and a node a class (one node for two).

use super::{LayerTrace, Learner, Lesson, Pass};
use crate::config::{Config, Schedule};
use crate::error::Result;
use crate::math::{Entry, Layer, Shape, Sparse};
use crate::metrics::StepReport;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    /// The learning constant c.
    pub rate: f32,
    pub threshold: f32,
}

impl Rule {
    pub const DEFAULT_RATE: f64 = 0.1;

    fn of(config: &Config) -> Self {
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
            let miss = target - self.output(sum);
            if miss != 0.0 {
                mistakes += 1;
                for x in pattern {
                    *layer.weight_mut(x.index as usize, node) += self.rate * miss * x.value;
                }
            }
        }
        mistakes
    }
}

pub struct Perceptron;

impl Learner for Perceptron {
    fn defaults(&self, config: Config) -> Config {
        // Images are never quite separable, and with a constant c the last few mistakes decide the result.
        let schedule = if config.has_many_inputs() { Schedule::Linear } else { Schedule::Constant };
        Config {
            outputs: nodes(&config),
            threshold: 0.0,
            rate: Rule::DEFAULT_RATE,
            init_range: 0.0,
            schedule,
            ..config
        }
    }

    fn shapes(&self, config: &Config) -> Vec<Shape> {
        vec![Shape { init_range: config.init_range as f32, ..Shape::plain(config.inputs, nodes(config)) }]
    }

    fn scores(&self, config: &Config, layers: &[Layer], batch: &Sparse) -> Vec<f32> {
        scores(config, layers[0].sums(batch).to_floats())
    }

    /// The rule has no batches: it takes the rows one by one. The loss is the number of wrong nodes a pattern.
    fn train(&self, config: &Config, layers: &mut [Layer], lesson: Lesson) -> Result<StepReport> {
        let rule = Rule { rate: lesson.update.rate as f32, ..Rule::of(config) };
        let (layer, first_class) = (&mut layers[0], config.classes - nodes(config));
        // The bias is the weight of one more input, which is always +1.
        let bias_input = Entry { index: config.inputs as u32, value: 1.0 };
        let reports = lesson.batch.rows().zip(lesson.labels).map(|(row, &label)| {
            let sums = layer.sums_of(row);
            let classes = first_class..config.classes;
            let targets: Vec<f32> = classes.map(|class| if class == usize::from(label) { 1.0 } else { -1.0 }).collect();
            let mistakes = rule.teach(layer, &[row, &[bias_input]].concat(), &sums, &targets);
            StepReport { loss: mistakes as f32, ..StepReport::of_scores(&scores(config, sums), label) }
        });
        Ok(StepReport::mean(reports))
    }

    fn trace(&self, config: &Config, layers: &[Layer], sample: Vec<f32>) -> Vec<Pass> {
        let sums = layers[0].sums(&Sparse::from_floats(&sample, config.inputs)).to_floats();
        let outputs = sums.iter().map(|&sum| Rule::of(config).output(sum)).collect();
        vec![Pass { label: None, layers: vec![LayerTrace { inputs: sample, sums, outputs, goodness: None }] }]
    }
}

fn nodes(config: &Config) -> usize {
    if config.classes == 2 { 1 } else { config.classes }
}

/// With a node a class, the sums are the scores. A single node speaks for class 1 and against class 0.
fn scores(config: &Config, sums: Vec<f32>) -> Vec<f32> {
    if config.classes > 2 {
        return sums;
    }
    sums.into_iter().map(|sum| Rule::of(config).margin(sum)).flat_map(|margin| [-margin, margin]).collect()
}
