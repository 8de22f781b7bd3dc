//! How good a set of answers is, how rough that figure is, and what guessing would get.

use serde::Serialize;

use super::split::Prediction;
use crate::config::{Config, Task};

/// A normal variable is within this many standard deviations of its mean 95 times in 100.
const Z: f64 = 1.96;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scorecard {
    pub points: usize,
    /// Accuracy from 0 to 1. For a number it is R²: 1 with no error, and 0 for always guessing the mean
    pub value: f64,
    /// Where the value on many more such points probably lies: a 95% interval
    pub range: [f64; 2],
    /// The value of always guessing the commonest class, or the mean
    pub guessing: f64,
    /// `confusion[target][answer]` counts points
    pub confusion: Vec<Vec<u32>>,
    /// The points in each class
    pub sizes: Vec<f64>,
    /// The share of each class's points that are right, if it has any
    pub by_class: Vec<Option<f64>>,
    /// For a number: the root mean squared error, in its own units, and that of always guessing the mean
    pub errors: Option<[f64; 2]>,
    /// What one point counts for as evidence.
    #[serde(skip)]
    worth: f64,
}

impl Scorecard {
    /// Gives nothing if there are no points. `worth` is 1 if each point is right or wrong independently of the others.
    pub(super) fn new(predictions: &[Prediction], config: &Config, worth: f64) -> Option<Self> {
        (!predictions.is_empty()).then(|| match config.task {
            Task::Classification => Self::of_classes(predictions, config.classes, worth),
            Task::Regression => Self::of_numbers(predictions, worth),
        })
    }

    fn of_classes(predictions: &[Prediction], classes: usize, worth: f64) -> Self {
        let mut confusion = vec![vec![0; classes]; classes];
        for prediction in predictions {
            confusion[prediction.target as usize][prediction.answer as usize] += 1;
        }
        let points = predictions.len() as f64;
        let (right, sizes): (Vec<f64>, Vec<f64>) = right_and_size(&confusion).unzip();
        let value = right.iter().sum::<f64>() / points;
        // Wilson's interval, which holds for few points too.
        let n = worth * points;
        let widening = 1.0 + Z * Z / n;
        let centre = (value + Z * Z / (2.0 * n)) / widening;
        let reach = Z * (value * (1.0 - value) / n + (Z / (2.0 * n)).powi(2)).sqrt() / widening;
        Self {
            points: predictions.len(),
            value,
            range: [(centre - reach).max(0.0), (centre + reach).min(1.0)],
            guessing: sizes.iter().copied().fold(0.0, f64::max) / points,
            by_class: right.iter().zip(&sizes).map(|(right, &size)| (size > 0.0).then(|| right / size)).collect(),
            confusion,
            sizes,
            errors: None,
            worth,
        }
    }

    fn of_numbers(predictions: &[Prediction], worth: f64) -> Self {
        let points = predictions.len() as f64;
        let mean_of = |value: &dyn Fn(&Prediction) -> f64| predictions.iter().map(value).sum::<f64>() / points;
        let mean = mean_of(&|point| point.target);
        let variance = mean_of(&|point| (point.target - mean).powi(2));
        let squared_error = mean_of(&|point| (point.answer - point.target).powi(2));
        // Where all the targets are equal, nothing can beat guessing.
        let unexplained = if variance > 0.0 { squared_error / variance } else { 1.0 };
        // The log of a ratio of two variances has a standard error of about 2 / √n.
        let factor = (Z * 2.0 * ((1.0 - unexplained).clamp(0.25, 1.0) / (worth * points)).sqrt()).exp();
        Self {
            points: predictions.len(),
            value: 1.0 - unexplained,
            range: [1.0 - unexplained * factor, 1.0 - unexplained / factor],
            errors: Some([squared_error.sqrt(), variance.sqrt()]),
            worth,
            ..Self::default()
        }
    }

    /// Whether it beats guessing by more than luck would.
    pub(super) fn beats_guessing(&self) -> bool {
        if self.range[0] > self.guessing {
            return true;
        }
        // Beside a large class, a rare one adds little to the accuracy. So the classes are also given equal weight.
        let classes: Vec<_> = right_and_size(&self.confusion).filter(|&(_, size)| size > 0.0).collect();
        let (mut shares, mut variance) = (0.0, 0.0);
        for (right, size) in &classes {
            let (right, size) = (self.worth * right, self.worth * size);
            // One made-up point each way keeps a share of 0 or 1 from seeming certain.
            let share = (right + 1.0) / (size + 2.0);
            shares += share;
            variance += share * (1.0 - share) / (size + 2.0);
        }
        self.value > self.guessing && shares - Z * f64::sqrt(variance) > 1.0
    }
}

/// For each class, its points that are right and all its points.
fn right_and_size(confusion: &[Vec<u32>]) -> impl Iterator<Item = (f64, f64)> {
    confusion.iter().enumerate().map(|(class, row)| (f64::from(row[class]), f64::from(row.iter().sum::<u32>())))
}
