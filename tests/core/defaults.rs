//! The defaults hold beyond MNIST: for every optimiser, loss and activation, any number of inputs and any depth.

use goodness::{Activation, Dataset, FitOptions, Hidden, Inputs, LearnerKind, Loss, Model, ModelOptions, Optimiser};

use super::samples::{ACTIVATIONS, bars, error, mlp, spiral, xor};

fn every_combination(inputs: usize, classes: usize) -> Vec<ModelOptions> {
    let forward_forward = ModelOptions::new(LearnerKind::ForwardForward, inputs, classes);
    let mut learners = vec![
        ModelOptions { depth: Some(2), ..forward_forward.clone() },
        ModelOptions::new(LearnerKind::Mlp, inputs, classes),
        mlp(inputs, classes, &[16, 16, 16]),
    ];
    for loss in [Loss::Contrast, Loss::Threshold, Loss::Softmax] {
        learners.push(ModelOptions { loss: Some(loss), ..forward_forward.clone() });
    }
    let mut combinations = Vec::new();
    for learner in learners {
        for optimiser in [Optimiser::Adam, Optimiser::Sgd].map(Some) {
            for activation in ACTIVATIONS.map(Some) {
                combinations.push(ModelOptions { optimiser, activation, ..learner.clone() });
            }
        }
    }
    combinations
}

#[test]
fn every_combination_with_an_activation_solves_xor() {
    for options in every_combination(2, 2) {
        let error = error(&options, 1, &xor(-1.0), &xor(-1.0));
        let is_linear = options.activation == Some(Activation::Linear);
        assert!(is_linear || error == 0.0, "{error} for {options:?}");
    }
}

#[test]
fn every_combination_stays_finite_on_a_spiral_and_learns_it_if_it_can() {
    let points = spiral(1, 400);
    for options in every_combination(2, 2) {
        let error = error(&options, 1, &points, &points);
        // One threshold cannot follow a spiral, and plain gradient descent is slow through sigmoids.
        let is_slow = options.optimiser == Some(Optimiser::Sgd) && options.activation == Some(Activation::Sigmoid);
        let cannot = options.activation == Some(Activation::Linear) || options.loss == Some(Loss::Threshold);
        assert!(cannot || is_slow || error < 0.1, "{error} for {options:?}");
    }
}

#[test]
fn every_combination_learns_simple_images() {
    let images = bars(30);
    for options in every_combination(784, 3) {
        assert_eq!(error(&options, 1, &images, &images), 0.0, "{options:?}");
    }
}

#[test]
fn every_regression_network_stays_finite_and_beats_the_mean() {
    let points = spiral(1, 200);
    let Inputs::Floats(inputs) = points.inputs() else { unreachable!() };
    let numbers = inputs.chunks(2).map(|x| 2.0 * x[0] + x[1] * x[1]).collect();
    let surface = Dataset::from_numbers(inputs.to_vec(), numbers, 2).unwrap();
    for hidden in [&[][..], &[32], &[200], &[8; 6]].map(|widths| Some(Hidden::new(widths).unwrap())) {
        for optimiser in [Optimiser::Adam, Optimiser::Sgd].map(Some) {
            for activation in ACTIVATIONS.map(Some) {
                let options = ModelOptions { hidden, optimiser, activation, ..ModelOptions::regression(2) };
                let mut model = Model::new(&options).unwrap();
                let loss =
                    model.fit(&surface, &FitOptions { epochs: Some(300), ..FitOptions::default() }).map(|r| r.loss);
                // Through six sigmoids the plain gradient all but vanishes, so that network need only stay finite.
                let vanishes = (optimiser, activation) == (Some(Optimiser::Sgd), Some(Activation::Sigmoid))
                    && model.config().hidden.len() == 6;
                assert!(loss.as_ref().is_ok_and(|&loss| vanishes || loss < 0.1), "{loss:?} for {options:?}");
            }
        }
    }
}

#[test]
fn columns_of_zeros_do_not_spoil_a_spiral() {
    let points = spiral(1, 400);
    let Inputs::Floats(inputs) = points.inputs() else { unreachable!() };
    for width in [31, 32, 33, 64, 128] {
        let padded = inputs.chunks(2).flat_map(|point| [point, &vec![0.0; width - 2]].concat()).collect();
        let padded = Dataset::from_floats(padded, points.labels().to_vec(), width).unwrap();
        for learner in [LearnerKind::ForwardForward, LearnerKind::Mlp] {
            let error = error(&ModelOptions::new(learner, width, 2), 1, &padded, &padded);
            assert!(error < 0.02, "{error} for {learner:?} with {width} inputs");
        }
    }
}

#[test]
fn depth_costs_at_most_two_points() {
    let errors = [1, 2, 4].map(|depth| {
        let options = ModelOptions { depth: Some(depth), ..ModelOptions::new(LearnerKind::ForwardForward, 2, 2) };
        error(&options, 1, &spiral(1, 400), &spiral(2, 1000))
    });
    assert!(errors.iter().all(|&error| error <= errors[0] + 0.02), "{errors:?}");
}
