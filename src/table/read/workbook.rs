//! One sheet of an .xlsx or .ods workbook, as rows of cells.

use std::io::Cursor;

use calamine::{Data, Ods, Reader, Sheet, SheetType, SheetVisible, Xlsx};

use super::grid::{Grid, Row, check_cells, check_columns};
use super::refuse;
use super::report::Report;
use crate::error::{Error, Result};

type File<'a> = Cursor<&'a [u8]>;

pub fn read(file: &[u8], report: &mut Report) -> Result<Grid> {
    if let Ok(mut book) = Xlsx::new(Cursor::new(file)) {
        return choose_sheet(shown(book.sheets_metadata()), report, |name| read_xlsx(&mut book, name));
    }
    let mut book = Ods::new(Cursor::new(file))
        .map_err(|_| refuse("it is damaged, or an archive that is not an .xlsx or .ods workbook"))?;
    choose_sheet(shown(book.sheets_metadata()), report, |name| read_ods(&mut book, name))
}

fn shown(sheets: &[Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// The sheet that was asked for, or else the first that holds a table rather than a few notes.
fn choose_sheet(sheets: Vec<String>, report: &mut Report, mut read: impl FnMut(&str) -> Result<Grid>) -> Result<Grid> {
    let candidates = match &report.given.sheet {
        Some(name) if sheets.contains(name) => std::slice::from_ref(name),
        Some(name) => return Err(Error::invalid("sheet", format!("one of {}", sheets.join(", ")), name)),
        None => &sheets,
    };
    let mut chosen: Option<(&String, Grid)> = None;
    for name in candidates {
        let grid = read(name)?;
        let is_table = grid.rows.iter().filter(|row| row.filled() > 1).count() > 2;
        if is_table || chosen.as_ref().is_none_or(|(_, first)| first.rows.is_empty()) {
            chosen = Some((name, grid));
        }
        if is_table {
            break;
        }
    }
    let (name, grid) = chosen.ok_or_else(|| refuse("it has no sheets"))?;
    if sheets.len() > 1 {
        report.assumed.sheet = Some(name.clone());
        report.note(format!("This is the sheet “{name}”, one of {}.", sheets.len()));
    }
    Ok(Grid { sheets, ..grid })
}

/// Goes cell by cell, so that a huge or far-flung sheet is refused before it fills the memory.
fn read_xlsx(book: &mut Xlsx<File>, name: &str) -> Result<Grid> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows = Rows::default();
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        rows.add(row, column as usize, &cell.get_value().clone().into())?;
    }
    rows.finish()
}

fn read_ods(book: &mut Ods<File>, name: &str) -> Result<Grid> {
    let range = book.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    let mut rows = Rows::default();
    for (row, column, value) in range.used_cells() {
        rows.add(top + row as u32, left as usize + column, value)?;
    }
    rows.finish()
}

fn damaged(error: impl std::fmt::Display) -> Error {
    refuse(format!("the workbook is damaged ({error})"))
}

/// Gathers cells, in reading order, into rows.
#[derive(Default)]
struct Rows {
    grid: Grid,
    row: u32,
    cells: Vec<String>,
    cell_count: usize,
    /// One long text can stand in any number of cells.
    bytes: usize,
}

impl Rows {
    fn add(&mut self, row: u32, column: usize, value: &Data) -> Result<()> {
        let text = spell(value);
        if text.is_empty() {
            return Ok(());
        }
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        check_columns(column.saturating_add(1))?;
        self.bytes += text.len();
        if self.bytes > 5 * super::MAX_BYTES {
            return Err(refuse("its cells hold more than 100 MB of text"));
        }
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        self.cell_count += self.cells.len();
        check_cells(self.cell_count)?;
        let row = Row::new(self.row.saturating_add(1), self.cells.iter().map(String::as_str));
        self.cells.clear();
        self.grid.push(row)
    }

    fn finish(mut self) -> Result<Grid> {
        self.end_row()?;
        let width = self.grid.rows.iter().map(Row::len).max().unwrap_or(0);
        self.grid.rows.iter_mut().for_each(|row| row.written = width);
        Ok(self.grid)
    }
}

/// A cell as text that the rest of the reader can only take one way.
fn spell(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3.
        Data::Float(number) if number.fract() != 0.0 => {
            format!("{number:.14e}").parse::<f64>().unwrap_or(*number).to_string()
        }
        Data::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        Data::DateTime(moment) if moment.is_duration() || moment.as_f64() < 1.0 => clock(moment.as_f64() * 86_400.0),
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        // Such as PT06H30M00S.
        Data::DurationIso(duration) => {
            let parts = duration.split(char::is_alphabetic).filter_map(|part| part.parse::<f64>().ok());
            clock(parts.fold(0.0, |seconds, part| seconds * 60.0 + part))
        }
        other => other.to_string(),
    }
}

fn clock(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (hours, minutes, 0) => format!("{hours}:{minutes:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
