//! Why a run went as it did, judged from what it measured.

use serde::Serialize;

use super::session::{Session, Stop};
use crate::config::LearnerKind;
use crate::config::{Config, Goodness, Loss, ModelOptions};
use crate::data::Inputs;
use crate::error::Result;
use crate::math::Activation;

/// A training accuracy below this wants an explanation.
const POOR: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Diagnosis {
    /// The perceptron made this many mistakes in its last pass, so its weights still move.
    Restless { mistakes: usize },
    /// With no activation every boundary is straight.
    Linear,
    /// The rate is well above the `usual` one. The loss peaked at `growth` times its first value.
    RateTooHigh { growth: f32, usual: f64 },
    /// The rate is a small part of the `usual` one.
    RateTooLow { usual: f64 },
    /// So many of the first layer's outputs have a sum below zero on every point.
    Dead { dead: usize, outputs: usize },
    /// With ReLU, goodness is convex in the input, and one threshold on it cannot follow the classes.
    Convex,
    /// Goodness cannot pass `most` with this activation, and θ is no lower.
    OutOfReach { most: usize },
    /// The training points are read much better than the test points.
    Overfit,
    /// The result is poor, and none of the causes above applies.
    Stalled,
}

impl Session {
    pub(super) fn diagnose(&self, train: Option<f64>, test: Option<f64>) -> Result<Option<Diagnosis>> {
        // A run is given half its length before it is judged.
        let is_finished = self.state.stop == Some(Stop::Finished);
        let is_judged = is_finished || (self.state.stop.is_none() && self.state.run_step >= self.run_length() / 2);
        let Some(train) = train.filter(|_| is_judged) else { return Ok(None) };
        if self.is_perceptron() {
            let mistakes = self.state.passes.last_mistakes().filter(|_| is_finished);
            return Ok(mistakes.map(|mistakes| Diagnosis::Restless { mistakes }));
        }
        if train >= POOR {
            let is_overfit = is_finished && self.test.len() >= 20 && test.is_some_and(|test| test < train - 0.1);
            return Ok(is_overfit.then_some(Diagnosis::Overfit));
        }

        let config = self.model().config();
        if config.activation == Activation::Linear && config.depth == 1 {
            return Ok(Some(Diagnosis::Linear));
        }
        let has_threshold = config.learner == LearnerKind::ForwardForward && config.loss == Loss::Threshold;
        let is_bounded = matches!(config.activation, Activation::Tanh | Activation::Sine);
        let most = if config.goodness == Goodness::Sum { config.outputs } else { 1 };
        if has_threshold && is_bounded && config.threshold >= most as f64 {
            return Ok(Some(Diagnosis::OutOfReach { most }));
        }
        if !is_finished {
            return Ok(None);
        }
        let plain = ModelOptions::new(config.learner, config.inputs, config.classes);
        let usual = Config::new(&ModelOptions { depth: Some(config.depth), ..plain })?.rate;
        let is_rectified = matches!(config.activation, Activation::Relu | Activation::LeakyRelu);
        let growth = self.loss_growth();
        let outputs = self.model().layers[0].shape.outputs;
        let dead = if is_rectified { self.dead_outputs(outputs)? } else { 0 };
        Ok(Some(if config.rate > usual * if growth > 1.5 { 3.0 } else { 20.0 } {
            Diagnosis::RateTooHigh { growth, usual }
        } else if 2 * dead >= outputs {
            Diagnosis::Dead { dead, outputs }
        } else if config.rate <= usual / 10.0 {
            Diagnosis::RateTooLow { usual }
        } else if is_rectified && has_threshold && config.depth == 1 {
            Diagnosis::Convex
        } else {
            Diagnosis::Stalled
        }))
    }

    /// The highest loss so far, over the first.
    fn loss_growth(&self) -> f32 {
        let curve = self.history.curve();
        let mut losses = curve[..=self.history.position].iter().filter_map(|measure| measure.loss);
        losses.next().map_or(0.0, |first| losses.fold(first, f32::max) / first.max(1e-6))
    }

    fn dead_outputs(&self, outputs: usize) -> Result<usize> {
        let mut is_dead = vec![true; outputs];
        for row in self.train.sample(500).chunks(self.train.width) {
            for pass in self.model().trace(Inputs::Floats(row))? {
                is_dead.iter_mut().zip(&pass.layers[0].sums).for_each(|(is_dead, &sum)| *is_dead &= sum <= 0.0);
            }
        }
        Ok(is_dead.into_iter().filter(|&is_dead| is_dead).count())
    }
}
