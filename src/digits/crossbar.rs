//! A simulated memristor crossbar.
//!
//! Each input is a voltage on a wire, and each weight a pair of cells that join it to an output's two wires. Ohm's law
//! multiplies and Kirchhoff's law adds, so the weight is G⁺ − G⁻. Real cells hold only a few levels, miss the level
//! that was asked for, and sometimes stick. Wire resistance, drift and the converters are left out.

use rand::{Rng, RngExt};
use serde::Deserialize;

use super::bell;
use crate::error::within;
use crate::{Matrix, Model, Result, random};

/// How good the cells are.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Crossbar {
    /// The evenly spaced conductances that a cell can hold, from 2 (off or on) to 256.
    pub levels: u32,
    /// The standard deviation of a cell's error, as a share of its whole range, from 0 to 1.
    pub noise: f32,
    /// The share of cells that are stuck, half of them off and half fully on, from 0 to 1.
    pub stuck: f32,
    /// Which chip this is. A chip keeps its faults as the other settings change.
    pub seed: u32,
}

impl Crossbar {
    /// The model that this chip would compute, were `model` written to it.
    pub fn build(&self, model: &Model) -> Result<Model> {
        within("levels", self.levels, 2..=256)?;
        within("noise", self.noise, 0.0..=1.0)?;
        within("stuck", self.stuck, 0.0..=1.0)?;

        let mut random = random::stream(self.seed, "crossbar", 0);
        let mut layers = model.layers();
        for matrix in &mut layers {
            self.write(matrix, &mut random);
        }
        let mut chip = model.clone();
        chip.set_layers(&layers)?;
        Ok(chip)
    }

    /// Each wire's voltage is set so that its largest weight is a cell fully on. The bias is one more wire.
    fn write(&self, matrix: &mut Matrix, random: &mut impl Rng) {
        let mut largest = vec![0f32; matrix.inputs];
        for row in matrix.weight.chunks(matrix.inputs) {
            largest.iter_mut().zip(row).for_each(|(largest, weight)| *largest = largest.max(weight.abs()));
        }
        for (weight, &scale) in matrix.weight.iter_mut().zip(largest.iter().cycle()) {
            *weight = self.pair(*weight, scale, random);
        }
        let scale = matrix.bias.iter().fold(0f32, |largest, bias| largest.max(bias.abs()));
        for bias in &mut matrix.bias {
            *bias = self.pair(*bias, scale, random);
        }
    }

    /// One cell takes the positive part of the weight, and the other the negative part.
    fn pair(&self, weight: f32, scale: f32, random: &mut impl Rng) -> f32 {
        let share = if scale > 0.0 { weight / scale } else { 0.0 };
        scale * (self.cell(share.max(0.0), random) - self.cell((-share).max(0.0), random))
    }

    /// The conductance, from 0 to 1, that a cell ends up with when it is asked for `wanted`.
    fn cell(&self, wanted: f32, random: &mut impl Rng) -> f32 {
        // Every cell draws the same numbers whatever the settings, so that curves show the setting and not luck.
        let (miss, fate) = (bell(random), random.random::<u32>());
        let (frailty, sticks_on) = ((fate >> 8) as f32 / (1 << 24) as f32, fate % 2 == 1);
        if frailty < self.stuck {
            return f32::from(sticks_on);
        }
        let steps = (self.levels - 1) as f32;
        ((wanted * steps).round_ties_even() / steps + self.noise * miss).clamp(0.0, 1.0)
    }
}
