//! A strip of a layer: all the weights of `WIDTH` outputs. Panels share nothing, so threads can split them.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::block::{Block, WIDTH, vectors};
use super::optimiser::{GRADIENT_FLOOR, Moments, Optimiser, Step};
use super::{Activation, Shape, Sparse};

#[derive(Clone, Debug)]
pub struct Panel {
    /// A block for each input, then one for the bias.
    pub weights: Vec<Block>,
    /// One for each block of weights; empty until the first update, so a model that only answers stays small.
    pub moments: Vec<Moments>,
    /// 1 for each output, and 0 for those that only pad the last panel, which must stay silent and never learn.
    in_use: Block,
}

impl Panel {
    pub fn new(inputs: usize, outputs: usize) -> Self {
        let mut in_use = Block::ZERO;
        in_use.0[..outputs.min(WIDTH)].fill(1.0);
        Self { weights: vec![Block::ZERO; inputs + 1], moments: Vec::new(), in_use }
    }

    /// z = W·x + b for each row x.
    pub fn sums(&self, batch: &Sparse) -> Vec<Block> {
        let mut sums = Vec::with_capacity(batch.len());
        let bias = &self.weights[self.weights.len() - 1];
        with_simd!(simd => for row in 0..batch.len() {
            sums.push(bias.plus_weighted(simd, batch.row(row), &self.weights));
        });
        sums
    }

    /// y = f(z). Only the sigmoid has f(0) ≠ 0, and needs its padding silenced.
    #[inline(always)]
    pub fn outputs<S: Simd>(&self, simd: S, f: Activation, z: &Block) -> Block {
        let y = f.outputs(simd, z);
        if f == Activation::Sigmoid { y.times(simd, &self.in_use) } else { y }
    }

    pub fn allocate_moments(&mut self) {
        self.moments.resize(self.weights.len(), [Block::ZERO; 2]);
    }

    /// One update. `columns` lists, for each input and then the bias, the `deltas` (∂loss/∂z) of the samples that lit it.
    pub fn descend(&mut self, shape: &Shape, columns: &Sparse, deltas: &[Block], step: Step) {
        self.allocate_moments();
        let (bias, offset) = (shape.inputs(), shape.scaling.offset);
        with_simd!(simd => {
            // The optimiser sees the input `scale · x + offset`, so every weight's gradient holds offset · Σδ.
            let total = Block::ZERO.plus_weighted(simd, columns.row(bias), deltas);
            let floor = self.in_use.scaled(simd, GRADIENT_FLOOR);
            let shared = floor.plus(simd, &total.scaled(simd, offset));
            // The stored weights act on plain x. So they move `scale` times as far, and the bias takes up the
            // offset's share of every move.
            let mut offset_share = Block::ZERO;
            let [data, labels] = shape.scaled_ranges();
            for ((rows, scale), start) in [(data, shared), (labels, shared), ((bias..bias + 1, 1.0), floor)] {
                let (is_bias, scaled) = (rows.start == bias, Step { rate: step.rate * scale, ..step });
                let directions = match step.optimiser {
                    Optimiser::Adam => self.sweep::<_, true>(simd, rows, &start, columns, deltas, scaled),
                    Optimiser::Sgd => self.sweep::<_, false>(simd, rows, &start, columns, deltas, scaled),
                };
                if !is_bias {
                    offset_share = offset_share.plus(simd, &directions.scaled(simd, -step.rate * offset));
                }
            }
            self.weights[bias] = self.weights[bias].plus(simd, &offset_share);
        });
        if step.l1 > 0.0 {
            self.shrink(shape, step.l1);
        }
    }

    /// L1 regularisation: every weight, but no bias, moves towards zero and stops there.
    fn shrink(&mut self, shape: &Shape, distance: f32) {
        let (weights, bias) = self.weights.split_at_mut(shape.inputs());
        for (rows, scale) in shape.scaled_ranges() {
            for block in &mut weights[rows] {
                for (weight, bias) in block.0.iter_mut().zip(&mut bias[0].0) {
                    let change = -weight.clamp(-distance * scale, distance * scale);
                    *weight += change;
                    *bias += change / scale * shape.scaling.offset;
                }
            }
        }
    }

    /// Gathers each row's gradient in registers and applies it at once, so that the whole gradient never exists.
    /// Returns the sum of the rows' directions.
    ///
    /// ```text
    /// for input, output:
    ///     gradient = start[output] + Σ x[sample][input] · δ[sample][output]
    ///     weight[input][output] = keep · weight[input][output] − rate · direction(gradient)
    /// ```
    #[inline(always)]
    fn sweep<S: Simd, const ADAM: bool>(
        &mut self,
        simd: S,
        rows: Range<usize>,
        start: &Block,
        columns: &Sparse,
        deltas: &[Block],
        step: Step,
    ) -> Block {
        let (weights, moments) = (&mut self.weights[rows.clone()], &mut self.moments[rows.clone()]);
        let mut total = Block::ZERO;
        for ((entries, weights), moments) in columns.rows_in(rows).zip(weights).zip(moments) {
            let gradient = start.plus_weighted(simd, entries, deltas);
            for i in vectors::<S>() {
                let g = gradient.get(simd, i);
                let direction = if ADAM { step.adam(simd, i, g, moments) } else { g };
                weights.set::<S>(i, direction.mul_add(-step.rate, weights.get(simd, i) * step.keep));
                total.set::<S>(i, total.get(simd, i) + direction);
            }
        }
        total
    }
}
