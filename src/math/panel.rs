//! A strip of a layer: all the weights of `WIDTH` outputs. Panels share nothing, so threads can split them.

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
        match step.optimiser {
            Optimiser::Adam => with_simd!(simd => self.sweep::<_, true>(simd, shape, columns, deltas, step)),
            Optimiser::Sgd => with_simd!(simd => self.sweep::<_, false>(simd, shape, columns, deltas, step)),
        }
    }

    /// Gathers each row's gradient in registers and applies it at once, so the whole gradient never exists.
    ///
    /// The optimiser sees the input `scale · x + offset`, but the stored weights act on plain x. So a weight moves
    /// `scale` times as far, and the bias takes up the offset's share of every move.
    #[inline(always)]
    fn sweep<S: Simd, const ADAM: bool>(
        &mut self,
        simd: S,
        shape: &Shape,
        columns: &Sparse,
        deltas: &[Block],
        step: Step,
    ) {
        let inputs = shape.inputs();
        let bias_gradient = self.floor.plus_weighted(simd, columns.row(inputs), deltas);
        let offset = shape.scaling.offset;
        let shared = Block::from_vectors(
            simd,
            #[inline(always)]
            |i| bias_gradient.get(simd, i) * offset + self.floor.get(simd, i) * (1.0 - offset),
        );

        let mut moved = Block::ZERO;
        for (rows, scale) in shape.scaled_ranges() {
            let (weights, moments) = (&mut self.weights[rows.clone()], &mut self.moments[rows.clone()]);
            for ((row, weights), moments) in rows.zip(weights).zip(moments) {
                let gradient = shared.plus_weighted(simd, columns.row(row), deltas);
                let direction = if ADAM { step.adam(simd, &gradient, moments) } else { gradient };
                shift(simd, weights, &direction, step.keep, step.rate * scale);
                moved = moved.plus(simd, &direction);
            }
        }

        let own = if ADAM { step.adam(simd, &bias_gradient, &mut self.moments[inputs]) } else { bias_gradient };
        let direction = Block::from_vectors(
            simd,
            #[inline(always)]
            |i| moved.get(simd, i).mul_add(offset, own.get(simd, i)),
        );
        shift(simd, &mut self.weights[inputs], &direction, step.keep, step.rate);
    }
}

/// w ← keep · w − rate · direction
#[inline(always)]
fn shift<S: Simd>(simd: S, weights: &mut Block, direction: &Block, keep: f32, rate: f32) {
    for i in vectors::<S>() {
        weights.set::<S>(i, direction.get(simd, i).mul_add(-rate, weights.get(simd, i) * keep));
    }
}
