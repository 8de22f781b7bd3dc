//! How well a model answers a table: in all, without each column, and for each group of rows.

use rand::seq::SliceRandom;
use serde::Serialize;

use super::columns::{Column, Kind, Table};
use crate::config::Task;
use crate::error::{Error, Result};
use crate::model::Model;
use crate::random::stream;

/// Each column's importance is measured on about this many rows: a sample of a long table, or a short one many times.
const SHUFFLED_ROWS: usize = 2000;
/// A column with more different numbers than this is cut into quarters.
const MOST_NUMBER_GROUPS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Score {
    /// The rows that have a target
    pub rows: usize,
    /// The share of right answers, or R² for a number
    pub score: f64,
    /// The score of always answering these rows' commonest class, or their mean
    pub baseline: f64,
    /// The share of wrong answers, or the mean distance from the true number
    pub error: f64,
}

/// The rows that share a value in some column.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Group {
    pub value: GroupValue,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum GroupValue {
    Category { name: String },
    Range { low: f64, high: f64 },
    Gap,
}

/// The rows of a table that have a target.
struct Marked {
    rows: Vec<usize>,
    /// Numbers, or the positions of classes. A class that the model does not know is −1.
    truths: Vec<f64>,
}

impl Model {
    pub fn score_table(&self, table: &Table) -> Result<Score> {
        let Marked { rows, truths } = self.marked(table)?;
        Ok(self.score(&self.answer_raw(&self.table_encoding()?.raw_rows(table, &rows)?)?, &truths))
    }

    /// For each input column, how far the score falls when that column's values are shuffled among the rows.
    pub fn importance(&self, table: &Table) -> Result<Vec<(String, f64)>> {
        let encoding = self.table_encoding()?;
        let Marked { rows, truths } = self.marked(table)?;
        let count = rows.len();
        let picks: Vec<usize> = match count > SHUFFLED_ROWS {
            true => (0..SHUFFLED_ROWS).map(|index| index * count / SHUFFLED_ROWS).collect(),
            false => (0..SHUFFLED_ROWS / count * count).map(|index| index % count).collect(),
        };
        let (rows, truths): (Vec<usize>, Vec<f64>) = picks.iter().map(|&pick| (rows[pick], truths[pick])).unzip();
        let mut partners: Vec<usize> = (0..rows.len()).collect();
        partners.shuffle(&mut stream(0, "importance", 0));

        let (values, width) = (encoding.raw_rows(table, &rows)?, encoding.columns.len());
        let intact = self.score(&self.answer_raw(&values)?, &truths).score;
        let fall = |position: usize| {
            let mut shuffled = values.clone();
            for (row, partner) in partners.iter().enumerate() {
                shuffled[row * width + position] = values[partner * width + position];
            }
            let score = self.score(&self.answer_raw(&shuffled)?, &truths).score;
            Ok((encoding.columns[position].name.clone(), intact - score))
        };
        (0..width).map(fall).collect()
    }

    /// The score for each value of a column, which need not be an input.
    pub fn group_scores(&self, table: &Table, column: &str) -> Result<Vec<Group>> {
        let Marked { rows, truths } = self.marked(table)?;
        let answers = self.answer_raw(&self.table_encoding()?.raw_rows(table, &rows)?)?;
        let (mut values, places) = groups(&table.columns[table.find(column)?], &rows)?;
        values.push(GroupValue::Gap);
        let mut members = vec![(Vec::new(), Vec::new()); values.len()];
        for ((place, answer), truth) in places.into_iter().zip(answers).zip(truths) {
            let (answers, truths) = &mut members[place.min(values.len() - 1)];
            answers.push(answer);
            truths.push(truth);
        }
        let filled = values.into_iter().zip(members).filter(|(_, (answers, _))| !answers.is_empty());
        Ok(filled.map(|(value, (answers, truths))| Group { value, score: self.score(&answers, &truths) }).collect())
    }

    fn marked(&self, table: &Table) -> Result<Marked> {
        let target = &table.columns[table.find(&self.table_encoding()?.target.name)?];
        let truths = match self.config().task {
            _ if table.row_count == 0 => Vec::new(),
            Task::Regression => target.as_numbers(table.row_count)?,
            Task::Classification => {
                let is_filled = |code: &u16| usize::from(*code) < target.categories.len();
                let known = target.positions_among(self.class_names())?.into_iter().zip(&target.codes);
                known.map(|(label, code)| if label.is_nan() && is_filled(code) { -1.0 } else { label }).collect()
            }
        };
        let (rows, truths): (Vec<_>, Vec<_>) =
            truths.into_iter().enumerate().filter(|(_, truth)| !truth.is_nan()).unzip();
        match rows.is_empty() {
            true => Err(Error::invalid(format!("The target “{}”", target.name), "known in some row", "empty")),
            false => Ok(Marked { rows, truths }),
        }
    }

    fn score(&self, answers: &[f64], truths: &[f64]) -> Score {
        let rows = truths.len();
        let mean = |term: &dyn Fn(f64, f64) -> f64| {
            answers.iter().zip(truths).map(|(&answer, &truth)| term(answer, truth)).sum::<f64>() / rows as f64
        };
        match self.config().task {
            Task::Classification => {
                let score = mean(&|answer, truth| f64::from(answer == truth));
                let share = |label: usize| mean(&|_, truth| f64::from(truth == label as f64));
                let baseline = (0..self.config().classes).map(share).fold(0.0, f64::max);
                Score { rows, score, baseline, error: 1.0 - score }
            }
            Task::Regression => {
                let centre = mean(&|_, truth| truth);
                let variance = mean(&|_, truth| (truth - centre).powi(2));
                let squared_error = mean(&|answer, truth| (answer - truth).powi(2));
                let score = if variance > 0.0 { 1.0 - squared_error / variance } else { 0.0 };
                Score { rows, score, baseline: 0.0, error: mean(&|answer, truth| (answer - truth).abs()) }
            }
        }
    }
}

/// A column's groups, and the position of each of these rows' group. A gap's is past the last.
fn groups(column: &Column, rows: &[usize]) -> Result<(Vec<GroupValue>, Vec<usize>)> {
    let has_few = (1..=MOST_NUMBER_GROUPS).contains(&column.categories.len());
    let numbers: Vec<f64> = rows.iter().filter_map(|&row| column.numbers.get(row).copied()).collect();
    let mut sorted: Vec<f64> = numbers.iter().copied().filter(|number| !number.is_nan()).collect();
    if has_few || column.kind == Kind::Category || sorted.is_empty() {
        let codes = column.listed_codes()?;
        let values = column.categories.iter().map(|name| GroupValue::Category { name: name.clone() });
        return Ok((values.collect(), rows.iter().map(|&row| codes[row].into()).collect()));
    }
    sorted.sort_unstable_by(f64::total_cmp);
    let mut highs: Vec<f64> = (1..=4).map(|quarter| sorted[(quarter * sorted.len()).div_ceil(4) - 1]).collect();
    highs.dedup();
    let range = |(index, &high): (usize, &f64)| {
        let first = if index == 0 { 0 } else { sorted.partition_point(|&number| number <= highs[index - 1]) };
        GroupValue::Range { low: sorted[first], high }
    };
    let place = |number: &f64| highs.iter().position(|high| number <= high).unwrap_or(usize::MAX);
    Ok((highs.iter().enumerate().map(range).collect(), numbers.iter().map(place).collect()))
}
