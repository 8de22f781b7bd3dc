//! One number for each output of a panel: the unit that every kernel works on.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::Entry;

/// Outputs in a panel: as many running sums as fit in registers. Browsers have few, and narrow ones.
pub const WIDTH: usize = if cfg!(target_arch = "wasm32") { 32 } else { 64 };

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Block(pub [f32; WIDTH]);

/// The SIMD vectors that make up a block. The count is a constant, so loops over it unroll.
#[inline(always)]
pub fn vectors<S: Simd>() -> Range<usize> {
    0..WIDTH / S::f32s::LEN
}

impl Block {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S, vector: usize) -> S::f32s {
        S::f32s::from_slice(simd, &self.0[vector * S::f32s::LEN..][..S::f32s::LEN])
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, vector: usize, value: S::f32s) {
        value.store_slice(&mut self.0[vector * S::f32s::LEN..][..S::f32s::LEN]);
    }

    /// Builds a block a vector at a time.
    #[inline(always)]
    pub fn from_vectors<S: Simd>(_: S, mut vector: impl FnMut(usize) -> S::f32s) -> Self {
        let mut block = Self::ZERO;
        for i in vectors::<S>() {
            block.set::<S>(i, vector(i));
        }
        block
    }

    /// `self[output] + other[output]`
    #[inline(always)]
    pub fn plus<S: Simd>(&self, simd: S, other: &Self) -> Self {
        Self::from_vectors(
            simd,
            #[inline(always)]
            |i| self.get(simd, i) + other.get(simd, i),
        )
    }

    /// `self[output] · other[output]`
    #[inline(always)]
    pub fn times<S: Simd>(&self, simd: S, other: &Self) -> Self {
        Self::from_vectors(
            simd,
            #[inline(always)]
            |i| self.get(simd, i) * other.get(simd, i),
        )
    }

    /// `self[output] · factor`
    #[inline(always)]
    pub fn scaled<S: Simd>(&self, simd: S, factor: f32) -> Self {
        Self::from_vectors(
            simd,
            #[inline(always)]
            |i| self.get(simd, i) * factor,
        )
    }

    /// `self + Σ entry.value · blocks[entry.index]`. Both products of training are this loop: with weights as
    /// `blocks` it gives a sample's sums, and with deltas it gives a weight row's gradient.
    #[inline(always)]
    pub fn plus_weighted<S: Simd>(&self, simd: S, entries: &[Entry], blocks: &[Self]) -> Self {
        let mut total = Self::from_vectors(
            simd,
            #[inline(always)]
            |i| self.get(simd, i),
        );
        for entry in entries {
            let block = &blocks[entry.index as usize];
            let value = S::f32s::splat(simd, entry.value);
            for i in vectors::<S>() {
                total.set::<S>(i, block.get(simd, i).mul_add(value, total.get(simd, i)));
            }
        }
        total
    }

    /// `Σ self[output]²`
    #[inline(always)]
    pub fn sum_of_squares<S: Simd>(&self, simd: S) -> f32 {
        let mut total = S::f32s::splat(simd, 0.0);
        for i in vectors::<S>() {
            total = self.get(simd, i).mul_add(self.get(simd, i), total);
        }
        total.reduce_sum()
    }
}
