//! Fixes what a distortion breaks, by training on distorted images.

use rand::RngExt;

use super::distort::Distortion;
use super::images_of;
use super::teach::continued;
use crate::data::PIXELS;
use crate::{Dataset, FitOptions, Model, Result, random};

/// Images in the one extra epoch.
const IMAGES: usize = 30_000;
/// There is much to learn, so steps are larger than in fine-tuning.
const SHARE_OF_RATE: f64 = 0.5;

/// A copy of `model` that has also trained on images from `train`: a third plain, a third fully distorted, and a
/// third in between.
pub fn fix(model: &Model, distortion: &Distortion, train: &Dataset) -> Result<Model> {
    let plain = images_of(train)?;
    let mut random = random::stream(model.config().seed, "fix", 0);
    let mut pixels = Vec::with_capacity(IMAGES * PIXELS);
    let mut labels = Vec::with_capacity(IMAGES);
    for _ in 0..IMAGES {
        let row = random.random_range(0..train.rows() as u32) as usize;
        let share = random.random_range(-1.0..2.0f32).clamp(0.0, 1.0);
        pixels.extend(distortion.scaled(share).apply(&plain[row], random.random())?);
        labels.push(train.labels()[row]);
    }
    let mut fixed = continued(model, SHARE_OF_RATE)?;
    fixed
        .fit(&Dataset::from_bytes(pixels, labels, PIXELS)?, &FitOptions { epochs: Some(1), ..FitOptions::default() })?;
    Ok(fixed)
}
