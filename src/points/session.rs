//! One learner training on points that may change as it goes.

use serde::Serialize;

use super::features::{Feature, expand};
use super::history::{History, Measure};
use super::passes::Passes;
use super::set::PointSet;
use super::split::Side;
use crate::config::ModelOptions;
use crate::data::Inputs;
use crate::error::{Error, Result, within};
use crate::math::Matrix;
use crate::model::Model;

/// Curves are measured on at most this many training points, and as many test points.
pub(super) const CURVE_POINTS: usize = 1000;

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
pub(super) struct State {
    pub model: Model,
    pub step: u32,
    /// Steps of the present run. A new one starts after a stop, and when the points or the weights are changed.
    pub run_step: u32,
    /// The next training point to show.
    pub cursor: usize,
    pub milliseconds: f64,
    /// How often the points had been replaced.
    pub edition: u32,
    pub passes: Passes,
    pub stop: Option<Stop>,
}

pub struct Session {
    pub(super) state: State,
    pub(super) history: History,
    pub(super) features: Vec<Feature>,
    pub(super) train: Side,
    pub(super) test: Side,
    pub(super) steps: u32,
    /// The sum and the number of the losses since the last recorded moment.
    pub(super) losses: (f32, f32),
    /// Milliseconds from any origin.
    pub(super) clock: fn() -> f64,
}

impl Session {
    /// A session whose runs last `steps` updates. The number of inputs follows from `features`.
    pub fn new(options: &ModelOptions, features: &[Feature], steps: u32, clock: fn() -> f64) -> Result<Self> {
        let model = Model::new(&ModelOptions { inputs: expand(&[0.0; 2], features).len(), ..options.clone() })?;
        let (passes, stop) = (Passes::default(), Some(Stop::NoPoints));
        let mut session = Self {
            state: State { model, step: 0, run_step: 0, cursor: 0, milliseconds: 0.0, edition: 0, passes, stop },
            history: History::default(),
            features: features.to_vec(),
            train: Side::default(),
            test: Side::default(),
            steps: within("steps", steps, 1..=10_000_000)?,
            losses: (0.0, 0.0),
            clock,
        };
        session.record()?;
        Ok(session)
    }

    pub fn model(&self) -> &Model {
        &self.state.model
    }

    /// Replaces the points and keeps the weights. `held_out` marks the test points.
    pub fn set_points(&mut self, points: &PointSet, held_out: &[bool]) -> Result<()> {
        let count = Inputs::Floats(&points.coordinates).rows(2)?;
        within("The number of labels", points.labels.len(), count..=count)?;
        within("The number of test marks", held_out.len(), count..=count)?;
        self.model().check_labels(&points.labels)?;
        let seed = self.model().config().seed;
        self.train = Side::new(points, |index| !held_out[index], &self.features, seed);
        self.test = Side::new(points, |index| held_out[index], &self.features, seed);
        self.state.edition += 1;
        if self.state.step == 0 && self.history.len() == 1 {
            self.history = History::default();
        }
        self.start_run();
        self.record()
    }

    /// Replaces the weights, and keeps them as a moment to come back to.
    pub fn set_layers(&mut self, layers: &[Matrix]) -> Result<()> {
        let mut model = self.model().clone();
        model.set_layers(layers)?;
        if !self.is_tame(&model) {
            return Err(Error::invalid("The weights", "small enough to compute with", "too large"));
        }
        self.state.model = model;
        self.start_run();
        self.record()
    }

    /// Lets training go on after it has stopped by itself.
    pub fn start_run(&mut self) {
        self.state.run_step = 0;
        self.state.passes = Passes::default();
        self.state.stop = (self.train.len() == 0).then_some(Stop::NoPoints);
    }

    /// Trains until `steps` are made, `milliseconds` have passed or there is a reason to stop.
    pub fn advance(&mut self, mut steps: u32, milliseconds: f64) -> Result<()> {
        let deadline = (self.clock)() + milliseconds;
        while steps > 0 && self.state.stop.is_none() {
            self.history.forget_future();
            // Moments lie close together early in a run, when most is happening.
            let due = self.history.present().step + 1 + self.state.run_step / 25;
            let stretch = due.saturating_sub(self.state.step).clamp(1, steps.min(self.longest_stretch()));
            self.learn(stretch, self.batch_size());
            steps -= stretch;
            if self.state.step >= due || self.state.stop.is_some() {
                self.record()?;
            }
            if (self.clock)() >= deadline {
                break;
            }
        }
        Ok(())
    }

    /// Goes to one of the moments on the curve. The later ones stay until training goes on from here.
    pub fn seek(&mut self, moment: usize) -> Result<()> {
        if self.state.step != self.history.present().step {
            self.record()?;
        }
        let edition = self.state.edition;
        self.history.position = moment.min(self.history.len().saturating_sub(1));
        self.state = self.history.present().clone();
        // What was true of other points, such as that all were right, need not be true of these.
        if self.state.edition != edition {
            self.state.edition = edition;
            self.start_run();
        }
        Ok(())
    }

    pub(super) fn record(&mut self) -> Result<()> {
        let (sum, count) = std::mem::take(&mut self.losses);
        let measure = Measure {
            step: self.state.step,
            loss: (count > 0.0).then(|| sum / count),
            train: self.train.accuracy(self.model(), CURVE_POINTS)?,
            test: self.test.accuracy(self.model(), CURVE_POINTS)?,
        };
        self.history.record(measure, &self.state);
        Ok(())
    }
}
