//! A column as categories: which cells are spellings of one and the same.

use std::collections::{BTreeMap, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::super::columns::NO_CATEGORY;
use super::Written;
use super::numbers::{DecimalMark, is_gap, read_number};
use super::report::{Report, list, quote};

/// Past this many different words, or numbers, a column's categories are not listed.
const MOST_WORDS: usize = 1000;
const MOST_NUMBERS: usize = 100;

/// The names in order, and each row's place among them.
type Categories = (Vec<String>, Vec<u16>);

pub fn of_numbers(numbers: &[f64]) -> Categories {
    let mut values: Vec<f64> = Vec::new();
    let place = |values: &[f64], number: &f64| values.binary_search_by(|value| value.total_cmp(number));
    for number in numbers.iter().filter(|number| !number.is_nan()) {
        if let Err(position) = place(&values, number) {
            values.insert(position, *number);
        }
        if values.len() > MOST_NUMBERS {
            return Categories::default();
        }
    }
    let codes = numbers.iter().map(|number| place(&values, number).map_or(NO_CATEGORY, |position| position as u16));
    (values.iter().map(f64::to_string).collect(), codes.collect())
}

pub fn of_words(column: &Written, report: &mut Report) -> Categories {
    let Some(mut spellings) = count_spellings(column.cells) else { return Categories::default() };
    let has_na = spellings.iter().any(|&(spelling, _)| spelling == "NA");
    let keeps_na = has_na && !settle_na(column, &spellings, report);
    spellings.retain(|&(spelling, _)| !is_gap(spelling) || (keeps_na && spelling == "NA"));

    let keeps_case = settle_case(column, &spellings, report);
    let mut groups: Vec<(String, Vec<&str>)> = group(&spellings, keeps_case).into_iter().collect();
    let value = |key: &str| key.parse::<f64>().unwrap_or(f64::INFINITY);
    groups.sort_by(|(a, _), (b, _)| value(a).total_cmp(&value(b)));

    let mut code_of = HashMap::new();
    for (code, (_, members)) in groups.iter().enumerate() {
        code_of.extend(members.iter().map(|&spelling| (spelling, code as u16)));
    }
    let codes = column.cells.iter().map(|cell| code_of.get(cell).copied().unwrap_or(NO_CATEGORY));
    (groups.iter().map(|(_, members)| members[0].nfc().collect()).collect(), codes.collect())
}

/// Each different cell and how often it occurs: the commonest first, and then the earliest.
fn count_spellings<'a>(cells: &[&'a str]) -> Option<Vec<(&'a str, usize)>> {
    let mut spellings: Vec<(&str, usize)> = Vec::new();
    let mut places = HashMap::new();
    for &cell in cells {
        let place = *places.entry(cell).or_insert(spellings.len());
        if place == MOST_WORDS {
            return None;
        } else if place == spellings.len() {
            spellings.push((cell, 0));
        }
        spellings[place].1 += 1;
    }
    spellings.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    Some(spellings)
}

/// The same for “cat”, “cat.” and “ｃａｔ”, and for “1” and “1.0”.
fn key(spelling: &str, keeps_case: bool) -> String {
    if let Some(number) = read_number(spelling, DecimalMark::Point) {
        return number.to_string();
    }
    let plain: String = spelling.nfkc().map(|letter| if letter == '’' { '\'' } else { letter }).collect();
    let words = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    let words = words.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(&words);
    if keeps_case { words.into() } else { words.to_lowercase() }
}

fn group<'a>(spellings: &[(&'a str, usize)], keeps_case: bool) -> BTreeMap<String, Vec<&'a str>> {
    let mut groups: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for &(spelling, _) in spellings {
        groups.entry(key(spelling, keeps_case)).or_default().push(spelling);
    }
    groups
}

/// Whether NA is a gap. Beside codes such as EU and APAC it is more likely North America.
fn settle_na(column: &Written, spellings: &[(&str, usize)], report: &mut Report) -> bool {
    let others: Vec<&str> = spellings.iter().map(|&(spelling, _)| spelling).filter(|cell| !is_gap(cell)).collect();
    let is_code = |word: &&str| {
        (2..=5).contains(&word.len())
            && word.bytes().all(|letter| letter.is_ascii_uppercase())
            && !["YES", "NO", "TRUE", "FALSE", "MALE", "LOW", "HIGH", "PASS", "FAIL"].contains(word)
    };
    let is_gap = report.given.na_is_gap.unwrap_or(!others.iter().all(is_code));
    if !others.is_empty() {
        report.assumed.na_is_gap = Some(is_gap && report.assumed.na_is_gap != Some(false));
        if !is_gap {
            report.note(format!("In “{}”, NA was read as a name, not as a missing cell.", column.name));
        }
    }
    is_gap
}

/// Whether letter case tells categories apart. It does in pairs of genes (AA, Aa), or if nothing else would.
fn settle_case(column: &Written, spellings: &[(&str, usize)], report: &mut Report) -> bool {
    let groups = group(spellings, false);
    let differ_in_case = |members: &&Vec<&str>| members.iter().any(|each| key(each, true) != key(members[0], true));
    let Some(mixed) = groups.values().find(differ_in_case) else { return false };
    let is_genes = |key: &String| key.as_bytes().chunks(2).all(|pair| matches!(pair, [a, b] if a == b));
    let keeps_case = report.given.case_matters.unwrap_or(groups.len() == 1 || groups.keys().all(is_genes));
    report.assumed.case_matters = Some(keeps_case || report.assumed.case_matters == Some(true));
    let examples = list(&mixed.iter().map(|spelling| quote(spelling)).collect::<Vec<_>>());
    report.note(match keeps_case {
        true => format!("In “{}”, {examples} count as different categories.", column.name),
        false => format!("In “{}”, {examples} count as one category.", column.name),
    });
    keeps_case
}
