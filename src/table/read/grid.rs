//! Rows of cells, before anything is known of their meaning.

use csv::StringRecord;

use super::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS, refuse};
use crate::error::Result;

/// How many rows are looked at to find the separator and the header.
pub const SAMPLE_ROWS: usize = 200;

#[derive(Default)]
pub struct Grid {
    /// The rows that are not empty.
    pub rows: Vec<Row>,
    /// None in a workbook.
    pub separator: Option<char>,
    pub sheets: Vec<String>,
}

pub struct Row {
    /// The row's number, as a spreadsheet shows it.
    pub line: u32,
    /// The number of cells, with the empty ones at the end.
    pub written: usize,
    cells: StringRecord,
}

impl Row {
    pub fn new<'a>(line: u32, cells: impl Iterator<Item = &'a str> + Clone) -> Self {
        let is_padding = |letter: char| letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}');
        let (written, bytes) = cells.clone().fold((0, 0), |(count, bytes), cell| (count + 1, bytes + cell.len()));
        let mut record = StringRecord::with_capacity(bytes, written.min(MAX_COLUMNS + 1));
        record.extend(cells.take(MAX_COLUMNS + 1).map(|cell| cell.trim_matches(is_padding)));
        record.truncate((0..record.len()).rfind(|&position| !record[position].is_empty()).map_or(0, |last| last + 1));
        Self { line, written, cells: record }
    }

    pub fn cell(&self, position: usize) -> &str {
        self.cells.get(position).unwrap_or("")
    }

    /// Up to the last that is not empty.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter()
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }
}

impl Grid {
    /// Adds a row unless it is empty. Refuses as soon as there are surely too many.
    pub fn push(&mut self, row: Row) -> Result<()> {
        if row.len() > 0 {
            self.rows.push(row);
        }
        check_rows(self.rows.len().saturating_sub(SAMPLE_ROWS))
    }

    pub fn sample(&self) -> &[Row] {
        &self.rows[..self.rows.len().min(SAMPLE_ROWS)]
    }

    pub fn check_size(&self, columns: usize) -> Result<()> {
        check_rows(self.rows.len())?;
        check_columns(columns)?;
        check_cells(self.rows.len() * columns)?;
        if self.rows.is_empty() { Err(refuse("it has no rows below the names of its columns")) } else { Ok(()) }
    }
}

fn check_rows(rows: usize) -> Result<()> {
    if rows > MAX_ROWS { Err(refuse("it has more than 100,000 rows")) } else { Ok(()) }
}

pub fn check_columns(columns: usize) -> Result<()> {
    if columns > MAX_COLUMNS { Err(refuse("it has more than 1,000 columns")) } else { Ok(()) }
}

pub fn check_cells(cells: usize) -> Result<()> {
    if cells > MAX_CELLS { Err(refuse("it has more than 20 million cells")) } else { Ok(()) }
}

/// The number of cells that most of these rows were written with, and how many were. Lone cells are titles or notes.
pub fn usual_length(rows: &[Row]) -> Option<(usize, usize)> {
    let count = |length: usize| rows.iter().filter(|row| row.written == length).count();
    let lengths = rows.iter().map(|row| row.written).filter(|&length| length > 1);
    lengths.map(|length| (length, count(length))).max_by_key(|&(length, count)| (count, length))
}
