//! Control runs: the same learner on the same points with one thing changed, to see whether that thing matters.

use std::rc::Rc;

use serde::Serialize;

use super::hand::{Neuron, Weight};
use super::score::Scorecard;
use super::session::Session;
use super::setup::{Plan, Setup};
use super::split::{Prediction, Side};
use super::training::{Stop, Training};
use crate::config::{Hidden, LearnerKind, Loss, ModelOptions};
use crate::error::Result;
use crate::math::{Activation, Optimiser};

/// A control run is no longer than this, so that it is quick.
const MOST_STEPS: u32 = 4000;

/// The one thing that a control run does differently.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "to", rename_all = "kebab-case")]
pub enum Variation {
    Activation(Activation),
    Rate(f64),
    Decay(f64),
    L1(f64),
    Loss(Loss),
    Optimiser(Optimiser),
    Hidden(Hidden),
    /// Forward-Forward's neurons in a layer.
    Outputs(usize),
    Batch(usize),
    Steps(u32),
    /// Backpropagation with a hidden layer, in place of the perceptron.
    Backpropagation,
    NoHandWeights,
    AllNeuronsOn,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Control {
    pub change: Variation,
    pub score: Scorecard,
}

/// Points to train on, and points to score the result on.
pub(super) type Split = (Rc<Side>, Rc<Side>);

/// A run from the starting weights on each of several splits, made a little at a time.
pub(super) struct Experiment {
    pub change: Option<Variation>,
    plan: Plan,
    hand_weights: Vec<(Weight, f32)>,
    switched_off: Vec<Neuron>,
    splits_done: usize,
    training: Option<Training>,
    predictions: Vec<Prediction>,
}

impl Experiment {
    /// With no `change`, it repeats what the session did.
    pub fn new(session: &Session, change: Option<Variation>) -> Result<Self> {
        let mut setup = session.setup.clone();
        let mut hand_weights = session.hand_weights.clone();
        let mut switched_off: Vec<Neuron> = session.training.switched_off.iter().map(|off| off.neuron).collect();
        if let Some(change) = change {
            setup.steps = Some(session.plan.steps.min(MOST_STEPS));
            let options = &mut setup.options;
            match change {
                Variation::Activation(to) => options.activation = Some(to),
                Variation::Rate(to) => options.rate = Some(to),
                Variation::Decay(to) => options.weight_decay = Some(to),
                Variation::L1(to) => options.l1 = Some(to),
                Variation::Loss(to) => options.loss = Some(to),
                Variation::Optimiser(to) => options.optimiser = Some(to),
                Variation::Hidden(to) => options.hidden = Some(to),
                Variation::Outputs(to) => options.outputs = Some(to),
                Variation::Batch(to) => options.batch_size = Some(to),
                Variation::Steps(to) => setup.steps = Some(to),
                Variation::Backpropagation => {
                    *options = ModelOptions { seed: options.seed, ..ModelOptions::new(LearnerKind::Mlp, 0, 0) };
                    hand_weights.clear();
                }
                Variation::NoHandWeights => hand_weights.clear(),
                Variation::AllNeuronsOn => switched_off.clear(),
            }
        }
        let plan = setup.plan()?;
        Ok(Self { change, plan, hand_weights, switched_off, splits_done: 0, training: None, predictions: Vec::new() })
    }

    /// Trains for a millisecond or two. Returns whether every split is done.
    pub fn advance(&mut self, splits: &[Split]) -> Result<bool> {
        let Some((train, test)) = splits.get(self.splits_done) else { return Ok(true) };
        let mut training = self.training.take().map_or_else(|| self.start(), Ok)?;
        training.learn(train, training.longest_stretch(train));
        match training.stop {
            None => self.training = Some(training),
            // A control that blows up has no score.
            Some(Stop::Diverged) if self.change.is_some() => {
                self.predictions.clear();
                self.splits_done = splits.len();
            }
            Some(_) => {
                self.predictions.extend(test.predictions(&training.model, usize::MAX)?);
                self.splits_done += 1;
            }
        }
        Ok(false)
    }

    pub fn score(&self) -> Option<Scorecard> {
        // Folds train on each other's points, so a pattern that is there by luck helps them all: each point proves less.
        let worth = if self.splits_done > 1 { 0.5 } else { 1.0 };
        Scorecard::new(&self.predictions, &self.plan.config, worth)
    }

    fn start(&self) -> Result<Training> {
        let mut training = Training::new(&self.plan)?;
        if !self.hand_weights.is_empty() {
            training.set_weights(&self.hand_weights)?;
        }
        for &neuron in &self.switched_off {
            training.switch(neuron, false)?;
        }
        Ok(training)
    }
}

impl Session {
    /// What is worth a control run: each setting that is not the usual one, and the common cures for the symptoms.
    pub(super) fn suspects(&self, is_overfit: bool) -> Result<Vec<Variation>> {
        if self.training.is_perceptron() {
            return Ok(vec![Variation::Backpropagation]);
        }
        let config = self.plan.config;
        let plain = ModelOptions { depth: Some(config.depth), ..ModelOptions::new(config.learner, 0, 0) };
        let plan_with = |options| Setup { options, steps: None, ..self.setup.clone() }.plan();
        let Plan { config: usual, steps, .. } = plan_with(plain)?;
        // The usual rate depends on the optimiser, the batch and the layers.
        let usual_rate = plan_with(ModelOptions { rate: None, ..self.setup.options.clone() })?.config.rate;
        let has_diverged = self.training.stop == Some(Stop::Diverged);
        let is_mlp = config.learner == LearnerKind::Mlp;
        let suspects = [
            (config.activation != usual.activation, Variation::Activation(usual.activation)),
            (config.rate != usual_rate, Variation::Rate(usual_rate)),
            (has_diverged && config.rate <= usual_rate, Variation::Rate((config.rate / 10.0).max(1e-9))),
            (config.weight_decay != usual.weight_decay, Variation::Decay(usual.weight_decay)),
            (is_overfit && config.weight_decay < 1.0, Variation::Decay(1.0)),
            (config.l1 != usual.l1, Variation::L1(usual.l1)),
            (!is_mlp && config.loss != usual.loss, Variation::Loss(usual.loss)),
            (config.optimiser != usual.optimiser, Variation::Optimiser(usual.optimiser)),
            (is_mlp && config.hidden != usual.hidden, Variation::Hidden(usual.hidden)),
            (!is_mlp && config.outputs != usual.outputs, Variation::Outputs(usual.outputs)),
            (config.batch_size != usual.batch_size, Variation::Batch(usual.batch_size)),
            (self.plan.steps < steps.min(MOST_STEPS), Variation::Steps(steps.min(MOST_STEPS))),
            (!self.hand_weights.is_empty(), Variation::NoHandWeights),
            (!self.training.switched_off.is_empty(), Variation::AllNeuronsOn),
        ];
        Ok(suspects.into_iter().filter_map(|(applies, change)| applies.then_some(change)).collect())
    }
}
