//! How a gradient becomes a change of weight.

use fearless_simd::prelude::*;

use super::block::Block;
use crate::choice::choice;

choice! {
    /// How a gradient becomes a change of weight.
    Optimiser {
        /// Each weight moves by its mean gradient over the root of its mean squared gradient
        Adam,
        /// Each weight moves by its gradient
        Sgd,
    }
}

/// The settings of one update.
#[derive(Clone, Copy, Debug)]
pub struct Update {
    pub optimiser: Optimiser,
    pub rate: f64,
    pub weight_decay: f64,
    pub l1: f64,
}

const BETA_1: f64 = 0.9;
const BETA_2: f64 = 0.999;
const EPSILON: f64 = 1e-8;

/// Added to every gradient. Without it the moments of a pixel that is always dark would decay into subnormal numbers,
/// which wasm cannot flush to zero and many processors handle very slowly. Far below ε, it moves no weight visibly.
pub const GRADIENT_FLOOR: f32 = 1e-18;

/// Adam's running sums of the gradient and of its square. They leave out the factors 1 − β, which [`Step`] puts back.
pub type Moments = [Block; 2];

/// An [`Update`] with everything that is the same for all weights worked out once.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub optimiser: Optimiser,
    /// w ← keep · w − rate · direction
    pub keep: f32,
    pub rate: f32,
    /// How far L1 regularisation moves a weight.
    pub l1: f32,
    pub epsilon: f32,
    /// Not constants, which V8 would rebuild on every turn of the loop.
    pub betas: [f32; 2],
}

impl Update {
    /// The same update for a layer whose weights are `scale` times as large, and its gradient that much smaller.
    pub fn for_outputs_times(self, scale: f64) -> Self {
        let factor = if self.optimiser == Optimiser::Adam { scale } else { scale * scale };
        Self {
            rate: self.rate * factor,
            weight_decay: self.weight_decay / factor,
            l1: self.l1 * scale / factor,
            ..self
        }
    }

    /// The `count`th step, counted from 1.
    pub(super) fn step(self, count: u64) -> Step {
        let (mean, spread) = match self.optimiser {
            Optimiser::Adam => {
                let unbiased = |beta: f64| (1.0 - beta) / (1.0 - beta.powi(count.min(100_000) as i32));
                (unbiased(BETA_1), unbiased(BETA_2).sqrt())
            }
            Optimiser::Sgd => (1.0, 1.0),
        };
        Step {
            optimiser: self.optimiser,
            keep: (1.0 - self.rate * self.weight_decay).max(0.0) as f32,
            rate: (self.rate * mean / spread) as f32,
            l1: (self.rate * self.l1) as f32,
            epsilon: (EPSILON / spread) as f32,
            betas: [BETA_1 as f32, BETA_2 as f32],
        }
    }
}

impl Step {
    /// Takes one vector of a gradient into the moments, and returns Adam's direction m / (√v + ε).
    #[inline(always)]
    pub fn adam<S: Simd>(&self, simd: S, vector: usize, g: S::f32s, [means, squares]: &mut Moments) -> S::f32s {
        let m = means.get(simd, vector).mul_add(self.betas[0], g);
        let v = squares.get(simd, vector).mul_add(self.betas[1], g * g);
        means.set::<S>(vector, m);
        squares.set::<S>(vector, v);
        m / (v.sqrt() + self.epsilon)
    }
}
