//! One number, as people write it: 1234.5, 1,234.5, 1.234,5, 1 234,5, −3, (3), 12%, €4.

use unicode_normalization::UnicodeNormalization;

const LONGEST_NUMBER: usize = 400;
const LONGEST_UNIT: usize = 12;
/// A lead of this many cells settles the decimal mark.
const CLEAR_LEAD: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    pub fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }

    fn letter(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }
}

/// Whether a cell says that it has no value.
pub fn is_gap(cell: &str) -> bool {
    cell.len() <= 4 && ["", "na", "n/a", "#n/a", "nan", "null", "?"].iter().any(|gap| cell.eq_ignore_ascii_case(gap))
}

pub fn is_number(cell: &str) -> bool {
    read_number(cell, DecimalMark::Point).or_else(|| read_number(cell, DecimalMark::Comma)).is_some()
}

/// The cell's value, if it is a finite number.
pub fn read_number(cell: &str, mark: DecimalMark) -> Option<f64> {
    if cell.len() > LONGEST_NUMBER || cell.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        return None;
    }
    let is_plain = mark == DecimalMark::Point || !cell.contains('.');
    let plain = if is_plain { cell.parse().ok() } else { None };
    // Adding 0 turns −0 into 0.
    plain.or_else(|| read_dressed(cell, mark)).filter(|value: &f64| value.is_finite()).map(|value| value + 0.0)
}

fn read_dressed(cell: &str, mark: DecimalMark) -> Option<f64> {
    if !cell.contains(char::is_numeric) {
        return None;
    }
    let is_sign_of_unit = |letter: char| matches!(letter, '%' | '$' | '¢'..='¥' | '฿' | '₠'..='₿');
    let mut bare = String::with_capacity(cell.len());
    for letter in cell.chars().filter(|&letter| !is_sign_of_unit(letter)) {
        match letter {
            '−' | '–' => bare.push('-'),
            '！'..='～' => bare.extend(letter.nfkc()),
            _ => bare.push(letter),
        }
    }
    // A spreadsheet marks text with an apostrophe, and an accountant a loss with brackets.
    let bare = bare.trim().trim_start_matches('\'');
    let (sign, unsigned) = match (bare.strip_prefix('-'), bare.strip_prefix('(')) {
        (Some(rest), _) => (-1.0, rest),
        (_, Some(rest)) => (-1.0, rest.strip_suffix(')')?),
        _ => (1.0, bare.strip_prefix('+').unwrap_or(bare)),
    };
    let (whole, fraction) = unsigned.trim().split_once(mark.letter()).unwrap_or((unsigned.trim(), ""));
    let mut digits = without_grouping(whole, mark.other().letter())?;
    if !fraction.is_empty() {
        digits.push('.');
        digits += fraction;
    } else if unsigned.ends_with(',') {
        return None;
    }
    digits.parse::<f64>().ok().filter(|_| !digits.starts_with(['-', '+'])).map(|value| sign * value)
}

/// Takes the separators out of 1,234,567 and of India's 12,34,567, if they stand where they should.
fn without_grouping(whole: &str, separator: char) -> Option<String> {
    let is_separator = |letter: char| letter == separator || letter.is_whitespace() || matches!(letter, '\'' | '’');
    if !whole.contains(is_separator) {
        return Some(whole.into());
    }
    let groups: Vec<&str> = whole.split(is_separator).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && middle.iter().all(|group| group.len() == 3 || (group.len() == 2 && separator == ','))
        && last.len() == 3;
    is_grouped.then(|| groups.concat())
}

/// "24 cm" as "24" and "cm".
pub fn split_unit(cell: &str) -> Option<(&str, &str)> {
    let (number, unit) = cell.split_at(cell.rfind(|letter: char| letter.is_ascii_digit())? + 1);
    let unit = unit.trim_start();
    let is_unit = unit.starts_with(|letter: char| letter.is_alphabetic() || matches!(letter, '°' | '℃'))
        && unit.chars().count() <= LONGEST_UNIT
        && !unit.contains([' ', ',', ';']);
    is_unit.then_some((number, unit))
}

/// The cell without its unit, if it has one.
pub fn without_unit(cell: &str) -> &str {
    split_unit(cell).map_or(cell, |(number, _)| number)
}

/// The mark that most of these cells demand, if any does: 39,1 demands a comma, but 3,750 could have either.
pub fn demanded_mark<'a>(cells: impl Iterator<Item = &'a str>) -> Option<DecimalMark> {
    let mut lead = 0_i32;
    for cell in cells.filter(|cell| cell.bytes().any(|byte| matches!(byte, b'.' | b','))).map(without_unit) {
        lead += i32::from(read_number(cell, DecimalMark::Point).is_some());
        lead -= i32::from(read_number(cell, DecimalMark::Comma).is_some());
        if lead.abs() >= CLEAR_LEAD {
            break;
        }
    }
    (lead != 0).then_some(if lead > 0 { DecimalMark::Point } else { DecimalMark::Comma })
}
