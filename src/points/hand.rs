//! Changes by hand to a model: setting a weight, and switching a neuron off.

use serde::{Deserialize, Serialize};

use super::training::Training;
use crate::error::Result;
use crate::math::{Activation, Matrix};

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Neuron {
    pub layer: usize,
    pub neuron: usize,
}

/// One of a neuron's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Weight {
    pub layer: usize,
    pub neuron: usize,
    /// Left out for the bias
    #[serde(default)]
    pub input: Option<usize>,
}

impl Weight {
    /// Gives nothing if the layers have no such weight.
    pub(super) fn find(self, layers: &mut [Matrix]) -> Option<&mut f32> {
        let matrix = layers.get_mut(self.layer).filter(|matrix| self.neuron < matrix.outputs)?;
        match self.input {
            Some(input) if input >= matrix.inputs => None,
            Some(input) => Some(&mut matrix.weight[self.neuron * matrix.inputs + input]),
            None => Some(&mut matrix.bias[self.neuron]),
        }
    }
}

impl Neuron {
    /// All the weights that lead into it, and its bias.
    fn weights(self, layers: &[Matrix]) -> impl Iterator<Item = Weight> + use<> {
        let inputs = layers.get(self.layer).map_or(0, |matrix| matrix.inputs);
        (0..inputs).map(Some).chain([None]).map(move |input| Weight { layer: self.layer, neuron: self.neuron, input })
    }
}

/// A neuron that is off, and the weights that it gets back when it is switched on.
#[derive(Clone, Debug)]
pub(super) struct SwitchedOff {
    pub neuron: Neuron,
    weights: Vec<(Weight, f32)>,
}

impl Training {
    /// Weights that this model does not have are passed over: they may belong to a larger one.
    pub fn set_weights(&mut self, values: &[(Weight, f32)]) -> Result<()> {
        let mut layers = self.model.layers();
        for &(weight, value) in values {
            let kept = self.switched_off.iter_mut().flat_map(|off| &mut off.weights).find(|kept| kept.0 == weight);
            if let Some(place) = kept.map(|kept| &mut kept.1).or_else(|| weight.find(&mut layers)) {
                *place = value;
            }
        }
        self.model.set_layers(&layers)
    }

    pub fn switch(&mut self, neuron: Neuron, on: bool) -> Result<()> {
        match (self.switched_off.iter().position(|off| off.neuron == neuron), on) {
            (Some(index), true) => {
                let off = self.switched_off.remove(index);
                self.set_weights(&off.weights)
            }
            (None, false) => {
                let mut layers = self.model.layers();
                let weights = neuron.weights(&layers).filter_map(|weight| Some((weight, *weight.find(&mut layers)?)));
                self.switched_off.push(SwitchedOff { neuron, weights: weights.collect() });
                self.silence()
            }
            _ => Ok(()),
        }
    }

    /// Gives each neuron that is off the weights that make its output zero, so that a saved model has it off too.
    pub fn silence(&mut self) -> Result<()> {
        if self.switched_off.is_empty() {
            return Ok(());
        }
        // The sigmoid is a half at zero, and reaches zero only far below it.
        let bias = if self.model.config().activation == Activation::Sigmoid { -100.0 } else { 0.0 };
        let mut layers = self.model.layers();
        for (weight, _) in self.switched_off.iter().flat_map(|off| &off.weights) {
            if let Some(place) = weight.find(&mut layers) {
                *place = if weight.input.is_some() { 0.0 } else { bias };
            }
        }
        self.model.set_layers(&layers)
    }
}
