//! How well a model is doing.

use serde::Serialize;

use crate::math::scalar::{argmax, argmax_except};

/// Means over the samples of an update, as the model saw them just before it. Regression has only a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StepReport {
    pub loss: f32,
    /// The goodness of the good data; for other learners, the true class's score
    pub good: f32,
    /// The goodness of the bad data; for other learners, the best wrong score
    pub bad: f32,
    /// The share of samples that were misread, from 0 to 1
    pub error: f32,
}

impl StepReport {
    /// All but the loss, for one sample.
    pub(crate) fn of_scores(scores: &[f32], label: u8) -> Self {
        let label = usize::from(label);
        let bad = scores[argmax_except(scores, label)];
        Self { loss: 0.0, good: scores[label], bad, error: f32::from(argmax(scores) != label) }
    }

    /// All zeros if there are no reports.
    pub fn mean(reports: impl IntoIterator<Item = Self>) -> Self {
        let (mut count, mut totals) = (0.0_f64, [0.0_f64; 4]);
        for Self { loss, good, bad, error } in reports {
            count += 1.0;
            totals.iter_mut().zip([loss, good, bad, error]).for_each(|(total, value)| *total += f64::from(value));
        }
        let [loss, good, bad, error] = totals.map(|total| (total / count.max(1.0)) as f32);
        Self { loss, good, bad, error }
    }
}

/// A model's answers to a whole data set. Rows with no class count in neither the error nor the confusion matrix.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    /// The share of rows that were misread, from 0 to 1.
    pub error: f64,
    /// A label for each row.
    pub predictions: Vec<u8>,
    /// `confusion[truth * classes + prediction]` counts rows.
    pub confusion: Vec<u32>,
}

impl Evaluation {
    pub(crate) fn new(predictions: Vec<u8>, labels: &[u8], classes: usize) -> Self {
        let mut confusion = vec![0; classes * classes];
        for (&truth, &prediction) in labels.iter().zip(&predictions).filter(|&(&truth, _)| usize::from(truth) < classes)
        {
            confusion[usize::from(truth) * classes + usize::from(prediction)] += 1;
        }
        let right: u32 = confusion.iter().step_by(classes + 1).sum();
        let rows: u32 = confusion.iter().sum();
        Self { error: f64::from(rows - right) / f64::from(rows.max(1)), predictions, confusion }
    }
}
