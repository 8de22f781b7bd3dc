//! Named set-ups that are known to work.

use serde::Serialize;

use crate::config::LearnerKind;
use crate::config::{Features, Goodness, Loss, ModelOptions, Recipe};
use crate::data::{Augment, PIXELS};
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

/// The paper's MNIST table: outputs, augmentation, its epochs and its error.
const PAPER_TABLE: [(usize, Augment, u32, f64); 8] = [
    (125, Augment::None, 80, 0.026),
    (500, Augment::None, 80, 0.019),
    (2000, Augment::None, 150, 0.017),
    (8000, Augment::None, 150, 0.016),
    (125, Augment::Jitter, 180, 0.022),
    (500, Augment::Jitter, 260, 0.014),
    (2000, Augment::Jitter, 340, 0.011),
    (8000, Augment::Jitter, 340, 0.010),
];

/// Every preset. All are for 28 × 28 images in ten classes, except `xor-2` and `xor-4`.
pub fn presets() -> Vec<Preset> {
    let digits = |learner| ModelOptions::new(learner, PIXELS, 10);
    let sized = |outputs| ModelOptions { outputs: Some(outputs), ..digits(LearnerKind::ForwardForward) };
    let on_edges = |outputs| ModelOptions { features: Some(Features::Edges), ..sized(outputs) };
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
    let best =
        ModelOptions { batch_size: Some(200), weight_decay: Some(0.012), skip_below: Some(0.002), ..sized(2048) };
    let sprint = ModelOptions { batch_size: Some(128), rate: Some(0.015), skip_below: Some(0.1), ..on_edges(64) };
    let record = on_edges(1024).or(&best);
    let fashion = ModelOptions { batch_size: Some(200), ..on_edges(1024) };
    let named = [
        ("quick", sized(128), run(4, Augment::Jitter)),
        ("accurate", ModelOptions { batch_size: Some(160), ..sized(384) }, run(10, Augment::Warp)),
        ("best", best, FitOptions { warp: Some(1.2), ..run(100, Augment::Warp) }),
        ("sprint", sprint, run(2, Augment::None)),
        ("precise", ModelOptions { batch_size: Some(160), ..on_edges(256) }, run(14, Augment::Warp)),
        ("record", record, FitOptions { warp: Some(1.2), ..run(70, Augment::Warp) }),
        ("fashion", fashion, FitOptions { warp: Some(0.25), ..run(40, Augment::Warp) }),
        ("perceptron", digits(LearnerKind::Perceptron), run(4, Augment::None)),
        ("mlp", digits(LearnerKind::Mlp), run(4, Augment::Jitter)),
        ("deep", ModelOptions { depth: Some(3), ..sized(500) }, run(6, Augment::Jitter)),
        ("xor-2", xor(2), FitOptions::default()),
        ("xor-4", xor(4), FitOptions::default()),
    ];
    let mut presets =
        Vec::from(named.map(|(name, model, fit)| Preset { name: name.into(), model, fit, paper_error: None }));
    for (recipe, name) in [(Recipe::Paper, "paper"), (Recipe::Fast, "fast")] {
        for (outputs, augment, paper_epochs, error) in PAPER_TABLE {
            let name = format!("{name}-{outputs}{}", if augment == Augment::Jitter { "-jitter" } else { "" });
            let (epochs, jitter) = match (recipe, augment) {
                (Recipe::Paper, _) => (paper_epochs, None),
                (Recipe::Fast, Augment::None) => (8, None),
                // Large layers soon learn every one-pixel shift by heart.
                (Recipe::Fast, _) => (20, (outputs >= 2000).then_some(2)),
            };
            let model = ModelOptions { recipe: Some(recipe), ..sized(outputs) };
            let fit = FitOptions { jitter, ..run(epochs, augment) };
            presets.push(Preset { name, model, fit, paper_error: Some(error) });
        }
    }
    presets
}

fn run(epochs: u32, augment: Augment) -> FitOptions {
    FitOptions { epochs: Some(epochs), augment: Some(augment), ..FitOptions::default() }
}
