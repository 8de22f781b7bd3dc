//! Deep Forward-Forward (Hinton, arXiv:2212.13345).
//!
//! Each layer learns from its own goodness alone; no gradient passes between layers. A layer gets only the direction
//! of the outputs before it, because their length is that layer's goodness and would give the answer away.

use super::forward_forward::{ForwardForward, Trial, every_label, goodness, judge};
use super::{Learner, Lesson, Pass, check_tame};
use crate::config::Config;
use crate::error::Result;
use crate::math::goodness::{Probe, Response};
use crate::math::{Dense, Layer, Scaling, Shape, Sparse};
use crate::metrics::StepReport;

pub struct DeepForwardForward;

impl Learner for DeepForwardForward {
    fn defaults(&self, config: Config) -> Config {
        let single = ForwardForward.defaults(config);
        Config { rate: single.rate.min(0.01), ..single }
    }

    fn shapes(&self, config: &Config) -> Vec<Shape> {
        // Inputs of length 1 are small. The optimiser sees them stretched to about 1 each.
        let stretch = (config.outputs as f32).sqrt();
        let later = Shape {
            scaling: Scaling { data: stretch, label: 1.0, offset: 0.0 },
            init_range: 1.0 / stretch,
            ..Shape::plain(config.outputs, config.outputs)
        };
        let mut shapes = ForwardForward.shapes(config);
        shapes.resize(config.depth, later);
        shapes
    }

    /// The goodness of all layers but the first, added up.
    fn scores(&self, config: &Config, layers: &[Layer], batch: &Sparse) -> Vec<f32> {
        let probes = every_label(config, batch);
        let first = Response::new(&layers[0], config.activation, batch, &probes);
        let mut scores = vec![0.0; probes.len()];
        for (_, response) in later_layers(config, layers, first.outputs(&layers[0], &probes), &unlabelled(probes.len()))
        {
            scores.iter_mut().zip(goodness(config, &response)).for_each(|(score, goodness)| *score += goodness);
        }
        scores
    }

    /// The first layer chooses the wrong labels and gives the error. The rest of the report is the later layers' mean.
    fn train(&self, config: &Config, layers: &mut [Layer], mut lesson: Lesson) -> Result<StepReport> {
        let trial = Trial::new(config, &layers[0], &mut lesson)?;
        let pairs = unlabelled(trial.pairs.len());
        let later = later_layers(config, layers, trial.response.outputs(&layers[0], &trial.pairs), &pairs);
        later.iter().try_for_each(|(_, response)| check_tame(&response.squares))?;

        let (pushes, _) = judge(config, &trial.pairs, &trial.goodness);
        trial.response.descend(&mut layers[0], lesson.batch, &pushes, lesson.update);
        let reports = layers[1..].iter_mut().zip(later).map(|(layer, (inputs, response))| {
            let (pushes, report) = judge(config, &pairs, &goodness(config, &response));
            response.descend(layer, &inputs, &pushes, lesson.update);
            report
        });
        Ok(StepReport { error: trial.error, ..StepReport::mean(reports) })
    }

    fn trace(&self, config: &Config, layers: &[Layer], sample: Vec<f32>) -> Vec<Pass> {
        ForwardForward.trace(config, layers, sample)
    }
}

/// Past the first layer the label is already mixed into each row.
fn unlabelled(rows: usize) -> Vec<Probe> {
    (0..rows).map(|sample| Probe { sample, label_input: None }).collect()
}

/// Carries the first layer's `outputs` onward, and returns each later layer's inputs and response.
fn later_layers(config: &Config, layers: &[Layer], mut outputs: Dense, probes: &[Probe]) -> Vec<(Sparse, Response)> {
    let pass = |layer: &Layer| {
        let inputs = outputs.to_sparse().normalised();
        let response = Response::new(layer, config.activation, &inputs, probes);
        outputs = response.outputs(layer, probes);
        (inputs, response)
    };
    layers[1..].iter().map(pass).collect()
}
