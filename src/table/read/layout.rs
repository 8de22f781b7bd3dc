//! Which row names the columns, and which rows are no data: titles, totals, footnotes.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::dates::is_date_or_time;
use super::grid::{Grid, Row, check_columns, usual_length};
use super::measurements::is_blank;
use super::numbers::{DecimalMark, demanded_mark, is_number, read_number, without_unit};
use super::refuse;
use super::report::{Report, rows};
use crate::error::Result;

/// Totals and averages are looked for in this many rows at the end.
const CLOSING_ROWS: usize = 4;

fn is_value(cell: &str) -> bool {
    is_number(without_unit(cell)) || is_date_or_time(cell)
}

/// What the first rows show of a table.
struct Outline<'a> {
    width: usize,
    /// How many cells of a row are usually filled.
    usual: usize,
    /// The rows with enough cells to be the header or data.
    full: Vec<&'a Row>,
    /// The positions of the columns of numbers.
    numeric: Vec<usize>,
}

impl<'a> Outline<'a> {
    fn new(sample: &'a [Row]) -> Self {
        let written = usual_length(sample).map_or(1, |(length, _)| length);
        let width = sample.iter().filter(|row| row.written == written).map(Row::len).max().unwrap_or(1);
        let mut filled: Vec<usize> = sample.iter().filter(|row| row.written == written).map(Row::filled).collect();
        filled.sort_unstable();
        let usual = filled.get(filled.len() / 2).copied().unwrap_or(1);
        let least = usual.div_ceil(2).max(usual.min(2));
        let full: Vec<&Row> = sample.iter().filter(|row| row.filled() >= least).collect();
        let is_numeric = |&position: &usize| {
            let cells = full.iter().map(|row| row.cell(position)).filter(|cell| !is_blank(cell));
            let (values, words): (Vec<&str>, Vec<&str>) = cells.partition(|cell| is_value(cell));
            !values.is_empty() && values.len() >= words.len()
        };
        let numeric = (0..width).filter(is_numeric).collect();
        Self { width, usual, full, numeric }
    }

    /// How many of a row's cells in the columns of numbers are numbers, and how many are words.
    fn count(&self, row: &Row) -> (usize, usize) {
        let cells = || self.numeric.iter().map(|&position| row.cell(position)).filter(|cell| !is_blank(cell));
        let values = cells().filter(|cell| is_value(cell)).count();
        (values, cells().count() - values)
    }

    /// The header if there is clearly one: the fullest row that has words above the numbers.
    fn worded_header(&self) -> Option<&'a Row> {
        let counts = self.full.iter().map(|&row| (row, self.count(row)));
        // One bad cell does not make a row a header, and a year in a title does not make it data.
        let above = counts.take_while(|&(row, (values, words))| values < words.max(1) || row.filled() < self.usual);
        let worded = above.filter(|&(_, (values, words))| words > values).map(|(row, _)| row);
        worded.min_by_key(|row| row.filled().abs_diff(self.width))
    }

    /// The first row that is about as full as any.
    fn first_row(&self) -> &'a Row {
        let fullest = self.full.iter().map(|row| row.filled()).max().unwrap_or(0);
        let is_title = |row: &&&Row| self.numeric.is_empty() && row.len() < fullest.min(self.width);
        let mut rows = self.full.iter().filter(|row| self.count(row).0 > 0 || self.numeric.is_empty());
        rows.find(|row| !is_title(row)).unwrap_or(&self.full[0])
    }

    /// Whether a row that could be data names the columns after all.
    fn looks_like_names(&self, first: &Row) -> bool {
        let below =
            |position: usize| self.full.iter().filter(|row| row.line > first.line).map(move |row| row.cell(position));
        let worded: Vec<usize> = (0..self.width).filter(|position| !self.numeric.contains(position)).collect();
        let recurs = |&position: &usize| {
            !first.cell(position).is_empty() && below(position).any(|cell| cell == first.cell(position))
        };
        if self.numeric.is_empty() {
            return !worded.iter().any(recurs);
        }
        let is_year = |cell: &str| cell.parse::<u16>().is_ok_and(|year| (1900..2100).contains(&year));
        let titled_by_date = |&&position: &&usize| {
            let is_alone = |is_such: &dyn Fn(&str) -> bool| {
                is_such(first.cell(position))
                    && 2 * below(position).filter(|cell| is_such(cell)).count() < below(position).count()
            };
            is_alone(&is_year) || is_alone(&is_date_or_time)
        };
        let has_dates = 2 * self.numeric.iter().filter(titled_by_date).count() > self.count(first).0;
        // pandas names the columns 0, 1, 2 if nobody else has.
        let counts_columns = first.cells().enumerate().all(|(position, cell)| cell == position.to_string())
            && (0..self.width).any(|position| below(position).any(|cell| cell.contains('.')));
        // As in "Name, 1, 2, Result": numbers that count up, over a column of classes that lacks this word.
        let titles: Vec<u32> = self.numeric.iter().filter_map(|&position| first.cell(position).parse().ok()).collect();
        let counts_up = titles.len() > 1 && titles.len() == self.count(first).0 && titles.is_sorted_by(|a, b| a < b);
        let has_classes = |&position: &usize| {
            let classes: HashSet<&str> = below(position).collect();
            classes.len() > 1 && 4 * classes.len() <= below(position).count()
        };
        !worded.iter().any(recurs) && (has_dates || counts_columns || (counts_up && worded.iter().any(has_classes)))
    }
}

/// Takes the header, and whatever stands above it, off the grid. Returns a different name for each column.
pub fn take_header(grid: &mut Grid, report: &mut Report) -> Result<Vec<String>> {
    if grid.rows.is_empty() {
        return Err(refuse("it is empty"));
    }
    let outline = Outline::new(grid.sample());
    check_columns(outline.width)?;
    let worded = outline.worded_header();
    let top = worded.unwrap_or_else(|| outline.first_row());
    let has_header = *report.assumed.header.get_or_insert_with(|| worded.is_some() || outline.looks_like_names(top));
    if !has_header {
        report.note(format!("Row {} was read as data, so the columns have no names.", top.line));
    } else if worded.is_none() && !outline.numeric.is_empty() {
        report.note(format!("Row {} was read as the names of the columns.", top.line));
    }

    let tidy = |title: &str| title.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>();
    let mut titles: Vec<String> = if has_header { top.cells().map(tidy).collect() } else { Vec::new() };
    let width = outline.width;
    // With no header, only lone cells above the first full row are titles.
    let (line, is_sparse) = (top.line, |row: &Row| row.filled() < width.min(2) || !row.cells().any(is_value));
    grid.rows.retain(|row| row.line > line || (!has_header && (row.line == line || !is_sparse(row))));

    // NumPy writes its header as a comment.
    if titles.first().is_some_and(|first| first == "#") && titles.len() > width {
        titles.remove(0);
    } else if let Some(first) = titles.first_mut().filter(|first| first.starts_with("# ") && !first.starts_with("# of"))
    {
        first.drain(..2);
    }
    // R writes no title over its row numbers.
    if titles.len() + 1 == width && grid.rows.iter().take(2).map(|row| row.cell(0)).eq(["1", "2"]) {
        titles.insert(0, String::new());
    }
    check_columns(titles.len())?;
    titles.resize(titles.len().max(width), String::new());
    Ok(unique_names(titles))
}

fn unique_names(titles: Vec<String>) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |(position, title): (usize, String)| {
        let mut name = if title.is_empty() { format!("Column {}", position + 1) } else { title };
        while !taken.insert(name.clone()) {
            name += &format!(" ({})", position + 1);
        }
        name
    };
    titles.into_iter().enumerate().map(name).collect()
}

/// Drops totals, repeated headers, footnotes and broken rows, which would otherwise pass for data. Counts them.
pub fn drop_other_rows(grid: &mut Grid, names: &[String], report: &mut Report) -> usize {
    if grid.rows.is_empty() {
        return 0;
    }
    let outline = Outline::new(grid.sample());
    let closing = grid.rows.len().saturating_sub(CLOSING_ROWS);
    let first_summary = (closing..grid.rows.len()).find(|&index| is_summary(&grid.rows[index], &grid.rows[..index]));
    let is_known = |position: usize, cell: &str| outline.full.iter().any(|row| row.cell(position) == cell);
    let has_category = |first: &Row| {
        let shares_cell = |row: &&Row| row.cells().zip(first.cells()).any(|(a, b)| a == b && !a.is_empty());
        outline.full.iter().filter(|row| row.line > first.line).any(shares_cell)
    };
    let reason = |(index, row): (usize, &Row)| {
        let has_no_values = || !row.cells().any(is_value);
        if first_summary.is_some_and(|first| index >= first && is_summary(row, &grid.rows[..first])) {
            Some("a total or an average")
        } else if row.len() > names.len() {
            Some("more cells than the table has columns")
        } else if row.len() == names.len() && row.cells().zip(names).all(|(cell, name)| cell == name) {
            Some("the names of the columns again")
        } else if row.len() == 1 && names.len() > 1 && has_no_values() && !is_known(0, row.cell(0)) {
            Some("a note, not data")
        } else if outline.numeric.len() > 1 && has_no_values() && outline.count(row).1 > 1 {
            Some("words in place of all its numbers")
        } else if index == 0 && has_no_values() && outline.count(row).1 > 0 && !has_category(row) {
            Some("units, not data")
        } else {
            None
        }
    };
    let reasons: Vec<Option<&str>> = grid.rows.iter().enumerate().map(reason).collect();

    let mut skips: Vec<(&str, Vec<u32>)> = Vec::new();
    for (reason, row) in reasons.iter().zip(&grid.rows).filter_map(|(&reason, row)| Some((reason?, row))) {
        match skips.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, lines)) => lines.push(row.line),
            None => skips.push((reason, vec![row.line])),
        }
    }
    for (reason, lines) in &skips {
        report.note(format!("Skipped {}: {reason}.", rows(lines)));
    }
    let mut reasons = reasons.into_iter();
    grid.rows.retain(|_| reasons.next().flatten().is_none());
    skips.iter().map(|(_, lines)| lines.len()).sum()
}

/// Whether a row sums up those `above` it. "Average" may also be a class, so its numbers have to be the averages.
fn is_summary(row: &Row, above: &[Row]) -> bool {
    let says = |words: &[&str]| {
        row.cells().enumerate().any(|(position, cell)| {
            words.iter().any(|word| cell.trim_end_matches([':', ' ']).eq_ignore_ascii_case(word))
                && above.iter().all(|other| other.cell(position) != cell)
        })
    };
    let is_average = |(position, cell): (usize, &str)| {
        let cells = || above.iter().map(|row| row.cell(position));
        let mark = demanded_mark(cells().chain([cell])).unwrap_or(DecimalMark::Point);
        let numbers: Vec<f64> = cells().filter_map(|cell| read_number(without_unit(cell), mark)).collect();
        let mean = numbers.iter().sum::<f64>() / numbers.len() as f64;
        let decimals = without_unit(cell).rsplit_once(['.', ',']).map_or(0, |(_, digits)| digits.len().min(6));
        Some((read_number(without_unit(cell), mark)? - mean).abs() <= 0.51 / 10_f64.powi(decimals as i32))
    };
    let has_averages = || row.cells().enumerate().filter_map(is_average).all(|is_right| is_right);
    !above.is_empty()
        && (says(&["total", "totals", "grand total", "subtotal", "sum"])
            || (says(&["average", "mean"]) && has_averages()))
}
