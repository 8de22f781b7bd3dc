//! The Forward-Forward perceptron (Karlsson, arXiv:2304.03189).
//!
//! One layer sees a sample and a label together: z = W·[x, label] + b, and y = f(z). Its goodness g is the mean of y².
//! Training raises g with the true label and lowers it with a wrong one; the paper calls these good and bad data. To
//! classify, try every label. `examples/forward_forward.rs` is the same in plain loops.

use rand::RngExt;

use super::{Batch, Learner, check_not_diverged};
use crate::config::{Config, Goodness, Loss, WrongLabel};
use crate::data::Targets;
use crate::error::Result;
use crate::math::labelled::{Forward, Labelled};
use crate::math::scalar::{argmax, argmax_except, cross_entropy, sigmoid, softmax, softplus};
use crate::math::{Layer, Sparse, Update};
use crate::metrics::StepReport;
use crate::random::Random;

/// How much θ counts in the `reject` loss. The gradients of a true and a wrong label mostly cancel, and one against
/// θ does not, so at full weight it would drown what tells the labels apart.
const THETA_WEIGHT: f32 = 0.2;

pub struct ForwardForward;

impl Learner for ForwardForward {
    fn scores(&self, config: &Config, layers: &[Layer], x: &Sparse) -> Vec<f32> {
        goodness(config, &Forward::new(&layers[0], config.activation, x, &with_every_label(config, x)))
    }

    fn loss(&self, config: &Config, g: &[f32], targets: Targets, row: usize) -> f32 {
        let label = usize::from(targets.labels()[row]);
        loss(config, g, label, argmax_except(g, label), &mut vec![0.0; g.len()])
    }

    fn train(&self, config: &Config, layers: &mut [Layer], mut batch: Batch, update: Update) -> Result<StepReport> {
        // The goodness of every sample with every label.
        let rows = with_every_label(config, batch.x);
        let forward = Forward::new(&layers[0], config.activation, batch.x, &rows);
        check_not_diverged(&forward.squares)?;
        let g = goodness(config, &forward);

        // For each sample: the true label, a wrong one, the loss and its derivative.
        let mut dloss_dg = vec![0.0; g.len()];
        let mut reports = Vec::with_capacity(batch.x.len());
        let samples = g.chunks(config.classes).zip(dloss_dg.chunks_mut(config.classes));
        for ((g, dloss_dg), &label) in samples.zip(batch.targets.labels()) {
            let label = usize::from(label);
            let wrong = draw_wrong_label(config, g, label, &mut batch.random);
            let loss = loss(config, g, label, wrong, dloss_dg);
            reports.push(report(config, g, label, wrong, loss));
        }

        // The step: each weight moves against its gradient, ∂loss/∂w = ∂loss/∂z · x.
        forward.descend(&mut layers[0], &dloss_dg, dloss_dz(config), update);
        Ok(StepReport::mean(reports))
    }
}

/// g = the mean of y², or the sum, for each row.
pub(crate) fn goodness(config: &Config, forward: &Forward) -> Vec<f32> {
    let share = share_of_goodness(config);
    forward.squares.iter().map(|squares| share * squares).collect()
}

/// One sample's loss. It writes ∂loss/∂g for each label, unless the loss is too small to be worth an update.
pub(crate) fn loss(config: &Config, g: &[f32], label: usize, wrong: usize, dloss_dg: &mut [f32]) -> f32 {
    let theta = config.threshold as f32;
    let skip_below = config.skip_below as f32;
    // The derivative of softplus is the sigmoid.
    let loss = match config.loss {
        Loss::Contrast => {
            dloss_dg[wrong] = sigmoid(g[wrong] - g[label]);
            dloss_dg[label] = -dloss_dg[wrong];
            softplus(g[wrong] - g[label])
        }
        Loss::Threshold => {
            dloss_dg[label] = -sigmoid(theta - g[label]);
            dloss_dg[wrong] = sigmoid(g[wrong] - theta);
            softplus(theta - g[label]) + softplus(g[wrong] - theta)
        }
        Loss::Softmax => {
            // θ is the score of one more class, "none of these", which is the true one of a sample with no class.
            let mut scores = [g, &[theta]].concat();
            let loss = cross_entropy(&mut scores, label.min(g.len()));
            for (dloss_dg, derivative) in dloss_dg.iter_mut().zip(scores) {
                *dloss_dg = if derivative.abs() < skip_below / 10.0 { 0.0 } else { derivative };
            }
            loss
        }
        Loss::Reject if label < g.len() => {
            dloss_dg[wrong] = sigmoid(g[wrong] - g[label]);
            dloss_dg[label] = -dloss_dg[wrong] - THETA_WEIGHT * sigmoid(theta - g[label]);
            softplus(g[wrong] - g[label]) + THETA_WEIGHT * softplus(theta - g[label])
        }
        Loss::Reject => {
            dloss_dg[wrong] = THETA_WEIGHT * sigmoid(g[wrong] - theta);
            THETA_WEIGHT * softplus(g[wrong] - theta)
        }
    };
    if loss < skip_below {
        dloss_dg.fill(0.0);
    }
    loss
}

/// The chain rule for one output: ∂loss/∂z = ∂loss/∂g · ∂g/∂y · ∂y/∂z, where ∂g/∂y = 2y · the output's share of g.
pub(crate) fn dloss_dz(config: &Config) -> impl Fn(f32, f32, f32) -> f32 + Sync + use<> {
    let share = share_of_goodness(config);
    move |dloss_dg, y, dy_dz| (dloss_dg * share * 2.0) * (y * dy_dz)
}

/// What one y² adds to g.
pub(crate) fn share_of_goodness(config: &Config) -> f32 {
    match config.goodness {
        Goodness::Mean => 1.0 / config.outputs as f32,
        Goodness::Sum => 1.0,
    }
}

pub(crate) fn draw_wrong_label(config: &Config, g: &[f32], label: usize, random: &mut Random) -> usize {
    let mut wrong_labels = (0..config.classes).filter(|&other| other != label);
    let drawn = match config.wrong_label {
        // This loss uses every label, so there is nothing to draw.
        _ if config.loss == Loss::Softmax => None,
        WrongLabel::Uniform => {
            // A sample of no class has one more wrong label.
            let count = config.classes - usize::from(label < config.classes);
            wrong_labels.nth(random.random_range(0..count as u32) as usize)
        }
        WrongLabel::Softmax => {
            let mut chances = g.to_vec();
            if let Some(chance) = chances.get_mut(label) {
                *chance = f32::NEG_INFINITY;
            }
            softmax(&mut chances);
            let mut left: f32 = random.random();
            wrong_labels.find(|&other| {
                left -= chances[other];
                left < 0.0
            })
        }
    };
    // Rounding can leave a little chance over, which goes to the likeliest.
    drawn.unwrap_or_else(|| argmax_except(g, label))
}

/// Each sample with label 0, then with label 1, and so on.
pub(super) fn with_every_label(config: &Config, x: &Sparse) -> Vec<Labelled> {
    let mut rows = Vec::with_capacity(x.len() * config.classes);
    for sample in 0..x.len() {
        rows.extend((0..config.classes).map(|label| Labelled { sample, label_input: config.label_input(label) }));
    }
    rows
}

pub(super) fn report(config: &Config, g: &[f32], label: usize, wrong: usize, loss: f32) -> StepReport {
    let theta = config.threshold as f32;
    match g.get(label) {
        Some(&good) => StepReport { loss, good, bad: g[wrong], error: f32::from(argmax(g) != label) },
        None => StepReport { loss, good: theta, bad: g[wrong], error: f32::from(g[wrong] >= theta) },
    }
}
