//! A learner together with its weights. Everything is checked here, before anything changes.

use std::sync::Arc;

use crate::config::{Config, Features, ModelOptions, Task};
use crate::data::edges::edges;
use crate::data::{Dataset, Inputs, NO_CLASS, Targets};
use crate::error::{Error, Result, within};
use crate::learner::{Batch, learner};
use crate::math::parallel::{self, Job};
use crate::math::scalar::argmax;
use crate::math::{Layer, Matrix, Part, Sparse, Update, WIDTH};
use crate::metrics::{Evaluation, StepReport};
use crate::random::{Random, stream};
use crate::table::Encoding;

/// A network that can learn to answer with a class or a number.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) config: Config,
    pub(crate) layers: Vec<Layer>,
    pub(crate) steps: u64,
    class_names: Vec<String>,
    /// Shared, since the points lab keeps many copies of a model.
    encoding: Option<Arc<Encoding>>,
}

impl Model {
    pub fn new(options: &ModelOptions) -> Result<Self> {
        let config = Config::new(options)?;
        let mut random = stream(config.seed, "weights", 0);
        let layers = config.shapes().into_iter().map(|shape| Layer::random(shape, &mut random));
        Ok(Self::from_layers(config, layers.collect()))
    }

    pub(crate) fn from_layers(config: Config, layers: Vec<Layer>) -> Self {
        Self { config, layers, steps: 0, class_names: Vec::new(), encoding: None }
    }

    /// A model with these weights under other options, which must keep its sizes. Its optimiser starts afresh.
    pub fn with_options(&self, options: &ModelOptions) -> Result<Self> {
        let mut model = Self::new(options)?;
        model.set_layers(&self.layers())?;
        model.set_class_names(self.class_names.clone())?;
        model.encoding = self.encoding.clone();
        Ok(model)
    }

    /// A name for each label, or none at all.
    pub fn class_names(&self) -> &[String] {
        &self.class_names
    }

    pub fn set_class_names(&mut self, names: Vec<String>) -> Result<()> {
        if !names.is_empty() && names.len() != self.config.classes {
            return Err(Error::invalid("The number of class names", self.config.classes, names.len()));
        }
        self.class_names = names;
        Ok(())
    }

    /// How a table's columns become the inputs, if the model has named columns.
    pub fn encoding(&self) -> Option<&Encoding> {
        self.encoding.as_deref()
    }

    pub fn set_encoding(&mut self, encoding: Encoding) -> Result<()> {
        encoding.check()?;
        within("The encoding's number of inputs", encoding.width(), self.config.inputs..=self.config.inputs)?;
        self.encoding = Some(Arc::new(encoding));
        Ok(())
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
    pub fn train_step<'a>(&mut self, inputs: Inputs, targets: impl Into<Targets<'a>>) -> Result<StepReport> {
        let targets = targets.into();
        self.learn(&self.checked_batch(inputs, targets)?, targets, 1.0)
    }

    /// A score for each row and class, row-major: the goodness, or another learner's weighted sums.
    pub fn goodness(&self, inputs: Inputs) -> Result<Vec<f32>> {
        self.map_scores(inputs, |scores| scores)
    }

    /// The label with the highest score, for each row.
    pub fn classify(&self, inputs: Inputs) -> Result<Vec<u8>> {
        if self.config.task == Task::Regression {
            return Err(Error::invalid("The model's task", "classification (use `predict` for numbers)", "regression"));
        }
        let classes = self.config.classes;
        self.map_scores(inputs, |scores| scores.chunks(classes).map(|row| argmax(row) as u8).collect())
    }

    /// A regression model's number for each row.
    pub fn predict(&self, inputs: Inputs) -> Result<Vec<f32>> {
        if self.config.task == Task::Classification {
            return Err(Error::invalid(
                "The model's task",
                "regression (use `classify` for classes)",
                "classification",
            ));
        }
        self.goodness(inputs)
    }

    /// The mean loss on these rows, with no update. Forward-Forward's is against each row's best wrong label.
    pub fn loss<'a>(&self, inputs: Inputs, targets: impl Into<Targets<'a>>) -> Result<f32> {
        let targets = targets.into();
        inputs.check_with(targets, self.config.inputs)?;
        self.check_targets(targets)?;
        Ok(self.loss_of_scores(&self.goodness(inputs)?, targets))
    }

    /// The mean loss, for a caller that has the rows' [scores](Self::goodness) and has checked their targets.
    pub(crate) fn loss_of_scores(&self, scores: &[f32], targets: Targets) -> f32 {
        let rows = scores.chunks(self.config.classes).enumerate();
        let losses = rows.map(|(row, scores)| learner(&self.config).loss(&self.config, scores, targets, row));
        (losses.map(f64::from).sum::<f64>() / targets.rows() as f64) as f32
    }

    pub fn evaluate(&self, dataset: &Dataset) -> Result<Evaluation> {
        self.check_dataset(dataset)?;
        Ok(Evaluation::new(self.classify(dataset.inputs())?, dataset.labels(), self.config.classes))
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

    /// What the first layer is given for each row, row-major: the inputs themselves, or their edges.
    pub fn features(&self, inputs: Inputs) -> Result<Vec<f32>> {
        let (width, count) = (self.config.inputs, self.config.feature_count());
        let rows = within("The number of rows", inputs.rows(width)?, 0..=(1 << 24) / width)?;
        let features = self.to_features(inputs.sparse(0..rows, width));
        Ok((0..rows).flat_map(|row| features.dense_row(row, count)).collect())
    }

    pub(crate) fn to_features(&self, inputs: Sparse) -> Sparse {
        match self.config.features {
            Features::Pixels => inputs,
            Features::Edges => edges(&inputs),
        }
    }

    /// One update on [features](Self::to_features) and targets that have been checked.
    pub(crate) fn learn<'a>(
        &mut self,
        x: &Sparse,
        targets: impl Into<Targets<'a>>,
        share_of_rate: f64,
    ) -> Result<StepReport> {
        let Config { optimiser, rate, weight_decay, l1, .. } = self.config;
        let update = Update { optimiser, rate: rate * share_of_rate, weight_decay, l1 };
        let batch = Batch { x, targets: targets.into(), random: self.random_for_update() };
        let size = self.size_of_work(x.len());
        let train = || learner(&self.config).train(&self.config, &mut self.layers, batch, update);
        let report = parallel::paced(Job::Learn, size, train)?;
        self.steps += 1;
        Ok(report)
    }

    pub(crate) fn random_for_update(&self) -> Random {
        stream(self.config.seed, "lesson", self.steps)
    }

    pub(crate) fn checked_batch(&self, inputs: Inputs, targets: Targets) -> Result<Sparse> {
        inputs.check_with(targets, self.config.inputs)?;
        self.check_targets(targets)?;
        self.check_batch_size("The number of rows in a step", targets.rows())?;
        Ok(self.to_features(inputs.sparse(0..targets.rows(), self.config.inputs)))
    }

    pub(crate) fn check_dataset(&self, dataset: &Dataset) -> Result<()> {
        self.check_width(dataset)?;
        self.check_targets(dataset.targets())
    }

    pub(crate) fn check_targets(&self, targets: Targets) -> Result<()> {
        match (self.config.task, targets) {
            (Task::Classification, Targets::Labels(labels)) => self.check_labels(labels),
            (Task::Classification, _) => Err(Error::invalid("The targets", "labels for classification", "numbers")),
            (Task::Regression, Targets::Numbers(_)) => Ok(()),
            (Task::Regression, _) => Err(Error::invalid("The targets", "numbers for regression", "labels")),
        }
    }

    pub(crate) fn check_width(&self, dataset: &Dataset) -> Result<()> {
        let inputs = self.config.inputs;
        within("The number of inputs in the data", dataset.width(), inputs..=inputs).map(drop)
    }

    pub(crate) fn check_labels(&self, labels: &[u8]) -> Result<()> {
        let (classes, learns_no_class) = (self.config.classes, self.config.learns_no_class());
        let is_known = |label: u8| usize::from(label) < classes || (learns_no_class && label == NO_CLASS);
        match labels.iter().position(|&label| !is_known(label)) {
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

    pub(crate) fn numbers_a_row(&self) -> usize {
        let Config { inputs, classes, outputs, hidden, depth, .. } = self.config;
        let later_hidden: usize = hidden.iter().skip(1).map(|width| width.next_multiple_of(WIDTH)).sum();
        let rows_of_outputs = if depth > 1 { 3 * depth * classes } else { 4 + classes / 8 };
        inputs + rows_of_outputs * outputs.next_multiple_of(WIDTH) + 4 * later_hidden + 8 * classes
    }

    pub(crate) fn rows_a_slice(&self) -> usize {
        ((1 << 22) / self.numbers_a_row()).clamp(1, 256)
    }

    /// About how many multiplications `rows` rows take.
    pub(crate) fn size_of_work(&self, rows: usize) -> usize {
        self.parameter_count().saturating_mul(rows)
    }

    /// Scores the rows a slice at a time, so that the working memory stays small and in the cache.
    fn map_scores<T: Send>(&self, inputs: Inputs, convert: impl Fn(Vec<f32>) -> Vec<T> + Sync) -> Result<Vec<T>> {
        let Self { config, layers, .. } = self;
        let rows = within("The number of rows", inputs.rows(config.inputs)?, 0..=(1 << 27) / config.classes)?;
        let slice = self.rows_a_slice();
        parallel::enter(|| {
            let mut results = Vec::new();
            for first in (0..rows).step_by(slice) {
                let x = self.to_features(inputs.sparse(first..rows.min(first + slice), config.inputs));
                let size = self.size_of_work(x.len());
                let scores = parallel::paced(Job::Score, size, || learner(config).scores(config, layers, &x));
                if !scores.iter().all(|score| score.is_finite()) {
                    return Err(Error::invalid("Every score", "finite", "not: the weights or inputs are too large"));
                }
                results.extend(convert(scores));
            }
            Ok(results)
        })
    }
}
