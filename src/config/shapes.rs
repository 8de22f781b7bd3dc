//! The layers that each learner needs, and how their weights start.

use super::{Config, Features, LearnerKind};
use crate::data::edges::EDGES;
use crate::math::{Activation, Optimiser, Scaling, Shape};

impl Config {
    /// First layer first.
    pub(crate) fn shapes(&self) -> Vec<Shape> {
        match self.learner {
            LearnerKind::ForwardForward => {
                let mut shapes = vec![Shape { label_inputs: self.label_inputs(), ..self.first_layer(self.outputs) }];
                shapes.resize(self.depth, self.later_forward_forward_layer());
                shapes
            }
            LearnerKind::Mlp => {
                let widths = [&self.hidden[..], &[self.classes]].concat();
                let mut shapes = vec![self.first_layer(widths[0])];
                for layer in 1..widths.len() {
                    shapes.push(self.later_mlp_layer(widths[layer - 1], widths[layer], layer == self.hidden.len()));
                }
                shapes
            }
            LearnerKind::Perceptron => {
                vec![Shape {
                    init_range: self.init_range as f32,
                    ..Shape::plain(self.feature_count(), self.label_inputs())
                }]
            }
        }
    }

    /// The numbers that a sample becomes before it meets the first layer.
    pub fn feature_count(&self) -> usize {
        match self.features {
            Features::Pixels => self.inputs,
            Features::Edges => EDGES,
        }
    }

    /// Forward-Forward's label inputs, or a perceptron's nodes. Two classes share one; more have one each.
    pub(crate) fn label_inputs(&self) -> usize {
        if self.classes == 2 { 1 } else { self.classes }
    }

    /// The input that `label` switches on.
    pub(crate) fn label_input(&self, label: usize) -> Option<usize> {
        if self.classes == 2 {
            (label == 1).then_some(self.feature_count())
        } else {
            Some(self.feature_count() + label)
        }
    }

    fn first_layer(&self, outputs: usize) -> Shape {
        let scaling =
            Scaling { data: self.input_scale as f32, label: self.label_scale as f32, offset: self.input_offset as f32 };
        Shape { scaling, init_range: self.init_range as f32, ..Shape::plain(self.feature_count(), outputs) }
    }

    /// Inputs of length 1 are small. Adam sees them stretched to about 1 each.
    fn later_forward_forward_layer(&self) -> Shape {
        let stretch = if self.optimiser == Optimiser::Adam { (self.outputs as f32).sqrt() } else { 1.0 };
        let scaling = Scaling { data: stretch, label: 1.0, offset: 0.0 };
        Shape { scaling, init_range: 1.0 / stretch, ..Shape::plain(self.outputs, self.outputs) }
    }

    /// A hidden layer starts with weights that keep its sums about as large as those of the layer before.
    fn later_mlp_layer(&self, inputs: usize, outputs: usize, is_last: bool) -> Shape {
        let mut shape = Shape::plain(inputs, outputs);
        let mut gain: f32 = match self.activation {
            _ if is_last => 1.0,
            Activation::Relu | Activation::LeakyRelu => 6.0,
            Activation::Tanh | Activation::Sine | Activation::Linear => 3.0,
            Activation::Sigmoid => 24.0,
        };
        // Sigmoids lie around ½, so Adam sees them centred. Plain gradient descent stays as the textbook has it.
        if self.activation == Activation::Sigmoid && self.optimiser == Optimiser::Adam {
            shape.scaling = Scaling { data: 4.0, label: 1.0, offset: -2.0 };
            gain = gain.min(3.0);
        }
        Shape { init_range: gain.sqrt() / (inputs as f32).sqrt(), ..shape }
    }
}
