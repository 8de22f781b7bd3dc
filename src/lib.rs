//! Forward-Forward perceptrons and their rivals: the core of the Goodness playground.
//!
//! One matrix learns XOR, with no backpropagation:
//!
//! ```
//! use goodness::{Dataset, FitOptions, LearnerKind, Model, ModelOptions};
//!
//! let corners = vec![0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0];
//! let xor = Dataset::from_floats(corners, vec![0, 1, 1, 0], 2)?;
//!
//! let mut model = Model::new(&ModelOptions::new(LearnerKind::ForwardForward, 2, 2))?;
//! model.fit(&xor, &FitOptions::default())?;
//! assert_eq!(model.classify(xor.inputs())?, [0, 1, 1, 0]);
//!
//! let copy = Model::load(&model.save()?)?;
//! assert_eq!(copy.goodness(xor.inputs())?, model.goodness(xor.inputs())?);
//! # Ok::<(), goodness::Error>(())
//! ```
//!
//! The feature `threads` shares each layer among all cores, `read-tables` adds `Table::read`, and `cli` adds the
//! `goodness` command.

mod choice;
mod config;
pub mod data;
pub mod digits;
pub mod error;
pub mod export;
mod ink;
mod learner;
mod math;
mod metrics;
mod model;
mod model_file;
pub mod points;
pub mod preset;
pub mod random;
pub mod table;
mod trace;
mod train;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod worked_update;

pub use config::{
    Config, Features, Goodness, Hidden, LearnerKind, Loss, ModelOptions, Recipe, Schedule, Scoring, Task, WrongLabel,
};
pub use data::{Augment, Dataset, Inputs, NO_CLASS, OwnedInputs, OwnedTargets, Targets};
pub use error::{Error, Result};
pub use ink::{reading, symbols};
pub use learner::associator::{Associator, AssociatorOptions};
pub use math::{Activation, Matrix, Optimiser};
pub use metrics::{Evaluation, StepReport};
pub use model::Model;
pub use model_file::Precision;
pub use trace::{LayerTrace, Pass};
pub use train::{FitOptions, Progress, Run};
pub use worked_update::{LayerUpdate, WorkedPass, WorkedUpdate};
