//! Every number on the way from one sample to its scores.

use serde::Serialize;

use crate::config::{Config, LearnerKind, Task};
use crate::data::Inputs;
use crate::error::{Result, within};
use crate::learner::{forward_forward, mlp, perceptron};
use crate::math::scalar::softmax;
use crate::math::{Layer, Sparse};
use crate::model::Model;

/// One trip through the layers. Forward-Forward makes one for each label; the others make one in all.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pass {
    pub label: Option<u8>,
    pub layers: Vec<LayerTrace>,
}

/// What one layer did in a [`Pass`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LayerTrace {
    /// x, with any label inputs last
    pub inputs: Vec<f32>,
    /// z = W·x + b
    pub sums: Vec<f32>,
    /// y = f(z); a perceptron's ±1; the probabilities, or the number, of the MLP's last layer
    pub outputs: Vec<f32>,
    /// Forward-Forward only
    pub goodness: Option<f32>,
}

impl Model {
    /// Every number on the way from one row to its scores.
    pub fn trace(&self, row: Inputs) -> Result<Vec<Pass>> {
        within("The number of rows to trace", row.rows(self.config.inputs)?, 1..=1)?;
        Ok(self.passes(&self.to_features(row.sparse(0..1, self.config.inputs)), 0))
    }

    pub(crate) fn passes(&self, batch: &Sparse, row: usize) -> Vec<Pass> {
        let Self { config, layers, .. } = self;
        let x = batch.dense_row(row, layers[0].shape.data_inputs);
        match config.learner {
            LearnerKind::ForwardForward => {
                (0..config.classes).map(|label| with_label(config, layers, x.clone(), label)).collect()
            }
            LearnerKind::Mlp => vec![of_mlp(config, layers, x)],
            LearnerKind::Perceptron => vec![of_perceptron(config, &layers[0], x)],
        }
    }
}

fn with_label(config: &Config, layers: &[Layer], mut x: Vec<f32>, label: usize) -> Pass {
    x.resize(layers[0].shape.inputs(), 0.0);
    if let Some(input) = config.label_input(label) {
        x[input] = 1.0;
    }
    let mut x = Sparse::from_floats(&x, x.len());
    let mut traces = Vec::new();
    for layer in layers {
        let z = layer.sums(&x);
        let y = z.activated(config.activation);
        let (inputs, outputs) = (x.dense_row(0, layer.shape.inputs()), y.to_floats());
        let g = forward_forward::share_of_goodness(config) * outputs.iter().map(|y| y * y).sum::<f32>();
        traces.push(LayerTrace { inputs, sums: z.to_floats(), outputs, goodness: Some(g) });
        x = y.to_sparse().normalised();
    }
    Pass { label: Some(label as u8), layers: traces }
}

fn of_mlp(config: &Config, layers: &[Layer], mut x: Vec<f32>) -> Pass {
    let (hidden, scores) = mlp::forward(config, layers, &Sparse::from_floats(&x, x.len()));
    let mut traces = Vec::new();
    for (layer, &width) in hidden.iter().zip(config.hidden.iter()) {
        let y = layer.y.dense_row(0, width);
        traces.push(LayerTrace { inputs: x, sums: layer.z.to_floats(), outputs: y.clone(), goodness: None });
        x = y;
    }
    let mut outputs = scores.clone();
    if config.task == Task::Classification {
        softmax(&mut outputs);
    }
    traces.push(LayerTrace { inputs: x, sums: scores, outputs, goodness: None });
    Pass { label: None, layers: traces }
}

fn of_perceptron(config: &Config, layer: &Layer, x: Vec<f32>) -> Pass {
    let sums = layer.sums(&Sparse::from_floats(&x, x.len())).to_floats();
    let outputs = sums.iter().map(|&sum| perceptron::Rule::of(config).output(sum)).collect();
    Pass { label: None, layers: vec![LayerTrace { inputs: x, sums, outputs, goodness: None }] }
}
