//! Deep Forward-Forward (Hinton, arXiv:2212.13345).
//!
//! Each layer learns from its own goodness alone; no gradient passes between layers. A layer gets only the direction
//! of the outputs before it, because their length is that layer's goodness and would give the answer away.

use std::cell::OnceCell;

use super::forward_forward::{ForwardForward, dloss_dz, draw_wrong_label, goodness, loss, report, with_every_label};
use super::{Batch, Learner, check_not_diverged};
use crate::config::Config;
use crate::data::Targets;
use crate::error::Result;
use crate::math::labelled::{Forward, Labelled};
use crate::math::scalar::argmax;
use crate::math::{Layer, Sparse, Update};
use crate::metrics::StepReport;

pub struct DeepForwardForward;

impl Learner for DeepForwardForward {
    /// The layers' goodness, added up.
    fn scores(&self, config: &Config, layers: &[Layer], x: &Sparse) -> Vec<f32> {
        let rows = with_every_label(config, x);
        let first = Forward::new(&layers[0], config.activation, x, &rows);
        let mut scores = if config.scores_with_layer(0) { goodness(config, &first) } else { vec![0.0; rows.len()] };
        let mut y = first.outputs(&layers[0]);
        let rows = unlabelled(rows.len());
        for layer in &layers[1..] {
            let x = y.to_sparse().normalised();
            let forward = Forward::new(layer, config.activation, &x, &rows);
            scores.iter_mut().zip(goodness(config, &forward)).for_each(|(score, g)| *score += g);
            y = forward.outputs(layer);
        }
        scores
    }

    fn loss(&self, config: &Config, scores: &[f32], targets: Targets, row: usize) -> f32 {
        let layers = (0..config.depth).filter(|&layer| config.scores_with_layer(layer)).count();
        let mean: Vec<f32> = scores.iter().map(|score| score / layers as f32).collect();
        ForwardForward.loss(config, &mean, targets, row)
    }

    /// The report is the mean over the layers, but for its error, which is the whole network's.
    fn train(&self, config: &Config, layers: &mut [Layer], mut batch: Batch, update: Update) -> Result<StepReport> {
        // Every sample goes through every layer with every label. No layer changes until all are seen to be in range.
        let labelled = with_every_label(config, batch.x);
        let unlabelled = unlabelled(labelled.len());
        let later_inputs = vec![OnceCell::new(); layers.len() - 1];
        let mut forwards = vec![Forward::new(&layers[0], config.activation, batch.x, &labelled)];
        for (before, x) in later_inputs.iter().enumerate() {
            let x = x.get_or_init(|| forwards[before].outputs(&layers[before]).to_sparse().normalised());
            forwards.push(Forward::new(&layers[before + 1], config.activation, x, &unlabelled));
        }
        forwards.iter().try_for_each(|forward| check_not_diverged(&forward.squares))?;

        // Each layer draws wrong labels by its own goodness. Given the first layer's, it would never meet the labels
        // that the first layer finds easy, and would not learn to refuse them.
        let g: Vec<Vec<f32>> = forwards.iter().map(|forward| goodness(config, forward)).collect();
        let mut dloss_dg = vec![vec![0.0; labelled.len()]; layers.len()];
        let (mut reports, mut misread) = (Vec::new(), 0.0);
        for (sample, &label) in batch.targets.labels().iter().enumerate() {
            let label = usize::from(label);
            let rows = sample * config.classes..(sample + 1) * config.classes;
            let mut scores = vec![0.0; config.classes];
            for layer in 0..layers.len() {
                let g = &g[layer][rows.clone()];
                let wrong = draw_wrong_label(config, g, label, &mut batch.random);
                let loss = loss(config, g, label, wrong, &mut dloss_dg[layer][rows.clone()]);
                reports.push(report(config, g, label, wrong, loss));
                if config.scores_with_layer(layer) {
                    scores.iter_mut().zip(g).for_each(|(score, g)| *score += g);
                }
            }
            misread += f32::from(argmax(&scores) != label);
        }

        for (index, layer) in layers.iter_mut().enumerate() {
            forwards[index].descend(layer, &dloss_dg[index], dloss_dz(config), update);
        }
        Ok(StepReport { error: misread / batch.x.len() as f32, ..StepReport::mean(reports) })
    }
}

/// Past the first layer the label is already mixed into each row.
fn unlabelled(rows: usize) -> Vec<Labelled> {
    (0..rows).map(|sample| Labelled { sample, label_input: None }).collect()
}
