//! One learner training on points that may change as it goes.

use std::rc::Rc;

use super::hand::{Neuron, Weight};
use super::history::{History, Measure};
use super::score::Scorecard;
use super::setup::{Plan, Setup};
use super::split::{Points, Side};
use super::training::{Stop, Training};
use super::verdict::Judge;
use crate::error::{Error, Result};
use crate::model::Model;

/// Curves are measured on at most this many training points, and as many test points.
pub(super) const CURVE_POINTS: usize = 750;

pub struct Session {
    pub(super) setup: Setup,
    pub(super) plan: Plan,
    pub(super) points: Points,
    pub(super) train: Rc<Side>,
    pub(super) test: Rc<Side>,
    pub(super) training: Training,
    pub(super) history: History,
    /// Where the run stands while single steps are tried out. It goes on from there, as if there had been none.
    pub(super) before_steps: Option<Training>,
    pub(super) hand_weights: Vec<(Weight, f32)>,
    /// The work towards a verdict on the present weights.
    pub(super) judge: Option<Judge>,
    /// Milliseconds from any origin.
    pub(super) clock: fn() -> f64,
}

impl Session {
    /// A session with no points yet.
    pub fn new(setup: &Setup, clock: fn() -> f64) -> Result<Self> {
        let plan = setup.plan()?;
        let mut session = Self {
            setup: setup.clone(),
            training: Training::new(&plan)?,
            plan,
            points: Points::default(),
            train: Rc::default(),
            test: Rc::default(),
            history: History::default(),
            before_steps: None,
            hand_weights: Vec::new(),
            judge: None,
            clock,
        };
        session.set_points(Points::default())?;
        Ok(session)
    }

    pub fn model(&self) -> &Model {
        &self.training.model
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn curve(&self) -> Vec<Measure> {
        self.history.curve()
    }

    /// Why training has stopped by itself, if it has.
    pub fn stop(&self) -> Option<Stop> {
        self.training.stop
    }

    /// Whether the two can be compared: they have the same points, and the same test points.
    pub fn has_the_points_of(&self, other: &Self) -> bool {
        // By their bits, since a gap is NaN, which equals nothing.
        let is_same = |a: &[f64], b: &[f64]| a.iter().map(|a| a.to_bits()).eq(b.iter().map(|b| b.to_bits()));
        let (own, others) = (&self.points, &other.points);
        own.held_out == others.held_out && own.targets == others.targets && is_same(&own.values, &others.values)
    }

    /// The model as a file. It holds the encoding, so it answers points in their own units.
    pub fn save(&self) -> Result<Vec<u8>> {
        let mut model = self.model().clone();
        model.set_encoding(self.plan.encoding.clone())?;
        if !self.setup.class_names.is_empty() {
            model.set_class_names(self.setup.class_names.clone())?;
        }
        model.save()
    }

    /// Replaces the points and keeps the weights.
    pub fn set_points(&mut self, points: Points) -> Result<()> {
        points.check(&self.plan)?;
        self.train = Rc::new(Side::new(&points, |position| !points.held_out[position], &self.plan));
        self.test = Rc::new(Side::new(&points, |position| points.held_out[position], &self.plan));
        self.points = points;
        self.training.edition += 1;
        self.start_from_here()
    }

    pub fn set_weights(&mut self, values: &[(Weight, f32)]) -> Result<()> {
        let mut changed = self.training.clone();
        changed.set_weights(values)?;
        if !changed.has_usable_scores() {
            return Err(Error::invalid("The weights", "small enough to compute with", "too large"));
        }
        self.training = changed;
        self.hand_weights.retain(|(weight, _)| values.iter().all(|(other, _)| other != weight));
        self.hand_weights.extend(values);
        self.start_from_here()
    }

    /// A neuron that is off outputs zero, and does not learn.
    pub fn switch(&mut self, neuron: Neuron, on: bool) -> Result<()> {
        self.training.switch(neuron, on)?;
        self.start_from_here()
    }

    /// Gets ready to train: after a stop, for another run.
    pub fn resume(&mut self) {
        self.take_back_steps();
        if self.training.stop.is_some() {
            self.training.start_run(&self.train);
            self.judge = None;
        }
    }

    /// Trains until `steps` are made, `milliseconds` have passed or there is a reason to stop.
    pub fn advance(&mut self, mut steps: u32, milliseconds: f64) -> Result<()> {
        let deadline = (self.clock)() + milliseconds;
        self.take_back_steps();
        while steps > 0 && self.training.stop.is_none() {
            self.history.forget_future();
            // Moments lie close together early in a run, when most is happening.
            let due = self.history.present().step + 1 + self.training.run_step / 25;
            let longest = self.training.longest_stretch(&self.train);
            let stretch = due.saturating_sub(self.training.step).clamp(1, steps.min(longest));
            let started = (self.clock)();
            self.training.learn(&self.train, stretch);
            self.training.milliseconds += (self.clock)() - started;
            steps -= stretch;
            if self.training.step >= due || self.training.stop.is_some() {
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
        self.take_back_steps();
        if self.training.step != self.history.present().step {
            self.record()?;
        }
        let edition = self.training.edition;
        self.history.position = moment.min(self.history.len() - 1);
        self.training = self.history.present().clone();
        self.judge = None;
        // What was true of other points, such as that all were right, need not be true of these.
        if self.training.edition != edition {
            self.training.edition = edition;
            self.training.start_run(&self.train);
        }
        Ok(())
    }

    /// The score of the first `most` points of a side, if it has any.
    pub(super) fn score(&self, side: &Side, most: usize) -> Result<Option<Scorecard>> {
        Ok(Scorecard::new(&side.predictions(self.model(), most)?, &self.plan.config, 1.0))
    }

    pub(super) fn record(&mut self) -> Result<()> {
        let measure = Measure {
            step: self.training.step,
            train_loss: self.train.loss(self.model(), CURVE_POINTS)?,
            test_loss: self.test.loss(self.model(), CURVE_POINTS)?,
            train_score: self.score(&self.train, CURVE_POINTS)?.map(|score| score.value),
            test_score: self.score(&self.test, CURVE_POINTS)?.map(|score| score.value),
        };
        self.history.record(measure, &self.training);
        self.judge = None;
        Ok(())
    }

    fn take_back_steps(&mut self) {
        if let Some(run) = self.before_steps.take() {
            self.training = run;
        }
    }

    fn start_from_here(&mut self) -> Result<()> {
        self.before_steps = None;
        self.training.start_run(&self.train);
        self.record()
    }
}
