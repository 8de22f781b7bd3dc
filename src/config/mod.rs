//! A model's settings: the options that a caller gives, checked once and filled in with the learner's defaults.

mod choices;
mod defaults;
mod hidden;
mod shapes;

use serde::{Deserialize, Serialize};

pub use self::choices::{Goodness, LearnerKind, Loss, Recipe, Schedule, Scoring, Task, WrongLabel};
pub(crate) use self::defaults::{Blend, PERCEPTRON_RATE};
pub use self::hidden::Hidden;
pub use crate::data::Features;
use crate::data::PIXELS;
use crate::error::{Error, Result, within};
use crate::math::{Activation, Optimiser, WIDTH};

/// Declares each optional setting once, with its range, for both [`ModelOptions`] and [`Config`].
macro_rules! settings {
    ($($(#[$about:meta])* $field:ident: $kind:ident $(= $name:literal in $range:expr)?,)*) => {
        /// What to build. Whatever is left out takes a default that suits the learner and the number of inputs.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[cfg_attr(feature = "cli", derive(clap::Args))]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        pub struct ModelOptions {
            #[cfg_attr(feature = "cli", arg(skip = LearnerKind::ForwardForward))]
            pub learner: LearnerKind,
            /// Numbers in a sample
            #[cfg_attr(feature = "cli", arg(skip))]
            pub inputs: usize,
            /// Labels run from 0 to one less than this; regression needs none
            #[serde(default)]
            #[cfg_attr(feature = "cli", arg(skip))]
            pub classes: usize,
            $(
                $(#[$about])*
                #[serde(default, skip_serializing_if = "Option::is_none")]
                #[cfg_attr(feature = "cli", arg(long, allow_negative_numbers = true))]
                pub $field: Option<$kind>,
            )*
        }

        /// [`ModelOptions`], checked and complete.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        pub struct Config {
            pub learner: LearnerKind,
            pub inputs: usize,
            pub classes: usize,
            $($(#[$about])* pub $field: $kind,)*
        }

        impl From<Config> for ModelOptions {
            fn from(config: Config) -> Self {
                Self { $($field: Some(config.$field),)* ..Self::new(config.learner, config.inputs, config.classes) }
            }
        }

        impl ModelOptions {
            pub fn new(learner: LearnerKind, inputs: usize, classes: usize) -> Self {
                Self { learner, inputs, classes, $($field: None,)* }
            }

            /// An MLP that answers with a number.
            pub fn regression(inputs: usize) -> Self {
                Self { task: Some(Task::Regression), ..Self::new(LearnerKind::Mlp, inputs, 1) }
            }

            /// These options, with `fallback` filling the gaps.
            pub fn or(&self, fallback: &Self) -> Self {
                Self { $($field: self.$field.or(fallback.$field),)* ..*self }
            }

            fn over(&self, mut config: Config) -> Result<Config> {
                $(if let Some(value) = self.$field {
                    $(within($name, value, $range)?;)?
                    config.$field = value;
                })*
                Ok(config)
            }
        }
    };
}

settings! {
    /// Whether the answer is a class or a number
    task: Task,
    /// What the first layer is given
    features: Features,
    /// Outputs of each Forward-Forward layer, or the neurons of an MLP's one hidden layer
    outputs: usize = "outputs" in 1..=MAX_OUTPUTS,
    /// The neurons in each of the MLP's 0 to 6 hidden layers, in place of `outputs`
    hidden: Hidden,
    /// Forward-Forward layers; more than 1 is Hinton's deep network
    depth: usize = "depth" in 1..=8,
    /// Which layers of a deep network count when it classifies
    scoring: Scoring,
    /// Fixes the first weights and every later random draw
    seed: u32,
    /// The set of defaults for Forward-Forward
    recipe: Recipe,
    /// What an output does to its weighted sum
    activation: Activation,
    /// How squared outputs become one goodness
    goodness: Goodness,
    /// What Forward-Forward minimises
    loss: Loss,
    /// θ of the threshold, softmax and reject losses, or the sum at which a perceptron's node fires
    threshold: f64 = "threshold" in -1e6..=1e6,
    /// How the label of the bad data is drawn
    wrong_label: WrongLabel,
    /// A sample whose loss is below this is left out of the update, which saves its time
    skip_below: f64 = "skipBelow" in 0.0..=1.0,
    /// How a gradient becomes a change of weight
    optimiser: Optimiser,
    /// The learning rate; the perceptron's learning constant c
    rate: f64 = "rate" in 1e-9..=1000.0,
    /// Each update shrinks every weight by rate × this
    weight_decay: f64 = "weightDecay" in 0.0..=100.0,
    /// Each update moves every weight towards zero by rate × this, and stops there
    l1: f64 = "l1" in 0.0..=100.0,
    /// Samples an update, in a whole run
    batch_size: usize = "batchSize" in 1..=100_000,
    /// How the rate changes over a whole run
    schedule: Schedule,
    /// The first layer's weights start uniform within plus or minus this
    init_range: f64 = "initRange" in 0.0..=100.0,
    /// The optimiser sees each input times this
    input_scale: f64 = "inputScale" in 1e-6..=1000.0,
    /// The optimiser sees each label input times this
    label_scale: f64 = "labelScale" in 1e-6..=1000.0,
    /// The optimiser sees this added to each scaled input
    input_offset: f64 = "inputOffset" in -100.0..=100.0,
    /// The optimiser sees each number to predict divided by this
    target_scale: f64 = "targetScale" in 1.0..=1e12,
}

/// The most weights in a model, counted in whole panels: 400 MB with Adam's moments.
pub(crate) const MAX_WEIGHTS: usize = 1 << 25;
pub(crate) const MAX_INPUTS: usize = 65_536;
const MAX_OUTPUTS: usize = 16_384;

impl Config {
    pub fn new(options: &ModelOptions) -> Result<Self> {
        within("inputs", options.inputs, 1..=MAX_INPUTS)?;
        // Twice, because a learner's defaults may depend on the options that were given.
        let given = options.over(Self::common_defaults(options))?;
        let mut config = options.over(defaults::for_learner(given))?;

        match (config.task, config.learner, config.classes) {
            (Task::Classification, _, classes) => {
                within("classes", classes, 2..=256)?;
                config.target_scale = 1.0;
            }
            (Task::Regression, LearnerKind::Mlp, 0 | 1) => config.classes = 1,
            (Task::Regression, LearnerKind::Mlp, classes) => {
                return Err(Error::invalid("classes", "left out for regression", classes));
            }
            (Task::Regression, ..) => {
                let rule = "\"mlp\" for regression, since Forward-Forward and the perceptron only classify";
                return Err(Error::invalid("learner", rule, "another"));
            }
        }
        if config.features != Features::Pixels && config.inputs != PIXELS {
            return Err(Error::invalid("inputs", "784, a 28 × 28 image, to find edges in", config.inputs));
        }
        if config.depth > 1 && config.learner != LearnerKind::ForwardForward {
            return Err(Error::invalid("depth", "1 for this learner (an MLP takes `hidden`)", config.depth));
        }
        match (config.learner, options.hidden) {
            (LearnerKind::Mlp, Some(hidden)) => config.outputs = hidden.first().copied().unwrap_or(config.classes),
            (LearnerKind::Mlp, None) => config.hidden = Hidden::new(&[config.outputs])?,
            _ => config.hidden = Hidden::default(),
        }
        if config.optimiser == Optimiser::Sgd {
            let Config { rate, init_range, input_scale, label_scale, .. } =
                options.over(defaults::for_gradient_descent(config))?;
            config = Config { rate, init_range, input_scale, label_scale, ..config };
        }
        config.round_off();

        let shapes = config.shapes();
        let weights: u64 =
            shapes.iter().map(|shape| shape.inputs() as u64 * shape.outputs.next_multiple_of(WIDTH) as u64).sum();
        within("The number of weights (inputs × outputs)", weights, 1..=MAX_WEIGHTS as u64)?;
        Ok(config)
    }

    /// Whether it can learn to keep the goodness of a sample of no class under θ, with every label.
    pub fn learns_no_class(&self) -> bool {
        self.learner == LearnerKind::ForwardForward
            && self.depth == 1
            && matches!(self.loss, Loss::Softmax | Loss::Reject)
    }

    /// Whether the goodness of this Forward-Forward layer, counted from 0, is part of the score.
    pub fn scores_with_layer(&self, layer: usize) -> bool {
        layer > 0 || self.depth == 1 || self.scoring == Scoring::AllLayers
    }

    /// Keeps twelve decimal places, which a model file's JSON gives back exactly. An exact parser for all seventeen
    /// digits would add its tables to the page's download.
    fn round_off(&mut self) {
        let Self { threshold, skip_below, rate, weight_decay, l1, init_range, .. } = self;
        let scales = [&mut self.input_scale, &mut self.label_scale, &mut self.input_offset];
        for setting in [threshold, skip_below, rate, weight_decay, l1, init_range].into_iter().chain(scales) {
            *setting = (*setting * 1e12).round() / 1e12;
        }
    }

    fn common_defaults(options: &ModelOptions) -> Self {
        Self {
            learner: options.learner,
            inputs: options.inputs,
            classes: options.classes,
            task: Task::Classification,
            features: Features::Pixels,
            outputs: 128,
            hidden: Hidden::default(),
            depth: 1,
            scoring: Scoring::AllLayers,
            seed: 1,
            recipe: Recipe::Fast,
            activation: Activation::Relu,
            goodness: Goodness::Mean,
            loss: Loss::Contrast,
            threshold: 10.0,
            wrong_label: WrongLabel::Softmax,
            skip_below: 0.0,
            optimiser: Optimiser::Adam,
            rate: 0.01,
            weight_decay: 0.0,
            l1: 0.0,
            batch_size: 100,
            schedule: Schedule::Linear,
            init_range: 1.0 / (options.inputs as f64).sqrt(),
            input_scale: 1.0,
            label_scale: 1.0,
            input_offset: 0.0,
            target_scale: 1.0,
        }
    }
}
