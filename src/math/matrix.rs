//! A layer in the textbook's layout, for files and figures.

use super::Layer;
use super::block::{Block, WIDTH};

/// A layer's numbers in the textbook's layout. They act on unscaled inputs, the label inputs last.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Matrix {
    pub outputs: usize,
    pub inputs: usize,
    /// Row-major: a row of `inputs` weights for each output.
    pub weight: Vec<f32>,
    pub bias: Vec<f32>,
}

/// Which of a layer's three sets of numbers is meant.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Weights,
    /// Adam's first (0) or second (1) moments.
    Moments(usize),
}

impl Layer {
    pub fn read(&self, part: Part) -> Matrix {
        let (outputs, inputs) = (self.shape.outputs, self.shape.inputs());
        let mut matrix = Matrix { outputs, inputs, weight: vec![0.0; outputs * inputs], bias: vec![0.0; outputs] };
        for (panel, first) in self.panels.iter().zip((0..).step_by(WIDTH)) {
            for input in 0..=inputs {
                let block = match part {
                    Part::Weights => &panel.weights[input],
                    Part::Moments(order) => panel.moments.get(input).map_or(&Block::ZERO, |moments| &moments[order]),
                };
                for (output, &value) in (first..outputs).zip(&block.0) {
                    let place = if input < inputs {
                        &mut matrix.weight[output * inputs + input]
                    } else {
                        &mut matrix.bias[output]
                    };
                    *place = value;
                }
            }
        }
        matrix
    }

    /// `matrix` must have this layer's size.
    pub fn write(&mut self, part: Part, matrix: &Matrix) {
        let Matrix { outputs, inputs, ref weight, ref bias } = *matrix;
        for (panel, first) in self.panels.iter_mut().zip((0..).step_by(WIDTH)) {
            for input in 0..=inputs {
                let block = match part {
                    Part::Weights => &mut panel.weights[input],
                    Part::Moments(order) => {
                        panel.allocate_moments();
                        &mut panel.moments[input][order]
                    }
                };
                for (output, place) in (first..outputs).zip(&mut block.0) {
                    *place = if input < inputs { weight[output * inputs + input] } else { bias[output] };
                }
            }
        }
    }
}
