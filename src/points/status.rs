//! Where a session stands.

use serde::Serialize;

use super::diagnosis::Diagnosis;
use super::history::Measure;
use super::session::{Session, Stop};
use crate::error::Result;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SessionStatus {
    /// Updates so far
    pub step: u32,
    /// Updates in the present run
    pub run_step: u32,
    /// Time spent on updates, without the drawing and measuring
    pub milliseconds: f64,
    pub parameters: usize,
    /// Accuracy on the training points, from 0 to 1
    pub train: Option<f64>,
    /// Accuracy on the test points
    pub test: Option<f64>,
    pub stop: Option<Stop>,
    pub diagnosis: Option<Diagnosis>,
    pub curve: Vec<Measure>,
    /// The place on `curve` that the session is at
    pub moment: usize,
}

impl Session {
    /// Accuracies are measured on at most `most` training points and `most` test points.
    pub fn status(&self, most: usize) -> Result<SessionStatus> {
        let (train, test) = (self.train.accuracy(self.model(), most)?, self.test.accuracy(self.model(), most)?);
        Ok(SessionStatus {
            step: self.state.step,
            run_step: self.state.run_step,
            milliseconds: self.state.milliseconds,
            parameters: self.model().parameter_count(),
            train,
            test,
            stop: self.state.stop,
            diagnosis: self.diagnose(train, test)?,
            curve: self.history.curve(),
            moment: self.history.position,
        })
    }
}
