//! The settings that suit tables: few rows, noisy targets and scaled inputs. `docs/tables.md` says how they were tuned.

use crate::config::{Goodness, LearnerKind, ModelOptions, Recipe, Schedule, Task};
use crate::math::{Activation, Optimiser};

const BATCH_SIZE: usize = 32;
const EPOCHS: usize = 15;
/// The steps that the general defaults are made for.
const POINT_STEPS: u32 = 4000;

/// `options` with their gaps filled for a table with this many training rows, and the steps that a run should take.
pub fn defaults(options: &ModelOptions, rows: usize) -> (ModelOptions, u32) {
    let none = ModelOptions::new(options.learner, options.inputs, options.classes);
    // These have defaults of their own.
    if options.optimiser == Some(Optimiser::Sgd) || options.recipe == Some(Recipe::Paper) {
        return (options.clone(), POINT_STEPS);
    }
    // Two inputs are points on a plane, with room for spirals. Scaled numbers spread twice as wide as the lab's points.
    if options.inputs <= 2 {
        return (options.or(&ModelOptions { input_scale: Some(1.5), ..none }), POINT_STEPS);
    }

    let steps = (EPOCHS * rows / BATCH_SIZE).clamp(300, 10_000) as u32;
    let run = ModelOptions { batch_size: Some(BATCH_SIZE), schedule: Some(Schedule::Linear), ..none };
    // The more inputs there are for each row, the easier it is to learn the rows by heart, and the more the weights
    // have to be held back. Hidden layers multiply the effect, so they share it.
    let layers = options.hidden.map_or(1, |hidden| hidden.len().max(1));
    let crowding = (options.inputs as f64 / rows.max(100) as f64).min(0.2) / layers as f64;
    let (activation, rate, weight_decay, l1, init_range) = match (options.learner, options.task) {
        (LearnerKind::Perceptron, _) => return (options.or(&run), steps),
        (LearnerKind::ForwardForward, _) => (Activation::Relu, 0.02, 3.3, 0.8, 1.0),
        (LearnerKind::Mlp, Some(Task::Regression)) => (Activation::LeakyRelu, 0.02, 6.7, 0.25, 0.4),
        (LearnerKind::Mlp, _) => (Activation::Relu, 0.01, 16.7, 0.8, 1.0),
    };
    // Bounded outputs keep a mean of squares too small to tell the labels apart.
    let is_bounded = matches!(options.activation, Some(Activation::Tanh | Activation::Sigmoid | Activation::Sine));
    let usual = ModelOptions {
        outputs: Some(32),
        activation: Some(activation),
        goodness: Some(if is_bounded { Goodness::Sum } else { Goodness::Mean }),
        rate: Some(rate),
        weight_decay: Some(weight_decay * crowding),
        l1: Some(l1 * crowding),
        skip_below: Some(0.0),
        init_range: Some(init_range / (options.inputs as f64).sqrt()),
        input_scale: Some(1.0),
        input_offset: Some(0.0),
        label_scale: Some(3.0),
        ..run
    };
    (options.or(&usual), steps)
}
