//! Deep Forward-Forward (Hinton, arXiv:2212.13345).
//!
//! Each layer learns from its own goodness alone; no gradient passes between layers. A layer gets only the direction
//! of the outputs before it, because their length is that layer's goodness and would give the answer away.

use super::forward_forward::{ForwardForward, dloss_dz, draw_wrong_label, goodness, loss, report, with_every_label};
use super::{Batch, Learner, check_not_diverged};
use crate::config::Config;
use crate::data::Targets;
use crate::error::Result;
use crate::math::labelled::{Forward, Labelled};
use crate::math::{Layer, Sparse, Update};
use crate::metrics::StepReport;

pub struct DeepForwardForward;

impl Learner for DeepForwardForward {
    /// The goodness of all layers but the first, added up.
    fn scores(&self, config: &Config, layers: &[Layer], x: &Sparse) -> Vec<f32> {
        let rows = with_every_label(config, x);
        let mut y = Forward::new(&layers[0], config.activation, x, &rows).outputs(&layers[0], &rows);
        let rows = unlabelled(rows.len());
        let mut scores = vec![0.0; rows.len()];
        for layer in &layers[1..] {
            let x = y.to_sparse().normalised();
            let forward = Forward::new(layer, config.activation, &x, &rows);
            scores.iter_mut().zip(goodness(config, &forward)).for_each(|(score, g)| *score += g);
            y = forward.outputs(layer, &rows);
        }
        scores
    }

    fn loss(&self, config: &Config, scores: &[f32], targets: Targets, row: usize) -> f32 {
        let mean: Vec<f32> = scores.iter().map(|score| score / (config.depth - 1) as f32).collect();
        ForwardForward.loss(config, &mean, targets, row)
    }

    /// The first layer chooses the wrong labels and gives the error. The rest of the report is the later layers' mean.
    fn train(&self, config: &Config, layers: &mut [Layer], mut batch: Batch, update: Update) -> Result<StepReport> {
        // The first layer is a Forward-Forward perceptron. Each sample goes on with its true label, then its wrong one.
        let rows = with_every_label(config, batch.x);
        let first = Forward::new(&layers[0], config.activation, batch.x, &rows);
        check_not_diverged(&first.squares)?;
        let g = goodness(config, &first);
        let mut dloss_dg = vec![0.0; g.len()];
        let (mut pairs, mut first_reports) = (Vec::new(), Vec::new());
        for (sample, &label) in batch.targets.labels().iter().enumerate() {
            let of_sample = sample * config.classes..(sample + 1) * config.classes;
            let (g, label) = (&g[of_sample.clone()], usize::from(label));
            let wrong = draw_wrong_label(config, g, label, &mut batch.random);
            let loss = loss(config, g, label, wrong, &mut dloss_dg[of_sample.clone()]);
            first_reports.push(report(config, g, label, wrong, loss));
            pairs.extend([rows[of_sample.start + label], rows[of_sample.start + wrong]]);
        }

        // No layer changes until all have been seen to be in range.
        let mut y = first.outputs(&layers[0], &pairs);
        let pairs = unlabelled(pairs.len());
        let inputs = vec![std::cell::OnceCell::new(); layers.len() - 1];
        let mut later = Vec::new();
        for (layer, x) in layers[1..].iter().zip(&inputs) {
            let forward = Forward::new(layer, config.activation, x.get_or_init(|| y.to_sparse().normalised()), &pairs);
            check_not_diverged(&forward.squares)?;
            y = forward.outputs(layer, &pairs);
            later.push(forward);
        }

        first.descend(&mut layers[0], &dloss_dg, dloss_dz(config), update);
        let mut reports = Vec::new();
        for (layer, forward) in layers[1..].iter_mut().zip(later) {
            let g = goodness(config, &forward);
            let mut dloss_dg = vec![0.0; g.len()];
            for (g, dloss_dg) in g.chunks(2).zip(dloss_dg.chunks_mut(2)) {
                reports.push(report(config, g, 0, 1, loss(config, g, 0, 1, dloss_dg)));
            }
            forward.descend(layer, &dloss_dg, dloss_dz(config), update);
        }
        Ok(StepReport { error: StepReport::mean(first_reports).error, ..StepReport::mean(reports) })
    }
}

/// Past the first layer the label is already mixed into each row.
fn unlabelled(rows: usize) -> Vec<Labelled> {
    (0..rows).map(|sample| Labelled { sample, label_input: None }).collect()
}
