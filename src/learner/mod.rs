//! The learners: one file each, behind one small interface.

pub mod associator;
mod deep;
mod forward_forward;
mod mlp;
mod perceptron;
mod recipes;

use serde::Serialize;

use crate::config::{Config, choice};
use crate::error::{Error, Result};
use crate::math::{Layer, Shape, Sparse, Update};
use crate::metrics::StepReport;
use crate::random::Random;

/// Makes [`LearnerKind`] from a list of `Name => equations`.
macro_rules! learners {
    ($($(#[$about:meta])* $kind:ident => $equations:expr,)*) => {
        choice! {
            /// A way to learn.
            LearnerKind { $($(#[$about])* $kind,)* }
        }

        impl LearnerKind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            fn equations(self) -> &'static dyn Learner {
                match self { $(Self::$kind => &$equations,)* }
            }
        }
    };
}

// A learner that is listed here is in the library, model files, the trainer and the points lab.
learners! {
    /// One matrix that judges a sample together with a label; several, if `depth` says so
    ForwardForward => forward_forward::ForwardForward,
    /// One hidden layer, trained by backpropagation
    Mlp => mlp::Mlp,
    /// Rosenblatt's rule
    Perceptron => perceptron::Perceptron,
}

impl Config {
    pub(crate) fn learner(&self) -> &'static dyn Learner {
        match self.learner {
            LearnerKind::ForwardForward if self.depth > 1 => &deep::DeepForwardForward,
            kind => kind.equations(),
        }
    }
}

/// A learner is only equations. The model keeps its layers, and has checked all that it passes in.
pub(crate) trait Learner {
    /// `config` with this learner's defaults. The caller's options are laid over the result.
    fn defaults(&self, config: Config) -> Config;

    /// The layers that it needs, first to last.
    fn shapes(&self, config: &Config) -> Vec<Shape>;

    /// A score for each row and class, row-major. The highest wins.
    fn scores(&self, config: &Config, layers: &[Layer], batch: &Sparse) -> Vec<f32>;

    /// One update. If it fails, `layers` must be as they were.
    fn train(&self, config: &Config, layers: &mut [Layer], lesson: Lesson) -> Result<StepReport>;

    /// Every number on the way from one sample to its scores.
    fn trace(&self, config: &Config, layers: &[Layer], sample: Vec<f32>) -> Vec<Pass>;
}

/// All that one update needs.
pub(crate) struct Lesson<'a> {
    pub batch: &'a Sparse,
    pub labels: &'a [u8],
    pub update: Update,
    pub random: Random,
}

/// One trip through the layers. Forward-Forward makes one for each label; the others make one in all.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pass {
    pub label: Option<u8>,
    pub layers: Vec<LayerTrace>,
}

/// What one layer did in a [`Pass`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LayerTrace {
    /// x, with any label inputs last
    pub inputs: Vec<f32>,
    /// z = W·x + b
    pub sums: Vec<f32>,
    /// y = f(z); a perceptron's ±1; the probabilities of the MLP's last layer
    pub outputs: Vec<f32>,
    /// Forward-Forward only
    pub goodness: Option<f32>,
}

/// Refuses to go on while an update still could not overflow. NaN fails the comparison too.
fn check_tame(scores: &[f32]) -> Result<()> {
    if scores.iter().all(|score| score.abs() < 1e18) { Ok(()) } else { Err(Error::Diverged) }
}
