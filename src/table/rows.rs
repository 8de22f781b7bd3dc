//! Finding a table's columns, and taking some of its rows.

use super::columns::{Column, NO_CATEGORY, Table};
use crate::error::{Error, Result};

/// The most columns that an error lists.
const LISTED: usize = 20;

impl Table {
    /// The position of the column with this name. Failing that, letter case is ignored.
    pub fn find(&self, name: &str) -> Result<usize> {
        let names = || self.columns.iter().map(|column| column.name.as_str());
        position_of(name, names()).ok_or_else(|| {
            let listed = names().take(LISTED).collect::<Vec<_>>().join("”, “");
            let cause = match self.columns.len() > LISTED {
                true => format!("it has no column “{name}”, only “{listed}” and more"),
                false => format!("it has no column “{name}”, only “{listed}”"),
            };
            Error::unreadable("table", cause)
        })
    }

    /// A table of these rows, with no preview. Each must be below `row_count`.
    pub fn select(&self, rows: &[usize]) -> Self {
        fn pick<T: Copy>(values: &[T], rows: &[usize]) -> Vec<T> {
            if values.is_empty() { Vec::new() } else { rows.iter().map(|&row| values[row]).collect() }
        }
        let select = |column: &Column| Column {
            name: column.name.clone(),
            kind: column.kind,
            numbers: pick(&column.numbers, rows),
            date_format: column.date_format.clone(),
            categories: column.categories.clone(),
            codes: pick(&column.codes, rows),
            preview: Vec::new(),
        };
        Self {
            row_count: rows.len(),
            columns: self.columns.iter().map(select).collect(),
            target: self.target,
            lines: pick(&self.lines, rows),
            skipped: self.skipped,
            notes: self.notes.clone(),
            assumed: self.assumed.clone(),
            sheets: self.sheets.clone(),
        }
    }

    /// Checks that the parts agree, as they do in a table that was read and not tampered with.
    pub fn check(&self) -> Result<()> {
        let is_whole = |column: &Column| {
            [column.numbers.len(), column.codes.len()].iter().all(|length| [0, self.row_count].contains(length))
                && column.numbers.iter().all(|number| !number.is_infinite())
                && column.codes.iter().all(|&code| code == NO_CATEGORY || usize::from(code) < column.categories.len())
        };
        match self.columns.iter().all(is_whole)
            && self.target < self.columns.len()
            && self.lines.len() == self.row_count
        {
            true => Ok(()),
            false => Err(Error::invalid("table", "as the reader made it", "changed")),
        }
    }
}

/// Where `name` is among `names`: exactly, or else but for letter case, outer spaces and a closing full stop.
pub(super) fn position_of<'a>(name: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let loose = |name: &str| name.trim().trim_end_matches('.').to_lowercase();
    let wanted = loose(name);
    names.clone().position(|other| other == name).or_else(|| names.clone().position(|other| loose(other) == wanted))
}
