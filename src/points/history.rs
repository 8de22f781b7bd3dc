//! Moments of a session, kept for its curves and for going back.

use serde::Serialize;

use super::session::State;

/// How a learner stood at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Measure {
    /// Updates so far
    pub step: u32,
    /// The mean training loss since the moment before
    pub loss: Option<f32>,
    /// Accuracy on the training points, from 0 to 1
    pub train: Option<f64>,
    /// Accuracy on the test points
    pub test: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    moments: Vec<(Measure, State)>,
    /// The moment that the session is at, or has gone on from.
    pub position: usize,
}

impl History {
    /// Adds a moment after the present one. Any that had been gone back over are forgotten.
    pub fn record(&mut self, measure: Measure, state: &State) {
        self.forget_future();
        let most = (2_000_000 / state.model.parameter_count()).clamp(16, 400);
        if self.moments.len() >= most {
            // The one that a log scale would miss least.
            let place = |index: usize| f64::from(self.moments[index].0.step + 10);
            let gap = |index: usize| place(index + 1) / place(index - 1);
            let crowded = (1..most - 1).min_by(|&a, &b| gap(a).total_cmp(&gap(b)));
            self.moments.remove(crowded.unwrap_or(1));
        }
        self.position = self.moments.len();
        self.moments.push((measure, state.clone()));
    }

    pub fn forget_future(&mut self) {
        self.moments.truncate(self.position + 1);
    }

    pub fn len(&self) -> usize {
        self.moments.len()
    }

    pub fn present(&self) -> &State {
        &self.moments[self.position].1
    }

    pub fn curve(&self) -> Vec<Measure> {
        self.moments.iter().map(|&(measure, _)| measure).collect()
    }
}
