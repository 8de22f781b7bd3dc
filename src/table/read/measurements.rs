//! A column as numbers: its decimal mark, its unit, and the cells that cannot be believed.

use std::collections::{BTreeMap, HashSet};

use super::numbers::{DecimalMark, demanded_mark, is_gap, read_number, split_unit, without_unit};
use super::report::{Report, cut_short, rows};
use super::{Written, dates};

/// A number is pointed out if it lies this many times the spread of the others away from them.
const FAR: f64 = 10.0;
/// More different words than this, in a good share of a column, are not slips of the pen.
const MOST_SLIPS: usize = 20;

pub struct Measurements {
    /// NaN for a cell that is no number. Empty if none is.
    pub numbers: Vec<f64>,
    pub date_format: Option<String>,
    /// Whether more of the cells are numbers than words.
    pub are_most: bool,
}

/// A column's own cells decide its decimal mark. Failing that the other columns do, and then the separator.
pub fn read(
    column: &Written,
    table_mark: Option<DecimalMark>,
    separator: Option<char>,
    report: &mut Report,
) -> Measurements {
    let (mut numbers, date_format) = match dates::read(column, report) {
        Some((dates, format)) => (dates, Some(format)),
        None => {
            let mark = demanded_mark(column.cells.iter().copied())
                .unwrap_or_else(|| settle_mark(column, table_mark, separator, report));
            (read_numbers(column, mark, report), None)
        }
    };
    let is_word = |&row: &usize| numbers[row].is_nan() && !is_blank(column.cells[row]);
    let words: Vec<usize> = (0..numbers.len()).filter(is_word).collect();
    let known = numbers.iter().filter(|number| !number.is_nan()).count();
    // Ticket numbers and postcodes are often digits alone, and often not.
    let are_labels = || words.iter().map(|&row| column.cells[row]).collect::<HashSet<_>>().len() > MOST_SLIPS;
    let are_most = known > words.len() && (known > 5 * words.len() || !are_labels());
    if are_most && !words.is_empty() {
        let fate = match date_format {
            Some(_) => "could not be read as a date or time, and counts as missing",
            None => "could not be read as a number, and counts as missing",
        };
        note_cells(column, &words, fate, report);
    }
    if are_most && date_format.is_none() {
        drop_nines(column, &mut numbers, report);
        point_out_far_numbers(column, &numbers, report);
    }
    Measurements { numbers: if known > 0 { numbers } else { Vec::new() }, date_format, are_most }
}

/// Among numbers, a dash or a dot also stands for no value.
pub fn is_blank(cell: &str) -> bool {
    is_gap(cell) || matches!(cell, "-" | "–" | "—" | "--" | "." | "..")
}

fn note_cells(column: &Written, which: &[usize], fate: &str, report: &mut Report) {
    let lines: Vec<u32> = which.iter().map(|&row| column.lines[row]).collect();
    let first = column.cells[which[0]];
    let (name, cell, rows) = (&column.name, cut_short(first), rows(&lines));
    report.note(match which.iter().all(|&row| column.cells[row] == first) {
        true => format!("In “{name}”, “{cell}” {fate} ({rows})."),
        false => format!("In “{name}”, a cell such as “{cell}” {fate} ({rows})."),
    });
}

fn settle_mark(
    column: &Written,
    table_mark: Option<DecimalMark>,
    separator: Option<char>,
    report: &mut Report,
) -> DecimalMark {
    let is_doubtful = |cell: &&str| {
        cell.contains(['.', ',']) && read_number(cell, DecimalMark::Point) != read_number(cell, DecimalMark::Comma)
    };
    let Some(cell) = column.cells.iter().copied().map(without_unit).find(is_doubtful) else {
        return DecimalMark::Point;
    };
    let has_comma = cell.contains(',');
    // A workbook's own numbers have points, and so do nearly all files that are not set apart by semicolons.
    if !has_comma && separator.is_none() {
        return DecimalMark::Point;
    }
    match (report.given.decimal_comma, table_mark) {
        (None, Some(mark)) => return mark,
        (None, None) if !has_comma && separator != Some(';') => return DecimalMark::Point,
        _ => {}
    }
    let is_comma = report.given.decimal_comma.unwrap_or(has_comma && separator.is_some_and(|used| used != ','));
    report.assumed.decimal_comma = Some(is_comma);
    let mark = if is_comma { DecimalMark::Comma } else { DecimalMark::Point };
    let value = read_number(cell, mark).unwrap_or_default();
    report.note(format!("In “{}”, {cell} could be read two ways, and was read as {value}.", column.name));
    mark
}

/// Numbers with the column's usual unit count. Those with another do not: 2 m is not less than 50 cm.
fn read_numbers(column: &Written, mark: DecimalMark, report: &mut Report) -> Vec<f64> {
    let read = |cell: &str| read_number(cell, mark).or_else(|| read_number(cell, mark.other()));
    let mut numbers = vec![f64::NAN; column.cells.len()];
    let mut by_unit: BTreeMap<String, Vec<(usize, f64)>> = BTreeMap::new();
    let mut bare = 0;
    for (row, cell) in column.cells.iter().enumerate() {
        if let Some(number) = read(cell) {
            numbers[row] = number;
            bare += 1;
        } else if let Some((number, unit)) = split_unit(cell).and_then(|(number, unit)| Some((read(number)?, unit))) {
            by_unit.entry(singular(unit)).or_default().push((row, number));
        }
    }
    let with_units: usize = by_unit.values().map(Vec::len).sum();
    // Many different endings, as in 9A, 9B and 10C, make names rather than measurements.
    let is_usual = |cells: &Vec<(usize, f64)>| bare > with_units || 3 * cells.len() > 2 * with_units;
    if let Some(cells) = by_unit.into_values().max_by_key(Vec::len).filter(is_usual) {
        cells.iter().for_each(|&(row, number)| numbers[row] = number);
        if bare > cells.len() {
            let which: Vec<usize> = cells.iter().map(|&(row, _)| row).collect();
            note_cells(column, &which, "was read without its unit", report);
        }
    }
    numbers
}

/// The same for "Hours", "hour" and "hour.", but not for "ms" and "m".
fn singular(unit: &str) -> String {
    let unit = unit.trim_end_matches('.').to_lowercase();
    unit.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(&unit).into()
}

/// Instruments and surveys write −9999, 999 and the like for "no value".
fn drop_nines(column: &Written, numbers: &mut [f64], report: &mut Report) {
    let is_nines = |number: f64| {
        number == -99.0 || [999.0, 999.9, 9999.0, 9999.9, 99_999.0, 999_999.0, 9_999_999.0].contains(&number.abs())
    };
    let others = || numbers.iter().copied().filter(|&number| !number.is_nan() && !is_nines(number));
    let (low, high) = (others().fold(f64::MAX, f64::min), others().fold(f64::MIN, f64::max));
    let room = 2.0 * (high - low);
    let is_apart = |number: f64| number < low - room || number > high + room || (number < 0.0 && low >= 0.0);
    let codes: Vec<usize> =
        (0..numbers.len()).filter(|&row| is_nines(numbers[row]) && is_apart(numbers[row])).collect();
    if codes.is_empty() || low >= high || others().count() < 5 {
        return;
    }
    if *report.assumed.nines_are_gaps.get_or_insert(true) {
        note_cells(column, &codes, "looks like a code for no value, and counts as missing", report);
        codes.into_iter().for_each(|row| numbers[row] = f64::NAN);
    }
}

fn point_out_far_numbers(column: &Written, numbers: &[f64], report: &mut Report) {
    let stride = numbers.len().div_ceil(2000);
    let mut sample: Vec<f64> = numbers.iter().step_by(stride).copied().filter(|number| !number.is_nan()).collect();
    if sample.len() < 10 {
        return;
    }
    sample.sort_by(f64::total_cmp);
    let (low, high) = (sample[sample.len() / 10], sample[sample.len() - 1 - sample.len() / 10]);
    let reach = FAR * (high - low);
    let is_far = |&row: &usize| numbers[row] < low - reach || numbers[row] > high + reach;
    let far: Vec<usize> = (0..numbers.len()).filter(is_far).collect();
    if low < high && !far.is_empty() {
        note_cells(column, &far, "is far from the other numbers, and may be a mistake", report);
    }
}
