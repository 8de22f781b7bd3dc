//! Each learner's defaults: the paper's recipe, and ours, which were tuned on validation splits.
//!
//! Points and images want very different settings. So each learner has a set for either, and models of a size in
//! between get a blend: one more input never changes much.

use super::{Config, Features, Goodness, LearnerKind, Loss, Recipe, Schedule, Task, WrongLabel};
use crate::math::Activation;

/// Up to this many inputs, samples are taken to be points.
const POINT_INPUTS: usize = 32;
/// From this many, they are taken to be images.
const IMAGE_INPUTS: usize = 784;

/// The perceptron's learning constant c.
pub(crate) const PERCEPTRON_RATE: f64 = 0.1;

/// How far a number of inputs lies from points (0) to images (1).
#[derive(Clone, Copy)]
pub(crate) struct Blend(f64);

impl Blend {
    pub fn new(inputs: usize, image_inputs: usize) -> Self {
        let doublings = |inputs: usize| (inputs as f64 / POINT_INPUTS as f64).log2();
        Self((doublings(inputs) / doublings(image_inputs)).clamp(0.0, 1.0))
    }

    /// For a setting whose effect goes by ratios, such as a rate.
    pub fn geometric(self, points: f64, images: f64) -> f64 {
        points.powf(1.0 - self.0) * images.powf(self.0)
    }

    fn linear(self, points: f64, images: f64) -> f64 {
        points * (1.0 - self.0) + images * self.0
    }

    fn configs(self, points: Config, images: Config) -> Config {
        let count = |points: usize, images: usize| self.geometric(points as f64, images as f64).round() as usize;
        Config {
            outputs: count(points.outputs, images.outputs),
            batch_size: count(points.batch_size, images.batch_size),
            rate: self.geometric(points.rate, images.rate),
            init_range: self.geometric(points.init_range, images.init_range),
            input_scale: self.geometric(points.input_scale, images.input_scale),
            label_scale: self.geometric(points.label_scale, images.label_scale),
            input_offset: self.linear(points.input_offset, images.input_offset),
            weight_decay: self.linear(points.weight_decay, images.weight_decay),
            skip_below: self.linear(points.skip_below, images.skip_below),
            ..if self.0 < 1.0 { points } else { images }
        }
    }
}

/// `config` with its learner's defaults. The caller's options are laid over the result.
pub(super) fn for_learner(config: Config) -> Config {
    let blend = Blend::new(config.inputs, IMAGE_INPUTS);
    match (config.learner, config.recipe) {
        (LearnerKind::ForwardForward, Recipe::Fast) => fast(config, blend),
        (LearnerKind::ForwardForward, Recipe::Paper) => paper(config, blend),
        (LearnerKind::Mlp, _) => mlp(config, blend),
        (LearnerKind::Perceptron, _) => perceptron(config),
    }
}

fn forward_forward_for_points(config: Config) -> Config {
    Config { outputs: 32, activation: Activation::LeakyRelu, goodness: Goodness::Sum, ..config }
}

fn fast(config: Config, blend: Blend) -> Config {
    let points = Config {
        rate: if config.depth > 1 { 0.03 } else { 0.1 },
        batch_size: 64,
        init_range: 1.0,
        input_scale: 3.0,
        label_scale: 3.0,
        ..forward_forward_for_points(config)
    };
    // Bounded outputs keep a mean of squares under 1, too little for the loss to tell the labels apart, so they are
    // summed. A sum is far larger than a mean, and wants smaller weights and steps.
    let bounded = matches!(config.activation, Activation::Tanh | Activation::Sigmoid | Activation::Sine);
    let goodness = if bounded || config.inputs < IMAGE_INPUTS { Goodness::Sum } else { config.goodness };
    let size = if goodness == Goodness::Sum { 0.1 } else { 1.0 };
    let images = Config {
        goodness,
        rate: 0.01 * size * flatness(config.activation),
        weight_decay: 0.04,
        skip_below: 0.02,
        init_range: 2.8 * size / (config.inputs as f64).sqrt(),
        input_scale: 3.25,
        label_scale: 18.0,
        input_offset: -0.3,
        ..config
    };
    blend.configs(points, for_features(images))
}

fn paper(config: Config, blend: Blend) -> Config {
    let paper = Config {
        loss: Loss::Threshold,
        wrong_label: WrongLabel::Uniform,
        rate: 0.0003,
        batch_size: 10,
        schedule: Schedule::Constant,
        init_range: 1.0 / ((config.inputs + config.label_inputs()) as f64).sqrt(),
        ..config
    };
    // MNIST's pixels have this mean and standard deviation.
    let (mean, deviation) = (0.1307, 0.3081);
    let scale = 1.0 / deviation;
    let images = Config { input_scale: scale, label_scale: scale, input_offset: -mean * scale, ..paper };
    blend.configs(forward_forward_for_points(paper), images)
}

fn mlp(config: Config, blend: Blend) -> Config {
    let points = Config {
        outputs: 32,
        activation: Activation::LeakyRelu,
        rate: 0.03,
        batch_size: 64,
        init_range: 1.0,
        input_scale: 3.0,
        ..config
    };
    let images = Config {
        rate: 0.007,
        weight_decay: 0.12,
        // How small a squared error is depends on its units.
        skip_below: if config.task == Task::Classification { 0.01 } else { 0.0 },
        init_range: 2.0 / (config.inputs as f64).sqrt(),
        input_scale: 2.0,
        input_offset: -0.18,
        ..config
    };
    blend.configs(points, for_features(images))
}

/// Edges are fainter than pixels, and more of them are lit.
fn for_features(images: Config) -> Config {
    match images.features {
        Features::Pixels => images,
        Features::Edges => {
            Config { input_scale: 1.85 * images.input_scale, input_offset: 2.3 * images.input_offset, ..images }
        }
    }
}

fn perceptron(config: Config) -> Config {
    // Images are never quite separable, and with a constant c the last few mistakes decide the result.
    let schedule = if config.inputs >= POINT_INPUTS { Schedule::Linear } else { Schedule::Constant };
    let outputs = config.label_inputs();
    Config { outputs, threshold: 0.0, rate: PERCEPTRON_RATE, init_range: 0.0, schedule, ..config }
}

/// `config`, whose sizes are settled, with the defaults of plain gradient descent. Adam's steps have the same length
/// whatever the gradient. These grow with it, so the rate has to allow for all that makes the gradient large.
pub(super) fn for_gradient_descent(config: Config) -> Config {
    let blend = Blend::new(config.inputs, IMAGE_INPUTS);
    let widest = config.hidden.iter().copied().max().unwrap_or(1) as f64;
    let (points, images) = match (config.learner, config.task) {
        (LearnerKind::Perceptron, _) => return config,
        (LearnerKind::ForwardForward, _) if config.recipe == Recipe::Paper => return config,
        (LearnerKind::ForwardForward, _) => (
            // Against θ, the gradients of the true and the wrong label cancel less.
            if matches!(config.loss, Loss::Softmax | Loss::Reject) { 0.32 } else { 0.64 },
            if config.goodness == Goodness::Sum { 0.003 } else { 0.3 },
        ),
        (LearnerKind::Mlp, Task::Classification) => (0.64 * (32.0 / widest).sqrt().min(1.0), 0.5),
        (LearnerKind::Mlp, Task::Regression) => (2.0 / (widest + 8.0), 0.002),
    };
    let more_inputs = (4.0 / (config.inputs.min(POINT_INPUTS) + 2) as f64).min(1.0);
    let mut rate = blend.geometric(points * more_inputs, images);
    if config.hidden.len() > 1 {
        rate *= 0.3;
    }
    match (config.activation, config.task) {
        (Activation::Linear, _) if !config.hidden.is_empty() || config.learner != LearnerKind::Mlp => rate *= 0.3,
        (activation, Task::Classification) => rate *= flatness(activation),
        _ => {}
    }

    // Points are left unscaled, so that each change is just −rate × gradient. The weights start as large as with Adam;
    // for regression, whose gradient has no bound, half as large.
    let unscale = blend.geometric(3.0, 1.0);
    Config {
        // The gradient is a sum over the batch.
        rate: rate / config.batch_size as f64,
        init_range: config.init_range * if config.task == Task::Regression { unscale / 2.0 } else { unscale },
        input_scale: config.input_scale / unscale,
        label_scale: if config.learner == LearnerKind::Mlp { config.label_scale } else { config.label_scale / unscale },
        ..config
    }
}

/// The sigmoid is much flatter than the other activations, and needs longer steps.
fn flatness(activation: Activation) -> f64 {
    if activation == Activation::Sigmoid { 3.0 } else { 1.0 }
}
