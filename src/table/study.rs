//! A table as the points lab studies it: with its choices made, and split into training and test rows.

use serde::{Deserialize, Serialize};

use super::choices::Usage;
use super::columns::{Kind, Table};
use super::samples::{Question, Samples};
use super::scores::{Group, GroupValue, Score};
use crate::config::Task;
use crate::error::Result;
use crate::model::Model;

/// Falls that are all smaller than this do not fill their bars.
const CLEAR_FALL: f64 = 0.05;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Study {
    /// As it was read
    pub table: Table,
    pub usage: Usage,
    pub test_share: f64,
    pub seed: u32,
}

/// One row of a bar chart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bar {
    pub of: GroupValue,
    pub value: f64,
    /// From 0 to 1
    pub length: f64,
    /// The size of a group
    pub rows: Option<usize>,
}

impl Study {
    pub fn samples(self) -> Result<Samples> {
        let (study, question) = self.posed()?;
        Samples::new(&study.table, &question, study.test_share, study.seed)
    }

    /// How far the score falls when each input column is shuffled, furthest first.
    pub fn importance(self, model: &Model) -> Result<Vec<Bar>> {
        let mut falls = model.importance(&self.judged_rows()?)?;
        falls.sort_by(|a, b| b.1.total_cmp(&a.1));
        let largest = falls.iter().map(|&(_, fall)| fall).fold(CLEAR_FALL, f64::max);
        let bar = |(name, value): (String, f64)| Bar {
            of: GroupValue::Category { name },
            value,
            length: (value / largest).max(0.0),
            rows: None,
        };
        Ok(falls.into_iter().map(bar).collect())
    }

    /// For each group of a column, the share of right answers, or the mean error of a number.
    pub fn groups(self, model: &Model, column: &str) -> Result<Vec<Bar>> {
        let groups = model.group_scores(&self.judged_rows()?, column)?;
        let largest = groups.iter().map(|group| group.score.error).fold(f64::MIN_POSITIVE, f64::max);
        let bar = |Group { value: of, score: Score { rows, score, error, .. } }| match model.config().task {
            Task::Classification => Bar { of, value: score, length: score, rows: Some(rows) },
            Task::Regression => Bar { of, value: error, length: error / largest, rows: Some(rows) },
        };
        Ok(groups.into_iter().map(bar).collect())
    }

    /// Gives the table's columns their chosen kinds, and says what to predict.
    fn posed(mut self) -> Result<(Self, Question)> {
        self.table.columns.iter_mut().zip(&self.usage.kinds).for_each(|(column, &kind)| column.kind = kind);
        self.table.target = self.usage.target;
        self.table.check()?;
        let is_number = self.table.columns[self.table.target].kind == Kind::Number;
        let task = if is_number { Task::Regression } else { Task::Classification };
        Question::new(&self.table, None, Some(task)).map(|question| (self, question))
    }

    /// The test rows, or the training rows if there are none.
    fn judged_rows(self) -> Result<Table> {
        let (study, question) = self.posed()?;
        let (train, test) = study.table.split(&question, study.test_share, study.seed)?;
        Ok(if test.row_count > 0 { test } else { train })
    }
}
