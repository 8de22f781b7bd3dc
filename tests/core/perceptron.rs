//! The perceptron rule, against sums done on paper.

use goodness::{Associator, AssociatorOptions, Dataset, FitOptions, Inputs, LearnerKind, Model, ModelOptions};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::reference::flat;
use super::samples::assert_close;

const CORNERS: [f32; 8] = [-1.0, -1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0];

fn perceptron(inputs: usize, classes: usize) -> ModelOptions {
    ModelOptions::new(LearnerKind::Perceptron, inputs, classes)
}

#[test]
fn learns_and_as_in_the_worked_example() {
    let mut model = Model::new(&perceptron(2, 2)).unwrap();
    // w₁, w₂ and b after each pattern. The first sum is 0, which fires, so Δw = 0.1 · (−1 − 1) · (−1, −1, 1).
    let expected = [[0.2, 0.2, -0.2]; 4];
    for ((pattern, label), weights) in CORNERS.chunks(2).zip([0, 0, 0, 1]).zip(expected) {
        model.train_step(Inputs::Floats(pattern), &[label]).unwrap();
        assert_close(&flat(&model.layers()[0]), &weights, 1e-6, &pattern);
    }
    assert_eq!(model.classify(Inputs::Floats(&CORNERS)).unwrap(), [0, 0, 0, 1]);
}

#[test]
fn goes_round_in_a_circle_on_xor() {
    let mut model = Model::new(&perceptron(2, 2)).unwrap();
    let expected = [[0.2, 0.2, -0.2], [0.0, 0.4, 0.0], [0.2, 0.2, 0.2], [0.0, 0.0, 0.0]];
    for ((pattern, label), weights) in CORNERS.chunks(2).zip([0, 1, 1, 0]).zip(expected).cycle().take(40) {
        assert_eq!(model.train_step(Inputs::Floats(pattern), &[label]).unwrap().error, 1.0);
        assert_close(&flat(&model.layers()[0]), &weights, 1e-4, &pattern);
    }
}

#[test]
fn learns_all_two_bit_functions_but_xor_and_its_opposite() {
    let unlearnt = |function: &u8| {
        let table = Dataset::from_floats(CORNERS.into(), (0..4).map(|row| function >> row & 1).collect(), 2).unwrap();
        let mut model = Model::new(&perceptron(2, 2)).unwrap();
        model.fit(&table, &FitOptions { epochs: Some(100), ..FitOptions::default() }).unwrap();
        model.evaluate(&table).unwrap().error > 0.0
    };
    assert_eq!((0..16).filter(unlearnt).collect::<Vec<u8>>(), [0b0110, 0b1001]);
}

#[test]
fn has_a_node_a_class_and_heeds_its_threshold_and_constant() {
    let mut model = Model::new(&ModelOptions { threshold: Some(0.5), rate: Some(0.25), ..perceptron(2, 3) }).unwrap();
    // Sums of 0 are under the threshold, so only the true class's node is wrong.
    model.train_step(Inputs::Floats(&[1.0, -1.0]), &[2]).unwrap();
    assert_eq!(flat(&model.layers()[0]), [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, -0.5, 0.5]);
}

/// Eight signs, from the bits of a byte.
fn signs(bits: u8) -> Vec<f32> {
    (0..8).map(|bit| if bits >> bit & 1 == 1 { 1.0 } else { -1.0 }).collect()
}

#[test]
fn the_associator_matches_the_rule_in_whole_numbers() {
    let mut associator = Associator::new(&AssociatorOptions { inputs: 8, outputs: 8, ..Default::default() }).unwrap();
    // In tenths, every sum is a whole number and every tie is exact.
    let mut tenths = [[0.0_f32; 8]; 8];
    for step in 0..500_u32 {
        let (pattern, targets) = (signs((step * 37 % 251) as u8), signs((step * 101 % 241) as u8));
        associator.train(&pattern, &targets).unwrap();
        for (row, target) in tenths.iter_mut().zip(targets) {
            let output = if row.iter().zip(&pattern).map(|(w, x)| w * x).sum::<f32>() >= 0.0 { 1.0 } else { -1.0 };
            row.iter_mut().zip(&pattern).for_each(|(w, x)| *w += (target - output) * x);
        }
    }
    let expected: Vec<f64> = tenths.as_flattened().iter().map(|&w| f64::from(w) / 10.0).collect();
    assert_close(&associator.weights(), &expected, 1e-5, &"weights");
}

#[test]
fn the_associator_recalls_through_a_flipped_input() {
    let mut associator = Associator::new(&AssociatorOptions { inputs: 8, outputs: 8, ..Default::default() }).unwrap();
    let pairs = [(0b1111_0000, 0b1010_1010), (0b1100_1100, 0b0101_0101)];
    let (inputs, targets): (Vec<_>, Vec<_>) = pairs.iter().map(|&(from, to)| (signs(from), signs(to))).unzip();
    assert!((0..10).any(|_| associator.train(&inputs.concat(), &targets.concat()).unwrap() == 0));
    assert_eq!(associator.recall(&inputs.concat()).unwrap(), targets.concat());
    let survivors = (0..8).filter(|bit| associator.recall(&signs(pairs[0].0 ^ 1 << bit)).unwrap() == targets[0]);
    assert!(survivors.count() >= 4);
    assert!(associator.train(&[0.5; 8], &[1.0; 8]).unwrap_err().to_string().contains("inputs[0]"));
}
