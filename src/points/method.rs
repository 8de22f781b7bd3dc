//! From the lab's settings, which all its learners share, to one learner's own.

use serde::{Deserialize, Serialize};

use super::features::Feature;
use crate::config::{Goodness, Hidden, LearnerKind, Loss, ModelOptions, Schedule};
use crate::error::Result;
use crate::math::{Activation, Optimiser};
use crate::preset::presets;

const DOWNHILL: &str = "downhill";
const DOWNHILL_STEPS: u32 = 30;

/// The lab's settings that say how to learn, under their keys in a link.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LearningSettings {
    pub data: String,
    pub features: Vec<Feature>,
    /// Gives the usual values
    pub preset: Option<String>,
    pub outputs: Option<usize>,
    pub hidden: Option<Hidden>,
    /// The layers of deep Forward-Forward
    pub depth: usize,
    pub activation: Option<Activation>,
    pub loss: Option<Loss>,
    pub goodness: Option<Goodness>,
    pub theta: Option<f64>,
    pub optimiser: Option<Optimiser>,
    pub schedule: Option<Schedule>,
    pub rate: Option<f64>,
    pub decay: Option<f64>,
    pub l1: Option<f64>,
    pub batch: Option<usize>,
    pub steps: Option<u32>,
    /// The perceptron's learning constant c, and the sum at which its nodes fire
    pub constant: f64,
    pub threshold: f64,
    pub seed: u32,
}

/// The part of a [`Setup`](super::Setup) that does not come from the points.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Method {
    pub options: ModelOptions,
    pub features: Vec<Feature>,
    pub steps: Option<u32>,
}

impl LearningSettings {
    /// Holds only what this learner uses, so that it changes with no other learner's settings.
    pub fn method(&self, learner: LearnerKind, is_deep: bool) -> Result<Method> {
        let none = ModelOptions { seed: Some(self.seed), ..ModelOptions::new(learner, 0, 0) };
        let shared = ModelOptions {
            activation: self.activation,
            optimiser: self.optimiser,
            rate: self.rate,
            schedule: self.schedule,
            weight_decay: self.decay,
            l1: self.l1,
            batch_size: self.batch,
            ..none
        };
        let given = match learner {
            LearnerKind::Perceptron => {
                ModelOptions { rate: Some(self.constant), threshold: Some(self.threshold), ..none }
            }
            LearnerKind::Mlp => {
                let one_layer = self.outputs.map(|outputs| Hidden::new(&[outputs])).transpose()?;
                // A line needs only one neuron.
                let usual = (self.data == "line").then(Hidden::default);
                ModelOptions { hidden: self.hidden.or(one_layer).or(usual), ..shared }
            }
            LearnerKind::ForwardForward => ModelOptions {
                outputs: self.outputs,
                depth: Some(if is_deep { self.depth } else { 1 }),
                loss: self.loss,
                goodness: self.goodness,
                threshold: self.theta,
                ..shared
            },
        };
        // In one fixed order, however a link lists them.
        let mut features = vec![Feature::Product, Feature::Squares, Feature::Sines];
        features.retain(|feature| self.features.contains(feature));
        Ok(Method {
            options: given.or(&self.preset_options(learner).unwrap_or(none)),
            features,
            steps: self.steps.or((self.preset.as_deref() == Some(DOWNHILL)).then_some(DOWNHILL_STEPS)),
        })
    }

    fn preset_options(&self, learner: LearnerKind) -> Option<ModelOptions> {
        let name = self.preset.as_deref().filter(|_| learner != LearnerKind::Perceptron)?;
        let none = ModelOptions::new(learner, 0, 0);
        if name == DOWNHILL {
            // Every step is the same plain step on all the points, so that the path shows the rate and nothing else.
            let (optimiser, schedule) = (Some(Optimiser::Sgd), Some(Schedule::Constant));
            return Some(ModelOptions { optimiser, schedule, rate: Some(0.001), batch_size: Some(128), ..none });
        }
        let model = presets().into_iter().find(|preset| preset.name == name)?.model;
        // A rival gets the preset's size, and otherwise its own best settings.
        Some(if learner == model.learner { model } else { ModelOptions { outputs: model.outputs, ..none } })
    }
}
