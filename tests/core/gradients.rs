//! Each learner's gradient against finite differences of its loss.

use goodness::random::stream;
use goodness::{Goodness, Hidden, Inputs, Loss, Model, ModelOptions, NO_CLASS, Optimiser, Targets, WrongLabel};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::reference::{self, Rows, flat, rows_of};
use super::samples::{ACTIVATIONS, assert_close, every_learner, forward_forward, mlp, random_rows};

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

/// Each layer's gradient, as the worked update gives it. A real step must move the weights by just that.
fn gradients<'a>(model: &Model, inputs: &[f32], targets: impl Into<Targets<'a>>) -> Vec<Vec<f32>> {
    let worked = model.worked_update(Inputs::Floats(inputs), targets, 1.0).unwrap();
    for (depth, layer) in worked.layers.iter().enumerate() {
        let expected: Vec<f64> = flat(&layer.gradient).into_iter().map(|gradient| f64::from(-gradient)).collect();
        assert_close(&flat(&layer.change), &expected, 1e-3, &(depth, model.config()));
    }
    worked.layers.iter().map(|layer| flat(&layer.gradient)).collect()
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
    let mut draw = |&label: &u8| -> Vec<usize> {
        (0..config.depth).map(|_| reference::wrong_label(config, &[], label.into(), &mut random)).collect()
    };
    let wrong: Vec<Vec<usize>> = labels.iter().map(&mut draw).collect();
    let every_label = |row| (0..config.classes).map(|label| reference::with_label(config, row, label)).collect();
    let mut x: Vec<Vec<Vec<f64>>> = inputs.chunks(config.inputs).map(every_label).collect();

    for (depth, (matrix, found)) in model.layers().iter().zip(gradients(&model, &inputs, &labels)).enumerate() {
        let rows = rows_of(matrix);
        let expected = finite_differences(&rows, |rows| {
            let g = |row: usize, label: usize| reference::goodness(config, rows, &x[row][label]);
            (0..6).map(|row| reference::loss(config, g(row, labels[row].into()), g(row, wrong[row][depth]))).sum()
        });
        assert!(expected.iter().any(|gradient| gradient.abs() > 1e-3));
        assert_close(&found, &expected, 2e-4, &(depth, config));
        for x in x.iter_mut().flatten() {
            *x = reference::normalised(&reference::outputs(config, &rows, x));
        }
    }
}

#[test]
fn forward_forward_at_every_depth_loss_and_activation() {
    for activation in ACTIVATIONS {
        for loss in [Loss::Contrast, Loss::Threshold, Loss::Reject] {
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
fn the_softmax_loss_with_and_without_a_class() {
    let model = plain_sgd(ModelOptions { loss: Some(Loss::Softmax), ..forward_forward(3, 4, 7) });
    let (config, (inputs, mut labels)) = (model.config(), random_rows(6, 3, 4, 1));
    labels[2] = NO_CLASS;
    let expected = finite_differences(&rows_of(&model.layers()[0]), |rows| {
        let of_row = |(row, &label): (&[f32], &u8)| {
            let g = (0..4).map(|label| reference::goodness(config, rows, &reference::with_label(config, row, label)));
            reference::cross_entropy(&g.chain([config.threshold]).collect::<Vec<_>>(), label.min(4).into())
        };
        inputs.chunks(3).zip(&labels).map(of_row).sum()
    });
    assert_close(&gradients(&model, &inputs, &labels)[0], &expected, 2e-4, config);
}

fn check_backpropagation(options: ModelOptions, inputs: &[f32], targets: Targets) {
    let model = plain_sgd(options);
    let config = model.config();
    let loss = |layers: &[Rows]| -> f64 {
        let of_row = |(row, x): (usize, &[f32])| {
            let (last, hidden) = layers.split_last().unwrap();
            let x: Vec<f64> = x.iter().map(|&x| x.into()).collect();
            let scores = reference::sums(last, &hidden.iter().fold(x, |x, rows| reference::outputs(config, rows, &x)));
            match targets {
                Targets::Labels(labels) => reference::cross_entropy(&scores, labels[row].into()),
                Targets::Numbers(numbers) => (scores[0] - f64::from(numbers[row])).powi(2),
            }
        };
        inputs.chunks(3).enumerate().map(of_row).sum()
    };
    let layers: Vec<Rows> = model.layers().iter().map(rows_of).collect();
    for (depth, found) in gradients(&model, inputs, targets).iter().enumerate() {
        let with = |rows: &Rows| loss(&[&layers[..depth], std::slice::from_ref(rows), &layers[depth + 1..]].concat());
        assert_close(found, &finite_differences(&layers[depth], with), 2e-4, &(depth, config));
    }
    assert_close(&[model.loss(Inputs::Floats(inputs), targets).unwrap()], &[loss(&layers) / 6.0], 1e-5, config);
}

#[test]
fn backpropagation_for_every_activation_depth_and_task() {
    let (inputs, labels) = random_rows(6, 3, 4, 2);
    let (numbers, _) = random_rows(6, 1, 2, 3);
    for activation in ACTIVATIONS.map(Some) {
        for hidden in [&[][..], &[1], &[67], &[33, 5], &[4, 5, 3, 6, 4, 5]] {
            check_backpropagation(ModelOptions { activation, ..mlp(3, 4, hidden) }, &inputs, Targets::Labels(&labels));
            let hidden = Some(Hidden::new(hidden).unwrap());
            let regression = ModelOptions { activation, hidden, ..ModelOptions::regression(3) };
            check_backpropagation(regression, &inputs, Targets::Numbers(&numbers));
        }
    }
}

#[test]
fn a_worked_update_is_the_update_that_comes_next() {
    for options in every_learner(3, 4) {
        let mut model = Model::new(&options).unwrap();
        for step in 0..5 {
            let (inputs, labels) = random_rows(1, 3, 4, step);
            let worked = model.worked_update(Inputs::Floats(&inputs), &labels, 1.0).unwrap();
            assert_eq!(worked.loss, model.train_step(Inputs::Floats(&inputs), &labels).unwrap().loss);
            assert_eq!(worked.layers.iter().map(|layer| layer.after.clone()).collect::<Vec<_>>(), model.layers());
        }
    }
}

#[test]
fn the_perceptron_rule_is_worked_as_output_less_target() {
    let model = plain_sgd(ModelOptions::new(goodness::LearnerKind::Perceptron, 2, 2));
    let wrong_answer = 1 - model.classify(Inputs::Floats(&[0.5, -1.0])).unwrap()[0];
    let delta = if wrong_answer == 1 { -2.0 } else { 2.0 };
    assert_eq!(gradients(&model, &[0.5, -1.0], &[wrong_answer]), [[0.5 * delta, -delta, delta]]);
}
