//! What the reader has to tell its user.

use super::super::columns::{Column, Kind, NO_CATEGORY, ReadOptions};

/// The most rows or columns that one note names.
const NAMED: usize = 5;

pub struct Report<'a> {
    pub given: &'a ReadOptions,
    pub assumed: ReadOptions,
    pub notes: Vec<String>,
}

impl<'a> Report<'a> {
    pub fn new(given: &'a ReadOptions) -> Self {
        Self { given, assumed: given.clone(), notes: Vec::new() }
    }

    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    pub fn note_gaps(&mut self, columns: &[Column]) {
        let gaps = |column: &Column| match column.kind {
            Kind::Number => column.numbers.iter().filter(|number| number.is_nan()).count(),
            Kind::Category => column.codes.iter().filter(|&&code| code == NO_CATEGORY).count(),
            Kind::Unused => 0,
        };
        let counts = columns.iter().map(|column| (&column.name, gaps(column))).filter(|&(_, count)| count > 0);
        let counts: Vec<String> = counts.map(|(name, count)| format!("{count} in “{name}”")).collect();
        if !counts.is_empty() {
            self.note(format!("Missing cells: {}.", list(&counts)));
        }
    }
}

/// "row 4", or "rows 4, 9".
pub fn rows(lines: &[u32]) -> String {
    match lines {
        [line] => format!("row {line}"),
        _ => format!("rows {}", list(lines)),
    }
}

pub fn list(items: &[impl ToString]) -> String {
    let named: Vec<String> = items.iter().take(NAMED).map(ToString::to_string).collect();
    match items.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}

/// A cell in quotation marks, cut short if it is long.
pub fn quote(cell: &str) -> String {
    format!("“{}”", cut_short(cell))
}

pub fn cut_short(cell: &str) -> String {
    match cell.char_indices().nth(30) {
        Some((end, _)) => format!("{}…", &cell[..end]),
        None => cell.into(),
    }
}
