//! From a table to what a model learns from: a target for each row, and an encoding made from the training rows.

use serde::{Deserialize, Serialize};

use super::columns::{Column, Kind, MAX_CLASSES, NO_CATEGORY, Table};
use super::encoding::{Coding, EncodedColumn, Encoding, Target};
use crate::config::Task;
use crate::error::{Error, Result, within};
use crate::points::hold_out;

/// A column gets an input for at most this many of its commonest categories. The others count as gaps.
const MOST_CATEGORIES: usize = 50;
/// Rows × inputs: 200 MB.
const MAX_ENCODED: usize = 50_000_000;

/// What to predict. Every other column that is in use is an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    /// A position in the table's columns.
    pub target: usize,
    pub task: Task,
}

impl Question {
    /// With no `target`, the table's own guess. With no `task`, words and a few whole numbers are classes.
    pub fn new(table: &Table, target: Option<&str>, task: Option<Task>) -> Result<Self> {
        let target = target.map_or(Ok(table.target), |name| table.find(name))?;
        let column = &table.columns[target];
        let is_number = match column.kind {
            Kind::Category => false,
            Kind::Number | Kind::Unused => !column.numbers.is_empty() && !column.has_numbered_classes(),
        };
        let task = task.unwrap_or(if is_number { Task::Regression } else { Task::Classification });
        let subject = format!("The target “{}”", column.name);
        let rule = format!("a number, or have 2 to {MAX_CLASSES} classes");
        match (task, column.categories.len()) {
            (Task::Regression, _) if column.numbers.is_empty() => Err(Error::invalid(subject, "numbers", "words")),
            (Task::Regression, _) | (_, 2..=MAX_CLASSES) => Ok(Self { target, task }),
            _ if column.codes.is_empty() => Err(Error::invalid(subject, rule, "different in over 100 rows")),
            (_, 0) => Err(Error::invalid(subject, rule, "empty")),
            (_, 1) => Err(Error::invalid(subject, rule, "the same in every row")),
            (_, count) => Err(Error::invalid(subject, rule, format!("made of {count} different values"))),
        }
    }

    /// The rows that have a target, and their targets: numbers, or the positions of classes.
    fn targets(self, table: &Table) -> (Vec<usize>, Vec<f64>) {
        let column = &table.columns[self.target];
        let all: Vec<f64> = match self.task {
            Task::Regression => column.numbers.clone(),
            Task::Classification => {
                column.codes.iter().map(|&code| if code == NO_CATEGORY { f64::NAN } else { code.into() }).collect()
            }
        };
        all.into_iter().enumerate().filter(|(_, target)| !target.is_nan()).unzip()
    }

    fn hold_out(self, targets: &[f64], share: f64, seed: u32) -> Result<Vec<bool>> {
        let label = |&target: &f64| if self.task == Task::Classification { target as u8 } else { 0 };
        hold_out(&targets.iter().map(label).collect::<Vec<_>>(), share, seed)
    }
}

impl Table {
    /// The rows to train on, and a random `share` of each class to test on. Rows with no target are in neither.
    pub fn split(&self, question: &Question, share: f64, seed: u32) -> Result<(Self, Self)> {
        let (rows, targets) = question.targets(self);
        let held_out = question.hold_out(&targets, share, seed)?;
        Ok((self.select(&side(&rows, &held_out, false)), self.select(&side(&rows, &held_out, true))))
    }
}

fn side<T: Copy>(items: &[T], held_out: &[bool], wanted: bool) -> Vec<T> {
    items.iter().zip(held_out).filter(|&(_, &held)| held == wanted).map(|(&item, _)| item).collect()
}

/// The rows of a table that have a target, ready to learn from.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Samples {
    /// Made from the training rows alone
    pub encoding: Encoding,
    /// Each of the encoding's columns, as a position in the table's
    pub columns: Vec<usize>,
    /// Raw rows: a number, a category's position in the encoding, or NaN, for each of its columns
    #[cfg_attr(target_arch = "wasm32", serde(with = "super::typed_array"), tsify(type = "Float64Array"))]
    pub values: Vec<f64>,
    /// Each row's number in its own units, or the position of its class
    #[cfg_attr(target_arch = "wasm32", serde(with = "super::typed_array"), tsify(type = "Float64Array"))]
    pub targets: Vec<f64>,
    /// 1 for each test row
    #[cfg_attr(target_arch = "wasm32", serde(with = "super::typed_array"), tsify(type = "Uint8Array"))]
    pub held_out: Vec<u8>,
    /// Empty if the target is a number
    pub class_names: Vec<String>,
    /// For each of the encoding's columns that holds dates or times, how they are written
    pub date_formats: Vec<Option<String>>,
    /// The number of training rows. The points lab's own data sets, which are no tables, have none
    pub table_rows: Option<usize>,
}

impl Samples {
    /// Holds out the same rows as [`Table::split`].
    pub fn new(table: &Table, question: &Question, test_share: f64, seed: u32) -> Result<Self> {
        let target = &table.columns[question.target];
        let (rows, targets) = question.targets(table);
        let held_out = question.hold_out(&targets, test_share, seed)?;
        let training = side(&rows, &held_out, false);

        let (mut columns, mut encoded) = (Vec::new(), Vec::new());
        for (position, column) in table.columns.iter().enumerate().filter(|&(position, _)| position != question.target)
        {
            if let Some(coding) = unfitted_coding(column, &training)? {
                columns.push(position);
                encoded.push(EncodedColumn { name: column.name.clone(), coding });
            }
        }
        if columns.is_empty() {
            let rule = format!("in use beside “{}”, as numbers or categories", target.name);
            return Err(Error::invalid("At least one column", rule, "not"));
        }
        let unscaled = Target { name: target.name.clone(), centre: 0.0, scale: 1.0 };
        let encoding = Encoding { columns: encoded, derived: Vec::new(), target: unscaled };
        let name = "The number of rows × inputs (each category is an input)";
        within(name, rows.len().saturating_mul(encoding.width()), 1..=MAX_ENCODED)?;

        let is_number = question.task == Task::Regression;
        let numbers = is_number.then(|| side(&targets, &held_out, false));
        let encoding = encoding.refitted(&encoding.raw_rows(table, &training)?, numbers.as_deref());
        Ok(Self {
            values: encoding.raw_rows(table, &rows)?,
            encoding,
            date_formats: columns.iter().map(|&position| table.columns[position].date_format.clone()).collect(),
            table_rows: Some(training.len()),
            columns,
            targets,
            held_out: held_out.into_iter().map(u8::from).collect(),
            class_names: if is_number { Vec::new() } else { target.categories.clone() },
        })
    }
}

/// Nothing for a column that is unused, or that has no value in the `training` rows.
fn unfitted_coding(column: &Column, training: &[usize]) -> Result<Option<Coding>> {
    match column.kind {
        Kind::Unused => Ok(None),
        Kind::Number => {
            let is_known = |&row: &usize| column.numbers.get(row).is_some_and(|number| !number.is_nan());
            Ok(training.iter().any(is_known).then_some(Coding::Number { centre: 0.0, scale: 1.0, fill: 0.0 }))
        }
        Kind::Category => {
            let codes = column.listed_codes()?;
            let mut counts = vec![0_usize; column.categories.len()];
            for code in training.iter().map(|&row| codes[row]).filter(|&code| code != NO_CATEGORY) {
                counts[usize::from(code)] += 1;
            }
            let mut seen: Vec<usize> = (0..counts.len()).filter(|&code| counts[code] > 0).collect();
            while seen.len() > MOST_CATEGORIES {
                seen.remove((0..seen.len()).min_by_key(|&place| counts[seen[place]]).unwrap_or(0));
            }
            let names: Vec<String> = seen.into_iter().map(|code| column.categories[code].clone()).collect();
            Ok((!names.is_empty()).then_some(Coding::Category { names, fill: 0 }))
        }
    }
}

impl Column {
    pub(super) fn listed_codes(&self) -> Result<&[u16]> {
        match self.codes.is_empty() {
            true => Err(Error::invalid(format!("The column “{}”", self.name), "a few categories", "too varied")),
            false => Ok(&self.codes),
        }
    }

    /// Each row's position among `names`, or NaN if its category is not one of them.
    pub(super) fn positions_among(&self, names: &[String]) -> Result<Vec<f64>> {
        // If this column tells AA from aa, a name that it has exactly is not also a loose match for another.
        let position = |own: &String| {
            super::rows::position_of(own, names.iter().map(String::as_str))
                .filter(|&position| names[position] == *own || !self.categories.contains(&names[position]))
        };
        let positions: Vec<f64> =
            self.categories.iter().map(|own| position(own).map_or(f64::NAN, |position| position as f64)).collect();
        Ok(self
            .listed_codes()?
            .iter()
            .map(|&code| positions.get(usize::from(code)).copied().unwrap_or(f64::NAN))
            .collect())
    }

    /// Refuses a column of words. One with no cells at all is only gaps.
    pub(super) fn as_numbers(&self, rows: usize) -> Result<Vec<f64>> {
        match self.numbers.is_empty() {
            false => Ok(self.numbers.clone()),
            true if self.categories.iter().all(|name| name == "NA") && !self.codes.is_empty() => {
                Ok(vec![f64::NAN; rows])
            }
            true => Err(Error::invalid(format!("The column “{}”", self.name), "numbers", "words")),
        }
    }
}

impl Encoding {
    /// These rows of a table as raw rows. Columns and categories are matched by name.
    pub fn raw_rows(&self, table: &Table, rows: &[usize]) -> Result<Vec<f64>> {
        let width = self.columns.len();
        let mut values = vec![0.0; rows.len() * width];
        for (position, EncodedColumn { name, coding }) in self.columns.iter().enumerate() {
            let column = &table.columns[table.find(name)?];
            let cells = match coding {
                Coding::Number { .. } => column.as_numbers(table.row_count)?,
                Coding::Category { names, .. } => column.positions_among(names)?,
            };
            for (raw, &row) in values.chunks_mut(width).zip(rows) {
                raw[position] = cells[row];
            }
        }
        Ok(values)
    }
}
