//! A model that learns from a table, and answers the raw rows of another.

use super::columns::Table;
use super::defaults::defaults;
use super::encoding::Encoding;
use super::samples::{Question, Samples};
use crate::config::{ModelOptions, Task};
use crate::data::{Dataset, Inputs};
use crate::error::{Error, Result};
use crate::model::Model;
use crate::train::FitOptions;

/// Rows are encoded this many at a time, since categories can make them far wider.
const SLICE: usize = 1024;

/// An answer for every row of a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Answers {
    Classes(Vec<String>),
    Numbers(Vec<f64>),
}

impl Model {
    /// An untrained model for this question, the table's rows as its data set, and a run of a suitable length.
    /// The `inputs`, `classes` and `task` of `options` are replaced.
    pub fn for_table(
        table: &Table,
        question: &Question,
        options: &ModelOptions,
    ) -> Result<(Self, Dataset, FitOptions)> {
        let Samples { encoding, values, targets, class_names, .. } = Samples::new(table, question, 0.0, 0)?;
        let (inputs, classes, rows) = (encoding.width(), class_names.len(), targets.len());
        let (options, steps) =
            defaults(&ModelOptions { inputs, classes, task: Some(question.task), ..options.clone() }, rows);
        let x = encoding.encode(&values);
        let dataset = match question.task {
            Task::Classification => Dataset::from_floats(x, targets.iter().map(|&label| label as u8).collect(), inputs),
            Task::Regression => {
                Dataset::from_numbers(x, targets.iter().map(|&number| encoding.target.encode(number)).collect(), inputs)
            }
        }?;
        let mut model = Self::new(&options)?;
        model.set_class_names(class_names)?;
        model.set_encoding(encoding)?;
        let epochs = steps.div_ceil(rows.div_ceil(model.config().batch_size) as u32);
        Ok((model, dataset, FitOptions { epochs: Some(epochs), ..FitOptions::default() }))
    }

    /// A class name or a number for every row. Columns are matched by name, and the target need not be among them.
    pub fn predict_table(&self, table: &Table) -> Result<Answers> {
        let rows: Vec<usize> = (0..table.row_count).collect();
        let answers = self.answer_raw(&self.table_encoding()?.raw_rows(table, &rows)?)?;
        let name = |label: f64| self.class_names().get(label as usize).cloned().unwrap_or_else(|| label.to_string());
        Ok(match self.config().task {
            Task::Classification => Answers::Classes(answers.into_iter().map(name).collect()),
            Task::Regression => Answers::Numbers(answers),
        })
    }

    /// For each raw row, the position of its class, or its number in the target's units.
    pub fn answer_raw(&self, rows: &[f64]) -> Result<Vec<f64>> {
        let encoding = self.table_encoding()?;
        let mut answers = Vec::new();
        for slice in rows.chunks(SLICE * encoding.columns.len()) {
            let x = Inputs::Floats(&encoding.encode(slice));
            match self.config().task {
                Task::Classification => answers.extend(self.classify(x)?.into_iter().map(f64::from)),
                Task::Regression => answers.extend(self.predict(x)?.into_iter().map(|y| encoding.target.decode(y))),
            }
        }
        Ok(answers)
    }

    pub(super) fn table_encoding(&self) -> Result<&Encoding> {
        self.encoding().ok_or_else(|| Error::invalid("The model", "one that learnt from a table", "of another kind"))
    }
}
