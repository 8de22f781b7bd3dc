//! One matrix and its biases: z = W·x + b.

use std::ops::Range;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::block::{Block, WIDTH};
use super::panel::Panel;
use super::{Dense, Entry, Sparse, Update, parallel};
use crate::random::Random;

/// A layer's numbers in the textbook's layout. They act on unscaled inputs, the label inputs last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    pub outputs: usize,
    pub inputs: usize,
    /// Row-major: a row of `inputs` weights for each output.
    pub weight: Vec<f32>,
    pub bias: Vec<f32>,
}

/// How inputs look to the optimiser: `data · x + offset`, and `label · x + offset` for the label inputs.
#[derive(Clone, Copy, Debug)]
pub struct Scaling {
    pub data: f32,
    pub label: f32,
    pub offset: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub data_inputs: usize,
    pub label_inputs: usize,
    pub outputs: usize,
    pub scaling: Scaling,
    /// The optimiser's weights start uniform within plus or minus this.
    pub init_range: f32,
}

impl Shape {
    /// No label inputs, no scaling, and weights that start at zero.
    pub fn plain(inputs: usize, outputs: usize) -> Self {
        let scaling = Scaling { data: 1.0, label: 1.0, offset: 0.0 };
        Self { data_inputs: inputs, label_inputs: 0, outputs, scaling, init_range: 0.0 }
    }

    pub fn inputs(&self) -> usize {
        self.data_inputs + self.label_inputs
    }

    pub(super) fn scaled_ranges(&self) -> [(Range<usize>, f32); 2] {
        [(0..self.data_inputs, self.scaling.data), (self.data_inputs..self.inputs(), self.scaling.label)]
    }
}

/// Which of a layer's three sets of numbers is meant.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Weights,
    /// Adam's first (0) or second (1) moments.
    Moments(usize),
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub shape: Shape,
    /// Updates since the moments were zero.
    pub updates: u64,
    pub(super) panels: Vec<Panel>,
}

impl Layer {
    pub fn zeros(shape: Shape) -> Self {
        let firsts = (0..shape.outputs).step_by(WIDTH);
        let panels = firsts.map(|first| Panel::new(shape.inputs(), shape.outputs - first)).collect();
        Self { shape, updates: 0, panels }
    }

    pub fn random(shape: Shape, random: &mut Random) -> Self {
        let mut layer = Self::zeros(shape);
        // Adding zero turns −0 into 0, which reads better on the page.
        let mut draw = || (2.0 * random.random::<f32>() - 1.0) * shape.init_range + 0.0;
        for output in 0..shape.outputs {
            let mut bias = draw();
            for (inputs, scale) in shape.scaled_ranges() {
                for input in inputs {
                    let weight = draw();
                    *layer.weight_mut(input, output) = weight * scale;
                    bias += weight * shape.scaling.offset;
                }
            }
            *layer.bias_mut(output) = bias;
        }
        layer
    }

    pub fn weight_mut(&mut self, input: usize, output: usize) -> &mut f32 {
        &mut self.panels[output / WIDTH].weights[input].0[output % WIDTH]
    }

    pub fn bias_mut(&mut self, output: usize) -> &mut f32 {
        self.weight_mut(self.shape.inputs(), output)
    }

    /// z = W·x + b for each row x.
    pub fn sums(&self, batch: &Sparse) -> Dense {
        Dense { width: self.shape.outputs, panels: parallel::map(&self.panels, |_, panel| panel.sums(batch)) }
    }

    /// z for a single row, for rules that change the weights after each one.
    pub fn sums_of(&self, row: &[Entry]) -> Vec<f32> {
        let mut batch = Sparse::with_capacity(row.len());
        batch.push_entries(row.iter().copied());
        self.sums(&batch).to_floats()
    }

    /// Wᵀ·δ for each row δ: the backward step of backpropagation.
    pub fn propagate_back(&self, deltas: &Sparse) -> Dense {
        let mut transposed = Self::zeros(Shape::plain(self.shape.outputs, self.shape.inputs()));
        for input in 0..self.shape.inputs() {
            for output in 0..self.shape.outputs {
                *transposed.weight_mut(output, input) = self.panels[output / WIDTH].weights[input].0[output % WIDTH];
            }
        }
        transposed.sums(deltas)
    }

    /// One update from those rows of `batch` that `samples` lists, given ∂loss/∂z for each row.
    pub fn descend(&mut self, batch: &Sparse, samples: &[u32], deltas: &Dense, update: Update) {
        let columns = self.columns(batch, samples, |_| None);
        self.descend_with(&columns, update, |index, _| &deltas.panels[index]);
    }

    /// For each input and then the bias, the deltas that lit it and how brightly, as the optimiser sees it.
    pub(super) fn columns<Lit: IntoIterator<Item = u32>>(
        &self,
        batch: &Sparse,
        samples: &[u32],
        lighting_label_input: impl Fn(usize) -> Lit,
    ) -> Sparse {
        let Shape { data_inputs, scaling, .. } = self.shape;
        let mut columns = batch.transposed(samples, data_inputs, scaling.data);
        for input in data_inputs..self.shape.inputs() {
            let lit = lighting_label_input(input).into_iter();
            columns.push_entries(lit.map(|index| Entry { index, value: scaling.label }));
        }
        columns.push_entries(samples.iter().map(|&index| Entry { index, value: 1.0 }));
        columns
    }

    /// One update, in which each panel's thread asks for that panel's deltas.
    pub(super) fn descend_with<Deltas: AsRef<[Block]>>(
        &mut self,
        columns: &Sparse,
        update: Update,
        deltas: impl Fn(usize, &Panel) -> Deltas + Sync,
    ) {
        self.updates += 1;
        let (shape, step) = (&self.shape, update.step(self.updates));
        // Sweeping to and fro starts each update on the panels that are still in the cache.
        parallel::for_each(&mut self.panels, self.updates % 2 == 0, |index, panel| {
            let deltas = deltas(index, panel);
            panel.descend(shape, columns, deltas.as_ref(), step);
        });
    }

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
