//! Text to rows of cells: CSV and its relatives, columns set apart by spaces, and ARFF.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};

use super::grid::{Grid, Row, SAMPLE_ROWS, usual_length};
use super::numbers::{is_number, split_unit};
use super::refuse;
use super::report::Report;
use crate::error::{Error, Result};

/// Likeliest first: a file with tabs or semicolons may also have commas and spaces inside its cells.
const SEPARATORS: [char; 5] = ['\t', ';', ',', '|', ' '];
const SAMPLE_BYTES: usize = 200_000;

pub fn read(mut text: String, report: &mut Report) -> Result<Grid> {
    if text.contains('\0') {
        return Err(refuse("it is not text or a spreadsheet. Save it as CSV or .xlsx, or paste its cells"));
    }
    // Some programs write \r\r\n. Every row ends in \n from here on, the last one too.
    for line_end in ["\r\r\n", "\r\n", "\r"] {
        if text.contains(line_end) {
            text = text.replace(line_end, "\n");
        }
    }
    text.reserve_exact(1);
    text.push('\n');
    if let Some(grid) = read_arff(&text, report) {
        return grid;
    }
    let separator = match report.given.separator {
        Some(given) if !given.is_ascii() || matches!(given, '"' | '\n' | '\r') => {
            return Err(Error::invalid("separator", "a character such as , or ;", format!("{given:?}")));
        }
        Some(given) => given,
        None => find_separator(&text),
    };
    report.assumed.separator = Some(separator);
    let mut grid = Grid { separator: Some(separator), ..Grid::default() };
    split(&tidy(&text, separator), separator, '"', |row| grid.push(row?).map(|()| true))?;
    Ok(grid)
}

/// The CSV parser takes every space for a separator, and sees a quoted cell only if the quote touches the separator.
fn tidy(text: &str, separator: char) -> Cow<'_, str> {
    if separator != ' ' && !text.contains(" \"") {
        return text.into();
    }
    let mut tidied = String::with_capacity(text.len());
    if separator == ' ' {
        for line in text.lines() {
            tidied += &line.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
            tidied.push('\n');
        }
        return tidied.into();
    }
    for (index, part) in text.split(" \"").enumerate() {
        let kept = tidied.trim_end_matches(' ').len();
        if index > 0 && tidied[..kept].ends_with(separator) && !part.starts_with(['"', '\n', separator]) {
            tidied.truncate(kept);
            tidied.push('"');
        } else if index > 0 {
            tidied += " \"";
        }
        tidied += part;
    }
    tidied.into()
}

/// Hands each row to `take`, for as long as it answers true.
fn split(text: &str, separator: char, quote: char, mut take: impl FnMut(Result<Row>) -> Result<bool>) -> Result<()> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator as u8).quote(quote as u8);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = StringRecord::new();
    let (mut start, mut line) = (0, 0);
    while reader.read_record(&mut record).map_err(refuse)? {
        let end = reader.position().byte() as usize;
        let source = &text.as_bytes()[start..end];
        line += 1 + source.iter().take_while(|&&byte| byte == b'\n').count() as u32;
        start = end;
        // The parser lets an open quotation mark swallow the rows below it.
        let is_open =
            record.as_slice().contains('\n') && source.iter().filter(|&&byte| byte == quote as u8).count() % 2 == 1;
        let row = match is_open {
            true => Err(refuse(format!("a quotation mark in row {line} is never closed"))),
            false => Ok(Row::new(line, record.iter())),
        };
        if !take(row)? {
            break;
        }
    }
    Ok(())
}

/// How well a separator suits the start of a text.
struct Trial {
    separator: char,
    columns: usize,
    /// The rows that have that many cells.
    rows: usize,
    /// From −1, if every cell holds another separator, to 1, if every cell is a number.
    clarity: f64,
}

fn try_separator(start: &str, separator: char) -> Option<Trial> {
    let mut sample = Vec::new();
    let keep = |row: Result<Row>| {
        sample.extend(row.ok().filter(|row| row.len() > 0));
        Ok(sample.len() < SAMPLE_ROWS)
    };
    split(&tidy(start, separator), separator, '"', keep).ok()?;
    let (columns, rows) = usual_length(&sample)?;
    let clarity = |cell: &str| match cell {
        _ if is_number(cell) => 1.0,
        _ if cell.contains(|letter| letter != separator && SEPARATORS[..4].contains(&letter)) => -1.0,
        _ if split_unit(cell).is_some_and(|(number, _)| is_number(number)) => 0.75,
        _ => 0.0,
    };
    let total: f64 = sample.iter().filter(|row| row.written == columns).flat_map(Row::cells).map(clarity).sum();
    // A lone column has spaces in some of its cells.
    let is_plausible = separator != ' ' || 2 * rows > sample.len() || total > 0.0;
    is_plausible.then(|| Trial { separator, columns, rows, clarity: total / (rows * columns) as f64 })
}

fn find_separator(text: &str) -> char {
    let end = (0..=text.len().min(SAMPLE_BYTES)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let trials: Vec<Trial> = SEPARATORS.iter().filter_map(|&each| try_separator(&text[..end], each)).collect();
    let most_rows = trials.iter().map(|trial| trial.rows).max().unwrap_or(0);
    // Nobody types tabs into cells.
    let has_tabs = |trial: &&Trial| {
        trial.separator == '\t' && trial.columns > 2 && 3 * trial.rows > most_rows && trial.clarity >= 0.0
    };
    let score = |trial: &Trial| trial.rows as f64 * (2.0 + trial.clarity);
    let best = || trials.iter().rev().max_by(|a, b| score(a).total_cmp(&score(b)));
    trials.iter().find(has_tabs).or_else(best).map_or('\t', |trial| trial.separator)
}

/// Weka's format names each column on an `@attribute` line, and has its rows after `@data`.
fn read_arff(text: &str, report: &mut Report) -> Option<Result<Grid>> {
    fn after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
        let (start, rest) = line.split_at_checked(keyword.len())?;
        start.eq_ignore_ascii_case(keyword).then(|| rest.trim_start())
    }
    fn name(attribute: &str) -> Option<&str> {
        match attribute.strip_prefix(['\'', '"']) {
            Some(quoted) => quoted.split(['\'', '"']).next(),
            None => attribute.split([' ', '\t', '{']).next(),
        }
    }
    let lines = || text.lines().map(|line| if line.starts_with('%') { "" } else { line.trim() });
    after(lines().find(|line| !line.is_empty())?, "@relation")?;
    let start = lines().position(|line| after(line, "@data").is_some())? + 1;
    let names: Vec<&str> = lines().take(start).filter_map(|line| name(after(line, "@attribute")?)).collect();
    let data: String = lines().enumerate().flat_map(|(at, line)| [if at < start { "" } else { line }, "\n"]).collect();
    if data.trim_start().starts_with('{') {
        return Some(Err(refuse("it is a sparse ARFF file. Save it as CSV")));
    }
    report.assumed.header = Some(true);
    let mut grid = Grid { rows: vec![Row::new(0, names.into_iter())], separator: Some(','), ..Grid::default() };
    let quote = if data.contains('"') { '"' } else { '\'' };
    Some(split(&data, ',', quote, |row| grid.push(row?).map(|()| true)).map(|()| grid))
}
