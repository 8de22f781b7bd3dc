//! Forward-Forward's defaults: the paper's recipe, and ours, which was tuned on a validation split.

use super::forward_forward::label_inputs;
use crate::config::{Config, Goodness, Loss, Recipe, Schedule, WrongLabel};
use crate::math::Activation;

pub fn defaults(config: Config) -> Config {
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
    let bounded = matches!(config.activation, Activation::Tanh | Activation::Sine);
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
        init_range: 1.0 / ((config.inputs + label_inputs(&config)) as f64).sqrt(),
        ..config
    }
}
