//! Where a session stands, and what it makes of one point.

use serde::Serialize;

use super::hand::Neuron;
use super::history::Measure;
use super::score::Scorecard;
use super::session::Session;
use super::split::Prediction;
use super::training::Stop;
use crate::data::Inputs;
use crate::error::{Result, within};
use crate::math::scalar::argmax;
use crate::trace::Pass;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SessionStatus {
    /// Updates so far
    pub step: u32,
    /// Updates in the present run
    pub run_step: u32,
    /// Whether the weights come from single steps, which training will take back
    pub is_trying_steps: bool,
    /// Time spent on updates, without the drawing and measuring
    pub milliseconds: f64,
    pub parameters: usize,
    pub train: Option<Scorecard>,
    pub test: Option<Scorecard>,
    pub stop: Option<Stop>,
    pub switched_off: Vec<Neuron>,
    pub curve: Vec<Measure>,
    /// The place on `curve` that the session is at
    pub moment: usize,
}

/// Every number between a point and its answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspection {
    pub passes: Vec<Pass>,
    /// One for each class, or the one number in its own units
    pub scores: Vec<f32>,
    pub winner: usize,
}

impl Session {
    /// Scores are measured on at most `most` training points and `most` test points.
    pub fn status(&self, most: usize) -> Result<SessionStatus> {
        Ok(SessionStatus {
            step: self.training.step,
            run_step: self.training.run_step,
            is_trying_steps: self.before_steps.is_some(),
            milliseconds: self.training.milliseconds,
            parameters: self.model().parameter_count(),
            train: self.score(&self.train, most)?,
            test: self.score(&self.test, most)?,
            stop: self.training.stop,
            switched_off: self.training.switched_off.iter().map(|off| off.neuron).collect(),
            curve: self.history.curve(),
            moment: self.history.position,
        })
    }

    /// The answers for at most `most` training points, and then for as many test points.
    pub fn predictions(&self, most: usize) -> Result<Vec<Prediction>> {
        Ok([self.train.predictions(self.model(), most)?, self.test.predictions(self.model(), most)?].concat())
    }

    /// `row` has a value for each column, in its own units.
    pub fn inspect(&self, row: &[f64]) -> Result<Inspection> {
        let columns = self.plan.encoding.columns.len();
        within("The number of values in a point", row.len(), columns..=columns)?;
        self.inspect_inputs(&self.plan.encoding.encode(row))
    }

    pub(super) fn inspect_inputs(&self, inputs: &[f32]) -> Result<Inspection> {
        let scores = self.scores(inputs)?;
        Ok(Inspection { passes: self.model().trace(Inputs::Floats(inputs))?, winner: argmax(&scores), scores })
    }
}
