//! The updates of a session: which points come next, at what rate, and when to stop.

use super::features::expand;
use super::session::{Session, Stop};
use crate::config::LearnerKind;
use crate::config::Schedule;
use crate::data::Inputs;
use crate::error::Result;
use crate::model::Model;

/// The corners of the widest view. Scores that are in range here are in range all over the map.
const CORNERS: [f32; 8] = [-4.0, -4.0, -4.0, 4.0, 4.0, -4.0, 4.0, 4.0];

impl Session {
    pub(super) fn is_perceptron(&self) -> bool {
        self.model().config().learner == LearnerKind::Perceptron
    }

    /// The perceptron rule takes one point a step.
    pub(super) fn batch_size(&self) -> usize {
        if self.is_perceptron() { 1 } else { self.model().config().batch_size.min(self.train.len()) }
    }

    /// The steps in a run. A perceptron's are single points, so it gets enough of them for some passes.
    pub(super) fn run_length(&self) -> u32 {
        if self.is_perceptron() { self.steps.max(20 * self.train.len() as u32) } else { self.steps }
    }

    /// About as many steps as take a millisecond or two.
    pub(super) fn longest_stretch(&self) -> u32 {
        (2_000_000 / (self.batch_size().max(1) * (self.model().parameter_count() + 500))).max(1) as u32
    }

    pub(super) fn is_tame(&self, model: &Model) -> bool {
        let scores = model.goodness(Inputs::Floats(&expand(&CORNERS, &self.features)));
        scores.is_ok_and(|scores| scores.iter().all(|score| score.abs() < 1e15))
    }

    /// Makes up to `steps` updates. If they diverge, it ends on the last weights that were in range.
    pub(super) fn learn(&mut self, steps: u32, batch_size: usize) {
        let before = (self.state.clone(), self.losses);
        let started = (self.clock)();
        let outcome = (0..steps).try_for_each(|_| self.update(batch_size));
        self.state.milliseconds += (self.clock)() - started;
        if outcome.is_ok() && self.is_tame(self.model()) {
            return;
        }
        (self.state, self.losses) = before;
        if steps == 1 {
            self.state.stop = Some(Stop::Diverged);
        } else {
            (0..steps).for_each(|_| self.learn(1, batch_size));
        }
    }

    fn update(&mut self, batch_size: usize) -> Result<()> {
        if self.state.stop.is_some() {
            return Ok(());
        }
        let (length, is_perceptron) = (self.run_length(), self.is_perceptron());
        let Self { state, train, .. } = self;
        let rows = (state.cursor..state.cursor + batch_size).map(|row| row % train.len());
        let labels: Vec<u8> = rows.clone().map(|row| train.labels[row]).collect();
        let share_of_rate = match state.model.config().schedule {
            Schedule::Constant => 1.0,
            Schedule::Linear => 1.0 - f64::from(state.run_step) / f64::from(length),
        };
        let batch = Inputs::Floats(&train.inputs).sparse(rows, train.width);
        let report = state.model.learn(&batch, &labels, share_of_rate.max(0.0))?;

        self.losses = (self.losses.0 + report.loss, self.losses.1 + 1.0);
        state.cursor = (state.cursor + batch_size) % train.len();
        state.step += 1;
        state.run_step += 1;
        if is_perceptron {
            state.stop = state.passes.note(&state.model, report.loss > 0.0, train.len());
        }
        state.stop = state.stop.or((state.run_step >= length).then_some(Stop::Finished));
        Ok(())
    }
}
