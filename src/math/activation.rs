//! The function f in y = f(z), and its derivative.

use std::f32::consts::TAU;

use fearless_simd::prelude::*;

use super::Dense;
use super::block::Block;
use crate::choice::choice;

choice! {
    /// What an output does to its weighted sum z.
    Activation {
        /// max(0, z)
        Relu,
        /// z, or z / 100 below zero
        LeakyRelu,
        /// tanh z
        Tanh,
        /// 1 / (1 + e⁻ᶻ)
        Sigmoid,
        /// sin z
        Sine,
        /// z itself: no activation
        Linear,
    }
}

const LEAK: f32 = 0.01;

/// The block that `$formula` makes from each vector `$z` of `$sums`.
macro_rules! each {
    ($simd:ident, $sums:ident, |$z:ident| $formula:expr) => {
        Block::from_vectors(
            $simd,
            #[inline(always)]
            |i| {
                let $z = $sums.get($simd, i);
                $formula
            },
        )
    };
}

impl Activation {
    /// f(z) for each z of `sums`, which must not be empty.
    pub fn outputs_at(self, sums: &[f32]) -> Vec<f32> {
        Dense::from_floats(sums, sums.len()).activated(self).to_floats()
    }

    /// f′(z) for each z of `sums`, which must not be empty.
    pub fn derivatives_at(self, sums: &[f32]) -> Vec<f32> {
        let ones = Dense::from_floats(&vec![1.0; sums.len()], sums.len());
        ones.times_derivative(self, &Dense::from_floats(sums, sums.len())).to_floats()
    }

    /// f(z)
    #[inline(always)]
    pub(super) fn outputs<S: Simd>(self, simd: S, sums: &Block) -> Block {
        // Compare and select, because wasm's `max` is slow.
        let zero = S::f32s::splat(simd, 0.0);
        match self {
            Self::Relu => each!(simd, sums, |z| z.simd_gt(zero).select(z, zero)),
            Self::LeakyRelu => each!(simd, sums, |z| z.simd_gt(zero).select(z, z * LEAK)),
            Self::Tanh => each!(simd, sums, |z| tanh(simd, z)),
            Self::Sigmoid => each!(simd, sums, |z| tanh(simd, z * 0.5) * 0.5 + 0.5),
            Self::Sine => each!(simd, sums, |z| sine_of_turns(simd, z * (1.0 / TAU))),
            Self::Linear => each!(simd, sums, |z| z),
        }
    }

    /// f′(z)
    #[inline(always)]
    pub(super) fn derivatives<S: Simd>(self, simd: S, sums: &Block) -> Block {
        let (zero, one) = (S::f32s::splat(simd, 0.0), S::f32s::splat(simd, 1.0));
        match self {
            Self::Relu => each!(simd, sums, |z| z.simd_gt(zero).select(one, zero)),
            Self::LeakyRelu => each!(simd, sums, |z| z.simd_gt(zero).select(one, one * LEAK)),
            Self::Tanh => each!(simd, sums, |z| one - tanh(simd, z) * tanh(simd, z)),
            Self::Sigmoid => each!(simd, sums, |z| (one - tanh(simd, z * 0.5) * tanh(simd, z * 0.5)) * 0.25),
            Self::Sine => each!(simd, sums, |z| sine_of_turns(simd, z * (1.0 / TAU) + 0.25)),
            Self::Linear => each!(simd, sums, |_z| one),
        }
    }
}

/// Lambert's continued fraction gives tanh(z / 2) as p / q; the double-angle formula does the rest.
#[inline(always)]
fn tanh<S: Simd>(simd: S, z: S::f32s) -> S::f32s {
    let limit = S::f32s::splat(simd, 9.0);
    let half = z.abs().simd_gt(limit).select(limit.copysign(z), z) * 0.5;
    let square = half * half;
    let p = (((square + 378.0) * square + 17325.0) * square + 135135.0) * half;
    let q = ((square * 28.0 + 3150.0) * square + 62370.0) * square + 135135.0;
    p * q * 2.0 / (p * p + q * q)
}

/// Folds the angle to within a quarter turn of zero, where six terms of the Taylor series are enough.
#[inline(always)]
fn sine_of_turns<S: Simd>(simd: S, turns: S::f32s) -> S::f32s {
    let turns = turns - turns.round_ties_even();
    let mirrored = S::f32s::splat(simd, 0.5).copysign(turns) - turns;
    let angle = turns.abs().simd_gt(0.25).select(mirrored, turns) * TAU;
    let mut series = S::f32s::splat(simd, 1.0);
    for divisor in [10.0 * 11.0, 8.0 * 9.0, 6.0 * 7.0, 4.0 * 5.0, 2.0 * 3.0] {
        series = series * (angle * angle * (-1.0 / divisor)) + 1.0;
    }
    series * angle
}
