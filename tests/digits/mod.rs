//! Small made-up digits and models, shared by the digit lab's tests.
#![allow(dead_code, reason = "each test file uses only some of these")]

use goodness::digits::Image;
use goodness::{Activation, Dataset, FitOptions, Goodness, LearnerKind, Model, ModelOptions, Recipe, random};
use rand::RngExt;

/// Digit k is a bar at height k, among specks. `upright` bars are another hand, unlike anything in the first.
pub fn bar(digit: u8, upright: bool, index: u64) -> Image {
    let mut random = random::stream(digit.into(), "specks", index);
    std::array::from_fn(|pixel| {
        let (along, across) = if upright { (pixel / 28, pixel % 28) } else { (pixel % 28, pixel / 28) };
        let length = if digit.is_multiple_of(2) { 2..13 } else { 15..26 };
        let on_bar = length.contains(&along) && across.abs_diff(4 + 5 * usize::from(digit / 2)) <= 1;
        if on_bar || random.random_bool(0.03) { random.random_range(128..=255) } else { 0 }
    })
}

pub fn bars(rows: std::ops::Range<u64>) -> Dataset {
    let images = rows.clone().flat_map(|row| bar((row % 10) as u8, false, row)).collect();
    Dataset::from_bytes(images, rows.map(|row| (row % 10) as u8).collect(), 784).unwrap()
}

pub fn options(learner: LearnerKind) -> ModelOptions {
    ModelOptions { outputs: Some(37), ..ModelOptions::new(learner, 784, 10) }
}

pub fn trained(options: &ModelOptions) -> Model {
    let mut model = Model::new(options).unwrap();
    model.fit(&bars(0..1000), &FitOptions { epochs: Some(20), ..Default::default() }).unwrap();
    model
}

/// Every learner, every activation, both recipes and both kinds of goodness.
pub fn every_kind() -> Vec<Model> {
    let forward = options(LearnerKind::ForwardForward);
    let mut kinds = vec![
        options(LearnerKind::Perceptron),
        options(LearnerKind::Mlp),
        ModelOptions { depth: Some(3), ..forward.clone() },
        ModelOptions { recipe: Some(Recipe::Paper), ..forward.clone() },
        ModelOptions { goodness: Some(Goodness::Sum), ..forward.clone() },
    ];
    let activations = [Activation::LeakyRelu, Activation::Tanh, Activation::Sine, Activation::Linear];
    kinds.extend(activations.map(|activation| ModelOptions { activation: Some(activation), ..forward.clone() }));
    kinds.iter().map(trained).collect()
}
