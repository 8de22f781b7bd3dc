//! A model being trained: which points come next, at what rate, and when to stop.

use serde::Serialize;

use super::hand::SwitchedOff;
use super::passes::Passes;
use super::setup::Plan;
use super::split::Side;
use crate::config::LearnerKind;
use crate::data::Inputs;
use crate::error::Result;
use crate::model::Model;

/// Why training has stopped by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Stop {
    /// The run has had all its steps.
    Finished,
    /// A perceptron has been through every point without a mistake.
    Settled,
    /// A perceptron has the weights that it had this many steps ago, so it will repeat them for ever.
    Cycle { steps: usize },
    /// One more step would take the scores out of range.
    Diverged,
    /// There is nothing to train on.
    NoPoints,
}

/// All that going back in time restores.
#[derive(Clone, Debug)]
pub(super) struct Training {
    pub model: Model,
    pub step: u32,
    /// Steps of the present run. A new one starts after a stop, and when the points or the weights are changed.
    pub run_step: u32,
    /// The next training point to show.
    pub cursor: usize,
    pub milliseconds: f64,
    pub stop: Option<Stop>,
    pub switched_off: Vec<SwitchedOff>,
    /// How often the points had been replaced.
    pub edition: u32,
    steps: u32,
    passes: Passes,
}

impl Training {
    pub fn new(plan: &Plan) -> Result<Self> {
        Ok(Self {
            model: Model::new(&plan.config.into())?,
            step: 0,
            run_step: 0,
            cursor: 0,
            milliseconds: 0.0,
            stop: None,
            switched_off: Vec::new(),
            edition: 0,
            steps: plan.steps,
            passes: Passes::default(),
        })
    }

    pub fn is_perceptron(&self) -> bool {
        self.model.config().learner == LearnerKind::Perceptron
    }

    pub fn start_run(&mut self, train: &Side) {
        self.run_step = 0;
        self.passes = Passes::default();
        self.stop = (train.len() == 0).then_some(Stop::NoPoints);
    }

    /// The perceptron rule takes one point a step.
    fn batch_size(&self, train: &Side) -> usize {
        if self.is_perceptron() { 1 } else { self.model.config().batch_size.min(train.len()) }
    }

    /// The steps in a run. A perceptron's are single points, so it gets enough of them for some passes.
    fn run_length(&self, train: &Side) -> u32 {
        if self.is_perceptron() { self.steps.max(20 * train.len() as u32) } else { self.steps }
    }

    pub fn share_of_rate(&self, train: &Side) -> f64 {
        self.model.config().schedule.share_of_rate(self.run_step.into(), self.run_length(train).into())
    }

    /// About as many steps as take a millisecond or two.
    pub fn longest_stretch(&self, train: &Side) -> u32 {
        (2_000_000 / (self.batch_size(train).max(1) * (self.model.parameter_count() + 500))).max(1) as u32
    }

    /// Whether the scores are in range, even far out where the map ends.
    pub fn has_usable_scores(&self) -> bool {
        let width = self.model.config().inputs;
        let corners = [[4.0, 4.0], [4.0, -4.0], [-4.0, 4.0], [-4.0, -4.0]];
        let rows: Vec<f32> = corners.iter().flat_map(|corner| corner.iter().cycle().take(width)).copied().collect();
        let scores = self.model.goodness(Inputs::Floats(&rows));
        scores.is_ok_and(|scores| scores.iter().all(|score| score.abs() < 1e15))
    }

    /// Makes up to `steps` updates. If they diverge, it ends on the last weights that were in range.
    pub fn learn(&mut self, train: &Side, steps: u32) {
        let before = self.clone();
        let outcome = (0..steps).try_for_each(|_| self.update(train));
        if outcome.is_ok() && self.has_usable_scores() {
            return;
        }
        *self = before;
        if steps == 1 {
            self.stop = Some(Stop::Diverged);
        } else {
            (0..steps).for_each(|_| self.learn(train, 1));
        }
    }

    fn update(&mut self, train: &Side) -> Result<()> {
        if self.stop.is_some() {
            return Ok(());
        }
        let (length, batch_size) = (self.run_length(train), self.batch_size(train));
        let batch = train.batch((self.cursor..self.cursor + batch_size).map(|row| row % train.len()));
        let inputs = Inputs::Floats(&batch.inputs).sparse(0..batch_size, train.width);
        let report = self.model.learn(&inputs, batch.targets(), self.share_of_rate(train))?;
        self.silence()?;

        self.cursor = (self.cursor + batch_size) % train.len();
        self.step += 1;
        self.run_step += 1;
        if self.is_perceptron() {
            self.stop = self.passes.note(&self.model, report.loss > 0.0, train.len());
        }
        self.stop = self.stop.or((self.run_step >= length).then_some(Stop::Finished));
        Ok(())
    }
}
