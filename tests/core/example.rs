//! The example that students read computes what the core does.

use goodness::{Activation, Inputs, Model, ModelOptions, Optimiser};

use super::reference::flat;
use super::samples::{assert_close, forward_forward};

#[path = "../../examples/forward_forward.rs"]
mod plain;

#[test]
fn the_example_solves_xor() {
    plain::main();
}

#[test]
fn the_example_takes_the_same_steps_as_the_core() {
    let mut model = Model::new(&ModelOptions {
        activation: Some(Activation::Relu),
        optimiser: Some(Optimiser::Sgd),
        rate: Some(0.05),
        init_range: Some(1.0),
        input_scale: Some(1.0),
        label_scale: Some(1.0),
        ..forward_forward(2, 2, 8)
    })
    .unwrap();
    let mut layer = plain::Layer { neurons: flat(&model.layers()[0]).as_chunks().0.to_vec() };
    for (point, label) in plain::XOR.into_iter().cycle().take(200) {
        let loss = model.train_step(Inputs::Floats(&point), &[label]).unwrap().loss;
        assert_close(&[loss], &[layer.train_step(point, label, 0.05).into()], 1e-3, &point);
    }
    let weights: Vec<f64> = layer.neurons.as_flattened().iter().map(|&weight| weight.into()).collect();
    assert_close(&flat(&model.layers()[0]), &weights, 1e-4, &"the weights");
}
