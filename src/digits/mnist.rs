//! The images that the digit lab trains and tests on.

use super::CLASSES;
use super::score::{ExperimentErrors, Switches};
use crate::data::experiment::Experiment;
use crate::{Augment, Dataset, FitOptions, LearnerKind, Model, ModelOptions, Result};

/// The neurons of an experiment's models.
const EXPERIMENT_OUTPUTS: usize = 128;

#[derive(Debug)]
pub struct Mnist {
    pub train: Dataset,
    pub test: Dataset,
    /// Every tenth test image, for figures that must be quick.
    pub sample: Dataset,
}

impl Mnist {
    pub fn new(train: Dataset, test: Dataset) -> Result<Self> {
        let sample = test.select(&(0..test.rows()).step_by(10).collect::<Vec<_>>())?;
        Ok(Self { train, test, sample })
    }

    /// Trains a new model on the images that `experiment` leaves, and scores it.
    pub fn experiment(&self, experiment: &Experiment, switches: &Switches) -> Result<ExperimentErrors> {
        let train = experiment.apply(&self.train, CLASSES)?;
        let outputs = (switches.learner != LearnerKind::Perceptron).then_some(EXPERIMENT_OUTPUTS);
        let mut model = Model::new(&ModelOptions { outputs, ..switches.options(CLASSES) })?;
        let augment = Some(if switches.warps { Augment::Warp } else { Augment::None });
        model.fit(&train, &FitOptions { augment, ..FitOptions::default() })?;
        ExperimentErrors::of(&model, &train, &self.test, experiment)
    }
}
