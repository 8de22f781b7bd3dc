//! A layer's size, and how its weights start and are scaled.

use std::ops::Range;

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
