//! The sparse SIMD path against the plain reference, at sizes that straddle every vector, panel and chunk edge.

use goodness::{Inputs, Loss, Model, ModelOptions, Recipe, Scoring};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::reference::{self, Reference};
use super::samples::{ACTIVATIONS, assert_close, every_learner, forward_forward, random_rows};

fn follows_the_reference(options: &ModelOptions, batch: usize, steps: u64) {
    let mut model = Model::new(options).unwrap();
    let mut reference = Reference::like(&model);
    for step in 0..steps {
        let (inputs, labels) = random_rows(batch, options.inputs, options.classes, step);
        let report = model.train_step(Inputs::Floats(&inputs), &labels).unwrap();
        assert_close(&[report.loss], &[reference.train_step(&inputs, &labels)], 1e-3, &(step, options));
    }
    let (inputs, _) = random_rows(5, options.inputs, options.classes, steps);
    let expected: Vec<f64> = inputs.chunks(options.inputs).flat_map(|row| reference.scores(row)).collect();
    assert_close(&model.goodness(Inputs::Floats(&inputs)).unwrap(), &expected, 1e-3, options);
}

#[test]
fn both_recipes_follow_the_reference_at_awkward_sizes() {
    for (inputs, classes, outputs, batch) in
        [(1, 2, 1, 1), (2, 2, 33, 7), (63, 3, 31, 10), (64, 10, 65, 3), (129, 5, 125, 10)]
    {
        for recipe in [Recipe::Paper, Recipe::Fast] {
            let options =
                ModelOptions { recipe: Some(recipe), rate: Some(0.001), ..forward_forward(inputs, classes, outputs) };
            follows_the_reference(&options, batch, 60);
        }
    }
}

#[test]
fn the_papers_mnist_set_up_is_exact_adam() {
    follows_the_reference(&ModelOptions { recipe: Some(Recipe::Paper), ..forward_forward(784, 10, 5) }, 10, 100);
}

#[test]
fn every_activation_and_loss_follows_the_reference() {
    for activation in ACTIVATIONS {
        for loss in [Loss::Contrast, Loss::Threshold] {
            let options = ModelOptions {
                activation: Some(activation),
                loss: Some(loss),
                threshold: Some(0.5),
                rate: Some(0.002),
                weight_decay: Some(0.5),
                skip_below: Some(0.3),
                input_offset: Some(-0.4),
                ..forward_forward(5, 3, 9)
            };
            follows_the_reference(&options, 8, 100);
        }
    }
}

#[test]
fn activations_are_accurate_over_their_whole_range() {
    let sums: Vec<f32> = (-300..=300).map(|step| step as f32 * 0.05).collect();
    for activation in ACTIVATIONS {
        let mut model =
            Model::new(&ModelOptions { activation: Some(activation), ..forward_forward(1, 2, sums.len()) }).unwrap();
        let mut layers = model.layers();
        layers[0].weight.fill(0.0);
        layers[0].bias.clone_from(&sums);
        model.set_layers(&layers).unwrap();
        let expected: Vec<f64> = sums.iter().map(|&z| reference::activate(activation, z.into()).0).collect();
        assert_close(&model.trace(Inputs::Floats(&[0.0])).unwrap()[0].layers[0].outputs, &expected, 3e-6, &activation);
    }
}

#[test]
fn bytes_mean_the_same_as_floats_from_zero_to_one() {
    let bytes: Vec<u8> = (0..3 * 200).map(|place| if place % 3 == 0 { 0 } else { (place * 7) as u8 }).collect();
    let floats: Vec<f32> = bytes.iter().map(|&byte| f32::from(byte) / 255.0).collect();
    for options in every_learner(200, 3) {
        let [from_bytes, from_floats] = [Inputs::Bytes(&bytes), Inputs::Floats(&floats)].map(|inputs| {
            let mut model = Model::new(&options).unwrap();
            model.train_step(inputs, &[0, 1, 2]).unwrap();
            model.goodness(inputs).unwrap()
        });
        assert_eq!(from_bytes, from_floats);
    }
}

#[test]
fn a_row_scores_the_same_alone_as_among_many() {
    let (inputs, _) = random_rows(600, 4, 3, 0);
    for options in every_learner(4, 3) {
        let model = Model::new(&ModelOptions { init_range: Some(1.0), ..options }).unwrap();
        let alone: Vec<f32> = inputs.chunks(4).flat_map(|row| model.goodness(Inputs::Floats(row)).unwrap()).collect();
        assert_eq!(model.goodness(Inputs::Floats(&inputs)).unwrap(), alone);
    }
}

#[test]
fn deep_goodness_sums_the_layers_that_score() {
    let model = Model::new(&ModelOptions { depth: Some(3), ..forward_forward(4, 3, 37) }).unwrap();
    let (config, row) = (model.config(), [0.5, 0.0, -1.0, 0.25]);
    let by_layer = |label| {
        let mut x = reference::with_label(config, &row, label);
        let layers = model.layers().into_iter().map(|matrix| {
            let rows = reference::rows_of(&matrix);
            let goodness = reference::goodness(config, &rows, &x);
            x = reference::normalised(&reference::outputs(config, &rows, &x));
            goodness
        });
        layers.collect::<Vec<f64>>()
    };
    for (scoring, first) in [(Scoring::AllLayers, 0), (Scoring::LaterLayers, 1)] {
        let model = model.with_options(&ModelOptions { scoring: Some(scoring), ..(*config).into() }).unwrap();
        let expected: Vec<f64> = (0..3).map(|label| by_layer(label)[first..].iter().sum()).collect();
        assert_close(&model.goodness(Inputs::Floats(&row)).unwrap(), &expected, 1e-5, &scoring);
    }
    for (label, pass) in model.trace(Inputs::Floats(&row)).unwrap().iter().enumerate() {
        let traced: Vec<f32> = pass.layers.iter().map(|layer| layer.goodness.unwrap()).collect();
        assert_close(&traced, &by_layer(label), 1e-5, config);
    }
}
