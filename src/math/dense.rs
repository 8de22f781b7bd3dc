//! A number for each sample and output, cut into panels as a layer is.

use super::block::{Block, WIDTH};
use super::{Activation, Sparse};

#[derive(Clone, Debug)]
pub struct Dense {
    pub(super) width: usize,
    /// For each panel, a block a row.
    pub(super) panels: Vec<Vec<Block>>,
}

impl Dense {
    pub fn from_floats(values: &[f32], width: usize) -> Self {
        let mut panels = vec![vec![Block::ZERO; values.len() / width]; width.div_ceil(WIDTH)];
        for (row, values) in values.chunks(width).enumerate() {
            for (panel, part) in panels.iter_mut().zip(values.chunks(WIDTH)) {
                panel[row].0[..part.len()].copy_from_slice(part);
            }
        }
        Self { width, panels }
    }

    /// Row-major.
    pub fn to_floats(&self) -> Vec<f32> {
        let mut values = Vec::with_capacity(self.rows() * self.width + WIDTH);
        self.for_each_row(|row| values.extend_from_slice(row));
        values
    }

    pub fn to_sparse(&self) -> Sparse {
        let mut sparse = Sparse::with_capacity(self.rows() * self.width);
        self.for_each_row(|row| sparse.push_floats(row));
        sparse
    }

    /// f(z), where `self` is z.
    pub fn activated(&self, activation: Activation) -> Self {
        let mut outputs = self.clone();
        for panel in &mut outputs.panels {
            with_simd!(simd => for block in panel.iter_mut() {
                *block = activation.outputs(simd, block);
            });
        }
        outputs
    }

    /// `self` · f′(z), a number at a time.
    pub fn times_derivative(mut self, activation: Activation, sums: &Self) -> Self {
        for (panel, sums) in self.panels.iter_mut().zip(&sums.panels) {
            with_simd!(simd => for (block, sums) in panel.iter_mut().zip(sums) {
                *block = block.times(simd, &activation.derivatives(simd, sums));
            });
        }
        self
    }

    fn rows(&self) -> usize {
        self.panels[0].len()
    }

    fn for_each_row(&self, mut visit: impl FnMut(&[f32])) {
        let mut row = vec![[0.0; WIDTH]; self.panels.len()];
        for index in 0..self.rows() {
            row.iter_mut().zip(&self.panels).for_each(|(part, panel)| *part = panel[index].0);
            visit(&row.as_flattened()[..self.width]);
        }
    }
}
