//! A strip of a layer: all the weights of `WIDTH` outputs. Panels share nothing, so threads can split them.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::block::{Block, WIDTH, vectors};
use super::optimiser::{GRADIENT_FLOOR, Moments, Optimiser, Step};
use super::{Shape, Sparse};

#[derive(Clone, Debug)]
pub struct Panel {
    /// A block for each input, then one for the bias.
    pub weights: Vec<Block>,
    /// One for each block of weights; empty until the first update, so a model that only answers stays small.
    pub moments: Vec<Moments>,
    /// Zero for the outputs that only pad the last panel, which must never start to learn.
    floor: Block,
}

impl Panel {
    pub fn new(inputs: usize, outputs: usize) -> Self {
        let mut floor = Block::ZERO;
        floor.0[..outputs.min(WIDTH)].fill(GRADIENT_FLOOR);
        Self { weights: vec![Block::ZERO; inputs + 1], moments: Vec::new(), floor }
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
            let shared = self.floor.plus(simd, &total.scaled(simd, offset));
            // The stored weights act on plain x. So they move `scale` times as far, and the bias takes up the
            // offset's share of every move.
            let mut offset_share = Block::ZERO;
            let [data, labels] = shape.scaled_ranges();
            for ((rows, scale), start) in [(data, shared), (labels, shared), ((bias..bias + 1, 1.0), self.floor)] {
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
    }

    /// Gathers each row's gradient in registers and applies it at once, so that the whole gradient never exists.
    /// Returns the sum of the rows' directions.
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
