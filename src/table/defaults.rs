//! The settings that suit tables: few rows, noisy targets and scaled inputs.

use crate::config::{Goodness, LearnerKind, ModelOptions, Recipe, Schedule};
use crate::math::{Activation, Optimiser};

/// `options` with their gaps filled for a table with this many training rows, and the steps that a run should take.
pub fn defaults(options: &ModelOptions, rows: usize) -> (ModelOptions, u32) {
    let batch_size = 32;
    let mut usual = ModelOptions {
        batch_size: Some(batch_size),
        schedule: Some(Schedule::Linear),
        input_scale: Some(1.0),
        input_offset: Some(0.0),
        ..ModelOptions::new(options.learner, options.inputs, options.classes)
    };
    if options.learner != LearnerKind::Perceptron {
        usual = ModelOptions {
            outputs: Some(32),
            activation: Some(Activation::Relu),
            goodness: Some(Goodness::Mean),
            skip_below: Some(0.0),
            init_range: Some(1.0 / (options.inputs as f64).sqrt()),
            label_scale: Some(1.0),
            rate: (options.optimiser != Some(Optimiser::Sgd) && options.recipe != Some(Recipe::Paper)).then_some(0.02),
            weight_decay: Some(0.1),
            ..usual
        };
    }
    (options.or(&usual), (20 * rows / batch_size).clamp(300, 10_000) as u32)
}
