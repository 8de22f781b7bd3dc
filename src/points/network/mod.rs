//! The diagram of a network: which nodes it shows, where they lie, and all that is drawn between them.

mod flow;
mod layout;
mod marks;
mod tiles;

use serde::{Deserialize, Serialize};

pub use self::flow::{Flow, Followed, Phase};
pub use self::layout::{Area, Diagram, NodeColumn, NodeKind, Spot};
pub use self::marks::{Caption, DiagramMarks, NodeSymbol, Saying, Scene, Tone};
pub use self::tiles::NodeMaps;
use crate::config::{Config, LearnerKind};
use crate::math::Matrix;

/// The parts of a learner's network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Network {
    /// The inputs that come from a point, and Forward-Forward's label inputs after them
    pub inputs: usize,
    pub labels: usize,
    /// The neurons in each hidden layer
    pub hidden: Vec<usize>,
    /// Forward-Forward has no output neurons: the goodness of its hidden neurons is the answer
    pub outputs: usize,
    pub classes: usize,
    /// Whether there is room to write every weight
    pub is_tiny: bool,
}

impl Network {
    /// `layers` has each layer's inputs and neurons.
    pub(super) fn new(config: &Config, layers: &[(usize, usize)]) -> Self {
        let mut hidden: Vec<usize> = layers.iter().map(|&(_, neurons)| neurons).collect();
        let outputs = if config.learner == LearnerKind::ForwardForward { None } else { hidden.pop() };
        let is_thin = layers.iter().all(|&(inputs, neurons)| inputs <= 3 && neurons == 1);
        Self {
            inputs: config.inputs,
            labels: layers[0].0 - config.inputs,
            hidden,
            outputs: outputs.unwrap_or(0),
            classes: config.classes,
            is_tiny: outputs.is_some() && layers.len() <= 2 && is_thin,
        }
    }
}

/// A layer's numbers, in a form that is quick to send at every frame.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Weights {
    pub inputs: usize,
    /// A row of `inputs` weights for each neuron
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Float32Array"))]
    pub weight: Vec<f32>,
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Float32Array"))]
    pub bias: Vec<f32>,
}

impl From<&Matrix> for Weights {
    fn from(matrix: &Matrix) -> Self {
        Self { inputs: matrix.inputs, weight: matrix.weight.clone(), bias: matrix.bias.clone() }
    }
}
