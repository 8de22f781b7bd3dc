//! One point's numbers on their way through a network.

use serde::{Deserialize, Serialize};

use super::Weights;
use crate::config::LearnerKind;
use crate::error::Result;
use crate::points::{Plan, PointUpdate, Session};
use crate::trace::LayerTrace;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Forward,
    /// Backpropagation's way of finding gradients.
    Back,
    /// That of the other learners.
    Local,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Flow {
    pub phase: Phase,
    /// The label that Forward-Forward is shown
    pub label: Option<u8>,
    /// For each column of the diagram, its nodes' outputs, or on the way back their δ. NaN is not yet known
    pub numbers: Vec<Vec<f32>>,
    /// What each layer is given
    pub inputs: Vec<Vec<f32>>,
    pub winner: Option<usize>,
    pub gradients: Vec<Weights>,
    /// For each layer of Forward-Forward, with the true label and with the wrong one
    pub goodness: Vec<[f32; 2]>,
}

impl Flow {
    fn new(phase: Phase, label: Option<u8>) -> Self {
        Self { phase, label, numbers: vec![], inputs: vec![], winner: None, gradients: vec![], goodness: vec![] }
    }

    fn forward(plan: &Plan, label: Option<u8>, layers: &[LayerTrace], scores: Vec<f32>) -> Self {
        // A label input always shows its value, so it needs no number.
        let mut numbers = vec![layers[0].inputs[..plan.network.inputs].to_vec()];
        numbers.extend(layers.iter().map(|layer| layer.outputs.clone()));
        if let Some(label) = label {
            numbers.extend([vec![scores[usize::from(label)]], scores]);
        }
        let inputs = layers.iter().map(|layer| layer.inputs.clone()).collect();
        Self { numbers, inputs, ..Self::new(Phase::Forward, label) }
    }

    /// Each forward pass in turn, and then the gradients.
    pub(in crate::points) fn of_update(plan: &Plan, update: &PointUpdate) -> Vec<Self> {
        let (passes, layers) = (&update.worked.passes, &update.worked.layers);
        let mut known = vec![f32::NAN; update.before.scores.len()];
        let mut flows = Vec::new();
        for pass in passes.iter().take(2) {
            if let Some(label) = pass.label.map(usize::from) {
                known[label] = update.before.scores[label];
            }
            flows.push(Self::forward(plan, pass.label, &pass.layers, known.clone()));
        }
        let is_back = plan.config.learner == LearnerKind::Mlp;
        flows.push(Self {
            numbers: if is_back { [&[Vec::new()], &passes[0].deltas[..]].concat() } else { Vec::new() },
            gradients: layers.iter().map(|layer| Weights::from(&layer.gradient)).collect(),
            goodness: (0..layers.len()).filter_map(|layer| update.goodness_pair(layer)).collect(),
            ..Self::new(if is_back { Phase::Back } else { Phase::Local }, passes[0].label)
        });
        flows
    }
}

impl Session {
    /// A point's way through the network, and the number that it ends in if the target is one.
    pub fn flow(&self, row: &[f64], label: usize) -> Result<Followed> {
        let inspection = self.inspect(row)?;
        let pass = inspection.passes.get(label).unwrap_or(&inspection.passes[0]);
        let flow = Flow::forward(&self.plan, pass.label, &pass.layers, inspection.scores.clone());
        Ok(Followed {
            flow: Flow { winner: Some(inspection.winner), ..flow },
            winner: inspection.winner,
            number: inspection.scores[0],
        })
    }
}

/// A point that was followed through the network.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Followed {
    pub flow: Flow,
    /// The answer: a class, or else a number in the target's own units
    pub winner: usize,
    pub number: f32,
}
