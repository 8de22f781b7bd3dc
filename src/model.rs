//! A learner together with its weights. Everything is checked here, before anything changes.

use crate::config::{Config, ModelOptions};
use crate::data::{Dataset, Inputs};
use crate::error::{Error, Result, within};
use crate::learner::{Lesson, Pass};
use crate::math::scalar::argmax;
use crate::math::{Layer, Matrix, Part, Sparse, Update, WIDTH, parallel};
use crate::metrics::{Evaluation, StepReport};
use crate::random::stream;

/// A classifier that can learn.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) config: Config,
    pub(crate) layers: Vec<Layer>,
    pub(crate) steps: u64,
}

impl Model {
    pub fn new(options: &ModelOptions) -> Result<Self> {
        let config = Config::new(options)?;
        let mut random = stream(config.seed, "weights", 0);
        let layers = config.learner().shapes(&config).into_iter().map(|shape| Layer::random(shape, &mut random));
        Ok(Self { config, layers: layers.collect(), steps: 0 })
    }

    /// A model with these weights under other options, which must keep its sizes. Its optimiser starts afresh.
    pub fn with_options(&self, options: &ModelOptions) -> Result<Self> {
        let mut model = Self::new(options)?;
        model.set_layers(&self.layers())?;
        Ok(model)
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Updates so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Weights and biases, in all layers.
    pub fn parameter_count(&self) -> usize {
        self.layers.iter().map(|layer| (layer.shape.inputs() + 1) * layer.shape.outputs).sum()
    }

    /// One update on this batch, at the full rate.
    pub fn train_step(&mut self, inputs: Inputs, labels: &[u8]) -> Result<StepReport> {
        inputs.check_labelled(labels, self.config.inputs)?;
        self.check_labels(labels)?;
        self.check_batch_size("The number of rows in a step", labels.len())?;
        self.learn(&inputs.sparse(0..labels.len(), self.config.inputs), labels, 1.0)
    }

    /// A score for each row and class, row-major: the goodness, or another learner's weighted sums.
    pub fn goodness(&self, inputs: Inputs) -> Result<Vec<f32>> {
        self.map_scores(inputs, |scores| scores)
    }

    /// The label with the highest score, for each row.
    pub fn classify(&self, inputs: Inputs) -> Result<Vec<u8>> {
        let classes = self.config.classes;
        self.map_scores(inputs, |scores| scores.chunks(classes).map(|row| argmax(row) as u8).collect())
    }

    pub fn evaluate(&self, dataset: &Dataset) -> Result<Evaluation> {
        self.check_dataset(dataset)?;
        Ok(Evaluation::new(self.classify(dataset.inputs())?, dataset.labels(), self.config.classes))
    }

    /// Every number on the way from one row to its scores.
    pub fn trace(&self, row: Inputs) -> Result<Vec<Pass>> {
        let width = self.config.inputs;
        within("The number of rows to trace", row.rows(width)?, 1..=1)?;
        Ok(self.config.learner().trace(&self.config, &self.layers, row.sparse(0..1, width).dense_row(0, width)))
    }

    /// A copy of the weights, first layer first.
    pub fn layers(&self) -> Vec<Matrix> {
        self.layers.iter().map(|layer| layer.read(Part::Weights)).collect()
    }

    /// Replaces the weights with others of the same sizes. Adam's moments stay as they are.
    pub fn set_layers(&mut self, matrices: &[Matrix]) -> Result<()> {
        within("The number of layers", matrices.len(), self.layers.len()..=self.layers.len())?;
        for (Layer { shape, .. }, Matrix { outputs, inputs, weight, bias }) in self.layers.iter().zip(matrices) {
            let expected = [shape.outputs, shape.inputs(), shape.outputs * shape.inputs(), shape.outputs];
            let found = [*outputs, *inputs, weight.len(), bias.len()];
            if found != expected {
                let name = "A layer's [outputs, inputs, weights, biases]";
                return Err(Error::invalid(name, format!("{expected:?}"), format!("{found:?}")));
            }
            if let Some(value) = weight.iter().chain(bias).find(|value| !value.is_finite()) {
                return Err(Error::invalid("A weight or bias", "a finite number", value));
            }
        }
        self.layers.iter_mut().zip(matrices).for_each(|(layer, matrix)| layer.write(Part::Weights, matrix));
        Ok(())
    }

    pub(crate) fn learn(&mut self, batch: &Sparse, labels: &[u8], share_of_rate: f64) -> Result<StepReport> {
        let Config { optimiser, rate, weight_decay, seed, .. } = self.config;
        let update = Update { optimiser, rate: rate * share_of_rate, weight_decay };
        let lesson = Lesson { batch, labels, update, random: stream(seed, "lesson", self.steps) };
        let report = self.config.learner().train(&self.config, &mut self.layers, lesson)?;
        self.steps += 1;
        Ok(report)
    }

    pub(crate) fn check_dataset(&self, dataset: &Dataset) -> Result<()> {
        self.check_width(dataset)?;
        self.check_labels(dataset.labels())
    }

    pub(crate) fn check_width(&self, dataset: &Dataset) -> Result<()> {
        let inputs = self.config.inputs;
        within("The number of inputs in the data", dataset.width(), inputs..=inputs).map(drop)
    }

    pub(crate) fn check_labels(&self, labels: &[u8]) -> Result<()> {
        let classes = self.config.classes;
        match labels.iter().position(|&label| usize::from(label) >= classes) {
            Some(row) => {
                Err(Error::invalid(format!("labels[{row}]"), format!("from 0 to {}", classes - 1), labels[row]))
            }
            None => Ok(()),
        }
    }

    /// Keeps the working memory of one update to some hundreds of megabytes.
    pub(crate) fn check_batch_size(&self, name: &str, rows: usize) -> Result<()> {
        within(name, rows, 1..=(1 << 26) / self.numbers_a_row()).map(drop)
    }

    fn numbers_a_row(&self) -> usize {
        let Config { inputs, classes, outputs, depth, .. } = self.config;
        inputs + (4 * depth + classes / 8) * outputs.next_multiple_of(WIDTH) + 8 * classes
    }

    /// Scores the rows a slice at a time, so that the working memory stays small and in the cache.
    fn map_scores<T: Send>(&self, inputs: Inputs, convert: impl Fn(Vec<f32>) -> Vec<T> + Sync) -> Result<Vec<T>> {
        let Self { config, layers, .. } = self;
        let rows = within("The number of rows", inputs.rows(config.inputs)?, 0..=(1 << 27) / config.classes)?;
        let passes = if config.depth > 1 { config.classes } else { 1 };
        let slice = ((1 << 22) / (passes * self.numbers_a_row())).clamp(1, 256);
        parallel::enter(|| {
            let mut results = Vec::new();
            for first in (0..rows).step_by(slice) {
                let scores = config.learner().scores(
                    config,
                    layers,
                    &inputs.sparse(first..rows.min(first + slice), config.inputs),
                );
                if !scores.iter().all(|score| score.is_finite()) {
                    return Err(Error::invalid("Every score", "finite", "not: the weights or inputs are too large"));
                }
                results.extend(convert(scores));
            }
            Ok(results)
        })
    }
}
