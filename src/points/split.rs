//! Which points a learner trains on, and which are kept to test it.

use rand::seq::SliceRandom;

use super::features::{Feature, expand};
use super::set::PointSet;
use crate::data::Inputs;
use crate::error::{Result, within};
use crate::model::Model;
use crate::random::stream;

/// Up to this many points are shown in their own order, so that a truth table can be followed by hand.
const FEW: usize = 8;

/// Marks a random `share` of each class, rounded down, as test points.
pub fn hold_out(labels: &[u8], share: f64, seed: u32) -> Result<Vec<bool>> {
    within("The test share", share, 0.0..=0.9)?;
    let mut seen = [0.0; 256];
    let mut held = vec![false; labels.len()];
    for index in shuffled((0..labels.len() as u32).collect(), seed, "split") {
        let seen = &mut seen[usize::from(labels[index as usize])];
        let due = |count: f64| (count * share + 1e-9).floor();
        held[index as usize] = due(*seen + 1.0) > due(*seen);
        *seen += 1.0;
    }
    Ok(held)
}

fn shuffled(mut indices: Vec<u32>, seed: u32, purpose: &str) -> Vec<u32> {
    if indices.len() > FEW {
        indices.shuffle(&mut stream(seed, purpose, 0));
    }
    indices
}

/// The training points or the test points, shuffled, so that the first few stand for all.
#[derive(Clone, Debug, Default)]
pub(super) struct Side {
    pub inputs: Vec<f32>,
    pub labels: Vec<u8>,
    pub width: usize,
}

impl Side {
    pub fn new(points: &PointSet, member: impl Fn(usize) -> bool, features: &[Feature], seed: u32) -> Self {
        let members = (0..points.labels.len() as u32).filter(|&index| member(index as usize));
        let (mut coordinates, mut labels) = (Vec::new(), Vec::new());
        for index in shuffled(members.collect(), seed, "order") {
            coordinates.extend_from_slice(&points.coordinates[2 * index as usize..][..2]);
            labels.push(points.labels[index as usize]);
        }
        Self { inputs: expand(&coordinates, features), labels, width: expand(&[0.0; 2], features).len() }
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    /// The inputs of the first `most` points.
    pub fn sample(&self, most: usize) -> &[f32] {
        &self.inputs[..self.len().min(most) * self.width]
    }

    /// The share of the first `most` points that the model gets right, if there are any points.
    pub fn accuracy(&self, model: &Model, most: usize) -> Result<Option<f64>> {
        let answers = model.classify(Inputs::Floats(self.sample(most)))?;
        let right = answers.iter().zip(&self.labels).filter(|(answer, label)| answer == label).count();
        Ok((!answers.is_empty()).then(|| right as f64 / answers.len() as f64))
    }
}
