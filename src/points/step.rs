//! One update on one point, with all its working.

use serde::Deserialize;

use super::session::Session;
use super::status::Inspection;
use super::training::Stop;
use crate::config::{ModelOptions, Task};
use crate::data::Inputs;
use crate::error::{Error, Result};
use crate::math::Optimiser;
use crate::worked_update::WorkedUpdate;

/// The point that a single step learns from.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StepOn {
    Next,
    /// The next that the model gets wrong.
    NextMistake,
    /// The training point at this position among all the points.
    Point(usize),
}

/// What one training point did to the model.
#[derive(Clone, Debug)]
pub struct PointUpdate {
    /// The point's position among all the points
    pub position: usize,
    /// Its class, or its number as the model learns it
    pub target: f32,
    /// The points that were passed over on the way, because they were right
    pub passed: usize,
    pub before: Inspection,
    pub after: Inspection,
    pub worked: WorkedUpdate,
    /// The same loss with the new weights. A wrong label that is drawn by chance has none
    pub loss_after: Option<f32>,
}

impl PointUpdate {
    /// A Forward-Forward layer's goodness with the true label, and with the wrong one that it drew.
    pub(super) fn goodness_pair(&self, layer: usize) -> Option<[f32; 2]> {
        let (good, wrong) = self.worked.passes.split_first()?;
        let bad = wrong.iter().rev().max_by(|a, b| a.dloss_dg[layer].total_cmp(&b.dloss_dg[layer]))?;
        Some([good.layers[layer].goodness?, bad.layers[layer].goodness?])
    }
}

impl Session {
    /// Gives nothing if there is no such point, or if the update would diverge.
    ///
    /// A run goes where it would have gone without the step: the perceptron's next point is the run's own next
    /// step, and any other step is taken back when training goes on.
    pub fn step(&mut self, on: StepOn) -> Result<Option<PointUpdate>> {
        let count = self.train.len();
        if count == 0 {
            return Ok(None);
        }
        let passed = match on {
            StepOn::NextMistake => {
                let wrong = self.mistakes()?;
                let ahead = (0..count).find(|ahead| wrong[(self.training.cursor + ahead) % count]);
                if ahead.is_none() && self.training.is_perceptron() {
                    self.training.stop = Some(Stop::Settled);
                    self.judge = None;
                }
                let Some(ahead) = ahead else { return Ok(None) };
                ahead
            }
            _ => 0,
        };
        let row = match on {
            StepOn::Point(position) => self.train.positions.iter().position(|&other| other == position),
            _ => Some((self.training.cursor + passed) % count),
        };
        let row = row.ok_or_else(|| Error::invalid("The point", "a training point", "not one"))?;

        let before = self.inspect_inputs(self.train.row(row))?;
        let is_in_order = !matches!(on, StepOn::Point(_));
        let worked = if self.training.is_perceptron() && is_in_order {
            self.go_on_with_the_rule(passed, row)?
        } else {
            self.try_step(row, is_in_order)?
        };
        let Some(worked) = worked else { return Ok(None) };
        let is_by_chance = worked.passes.len() > 1 && self.plan.config.classes > 2;
        Ok(Some(PointUpdate {
            position: self.train.positions[row],
            target: self.train.target(row),
            passed,
            before,
            after: self.inspect_inputs(self.train.row(row))?,
            worked,
            loss_after: (!is_by_chance).then(|| self.train.batch(row..row + 1).loss(self.model())).transpose()?,
        }))
    }

    /// For each training point, whether it is wrong. A perceptron errs if any of its neurons does.
    fn mistakes(&self) -> Result<Vec<bool>> {
        let config = self.plan.config;
        if config.task == Task::Regression {
            return Ok(vec![true; self.train.len()]);
        }
        if !self.training.is_perceptron() || config.classes == 2 {
            let predictions = self.train.predictions(self.model(), usize::MAX)?;
            return Ok(predictions.iter().map(|point| point.answer != point.target).collect());
        }
        let is_wrong = |row: usize| {
            let neurons = &self.model().trace(Inputs::Floats(self.train.row(row)))?[0].layers[0].outputs;
            let class = self.train.target(row) as usize;
            Ok(neurons.iter().enumerate().any(|(neuron, &output)| (output > 0.0) != (neuron == class)))
        };
        (0..self.train.len()).map(is_wrong).collect()
    }

    /// The rule changes nothing on the points that are `passed`, but they count as steps.
    fn go_on_with_the_rule(&mut self, passed: usize, row: usize) -> Result<Option<WorkedUpdate>> {
        let Self { training, train, .. } = self;
        // A cycle stays a cycle, and a settled perceptron stays settled, however far one steps.
        let mut lasting = training.stop.filter(|stop| matches!(stop, Stop::Cycle { .. } | Stop::Settled));
        let batch = train.batch(row..row + 1);
        let mut worked = None;
        for still_to_pass in (0..=passed).rev() {
            if training.stop.is_some() {
                training.start_run(train);
            }
            if still_to_pass == 0 {
                let share_of_rate = training.share_of_rate(train);
                worked = Some(training.model.worked_update(
                    Inputs::Floats(&batch.inputs),
                    batch.targets(),
                    share_of_rate,
                )?);
            }
            training.learn(train, 1);
            lasting = lasting.or(training.stop.filter(|stop| matches!(stop, Stop::Cycle { .. })));
        }
        training.stop = lasting.or(training.stop);
        self.judge = None;
        if self.before_steps.is_none() {
            self.record()?;
        }
        Ok(worked)
    }

    /// Plain gradient descent, w ← w − rate × gradient, whatever the optimiser: a student can check that by hand.
    fn try_step(&mut self, row: usize, is_in_order: bool) -> Result<Option<WorkedUpdate>> {
        let plain = self.model().with_options(&ModelOptions {
            optimiser: Some(Optimiser::Sgd),
            weight_decay: Some(0.0),
            l1: Some(0.0),
            skip_below: Some(0.0),
            input_scale: Some(1.0),
            label_scale: Some(1.0),
            input_offset: Some(0.0),
            ..self.plan.config.into()
        })?;
        let batch = self.train.batch(row..row + 1);
        let worked = plain.worked_update(Inputs::Floats(&batch.inputs), batch.targets(), 1.0);

        let mut stepped = self.training.clone();
        let worked = worked.ok().filter(|worked| {
            let layers: Vec<_> = worked.layers.iter().map(|layer| layer.after.clone()).collect();
            stepped.model.set_layers(&layers).is_ok() && stepped.silence().is_ok() && stepped.has_usable_scores()
        });
        if worked.is_some() {
            stepped.step += 1;
            stepped.start_run(&self.train);
            if is_in_order {
                stepped.cursor = (row + 1) % self.train.len();
            }
            let run = std::mem::replace(&mut self.training, stepped);
            self.before_steps.get_or_insert(run);
            self.judge = None;
        }
        Ok(worked)
    }
}
