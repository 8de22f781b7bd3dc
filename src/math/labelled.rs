//! A layer that sees each sample once for every label, as Forward-Forward's does.
//!
//! Switching a label input on only adds that input's weights to the sums. So W·x is computed once a sample, whatever
//! the number of labels, and the gradients of a sample's labels merge before they meet its pixels.

use fearless_simd::prelude::*;

use super::block::Block;
use super::panel::Panel;
use super::{Activation, Dense, Layer, Sparse, Update, parallel};

/// A sample of the batch, shown with one label input switched on or with none.
#[derive(Clone, Copy, Debug)]
pub struct Labelled {
    pub sample: usize,
    pub label_input: Option<usize>,
}

impl Labelled {
    /// `z[sample][output] + weight[output][label_input]`
    #[inline(always)]
    fn sums<S: Simd>(&self, simd: S, panel: &Panel, z: &[Block]) -> Block {
        let label_weights = self.label_input.map_or(&Block::ZERO, |input| &panel.weights[input]);
        z[self.sample].plus(simd, label_weights)
    }
}

/// One layer's forward pass over some labelled rows.
pub struct Forward<'a> {
    x: &'a Sparse,
    rows: &'a [Labelled],
    f: Activation,
    /// W·x + b for each sample, with every label input off.
    z: Dense,
    /// Σ y² for each row.
    pub squares: Vec<f32>,
}

impl<'a> Forward<'a> {
    /// ```text
    /// for row, output:  squares[row] += f(z[row][output])²
    /// ```
    pub fn new(layer: &Layer, f: Activation, x: &'a Sparse, rows: &'a [Labelled]) -> Self {
        let by_panel = parallel::map(&layer.panels, |_, panel| {
            let z = panel.sums(x);
            let mut squares = vec![0.0; rows.len()];
            with_simd!(simd => for (total, row) in squares.iter_mut().zip(rows) {
                *total = panel.outputs(simd, f, &row.sums(simd, panel, &z)).sum_of_squares(simd);
            });
            (z, squares)
        });
        // Adding in the panels' order keeps the result the same for any number of threads.
        let mut squares = vec![0.0; rows.len()];
        for (_, parts) in &by_panel {
            squares.iter_mut().zip(parts).for_each(|(total, part)| *total += part);
        }
        let panels = by_panel.into_iter().map(|(z, _)| z).collect();
        Self { x, rows, f, z: Dense { width: layer.shape.outputs, panels }, squares }
    }

    /// y for each row.
    pub fn outputs(&self, layer: &Layer) -> Dense {
        let panels = parallel::map(&layer.panels, |index, panel| {
            let mut y = vec![Block::ZERO; self.rows.len()];
            with_simd!(simd => for (y, row) in y.iter_mut().zip(self.rows) {
                *y = panel.outputs(simd, self.f, &row.sums(simd, panel, &self.z.panels[index]));
            });
            y
        });
        Dense { width: layer.shape.outputs, panels }
    }

    /// Gathers the gradient and makes one update. Rows whose `dloss_dg` is zero cost nothing.
    ///
    /// ```text
    /// for row, output, input:
    ///     gradient[output][input] += dloss_dz(dloss_dg[row], f(z), f′(z)) · x[row][input]
    /// ```
    pub fn descend(
        &self,
        layer: &mut Layer,
        dloss_dg: &[f32],
        dloss_dz: impl Fn(f32, f32, f32) -> f32 + Sync,
        update: Update,
    ) {
        let rows = self.rows.iter().copied().zip(dloss_dg.iter().copied());
        let rows: Vec<(Labelled, f32)> = rows.filter(|&(_, dloss_dg)| dloss_dg != 0.0).collect();
        let mut samples: Vec<u32> = rows.iter().map(|(row, _)| row.sample as u32).collect();
        samples.dedup();
        // The deltas are one for each sample, which its data and the bias see, then one for each row.
        let columns = layer.columns(self.x, &samples, |input| {
            let numbered = rows.iter().zip(self.x.len() as u32..);
            numbered.filter(move |((row, _), _)| row.label_input == Some(input)).map(|(_, delta)| delta)
        });
        layer.descend_with(&columns, update, |index, panel| {
            let mut deltas = vec![Block::ZERO; self.x.len() + rows.len()];
            let (of_samples, of_rows) = deltas.split_at_mut(self.x.len());
            with_simd!(simd => for (&(row, dloss_dg), delta) in rows.iter().zip(of_rows) {
                let z = row.sums(simd, panel, &self.z.panels[index]);
                let y = panel.outputs(simd, self.f, &z);
                let dy_dz = self.f.derivatives(simd, &z);
                for output in 0..delta.0.len() {
                    delta.0[output] = dloss_dz(dloss_dg, y.0[output], dy_dz.0[output]);
                }
                of_samples[row.sample] = of_samples[row.sample].plus(simd, delta);
            });
            deltas
        });
    }
}
