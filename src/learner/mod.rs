//! The learners: one file of equations each, behind one small interface.

pub mod associator;
pub(crate) mod deep;
pub(crate) mod forward_forward;
pub(crate) mod mlp;
pub(crate) mod perceptron;

use crate::config::{Config, LearnerKind};
use crate::data::Targets;
use crate::error::{Error, Result};
use crate::math::{Layer, Sparse, Update};
use crate::metrics::StepReport;
use crate::random::Random;

/// A learner is only equations. The model keeps its layers, and has checked all that it passes in.
pub(crate) trait Learner {
    /// A score for each row of `x` and each class, row-major. The highest wins.
    fn scores(&self, config: &Config, layers: &[Layer], x: &Sparse) -> Vec<f32>;

    /// How wrong the `scores` of one row are, for the target of that `row`.
    fn loss(&self, config: &Config, scores: &[f32], targets: Targets, row: usize) -> f32;

    /// One update. If it fails, `layers` must be as they were.
    fn train(&self, config: &Config, layers: &mut [Layer], batch: Batch, update: Update) -> Result<StepReport>;
}

pub(crate) fn learner(config: &Config) -> &'static dyn Learner {
    match config.learner {
        LearnerKind::ForwardForward if config.depth > 1 => &deep::DeepForwardForward,
        LearnerKind::ForwardForward => &forward_forward::ForwardForward,
        LearnerKind::Mlp => &mlp::Mlp,
        LearnerKind::Perceptron => &perceptron::Perceptron,
    }
}

/// The samples of one update.
pub(crate) struct Batch<'a> {
    pub x: &'a Sparse,
    pub targets: Targets<'a>,
    /// For drawing wrong labels.
    pub random: Random,
}

/// Refuses to go on while an update still could not overflow. NaN fails the comparison too.
fn check_not_diverged(scores: &[f32]) -> Result<()> {
    if scores.iter().all(|score| score.abs() < 1e18) { Ok(()) } else { Err(Error::Diverged) }
}
