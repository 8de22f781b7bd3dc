//! Each learner's gradient against finite differences of its loss. One plain SGD step at rate 1 shows the gradient.

use goodness::random::stream;
use goodness::{Goodness, Inputs, LearnerKind, Loss, Model, ModelOptions, Optimiser, WrongLabel};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::reference::{self, Rows, flat, rows_of};
use super::samples::{ACTIVATIONS, assert_close, forward_forward, random_rows};

fn plain_sgd(options: ModelOptions) -> Model {
    Model::new(&ModelOptions {
        optimiser: Some(Optimiser::Sgd),
        rate: Some(1.0),
        input_scale: Some(1.0),
        label_scale: Some(1.0),
        init_range: Some(1.0),
        weight_decay: Some(0.0),
        wrong_label: Some(WrongLabel::Uniform),
        threshold: Some(0.7),
        ..options
    })
    .unwrap()
}

/// Each layer's gradient, as the core computes it.
fn gradients(model: &Model, inputs: &[f32], labels: &[u8]) -> Vec<Vec<f32>> {
    let mut stepped = model.clone();
    stepped.train_step(Inputs::Floats(inputs), labels).unwrap();
    let change = |(before, after)| flat(before).iter().zip(flat(after)).map(|(before, after)| before - after).collect();
    model.layers().iter().zip(&stepped.layers()).map(change).collect()
}

fn finite_differences(rows: &Rows, loss: impl Fn(&Rows) -> f64) -> Vec<f64> {
    let nudged = |output: usize, input: usize, by: f64| {
        let mut rows = rows.clone();
        rows[output][input] += by;
        loss(&rows)
    };
    let places = (0..rows.len()).flat_map(|output| (0..rows[0].len()).map(move |input| (output, input)));
    places.map(|(output, input)| (nudged(output, input, 1e-7) - nudged(output, input, -1e-7)) / 2e-7).collect()
}

/// Holds each layer to the gradient of its own loss alone, with its inputs fixed.
fn check_forward_forward(options: ModelOptions) {
    let model = plain_sgd(options);
    let config = model.config();
    let (inputs, labels) = random_rows(6, config.inputs, config.classes, 1);
    let mut random = stream(config.seed, "lesson", 0);
    let pair = |(row, &label): (&[f32], &u8)| {
        let wrong = reference::wrong_label(config, &[], label.into(), &mut random);
        [label.into(), wrong].map(|label| reference::with_label(config, row, label))
    };
    let mut pairs: Vec<_> = inputs.chunks(config.inputs).zip(&labels).map(pair).collect();

    for (depth, (matrix, found)) in model.layers().iter().zip(gradients(&model, &inputs, &labels)).enumerate() {
        let rows = rows_of(matrix);
        let mut expected = finite_differences(&rows, |rows| {
            let goodness = |x: &Vec<f64>| reference::goodness(config, rows, x);
            pairs.iter().map(|[good, bad]| reference::loss(config, goodness(good), goodness(bad))).sum()
        });
        if depth > 0 {
            // Later layers' inputs are stretched by √outputs, which scales a step of SGD by its square.
            let weights = expected.chunks_mut(matrix.inputs + 1).flat_map(|row| &mut row[..matrix.inputs]);
            weights.for_each(|gradient| *gradient *= config.outputs as f64);
        }
        assert!(expected.iter().any(|gradient| gradient.abs() > 1e-3));
        assert_close(&found, &expected, 2e-4, &(depth, config));
        for x in pairs.iter_mut().flatten() {
            *x = reference::normalised(&reference::outputs(config, &rows, x));
        }
    }
}

#[test]
fn forward_forward_at_every_depth_loss_and_activation() {
    for activation in ACTIVATIONS {
        for loss in [Loss::Contrast, Loss::Threshold] {
            for (goodness, classes, depth) in [(Goodness::Mean, 4, 1), (Goodness::Sum, 2, 1), (Goodness::Sum, 3, 3)] {
                check_forward_forward(ModelOptions {
                    activation: Some(activation),
                    loss: Some(loss),
                    goodness: Some(goodness),
                    depth: Some(depth),
                    ..forward_forward(3, classes, 7)
                });
            }
        }
    }
}

#[test]
fn no_gradient_crosses_a_deep_layer() {
    let model = plain_sgd(ModelOptions { depth: Some(3), ..forward_forward(3, 3, 7) });
    let (inputs, labels) = random_rows(6, 3, 3, 1);
    let usual = gradients(&model, &inputs, &labels);
    for changed in 1..3 {
        let (mut other, mut layers) = (model.clone(), model.layers());
        layers[changed].weight.iter_mut().for_each(|weight| *weight = 0.3 - *weight);
        other.set_layers(&layers).unwrap();
        let found = gradients(&other, &inputs, &labels);
        assert_eq!(found[..changed], usual[..changed]);
        assert_ne!(found[changed], usual[changed]);
    }
}

#[test]
fn backpropagation_for_every_activation() {
    for (activation, hidden) in ACTIVATIONS.into_iter().zip([67, 5, 33, 1, 8]) {
        let options =
            ModelOptions { learner: LearnerKind::Mlp, activation: Some(activation), ..forward_forward(3, 4, hidden) };
        let (model, (inputs, labels)) = (plain_sgd(options), random_rows(6, 3, 4, 2));
        let cross_entropy = |first: &Rows, second: &Rows| -> f64 {
            let of_row = |(row, &label): (&[f32], &u8)| {
                let x: Vec<f64> = row.iter().map(|&x| x.into()).collect();
                let scores = reference::sums(second, &reference::outputs(model.config(), first, &x));
                scores.iter().map(|score| score.exp()).sum::<f64>().ln() - scores[usize::from(label)]
            };
            inputs.chunks(3).zip(&labels).map(of_row).sum()
        };
        let (first, second) = (rows_of(&model.layers()[0]), rows_of(&model.layers()[1]));
        let found = gradients(&model, &inputs, &labels);
        assert_close(&found[0], &finite_differences(&first, |rows| cross_entropy(rows, &second)), 2e-4, &activation);
        assert_close(&found[1], &finite_differences(&second, |rows| cross_entropy(&first, rows)), 2e-4, &activation);
        let loss = model.clone().train_step(Inputs::Floats(&inputs), &labels).unwrap().loss;
        assert_close(&[loss], &[cross_entropy(&first, &second) / 6.0], 1e-5, &activation);
    }
}
