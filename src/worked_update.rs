//! One update with all its working shown: the values, the derivatives and the changes of every layer.

use serde::Serialize;

use crate::config::{Config, LearnerKind};
use crate::data::{Inputs, Targets};
use crate::error::{Result, within};
use crate::learner::{forward_forward, mlp, perceptron};
use crate::math::{Dense, Matrix, Sparse};
use crate::model::Model;
use crate::random::Random;
use crate::trace::{LayerTrace, Pass};

/// What the next update would do.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WorkedUpdate {
    /// The mean over the rows
    pub loss: f32,
    /// The learning rate of this update
    pub rate: f64,
    /// One for each row; for Forward-Forward, one with the true label and then one with each wrong label that is used
    pub passes: Vec<WorkedPass>,
    pub layers: Vec<LayerUpdate>,
}

/// A [`Pass`] with its derivatives.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WorkedPass {
    pub row: usize,
    /// The label that Forward-Forward was shown
    pub label: Option<u8>,
    pub layers: Vec<LayerTrace>,
    /// δ = ∂loss/∂z for each layer and neuron. The perceptron rule has output − target in its place.
    pub deltas: Vec<Vec<f32>>,
    /// ∂loss/∂g for each layer of Forward-Forward
    pub dloss_dg: Vec<f32>,
}

/// Plain gradient descent with no scaling or regularisation gives `change` = −rate · `gradient`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LayerUpdate {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "PlainMatrix"))]
    pub before: Matrix,
    /// ∂loss/∂w: δ · x, added up over the passes
    #[cfg_attr(target_arch = "wasm32", tsify(type = "PlainMatrix"))]
    pub gradient: Matrix,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "PlainMatrix"))]
    pub change: Matrix,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "PlainMatrix"))]
    pub after: Matrix,
}

impl Model {
    /// What an update on these rows, at this share of the rate, would do. The model stays as it is.
    pub fn worked_update<'a>(
        &self,
        inputs: Inputs,
        targets: impl Into<Targets<'a>>,
        share_of_rate: f64,
    ) -> Result<WorkedUpdate> {
        let targets = targets.into();
        let x = self.checked_batch(inputs, targets)?;
        if self.config.learner == LearnerKind::Perceptron {
            // The rule changes the weights after each row, so several rows are several updates.
            within("The number of rows in a perceptron's update", x.len(), 1..=1)?;
        }
        let mut updated = self.clone();
        let report = updated.learn(&x, targets, share_of_rate)?;

        let mut random = self.random_for_update();
        let mut passes = Vec::new();
        for row in 0..x.len() {
            let mut traces = self.passes(&x, row);
            match self.config.learner {
                LearnerKind::ForwardForward => {
                    passes.extend(of_forward_forward(&self.config, &traces, targets, row, &mut random));
                }
                LearnerKind::Mlp => passes.push(self.of_mlp(traces.remove(0), targets, row)),
                LearnerKind::Perceptron => passes.push(of_perceptron(&self.config, traces.remove(0), targets, row)),
            }
        }

        let layers = self.layers().into_iter().zip(updated.layers()).enumerate().map(|(layer, (before, after))| {
            let (weight, bias) = (difference(&after.weight, &before.weight), difference(&after.bias, &before.bias));
            let change = Matrix { weight, bias, ..before };
            LayerUpdate { gradient: gradient(&passes, layer, &before), change, before, after }
        });
        let layers = layers.collect();
        Ok(WorkedUpdate { loss: report.loss, rate: self.config.rate * share_of_rate, passes, layers })
    }

    fn of_mlp(&self, Pass { layers, .. }: Pass, targets: Targets, row: usize) -> WorkedPass {
        let x = Sparse::from_floats(&layers[0].inputs, layers[0].inputs.len());
        let (hidden, mut dloss_dscores) = mlp::forward(&self.config, &self.layers, &x);
        if mlp::loss(&mut dloss_dscores, targets, row) < self.config.skip_below as f32 {
            dloss_dscores.fill(0.0);
        }
        let deltas = mlp::backward(&self.config, &self.layers, &hidden, &dloss_dscores);
        WorkedPass { row, label: None, layers, deltas: deltas.iter().map(Dense::to_floats).collect(), dloss_dg: vec![] }
    }
}

fn of_forward_forward(
    config: &Config,
    traces: &[Pass],
    targets: Targets,
    row: usize,
    random: &mut Random,
) -> Vec<WorkedPass> {
    let label = usize::from(targets.labels()[row]);
    let mut shown = vec![label];
    // ∂loss/∂g for each layer and label.
    let mut dloss_dg = vec![vec![0.0; config.classes]; config.depth];
    for (layer, dloss_dg) in dloss_dg.iter_mut().enumerate() {
        let g: Vec<f32> = traces.iter().filter_map(|pass| pass.layers[layer].goodness).collect();
        let wrong = forward_forward::draw_wrong_label(config, &g, label, random);
        forward_forward::loss(config, &g, label, wrong, dloss_dg);
        for used in [wrong].into_iter().chain((0..config.classes).filter(|&other| dloss_dg[other] != 0.0)) {
            if !shown.contains(&used) {
                shown.push(used);
            }
        }
    }
    shown.retain(|&label| label < config.classes);

    let pass = |label: usize| {
        let Pass { layers, .. } = traces[label].clone();
        let dloss_dg: Vec<f32> = dloss_dg.iter().map(|of_layer| of_layer[label]).collect();
        let deltas = layers.iter().zip(&dloss_dg).map(|(layer, &dloss_dg)| deltas(config, layer, dloss_dg)).collect();
        WorkedPass { row, label: Some(label as u8), layers, deltas, dloss_dg }
    };
    shown.into_iter().map(pass).collect()
}

fn deltas(config: &Config, layer: &LayerTrace, dloss_dg: f32) -> Vec<f32> {
    let dloss_dz = forward_forward::dloss_dz(config);
    let dy_dz = config.activation.derivatives_at(&layer.sums);
    layer.outputs.iter().zip(dy_dz).map(|(&y, dy_dz)| dloss_dz(dloss_dg, y, dy_dz)).collect()
}

fn of_perceptron(config: &Config, Pass { layers, .. }: Pass, targets: Targets, row: usize) -> WorkedPass {
    let deltas = vec![difference(&layers[0].outputs, &perceptron::node_targets(config, targets.labels()[row]))];
    WorkedPass { row, label: None, layers, deltas, dloss_dg: vec![] }
}

fn gradient(passes: &[WorkedPass], layer: usize, like: &Matrix) -> Matrix {
    let mut gradient = Matrix { weight: vec![0.0; like.weight.len()], bias: vec![0.0; like.outputs], ..*like };
    for pass in passes {
        for (neuron, delta) in pass.deltas[layer].iter().enumerate() {
            for (input, x) in pass.layers[layer].inputs.iter().enumerate() {
                gradient.weight[neuron * like.inputs + input] += delta * x;
            }
            gradient.bias[neuron] += delta;
        }
    }
    gradient
}

fn difference(a: &[f32], b: &[f32]) -> Vec<f32> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}
