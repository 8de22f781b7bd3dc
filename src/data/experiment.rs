//! Experiments on the data, not the learner: fewer examples, a class with hardly any, and wrong labels.

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::Deserialize;

use crate::error::within;
use crate::{Dataset, Result, random};

/// What is done to a training set.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Experiment {
    /// The most examples that a class keeps.
    pub per_class: usize,
    /// A class that keeps just one.
    #[serde(default)]
    pub short_class: Option<u8>,
    /// The share of the kept examples that get another class's label, from 0 to 1.
    pub wrong_labels: f64,
}

impl Experiment {
    pub fn apply(&self, dataset: &Dataset, classes: usize) -> Result<Dataset> {
        let (rows, labels) = self.choose(dataset.labels(), classes)?;
        dataset.select(&rows)?.relabelled(labels)
    }

    /// The rows that are kept, and their labels. The rows of a smaller experiment are among those of a larger one.
    pub fn choose(&self, labels: &[u8], classes: usize) -> Result<(Vec<usize>, Vec<u8>)> {
        within("wrongLabels", self.wrong_labels, 0.0..=1.0)?;
        within("The number of classes", classes, 2..=255)?;
        let mut random = random::stream(1, "experiment", 0);
        let mut rows: Vec<usize> = (0..labels.len()).collect();
        rows.shuffle(&mut random);
        let mut seen = [0; 256];
        rows.retain(|&row| {
            let seen = &mut seen[usize::from(labels[row])];
            *seen += 1;
            *seen <= if self.short_class == Some(labels[row]) { 1 } else { self.per_class }
        });

        let mut given: Vec<u8> = rows.iter().map(|&row| labels[row]).collect();
        let wrong = (self.wrong_labels * rows.len() as f64).round() as usize;
        for label in &mut given[..wrong] {
            *label = ((u32::from(*label) + random.random_range(1..classes as u32)) % classes as u32) as u8;
        }
        Ok((rows, given))
    }
}
