//! One point's way through a model, and one point's effect on it.

use serde::Serialize;

use super::features::expand;
use super::session::{Session, Stop};
use crate::data::Inputs;
use crate::error::Result;
use crate::math::Matrix;
use crate::math::scalar::argmax;
use crate::trace::Pass;

/// Every number between a point and its answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspection {
    pub point: [f32; 2],
    #[cfg_attr(target_arch = "wasm32", tsify(type = "PlainMatrix[]"))]
    pub layers: Vec<Matrix>,
    pub passes: Vec<Pass>,
    /// One for each class
    pub scores: Vec<f32>,
    pub winner: usize,
}

/// What one training point did to the model.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PointUpdate {
    pub label: u8,
    /// The points that were passed over on the way, because they were read rightly
    pub passed: u32,
    pub before: Inspection,
    pub after: Inspection,
    /// Δw: the weights after, less those before
    #[cfg_attr(target_arch = "wasm32", tsify(type = "PlainMatrix[]"))]
    pub changes: Vec<Matrix>,
}

impl Session {
    pub fn inspect(&self, point: [f32; 2]) -> Result<Inspection> {
        let row = expand(&point, &self.features);
        let scores = self.model().goodness(Inputs::Floats(&row))?;
        let passes = self.model().trace(Inputs::Floats(&row))?;
        Ok(Inspection { point, layers: self.model().layers(), passes, winner: argmax(&scores), scores })
    }

    /// Trains on the next point alone. Gives nothing if there is no point, or the update would diverge.
    pub fn step(&mut self) -> Result<Option<PointUpdate>> {
        self.step_to(0)
    }

    /// Trains on the next point that the model gets wrong. Gives nothing if there is none.
    pub fn next_mistake(&mut self) -> Result<Option<PointUpdate>> {
        let count = self.train.len();
        let wrong = self.mistakes()?;
        match (0..count).find(|ahead| wrong[(self.state.cursor + ahead) % count]) {
            Some(ahead) => self.step_to(ahead as u32),
            None => {
                if self.is_perceptron() && count > 0 {
                    self.state.stop = Some(Stop::Settled);
                }
                Ok(None)
            }
        }
    }

    /// For each training point, whether it is misread. A perceptron errs if any of its nodes does.
    fn mistakes(&self) -> Result<Vec<bool>> {
        let config = self.model().config();
        let scores = self.model().goodness(Inputs::Floats(&self.train.inputs))?;
        let rows = scores.chunks(config.classes).zip(self.train.inputs.chunks(self.train.width));
        let is_wrong = |((scores, row), &label): ((&[f32], &[f32]), &u8)| {
            if !self.is_perceptron() || config.classes == 2 {
                return Ok(argmax(scores) != usize::from(label));
            }
            let nodes = &self.model().trace(Inputs::Floats(row))?[0].layers[0].outputs;
            Ok(nodes.iter().enumerate().any(|(node, &output)| (output > 0.0) != (node == usize::from(label))))
        };
        rows.zip(&self.train.labels).map(is_wrong).collect()
    }

    fn step_to(&mut self, passed: u32) -> Result<Option<PointUpdate>> {
        if self.train.len() == 0 {
            return Ok(None);
        }
        self.history.forget_future();
        // A cycle stays a cycle, and a settled perceptron stays settled, however far one steps.
        let mut lasting = self.state.stop.filter(|stop| matches!(stop, Stop::Cycle { .. } | Stop::Settled));
        let mut show_next = |session: &mut Self| {
            if session.state.stop.is_some() {
                session.start_run();
            }
            session.learn(1, 1);
            lasting = lasting.or(session.state.stop.filter(|stop| matches!(stop, Stop::Cycle { .. })));
        };
        if self.is_perceptron() {
            // The rule changes nothing on these, but they count as steps.
            (0..passed).for_each(|_| show_next(self));
        } else {
            self.state.cursor += passed as usize;
        }

        let row = self.state.cursor % self.train.len();
        let point = [0, 1].map(|axis| self.train.inputs[row * self.train.width + axis]);
        let before = self.inspect(point)?;
        show_next(self);
        self.state.stop = lasting.or(self.state.stop);
        self.record()?;
        let after = self.inspect(point)?;
        let less = |new: &[f32], old: &[f32]| new.iter().zip(old).map(|(new, old)| new - old).collect();
        let changes = after.layers.iter().zip(&before.layers).map(|(new, old)| Matrix {
            weight: less(&new.weight, &old.weight),
            bias: less(&new.bias, &old.bias),
            ..*new
        });
        let update = PointUpdate { label: self.train.labels[row], passed, changes: changes.collect(), before, after };
        Ok((self.state.stop != Some(Stop::Diverged)).then_some(update))
    }
}
