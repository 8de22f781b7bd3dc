//! The Forward-Forward perceptron (Karlsson, arXiv:2304.03189).
//!
//! One layer sees a sample and a label together: y = f(W·[x, label] + b). Its goodness g is the mean of y². Training
//! raises g for the true label (good data) and lowers it for a wrong one (bad data). To classify, try every label.

use rand::RngExt;

use super::{LayerTrace, Learner, Lesson, Pass, check_tame};
use crate::config::{Config, Goodness, Loss, WrongLabel};
use crate::error::Result;
use crate::math::goodness::{Probe, Response};
use crate::math::scalar::{argmax, sigmoid, softmax, softplus};
use crate::math::{Layer, Shape, Sparse};
use crate::metrics::StepReport;
use crate::random::Random;

pub struct ForwardForward;

impl Learner for ForwardForward {
    fn defaults(&self, config: Config) -> Config {
        super::recipes::defaults(config)
    }

    fn shapes(&self, config: &Config) -> Vec<Shape> {
        vec![Shape {
            data_inputs: config.inputs,
            label_inputs: label_inputs(config),
            outputs: config.outputs,
            scaling: config.scaling(),
            init_range: config.init_range as f32,
        }]
    }

    fn scores(&self, config: &Config, layers: &[Layer], batch: &Sparse) -> Vec<f32> {
        goodness(config, &Response::new(&layers[0], config.activation, batch, &every_label(config, batch)))
    }

    fn train(&self, config: &Config, layers: &mut [Layer], mut lesson: Lesson) -> Result<StepReport> {
        let trial = Trial::new(config, &layers[0], &mut lesson)?;
        let (pushes, report) = judge(config, &trial.pairs, &trial.goodness);
        trial.response.descend(&mut layers[0], lesson.batch, &pushes, lesson.update);
        Ok(StepReport { error: trial.error, ..report })
    }

    fn trace(&self, config: &Config, layers: &[Layer], sample: Vec<f32>) -> Vec<Pass> {
        let pass = |label: usize| {
            let label_inputs = config.inputs..config.inputs + label_inputs(config);
            let mut inputs = sample.clone();
            inputs.extend(label_inputs.map(|input| f32::from(label_input(config, label) == Some(input))));
            let mut batch = Sparse::from_floats(&inputs, inputs.len());
            let traces = layers.iter().map(|layer| {
                let sums = layer.sums(&batch);
                let activated = sums.activated(config.activation);
                let (inputs, outputs) = (batch.dense_row(0, layer.shape.inputs()), activated.to_floats());
                let goodness = per_square(config) * outputs.iter().map(|y| y * y).sum::<f32>();
                batch = activated.to_sparse().normalised();
                LayerTrace { inputs, sums: sums.to_floats(), outputs, goodness: Some(goodness) }
            });
            Pass { label: Some(label as u8), layers: traces.collect() }
        };
        (0..config.classes).map(pass).collect()
    }
}

/// Two classes share one 0/1 input. More have one each.
pub(super) fn label_inputs(config: &Config) -> usize {
    if config.classes == 2 { 1 } else { config.classes }
}

/// The input that `label` switches on.
fn label_input(config: &Config, label: usize) -> Option<usize> {
    if config.classes == 2 { (label == 1).then_some(config.inputs) } else { Some(config.inputs + label) }
}

pub(super) fn every_label(config: &Config, batch: &Sparse) -> Vec<Probe> {
    let mut probes = Vec::with_capacity(batch.len() * config.classes);
    for sample in 0..batch.len() {
        probes.extend((0..config.classes).map(|label| Probe { sample, label_input: label_input(config, label) }));
    }
    probes
}

/// What one y² adds to g.
fn per_square(config: &Config) -> f32 {
    match config.goodness {
        Goodness::Mean => 1.0 / config.outputs as f32,
        Goodness::Sum => 1.0,
    }
}

pub(super) fn goodness(config: &Config, response: &Response) -> Vec<f32> {
    let per_square = per_square(config);
    response.squares.iter().map(|squares| squares * per_square).collect()
}

/// The first layer's view of a batch, and the good and bad data chosen from it.
pub(super) struct Trial {
    pub response: Response,
    /// Each sample with its true label, then with a wrong one.
    pub pairs: Vec<Probe>,
    /// g for each of `pairs`.
    pub goodness: Vec<f32>,
    /// The share of samples whose true label did not win.
    pub error: f32,
}

impl Trial {
    pub fn new(config: &Config, layer: &Layer, lesson: &mut Lesson) -> Result<Self> {
        let probes = every_label(config, lesson.batch);
        let response = Response::new(layer, config.activation, lesson.batch, &probes);
        check_tame(&response.squares)?;
        let mut scores = goodness(config, &response);
        let mut trial = Self { response, pairs: Vec::new(), goodness: Vec::new(), error: 0.0 };
        let rows = scores.chunks_mut(config.classes).zip(probes.chunks(config.classes));
        for ((scores, probes), &label) in rows.zip(lesson.labels) {
            let label = usize::from(label);
            let wrong = draw_wrong_label(config, scores, label, &mut lesson.random);
            trial.pairs.extend([probes[label], probes[wrong]]);
            trial.goodness.extend([scores[label], scores[wrong]]);
            trial.error += f32::from(argmax(scores) != label);
        }
        trial.error /= lesson.labels.len() as f32;
        Ok(trial)
    }
}

fn draw_wrong_label(config: &Config, goodness: &[f32], label: usize, random: &mut Random) -> usize {
    let mut wrong_labels = (0..config.classes).filter(|&other| other != label);
    let drawn = match config.wrong_label {
        WrongLabel::Uniform => wrong_labels.nth(random.random_range(0..config.classes as u32 - 1) as usize),
        WrongLabel::Softmax => {
            let mut chances = goodness.to_vec();
            chances[label] = f32::NEG_INFINITY;
            softmax(&mut chances);
            let mut left: f32 = random.random();
            // Rounding can leave a little over at the end, which goes to the likeliest.
            wrong_labels
                .find(|&other| {
                    left -= chances[other];
                    left < 0.0
                })
                .or_else(|| Some(argmax(&chances)))
        }
    };
    drawn.unwrap_or_default()
}

/// The loss of each good and bad pair, and how hard to push on the squared outputs of either.
pub(super) fn judge(config: &Config, pairs: &[Probe], goodness: &[f32]) -> (Vec<(Probe, f32)>, StepReport) {
    let (threshold, per_square) = (config.threshold as f32, per_square(config));
    let mut pushes = Vec::with_capacity(pairs.len());
    let reports =
        pairs.as_chunks().0.iter().zip(goodness.as_chunks().0).map(|(&[good_data, bad_data], &[good, bad])| {
            // The loss, ∂loss/∂g_good and ∂loss/∂g_bad.
            let (loss, by_good, by_bad) = match config.loss {
                Loss::Contrast => (softplus(bad - good), -sigmoid(bad - good), sigmoid(bad - good)),
                Loss::Threshold => (
                    softplus(threshold - good) + softplus(bad - threshold),
                    -sigmoid(threshold - good),
                    sigmoid(bad - threshold),
                ),
            };
            if loss >= config.skip_below as f32 {
                pushes.extend([(good_data, by_good * per_square), (bad_data, by_bad * per_square)]);
            }
            StepReport { loss, good, bad, error: f32::from(bad >= good) }
        });
    let report = StepReport::mean(reports);
    (pushes, report)
}
