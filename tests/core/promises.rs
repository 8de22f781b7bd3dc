//! What the default settings and presets promise to learn.

use goodness::preset::presets;
use goodness::{Activation, FitOptions, LearnerKind, Model, ModelOptions};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::samples::{bars, error, every_learner, forward_forward, spiral, xor};

fn seeds_that_solve_xor(options: &ModelOptions, low: f32) -> usize {
    (1..=10).filter(|&seed| error(options, seed, &xor(low), &xor(low)) == 0.0).count()
}

#[test]
fn defaults_solve_xor_for_ten_seeds_of_ten() {
    for low in [0.0, -1.0] {
        assert_eq!(seeds_that_solve_xor(&ModelOptions::new(LearnerKind::ForwardForward, 2, 2), low), 10);
    }
}

#[test]
fn presets_solve_xor_with_two_outputs_and_with_four() {
    for outputs in [2, 4] {
        let preset = presets().into_iter().find(|preset| preset.name == format!("xor-{outputs}")).unwrap();
        assert_eq!(preset.model.outputs, Some(outputs));
        assert_eq!([0.0, -1.0].map(|low| seeds_that_solve_xor(&preset.model, low)), [10, 10]);
    }
}

#[test]
fn squaring_alone_does_not_solve_xor() {
    let linear = ModelOptions { activation: Some(Activation::Linear), ..forward_forward(2, 2, 32) };
    assert_eq!(seeds_that_solve_xor(&linear, -1.0), 0);
}

#[test]
fn a_spiral_passes_99_per_cent_with_128_parameters() {
    let options = ModelOptions { activation: Some(Activation::LeakyRelu), ..forward_forward(2, 2, 32) };
    assert_eq!(Model::new(&options).unwrap().parameter_count(), 128);
    let errors: Vec<f64> =
        (1..=10).map(|seed| error(&options, seed, &spiral(seed, 600), &spiral(seed + 50, 2000))).collect();
    assert!(errors.iter().filter(|&&error| error < 0.01).count() >= 9, "{errors:?}");
}

#[test]
fn every_learner_learns_simple_images() {
    for options in every_learner(784, 3) {
        let (mut model, images) = (Model::new(&options).unwrap(), bars(90));
        model.fit(&images, &FitOptions { epochs: Some(30), ..FitOptions::default() }).unwrap();
        let found = model.evaluate(&images).unwrap();
        assert_eq!((found.error, found.confusion), (0.0, vec![30, 0, 0, 0, 30, 0, 0, 0, 30]), "{options:?}");
    }
}
