//! Fine-tuning on a class's own drawings, without forgetting MNIST.

use std::collections::HashSet;

use rand::RngExt;
use serde::Serialize;

use super::drawings::{Drawing, Drawings};
use super::{CLASSES, Image, check_reads_digits, images_of};
use crate::data::PIXELS;
use crate::{Augment, Dataset, Error, FitOptions, LearnerKind, Model, ModelOptions, Result, Schedule, random};

/// Of each digit's drawings, every fourth is kept back for scoring. The first three are always learnt.
const HOLD_OUT_EVERY: usize = 4;
/// The images from the old training set that are mixed in, so that they are not forgotten.
const REMINDERS: usize = 20_000;
/// A drawing is shown this often, while that keeps drawings within a fifth of the mix.
const SHOWINGS: usize = 100;
/// Small steps keep the model near to what it knew.
const SHARE_OF_RATE: f64 = 0.1;

/// The share of some images that were misread, before and after.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Change {
    pub images: usize,
    pub before: f64,
    pub after: f64,
}

/// What fine-tuning did.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Marks {
    pub learnt: Change,
    /// Absent until some digit has four drawings.
    pub held_out: Option<Change>,
    pub test: Change,
    /// Drawings that are test images. They are never learnt, or the test would be no test.
    pub left_out: usize,
}

/// A copy of `model` that has also learnt `drawings`, and how the two compare. `train` and `test` are MNIST's halves.
pub fn fine_tune(model: &Model, drawings: &Drawings, train: &Dataset, test: &Dataset) -> Result<(Model, Marks)> {
    check_reads_digits(model)?;
    let test_images: HashSet<&Image> = images_of(test)?.iter().collect();
    let (left_out, own): (Vec<_>, Vec<_>) = drawings.all().iter().partition(|one| test_images.contains(&one.image));
    let (learnt, held_out) = split(own);
    if learnt.is_empty() {
        return Err(Error::invalid("The number of drawings that are not test images", "at least 1", 0));
    }

    let config = *model.config();
    let mix = mix(&learnt, train, config.seed)?;
    let mut taught = continued(model, SHARE_OF_RATE)?;
    // A perceptron has no room to learn shifted digits as well.
    let augment = if config.learner == LearnerKind::Perceptron { Augment::None } else { Augment::Jitter };
    taught.fit(&mix, &FitOptions { epochs: Some(1), augment: Some(augment), ..FitOptions::default() })?;

    let change = |data: &Dataset| -> Result<Change> {
        Ok(Change { images: data.rows(), before: model.evaluate(data)?.error, after: taught.evaluate(data)?.error })
    };
    let marks = Marks {
        learnt: change(&dataset(learnt.iter().map(labelled))?)?,
        held_out: if held_out.is_empty() { None } else { Some(change(&dataset(held_out.iter().map(labelled))?)?) },
        test: change(test)?,
        left_out: left_out.len(),
    };
    Ok((taught, marks))
}

/// A copy of `model` for further training, with steps that are this share of its own and then fall to nothing.
pub(super) fn continued(model: &Model, share_of_rate: f64) -> Result<Model> {
    let config = *model.config();
    let (rate, schedule) = (Some((config.rate * share_of_rate).max(1e-9)), Some(Schedule::Linear));
    model.with_options(&ModelOptions { rate, schedule, weight_decay: Some(0.0), ..config.into() })
}

/// The drawings, several times over, and images drawn at random from `train`.
fn mix(drawings: &[&Drawing], train: &Dataset, seed: u32) -> Result<Dataset> {
    let old = images_of(train)?;
    let mut random = random::stream(seed, "reminders", 0);
    let reminders = (0..REMINDERS).map(|_| {
        let row = random.random_range(0..train.rows() as u32) as usize;
        (&old[row][..], train.labels()[row])
    });
    let showings = (drawings.len() * SHOWINGS).min(REMINDERS / 4).max(drawings.len());
    dataset(reminders.chain(drawings.iter().cycle().take(showings).map(labelled)))
}

/// The drawings to learn from, and those to keep back.
fn split(drawings: Vec<&Drawing>) -> (Vec<&Drawing>, Vec<&Drawing>) {
    let mut seen = [0; CLASSES];
    drawings.into_iter().partition(|drawing| {
        let seen = &mut seen[usize::from(drawing.label)];
        *seen += 1;
        *seen % HOLD_OUT_EVERY != 0
    })
}

fn labelled<'a>(drawing: &&'a Drawing) -> (&'a [u8], u8) {
    (&drawing.image, drawing.label)
}

fn dataset<'a>(rows: impl Iterator<Item = (&'a [u8], u8)>) -> Result<Dataset> {
    let (images, labels): (Vec<_>, _) = rows.unzip();
    Dataset::from_bytes(images.concat(), labels, PIXELS)
}
