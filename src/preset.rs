//! Named set-ups that are known to work.

use serde::Serialize;

use crate::config::{Goodness, Loss, ModelOptions, Recipe};
use crate::data::{Augment, PIXELS};
use crate::learner::LearnerKind;
use crate::math::Activation;
use crate::train::FitOptions;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Preset {
    pub name: String,
    pub model: ModelOptions,
    pub fit: FitOptions,
    /// The test error that Karlsson reports for this size and augmentation, from 0 to 1
    pub paper_error: Option<f64>,
}

/// The paper's MNIST table: outputs, augmentation, its epochs and its error. Last, the fast recipe's epochs.
const PAPER_TABLE: [(usize, Augment, u32, f64, u32); 8] = [
    (125, Augment::None, 80, 0.026, 10),
    (500, Augment::None, 80, 0.019, 10),
    (2000, Augment::None, 150, 0.017, 10),
    (8000, Augment::None, 150, 0.016, 10),
    (125, Augment::Jitter, 180, 0.022, 15),
    (500, Augment::Jitter, 260, 0.014, 15),
    (2000, Augment::Jitter, 340, 0.011, 15),
    (8000, Augment::Jitter, 340, 0.010, 15),
];

/// Every preset. All are for 28 × 28 images in ten classes, except `xor-2` and `xor-4`.
pub fn presets() -> Vec<Preset> {
    let digits = |learner| ModelOptions::new(learner, PIXELS, 10);
    let sized = |outputs| ModelOptions { outputs: Some(outputs), ..digits(LearnerKind::ForwardForward) };
    let xor = |outputs| ModelOptions {
        outputs: Some(outputs),
        activation: Some(Activation::Sine),
        goodness: Some(Goodness::Sum),
        loss: Some(Loss::Threshold),
        threshold: Some(1.0),
        input_scale: Some(1.0),
        label_scale: Some(1.0),
        ..ModelOptions::new(LearnerKind::ForwardForward, 2, 2)
    };
    let mut presets = vec![
        preset("quick", sized(128), 4, Augment::Jitter),
        preset("accurate", ModelOptions { batch_size: Some(160), ..sized(384) }, 10, Augment::Warp),
        preset("best", ModelOptions { batch_size: Some(200), ..sized(2048) }, 100, Augment::Warp),
        preset("perceptron", digits(LearnerKind::Perceptron), 4, Augment::None),
        preset("mlp", digits(LearnerKind::Mlp), 4, Augment::Jitter),
        preset("deep", ModelOptions { depth: Some(3), ..sized(500) }, 6, Augment::Jitter),
        Preset { fit: FitOptions::default(), ..preset("xor-2", xor(2), 1, Augment::None) },
        Preset { fit: FitOptions::default(), ..preset("xor-4", xor(4), 1, Augment::None) },
    ];
    for (recipe, name) in [(Recipe::Paper, "paper"), (Recipe::Fast, "fast")] {
        for (outputs, augment, paper_epochs, error, fast_epochs) in PAPER_TABLE {
            let name = format!("{name}-{outputs}{}", if augment == Augment::Jitter { "-jitter" } else { "" });
            let model = ModelOptions { recipe: Some(recipe), ..sized(outputs) };
            let epochs = if recipe == Recipe::Paper { paper_epochs } else { fast_epochs };
            presets.push(Preset { paper_error: Some(error), ..preset(&name, model, epochs, augment) });
        }
    }
    presets
}

fn preset(name: &str, model: ModelOptions, epochs: u32, augment: Augment) -> Preset {
    let fit = FitOptions { epochs: Some(epochs), augment: Some(augment), ..FitOptions::default() };
    Preset { name: name.into(), model, fit, paper_error: None }
}
