//! From a few drawings of each class to a whole run.

use rand::RngExt;

use super::file::{LabelledDrawing, class_names};
use super::mirror::facing_matters;
use super::{Outline, can_refuse};
use crate::data::experiment::Experiment;
use crate::data::{Features, PIXELS};
use crate::{Dataset, Error, FitOptions, LearnerKind, Loss, Model, ModelOptions, NO_CLASS, Result, random};

/// A run makes this many images a class, unless that is too few in all or for each drawing.
const IMAGES_A_CLASS: usize = 400;
const FEWEST_IMAGES: usize = 6000;
const LEAST_IMAGES_A_DRAWING: usize = 6;
/// One image in this many is a scribble, for a model that can learn "none of these".
const IMAGES_A_SCRIBBLE: usize = 5;
/// The share of warps that are mirrored too, in a project where that confuses no two classes.
const MIRRORED: f64 = 0.4;
const EPOCHS: u32 = 3;

/// Some of a project's drawings, labelled by their class's place among all its names.
#[derive(Debug, Clone)]
pub struct Examples {
    names: Vec<String>,
    outlines: Vec<Outline>,
    labels: Vec<u8>,
}

impl Examples {
    pub fn to_learn(drawings: &[LabelledDrawing]) -> Result<Self> {
        Self::of(drawings, false)
    }

    pub fn to_test(drawings: &[LabelledDrawing]) -> Result<Self> {
        Self::of(drawings, true)
    }

    fn of(drawings: &[LabelledDrawing], test: bool) -> Result<Self> {
        let mut examples = Self { names: class_names(drawings)?, outlines: Vec::new(), labels: Vec::new() };
        for drawing in drawings.iter().filter(|drawing| drawing.test == test) {
            drawing.check()?;
            let Some(outline) = Outline::new(&drawing.strokes)? else { continue };
            examples.outlines.push(outline);
            examples.labels.push(examples.names.iter().take_while(|name| **name != drawing.label).count() as u8);
        }
        Ok(examples)
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn labels(&self) -> &[u8] {
        &self.labels
    }

    /// The drawings as they are, to score a model on.
    pub fn images(&self) -> Result<Dataset> {
        Dataset::from_bytes(self.outlines.iter().flat_map(Outline::image).collect(), self.labels.clone(), PIXELS)
    }

    /// The examples that `experiment` leaves, with the labels that it gives them.
    pub fn under(&self, experiment: &Experiment) -> Result<Self> {
        let (rows, labels) = experiment.choose(&self.labels, self.names.len())?;
        let outlines = rows.iter().map(|&row| self.outlines[row].clone()).collect();
        Ok(Self { names: self.names.clone(), outlines, labels })
    }

    /// The drawings of each class that has any.
    fn by_class(&self) -> Vec<Vec<&Outline>> {
        let mut classes = vec![Vec::new(); self.names.len()];
        self.outlines.iter().zip(&self.labels).for_each(|(outline, &label)| classes[usize::from(label)].push(outline));
        classes.retain(|class| !class.is_empty());
        classes
    }

    /// A new model, the images for it to learn, and how. `options` need not have the right inputs and classes.
    pub fn plan(&self, options: &ModelOptions, warps: bool) -> Result<(Model, Dataset, FitOptions)> {
        let by_class = self.by_class();
        let classes = by_class.len();
        if classes < 2 {
            return Err(Error::invalid("The number of classes with drawings to learn", "at least 2", classes));
        }
        let options = ModelOptions { inputs: PIXELS, classes: self.names.len(), ..options.clone() };
        let mut model = Model::new(&options.or(&defaults(&options)))?;
        model.set_class_names(self.names.clone())?;

        let mut random = random::stream(model.config().seed, "symbols", 0);
        let images = (IMAGES_A_CLASS * classes).max(FEWEST_IMAGES).max(LEAST_IMAGES_A_DRAWING * self.labels.len());
        let scribbles = if can_refuse(&model) { images / IMAGES_A_SCRIBBLE } else { 0 };
        let mut pixels = Vec::with_capacity((images + scribbles) * PIXELS);
        let mut labels = Vec::with_capacity(images + scribbles);
        let mirrored = if facing_matters(&by_class) { 0.0 } else { MIRRORED };
        for row in (0..self.labels.len()).cycle().take(images) {
            let outline = &self.outlines[row];
            pixels.extend(match warps {
                true if random.random_bool(mirrored) => outline.mirrored().warped(&mut random),
                true => outline.warped(&mut random),
                false => outline.image(),
            });
            labels.push(self.labels[row]);
        }
        for _ in 0..scribbles {
            pixels.extend(Outline::scribble(&mut random).image());
        }
        labels.resize(images + scribbles, NO_CLASS);
        let fit = FitOptions { epochs: Some(EPOCHS), ..FitOptions::default() };
        Ok((model, Dataset::from_bytes(pixels, labels, PIXELS)?, fit))
    }
}

fn defaults(options: &ModelOptions) -> ModelOptions {
    let learner = options.learner;
    ModelOptions {
        features: Some(Features::Edges),
        batch_size: (learner != LearnerKind::Perceptron).then_some(32),
        loss: (learner == LearnerKind::ForwardForward && options.depth.is_none_or(|depth| depth == 1))
            .then_some(Loss::Softmax),
        ..ModelOptions::new(learner, options.inputs, options.classes)
    }
}
