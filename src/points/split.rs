//! Which points a learner trains on, and which are kept to test it.

use rand::seq::SliceRandom;
use serde::Serialize;

use super::setup::Plan;
use crate::config::Task;
use crate::data::{Inputs, Targets};
use crate::error::{Error, Result, within};
use crate::model::Model;
use crate::random::stream;
use crate::table::Target;

/// Up to this many points are shown in their own order, so that a truth table can be followed by hand.
pub(super) const FEW: usize = 8;

/// All the points of a session, in their own units.
#[derive(Clone, Debug, Default)]
pub struct Points {
    /// A row a point, with a value for each column of the encoding.
    pub values: Vec<f64>,
    /// Each point's class, or its number.
    pub targets: Vec<f64>,
    /// Marks the test points.
    pub held_out: Vec<bool>,
}

impl Points {
    pub(super) fn check(&self, plan: &Plan) -> Result<()> {
        let count = self.targets.len();
        let values = count * plan.encoding.columns.len();
        within("The number of values", self.values.len(), values..=values)?;
        within("The number of test marks", self.held_out.len(), count..=count)?;
        let is_usable = |target: f64| match plan.config.task {
            Task::Classification => target.fract() == 0.0 && (0.0..plan.config.classes as f64).contains(&target),
            Task::Regression => target.is_finite(),
        };
        match self.targets.iter().find(|&&target| !is_usable(target)) {
            Some(target) => Err(Error::invalid("A point's target", "one of the classes, or a finite number", target)),
            None => Ok(()),
        }
    }

    pub(super) fn rows(&self, positions: &[usize]) -> Vec<f64> {
        let columns = self.values.len() / self.targets.len().max(1);
        positions.iter().flat_map(|position| &self.values[position * columns..][..columns]).copied().collect()
    }
}

/// Marks a random `share` of each class, rounded down, as test points.
pub fn hold_out(labels: &[u8], share: f64, seed: u32) -> Result<Vec<bool>> {
    within("The test share", share, 0.0..=0.9)?;
    let mut seen = [0.0; 256];
    let mut held = vec![false; labels.len()];
    for index in shuffled((0..labels.len()).collect(), seed, "split") {
        let seen = &mut seen[usize::from(labels[index])];
        let due = |count: f64| (count * share + 1e-9).floor();
        held[index] = due(*seen + 1.0) > due(*seen);
        *seen += 1.0;
    }
    Ok(held)
}

/// Deals the points into `folds`, in order of target, so that each fold gets its share of every class.
pub(super) fn deal(targets: &[f64], folds: usize) -> Vec<usize> {
    let mut order = shuffled((0..targets.len()).collect(), 1, "folds");
    order.sort_by(|&a, &b| targets[a].total_cmp(&targets[b]));
    let mut fold_of = vec![0; targets.len()];
    for (turn, position) in order.into_iter().enumerate() {
        fold_of[position] = turn % folds;
    }
    fold_of
}

fn shuffled(mut positions: Vec<usize>, seed: u32, purpose: &str) -> Vec<usize> {
    if positions.len() > FEW {
        positions.shuffle(&mut stream(seed, purpose, 0));
    }
    positions
}

/// A model's answer for one point: a class, or a number in the target's own units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Prediction {
    /// The point's position among all the points
    pub position: usize,
    pub target: f64,
    pub answer: f64,
}

/// The training points or the test points, encoded, and shuffled so that the first few stand for all.
#[derive(Clone, Debug, Default)]
pub(super) struct Side {
    pub positions: Vec<usize>,
    pub inputs: Vec<f32>,
    pub width: usize,
    /// In their own units.
    targets: Vec<f64>,
    /// How the targets are scaled, if they are numbers.
    scaling: Option<Target>,
}

/// Rows of a [`Side`], as a model takes them.
pub(super) struct Batch {
    pub inputs: Vec<f32>,
    labels: Vec<u8>,
    numbers: Vec<f32>,
}

impl Batch {
    pub fn targets(&self) -> Targets<'_> {
        if self.numbers.is_empty() { Targets::Labels(&self.labels) } else { Targets::Numbers(&self.numbers) }
    }

    pub fn loss(&self, model: &Model) -> Result<f32> {
        model.loss(Inputs::Floats(&self.inputs), self.targets())
    }
}

impl Side {
    pub fn new(points: &Points, is_member: impl Fn(usize) -> bool, plan: &Plan) -> Self {
        let members = (0..points.targets.len()).filter(|&position| is_member(position));
        let positions = shuffled(members.collect(), plan.config.seed, "order");
        Self {
            inputs: plan.encoding.encode(&points.rows(&positions)),
            width: plan.config.inputs,
            targets: positions.iter().map(|&position| points.targets[position]).collect(),
            positions,
            scaling: (plan.config.task == Task::Regression).then(|| plan.encoding.target.clone()),
        }
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn row(&self, row: usize) -> &[f32] {
        &self.inputs[row * self.width..][..self.width]
    }

    /// The inputs of the first `most` points.
    pub fn sample(&self, most: usize) -> Inputs<'_> {
        Inputs::Floats(&self.inputs[..self.len().min(most) * self.width])
    }

    /// The target as the model learns it: a class, or a scaled number.
    pub fn target(&self, row: usize) -> f32 {
        let target = self.targets[row];
        self.scaling.as_ref().map_or(target as f32, |scaling| scaling.encode(target))
    }

    pub fn batch(&self, rows: impl Iterator<Item = usize>) -> Batch {
        let mut batch = Batch { inputs: Vec::new(), labels: Vec::new(), numbers: Vec::new() };
        for row in rows {
            batch.inputs.extend_from_slice(self.row(row));
            if self.scaling.is_some() {
                batch.numbers.push(self.target(row));
            } else {
                batch.labels.push(self.target(row) as u8);
            }
        }
        batch
    }

    /// The mean loss on the first `most` points, if there are any points.
    pub fn loss(&self, model: &Model, most: usize) -> Result<Option<f32>> {
        (self.len() > 0).then(|| self.batch(0..self.len().min(most)).loss(model)).transpose()
    }

    /// The model's answers for the first `most` points.
    pub fn predictions(&self, model: &Model, most: usize) -> Result<Vec<Prediction>> {
        let answers: Vec<f64> = match &self.scaling {
            Some(scaling) => model.predict(self.sample(most))?.into_iter().map(|y| scaling.decode(y)).collect(),
            None => model.classify(self.sample(most))?.into_iter().map(f64::from).collect(),
        };
        let rows = answers.into_iter().enumerate();
        Ok(rows
            .map(|(row, answer)| Prediction { position: self.positions[row], target: self.targets[row], answer })
            .collect())
    }
}
