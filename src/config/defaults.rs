//! Each learner's defaults: the paper's recipe, and ours, which were tuned on validation splits.

use super::{Config, Goodness, LearnerKind, Loss, Recipe, Schedule, WrongLabel};
use crate::math::{Activation, Optimiser};

/// `config` with its learner's defaults. The caller's options are laid over the result.
pub(super) fn for_learner(config: Config) -> Config {
    match config.learner {
        LearnerKind::ForwardForward if config.depth > 1 => {
            let single = forward_forward(config);
            Config { rate: single.rate.min(0.01), ..single }
        }
        LearnerKind::ForwardForward => forward_forward(config),
        LearnerKind::Mlp if config.optimiser == Optimiser::Sgd => {
            Config { rate: 0.001, input_scale: 1.0, input_offset: 0.0, ..mlp(config) }
        }
        LearnerKind::Mlp => mlp(config),
        LearnerKind::Perceptron => perceptron(config),
    }
}

fn forward_forward(config: Config) -> Config {
    let points = Config { outputs: 32, activation: Activation::LeakyRelu, goodness: Goodness::Sum, ..config };
    match (config.recipe, config.has_many_inputs()) {
        (Recipe::Fast, true) => fast_for_images(config),
        (Recipe::Fast, false) => {
            Config { rate: 0.1, batch_size: 64, init_range: 1.0, input_scale: 3.0, label_scale: 3.0, ..points }
        }
        (Recipe::Paper, true) => {
            let (mean, deviation) = (0.1307, 0.3081);
            let scale = 1.0 / deviation;
            paper(Config { input_scale: scale, label_scale: scale, input_offset: -mean * scale, ..config })
        }
        (Recipe::Paper, false) => paper(points),
    }
}

fn fast_for_images(config: Config) -> Config {
    // Bounded outputs keep a mean of squares under 1, too little for the loss to tell good from bad, so they are
    // summed. A sum is far larger than a mean, and wants smaller weights and steps.
    let bounded = matches!(config.activation, Activation::Tanh | Activation::Sine | Activation::Sigmoid);
    let goodness = if bounded { Goodness::Sum } else { config.goodness };
    let size = if goodness == Goodness::Sum { 0.1 } else { 1.0 };
    Config {
        goodness,
        rate: 0.01 * size,
        weight_decay: 0.04,
        skip_below: 0.02,
        init_range: 2.8 * size / (config.inputs as f64).sqrt(),
        input_scale: 3.25,
        label_scale: 18.0,
        input_offset: -0.3,
        ..config
    }
}

fn paper(config: Config) -> Config {
    Config {
        loss: Loss::Threshold,
        wrong_label: WrongLabel::Uniform,
        rate: 0.0003,
        batch_size: 10,
        schedule: Schedule::Constant,
        init_range: 1.0 / ((config.inputs + config.label_inputs()) as f64).sqrt(),
        ..config
    }
}

fn mlp(config: Config) -> Config {
    if config.has_many_inputs() {
        Config {
            rate: 0.007,
            weight_decay: 0.12,
            skip_below: 0.01,
            init_range: 2.0 / (config.inputs as f64).sqrt(),
            input_scale: 2.0,
            input_offset: -0.18,
            ..config
        }
    } else {
        Config {
            outputs: 32,
            activation: Activation::LeakyRelu,
            rate: 0.03,
            batch_size: 64,
            init_range: 1.0,
            input_scale: 3.0,
            ..config
        }
    }
}

/// The perceptron's learning constant c.
pub(crate) const PERCEPTRON_RATE: f64 = 0.1;

fn perceptron(config: Config) -> Config {
    // Images are never quite separable, and with a constant c the last few mistakes decide the result.
    let schedule = if config.has_many_inputs() { Schedule::Linear } else { Schedule::Constant };
    Config {
        outputs: config.label_inputs(),
        threshold: 0.0,
        rate: PERCEPTRON_RATE,
        init_range: 0.0,
        schedule,
        ..config
    }
}
