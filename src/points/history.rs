//! Moments of a session, kept for its curves and for going back.

use serde::Serialize;

use super::training::Training;

/// How a learner stood at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Measure {
    /// Updates so far
    pub step: u32,
    pub train_loss: Option<f32>,
    pub test_loss: Option<f32>,
    /// Accuracy from 0 to 1, or R² for a number target
    pub train_score: Option<f64>,
    pub test_score: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    moments: Vec<(Measure, Training)>,
    /// The moment that the session is at, or has gone on from.
    pub position: usize,
}

impl History {
    /// Adds a moment after the present one. Any that had been gone back over are forgotten.
    pub fn record(&mut self, measure: Measure, training: &Training) {
        self.forget_future();
        // A drag makes many changes with no step between them. Only the last is kept, after what training had reached.
        if self.moments.last().is_some_and(|(_, last)| last.step == training.step && last.run_step == 0) {
            self.moments.pop();
        }
        let most = (2_000_000 / training.model.parameter_count()).clamp(16, 400);
        if self.moments.len() >= most {
            // The one that a log scale would miss least.
            let place = |index: usize| f64::from(self.moments[index].0.step + 10);
            let gap = |index: usize| place(index + 1) / place(index - 1);
            let crowded = (1..most - 1).min_by(|&a, &b| gap(a).total_cmp(&gap(b)));
            self.moments.remove(crowded.unwrap_or(1));
        }
        self.position = self.moments.len();
        self.moments.push((measure, training.clone()));
    }

    pub fn forget_future(&mut self) {
        self.moments.truncate(self.position + 1);
    }

    pub fn len(&self) -> usize {
        self.moments.len()
    }

    pub fn present(&self) -> &Training {
        &self.moments[self.position].1
    }

    /// The moments up to the present one.
    pub fn so_far(&self) -> impl Iterator<Item = &Training> {
        self.moments[..=self.position].iter().map(|(_, training)| training)
    }

    pub fn curve(&self) -> Vec<Measure> {
        self.moments.iter().map(|&(measure, _)| measure).collect()
    }
}
