//! Data and options that the tests share.

use goodness::points::{PointOptions, PointSet};
use goodness::random::stream;
use goodness::{Activation, Dataset, FitOptions, Hidden, LearnerKind, Model, ModelOptions};
use rand::RngExt;

pub const ACTIVATIONS: [Activation; 6] = [
    Activation::Relu,
    Activation::LeakyRelu,
    Activation::Tanh,
    Activation::Sigmoid,
    Activation::Sine,
    Activation::Linear,
];

pub fn forward_forward(inputs: usize, classes: usize, outputs: usize) -> ModelOptions {
    ModelOptions { outputs: Some(outputs), ..ModelOptions::new(LearnerKind::ForwardForward, inputs, classes) }
}

pub fn mlp(inputs: usize, classes: usize, hidden: &[usize]) -> ModelOptions {
    ModelOptions { hidden: Some(Hidden::new(hidden).unwrap()), ..ModelOptions::new(LearnerKind::Mlp, inputs, classes) }
}

/// Forward-Forward with either recipe, deep Forward-Forward, the MLP and the perceptron.
pub fn every_learner(inputs: usize, classes: usize) -> [ModelOptions; 5] {
    let plain = forward_forward(inputs, classes, 70);
    [
        ModelOptions { recipe: Some(goodness::Recipe::Paper), ..plain.clone() },
        ModelOptions { depth: Some(3), ..plain.clone() },
        ModelOptions { learner: LearnerKind::Mlp, ..plain.clone() },
        ModelOptions { learner: LearnerKind::Perceptron, ..plain.clone() },
        plain,
    ]
}

/// Random rows in ±1, half of their numbers zero, with random labels.
pub fn random_rows(rows: usize, inputs: usize, classes: usize, index: u64) -> (Vec<f32>, Vec<u8>) {
    let mut random = stream(7, "test rows", index);
    let values =
        (0..rows * inputs).map(|_| if random.random() { random.random_range(-1.0..1.0) } else { 0.0 }).collect();
    (values, (0..rows).map(|_| random.random_range(0..classes as u32) as u8).collect())
}

/// 28 × 28 images of a bar, whose height in the image tells which of three classes it is.
pub fn bars(rows: usize) -> Dataset {
    let mut random = stream(7, "test bars", 0);
    let (mut pixels, labels) = (vec![0; rows * 784], (0..rows).map(|row| (row % 3) as u8).collect::<Vec<_>>());
    for (image, &label) in pixels.chunks_mut(784).zip(&labels) {
        for y in (0..3).map(|line| 4 + 8 * usize::from(label) + line) {
            image[28 * y..][6..22].fill_with(|| random.random_range(100..=255));
        }
    }
    Dataset::from_bytes(pixels, labels, 784).unwrap()
}

pub fn xor(low: f32) -> Dataset {
    Dataset::from_floats(vec![low, low, low, 1.0, 1.0, low, 1.0, 1.0], vec![0, 1, 1, 0], 2).unwrap()
}

pub fn spiral(seed: u32, count: usize) -> Dataset {
    let options =
        PointOptions { count: Some(count), turns: Some(1.5), noise: Some(0.02), ..PointOptions::new("spiral", seed) };
    let points = PointSet::generate(&options).unwrap();
    Dataset::from_floats(points.coordinates, points.labels, 2).unwrap()
}

pub fn error(options: &ModelOptions, seed: u32, train: &Dataset, test: &Dataset) -> f64 {
    let mut model = Model::new(&ModelOptions { seed: Some(seed), ..options.clone() }).unwrap();
    model.fit(train, &FitOptions::default()).unwrap_or_else(|error| panic!("{error}: {options:?}"));
    model.evaluate(test).unwrap().error
}

#[track_caller]
pub fn assert_close(found: &[f32], expected: &[f64], tolerance: f64, context: &dyn std::fmt::Debug) {
    assert_eq!(found.len(), expected.len(), "{context:?}");
    let scale = expected.iter().fold(1e-3_f64, |most, value| most.max(value.abs()));
    for (place, (&found, expected)) in found.iter().zip(expected).enumerate() {
        assert!(
            (f64::from(found) - expected).abs() <= tolerance * scale,
            "[{place}] is {found}, not {expected}: {context:?}"
        );
    }
}
