//! Losses, gradients and updates against those that PyTorch gave. `tests/fixtures/pytorch-updates.py` records them.

use goodness::{Inputs, Matrix, Model, ModelOptions, OwnedTargets, Task};
use serde::Deserialize;

use super::samples::assert_close;

/// Each list of weights goes layer by layer: the matrix, then the biases.
#[derive(Deserialize)]
struct Case {
    options: ModelOptions,
    inputs: Vec<f32>,
    targets: Vec<f32>,
    loss: f64,
    before: Vec<f32>,
    gradient: Vec<f64>,
    after: Vec<f64>,
}

fn in_a_row(layers: impl IntoIterator<Item = Matrix>) -> Vec<f32> {
    layers.into_iter().flat_map(|layer| [layer.weight, layer.bias].concat()).collect()
}

#[test]
fn three_updates_with_decay_and_l1_end_where_pytorch_does() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("../fixtures/pytorch-updates.json")).unwrap();
    assert_eq!(cases.len(), 9);
    for Case { options, inputs, targets, loss, before, gradient, after } in cases {
        let mut model = Model::new(&options).unwrap();
        let mut layers = model.layers();
        let places = layers.iter_mut().flat_map(|layer| layer.weight.iter_mut().chain(&mut layer.bias));
        places.zip(before).for_each(|(place, value)| *place = value);
        model.set_layers(&layers).unwrap();
        let targets = match model.config().task {
            Task::Classification => OwnedTargets::Labels(targets.iter().map(|&label| label as u8).collect()),
            Task::Regression => OwnedTargets::Numbers(targets),
        };

        let worked = model.worked_update(Inputs::Floats(&inputs), targets.borrow(), 1.0).unwrap();
        assert_close(&[worked.loss], &[loss], 1e-4, &options);
        assert_close(&in_a_row(worked.layers.into_iter().map(|layer| layer.gradient)), &gradient, 1e-4, &options);
        for _ in 0..3 {
            model.train_step(Inputs::Floats(&inputs), targets.borrow()).unwrap();
        }
        assert_close(&in_a_row(model.layers()), &after, 1e-3, &options);
    }
}
