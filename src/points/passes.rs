//! Watches a perceptron go through the points, always in the same order, to see whether it settles or goes in circles.

use super::training::Stop;
use crate::model::Model;

/// The longest cycle that is looked for, in passes.
const REMEMBERED: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Passes {
    shown: usize,
    right_in_a_row: usize,
    /// The weights at the end of each recent pass.
    ends: Vec<Vec<f32>>,
}

impl Passes {
    /// Notes one step. `points` is the length of a pass.
    pub fn note(&mut self, model: &Model, mistake: bool, points: usize) -> Option<Stop> {
        self.shown += 1;
        self.right_in_a_row = if mistake { 0 } else { self.right_in_a_row + 1 };
        if self.right_in_a_row >= points {
            return Some(Stop::Settled);
        }
        if !self.shown.is_multiple_of(points) {
            return None;
        }
        let layer = &model.layers()[0];
        let weights = [layer.weight.as_slice(), &layer.bias].concat();
        // Sums of tenths are not exact in binary.
        let tolerance = 1e-4 * model.config().rate as f32;
        let is_same = |earlier: &[f32]| earlier.iter().zip(&weights).all(|(a, b)| (a - b).abs() <= tolerance);
        let period = self.ends.iter().rev().position(|earlier| is_same(earlier)).map(|passes| passes + 1);
        if self.ends.len() == REMEMBERED {
            self.ends.remove(0);
        }
        self.ends.push(weights);
        period.map(|passes| Stop::Cycle { steps: passes * points })
    }
}
