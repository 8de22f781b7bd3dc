//! A multilayer perceptron, trained by backpropagation.
//!
//! Each hidden layer computes z = W·x + b and passes y = f(z) on as the next layer's x. The last layer's sums are the
//! answer: a score for each class, or one number.

use super::{Batch, Learner, check_not_diverged};
use crate::config::Config;
use crate::data::Targets;
use crate::error::Result;
use crate::math::scalar::cross_entropy;
use crate::math::{Dense, Layer, Sparse, Update};
use crate::metrics::StepReport;

pub struct Mlp;

impl Learner for Mlp {
    fn scores(&self, config: &Config, layers: &[Layer], x: &Sparse) -> Vec<f32> {
        forward(config, layers, x).1
    }

    fn loss(&self, _: &Config, scores: &[f32], targets: Targets, row: usize) -> f32 {
        loss(&mut scores.to_vec(), targets, row)
    }

    fn train(&self, config: &Config, layers: &mut [Layer], batch: Batch, update: Update) -> Result<StepReport> {
        // Forward, from the inputs to the scores.
        let (hidden, scores) = forward(config, layers, batch.x);
        check_not_diverged(&scores)?;

        // Each sample's loss, and its derivative.
        let mut dloss_dscores = scores.clone();
        let (mut reports, mut samples) = (Vec::new(), Vec::new());
        let rows = scores.chunks(config.classes).zip(dloss_dscores.chunks_mut(config.classes));
        for (row, (scores, dloss_dscores)) in rows.enumerate() {
            let loss = loss(dloss_dscores, batch.targets, row);
            let report = batch.targets.labels().get(row).map(|&label| StepReport::of_scores(scores, label));
            reports.push(StepReport { loss, ..report.unwrap_or_default() });
            if loss >= config.skip_below as f32 {
                samples.push(row as u32);
            }
        }

        // Backward, from the scores to the first layer. Large targets are learnt as if they had been scaled down.
        let scale = config.target_scale as f32;
        dloss_dscores.iter_mut().for_each(|derivative| *derivative /= scale * scale);
        let deltas = backward(config, layers, &hidden, &dloss_dscores);

        // The step: each weight moves against its gradient, ∂loss/∂w = δ · x.
        for (index, (layer, delta)) in layers.iter_mut().zip(&deltas).enumerate() {
            let x = if index == 0 { batch.x } else { &hidden[index - 1].y };
            let update = if index == hidden.len() { update.for_outputs_times(config.target_scale) } else { update };
            layer.descend(x, &samples, delta, update);
        }
        Ok(StepReport::mean(reports))
    }
}

/// What the backward pass needs of a hidden layer.
pub(crate) struct HiddenLayer {
    pub z: Dense,
    pub y: Sparse,
}

/// Gives the hidden layers and the scores.
pub(crate) fn forward(config: &Config, layers: &[Layer], x: &Sparse) -> (Vec<HiddenLayer>, Vec<f32>) {
    let mut hidden = Vec::new();
    let mut z = layers[0].sums(x);
    for next in &layers[1..] {
        let y = z.activated(config.activation).to_sparse();
        let next_z = next.sums(&y);
        hidden.push(HiddenLayer { z, y });
        z = next_z;
    }
    (hidden, z.to_floats())
}

/// One sample's loss: cross-entropy for a class, and the squared error for a number. `scores` becomes ∂loss/∂scores.
pub(crate) fn loss(scores: &mut [f32], targets: Targets, row: usize) -> f32 {
    match targets {
        Targets::Labels(labels) => cross_entropy(scores, usize::from(labels[row])),
        Targets::Numbers(numbers) => {
            let error = scores[0] - numbers[row];
            scores[0] = 2.0 * error;
            error * error
        }
    }
}

/// δ = ∂loss/∂z for every layer, first layer first. This is the pass that Forward-Forward does without.
pub(crate) fn backward(config: &Config, layers: &[Layer], hidden: &[HiddenLayer], dloss_dscores: &[f32]) -> Vec<Dense> {
    let mut deltas = vec![Dense::from_floats(dloss_dscores, config.classes)];
    for (layer, next) in hidden.iter().zip(&layers[1..]).rev() {
        // ∂loss/∂y = Wᵀ·δ of the next layer, and δ = ∂loss/∂y · f′(z).
        let dloss_dy = next.propagate_back(&deltas[0].to_sparse());
        deltas.insert(0, dloss_dy.times_derivative(config.activation, &layer.z));
    }
    deltas
}
