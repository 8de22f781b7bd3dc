//! From a file to a [`Table`]: bytes become rows of cells, rows get a header, and columns get a meaning.
//!
//! In JavaScript this is a wasm module of its own (see `table-wasm/`), so it may use little else of the crate.

mod categories;
mod dates;
mod delimited;
mod grid;
mod guess;
mod layout;
mod measurements;
mod numbers;
mod report;
mod workbook;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use self::grid::Grid;
use self::report::Report;
use super::columns::{Column, Kind, ReadOptions, Table};
use crate::error::{Error, Result};

const MAX_BYTES: usize = 20 << 20;
const MAX_ROWS: usize = 100_000;
const MAX_COLUMNS: usize = 1000;
/// No full table within `MAX_BYTES` has more, but a workbook or a file of short rows could claim to.
const MAX_CELLS: usize = 20_000_000;
const PREVIEW_CELLS: usize = 20_000;
/// The detector is slow, and this much text that is not plain ASCII is plenty for it.
const DETECTOR_BYTES: usize = 1 << 18;

impl Table {
    /// Reads delimited text in any common encoding, an ARFF file, or an .xlsx or .ods workbook.
    pub fn read(file: &[u8], options: &ReadOptions) -> Result<Self> {
        if file.len() > MAX_BYTES {
            return Err(refuse(format!("it is larger than {} MB", MAX_BYTES >> 20)));
        }
        let mut report = Report::new(options);
        let grid = match file {
            [b'P', b'K', 3, 4, ..] => workbook::read(file, &mut report)?,
            [0xD0, 0xCF, 0x11, 0xE0, ..] => {
                return Err(refuse("it is an old .xls workbook, or has a password. Save it as a plain .xlsx file"));
            }
            _ => delimited::read(decode(file, &mut report)?, &mut report)?,
        };
        tabulate(grid, report)
    }
}

fn refuse(cause: impl std::fmt::Display) -> Error {
    Error::unreadable("table", cause)
}

fn decode(file: &[u8], report: &mut Report) -> Result<String> {
    let encoding = match &report.given.encoding {
        Some(label) => Encoding::for_label(label.as_bytes())
            .ok_or_else(|| Error::invalid("encoding", "a name such as utf-8 or windows-1251", label))?,
        None => {
            let start = &file[..file.len().min(Encoding::ascii_valid_up_to(file) + DETECTOR_BYTES)];
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(start, start.len() == file.len());
            detector.guess(None, Utf8Detection::Allow)
        }
    };
    let (text, used, _) = encoding.decode(file);
    if used != UTF_8 && Encoding::for_bom(file).is_none() {
        report.assumed.encoding = Some(used.name().into());
        report.note(format!("The text was read as {}. If letters look wrong, choose another encoding.", used.name()));
    }
    if text.contains('\u{FFFD}') {
        report.note("Some letters could not be read, and show as \u{FFFD}.".into());
    }
    Ok(text.into_owned())
}

fn tabulate(mut grid: Grid, mut report: Report) -> Result<Table> {
    let names = layout::take_header(&mut grid, &mut report)?;
    let skipped = layout::drop_other_rows(&mut grid, &names, &mut report);
    grid.check_size(names.len())?;

    let lines: Vec<u32> = grid.rows.iter().map(|row| row.line).collect();
    let table_mark = numbers::demanded_mark(grid.sample().iter().flat_map(|row| row.cells()));
    let preview_rows = (PREVIEW_CELLS / names.len()).min(1000);
    let (mut columns, mut column_notes) = (Vec::new(), Vec::new());
    let table_notes = report.notes.len();
    for (position, name) in names.into_iter().enumerate() {
        let cells: Vec<&str> = grid.rows.iter().map(|row| row.cell(position)).collect();
        let written = Written { name: &name, cells: &cells, lines: &lines };
        let found = measurements::read(&written, table_mark, grid.separator, &mut report);
        let (categories, codes) = match found.are_most && found.date_format.is_none() {
            true => categories::of_numbers(&found.numbers),
            false => categories::of_words(&written, &mut report),
        };
        column_notes.push(report.notes.split_off(table_notes));
        columns.push(Column {
            kind: if found.are_most { Kind::Number } else { Kind::Category },
            numbers: found.numbers,
            date_format: found.date_format,
            categories,
            codes,
            preview: cells.iter().take(preview_rows).map(|&cell| cell.into()).collect(),
            name,
        });
    }
    let target = guess::kinds_and_target(&mut columns);
    let in_use = columns.iter().zip(column_notes).filter(|(column, _)| column.kind != Kind::Unused);
    report.notes.extend(in_use.flat_map(|(_, notes)| notes));
    report.note_gaps(&columns);
    let Report { notes, assumed, .. } = report;
    Ok(Table { row_count: lines.len(), columns, target, lines, skipped, notes, assumed, sheets: grid.sheets })
}

/// A column as the file has it.
struct Written<'a> {
    name: &'a str,
    cells: &'a [&'a str],
    lines: &'a [u32],
}
