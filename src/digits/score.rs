//! How a model does on some labelled images: MNIST's, or a project's own.

use serde::{Deserialize, Serialize};

use super::distort::Distortion;
use super::images_of;
use crate::data::PIXELS;
use crate::data::experiment::Experiment;
use crate::{Dataset, Features, LearnerKind, Model, ModelOptions, Result};

/// How many of some images were read correctly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RightOfAll {
    pub right: usize,
    pub all: usize,
}

/// An image, with its class and the model's answer.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AnsweredImage {
    pub row: usize,
    pub truth: u8,
    pub answer: u8,
    #[serde(serialize_with = "super::as_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub image: Vec<u8>,
}

/// A model's mistakes on a test set.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mistakes {
    pub total: RightOfAll,
    pub classes: Vec<RightOfAll>,
    /// `confusion[truth][answer]` counts images.
    pub confusion: Vec<Vec<u32>>,
    /// The largest count that is off the diagonal.
    pub worst: u32,
    pub misread: Vec<AnsweredImage>,
}

impl Mistakes {
    pub fn of(model: &Model, test: &Dataset) -> Result<Self> {
        let found = model.evaluate(test)?;
        let confusion: Vec<Vec<u32>> = found.confusion.chunks(model.config().classes).map(Vec::from).collect();
        let score = |(truth, row): (usize, &Vec<u32>)| RightOfAll {
            right: row[truth] as usize,
            all: row.iter().sum::<u32>() as usize,
        };
        let misread: Vec<_> = answered(test, &found.predictions)?.filter(|one| one.truth != one.answer).collect();
        let counts = misread.iter().filter_map(|one| Some(confusion.get(one.truth as usize)?[one.answer as usize]));
        Ok(Self {
            total: RightOfAll { right: test.rows() - misread.len(), all: test.rows() },
            classes: confusion.iter().enumerate().map(score).collect(),
            worst: counts.max().unwrap_or(0),
            confusion,
            misread,
        })
    }
}

fn answered(images: &Dataset, answers: &[u8]) -> Result<impl Iterator<Item = AnsweredImage>> {
    let rows = images_of(images)?.iter().zip(images.labels()).zip(answers).enumerate();
    Ok(rows.map(|(row, ((image, &truth), &answer))| AnsweredImage { row, truth, answer, image: image.to_vec() }))
}

/// The model's answer to each of `images`.
pub fn answers(model: &Model, images: &Dataset) -> Result<Vec<AnsweredImage>> {
    Ok(answered(images, &model.classify(images.inputs())?)?.collect())
}

/// A distorted copy of `images`, each with noise of its own.
pub fn distorted(images: &Dataset, distortion: &Distortion) -> Result<Dataset> {
    let each = images_of(images)?.iter().zip(0..).map(|(image, seed)| distortion.apply(image, seed));
    Dataset::from_bytes(each.collect::<Result<Vec<_>>>()?.into_flattened(), images.labels().to_vec(), PIXELS)
}

/// The switches of the Experiment panel.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Switches {
    pub learner: LearnerKind,
    pub edges: bool,
    pub warps: bool,
}

impl Switches {
    /// The seed is fixed, so that a change in the score comes from the data or a switch.
    pub fn options(&self, classes: usize) -> ModelOptions {
        let features = Some(if self.edges { Features::Edges } else { Features::Pixels });
        ModelOptions { features, seed: Some(1), ..ModelOptions::new(self.learner, PIXELS, classes) }
    }
}

/// How an experiment turned out. Each error is a share of misread images, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ExperimentErrors {
    /// The most examples that a class had.
    pub size: usize,
    /// Against the labels that the model was given, wrong ones included.
    pub train: f64,
    pub test: f64,
    /// On the test images of the class that was left short. NaN if there are none.
    pub short: f64,
}

impl ExperimentErrors {
    pub fn of(model: &Model, train: &Dataset, test: &Dataset, experiment: &Experiment) -> Result<Self> {
        let error = |score: &RightOfAll| (score.all - score.right) as f64 / score.all as f64;
        let Mistakes { total, classes, .. } = Mistakes::of(model, test)?;
        let short = experiment.short_class.and_then(|class| classes.get(usize::from(class))).map_or(f64::NAN, error);
        Ok(Self { size: experiment.per_class, train: model.evaluate(train)?.error, test: error(&total), short })
    }
}
