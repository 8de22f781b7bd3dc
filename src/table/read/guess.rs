//! A first guess at what each column is for.

use super::super::columns::{Column, Kind, MAX_CLASSES, NO_CATEGORY};

/// A column with more categories than this is taken for free text.
const MOST_CATEGORIES: usize = 50;

#[rustfmt::skip]
const TARGET_NAMES: [&str; 16] = [
    "class", "classes", "label", "labels", "species", "target", "outcome", "survived", "diagnosis", "result",
    "quality", "category", "group", "type", "kind", "variety",
];

/// Marks the columns that teach nothing as unused, and returns the position of the likeliest target.
pub fn kinds_and_target(columns: &mut [Column]) -> usize {
    let mut doubtful = Vec::new();
    for (position, column) in columns.iter_mut().enumerate() {
        let is_doubtful = column.kind == Kind::Number && (counts_rows(column) || is_date(column));
        if is_constant(column) || is_identifier(column) || is_free_text(column) {
            column.kind = Kind::Unused;
        } else if is_doubtful {
            column.kind = Kind::Unused;
            doubtful.push(position);
        }
    }
    // Dates and numbers that count up mostly tell the order of the rows. In a narrow table they are the point of it.
    let in_use = columns.iter().filter(|column| column.kind != Kind::Unused).count();
    let has_clock =
        |position: &usize| columns[*position].date_format.as_ref().is_some_and(|format| format.contains(':'));
    doubtful.retain(|position| in_use < 2 || !has_clock(position));
    for position in doubtful.into_iter().rev().take(3_usize.saturating_sub(in_use)) {
        columns[position].kind = Kind::Number;
    }

    let target = find_target(columns);
    if columns[target].kind == Kind::Number && columns[target].has_numbered_classes() {
        columns[target].kind = Kind::Category;
    }
    target
}

fn find_target(columns: &[Column]) -> usize {
    let has_classes = |column: &Column| column.kind == Kind::Category && column.categories.len() <= MAX_CLASSES;
    let is_number = |column: &Column| column.kind == Kind::Number;
    let named = TARGET_NAMES.iter().find_map(|name| {
        let suits = |column: &Column| has_classes(column) || is_number(column);
        columns.iter().position(|column| column.name.eq_ignore_ascii_case(name) && suits(column))
    });
    let last = columns.iter().rposition(|column| column.kind != Kind::Unused).unwrap_or(columns.len() - 1);
    named
        .or(has_classes(&columns[last]).then_some(last))
        .or((is_number(&columns[last]) && columns[last].categories.len() == 2).then_some(last))
        .or_else(|| columns.iter().position(has_classes))
        .or((columns[last].has_numbered_classes()).then_some(last))
        .or((is_number(&columns[0]) && columns[0].has_numbered_classes()).then_some(0))
        .or_else(|| columns.iter().rposition(is_number))
        .unwrap_or(last)
}

fn is_constant(column: &Column) -> bool {
    !column.codes.is_empty() && column.categories.len() < 2
}

fn is_date(column: &Column) -> bool {
    column.date_format.as_ref().is_some_and(|format| format.contains("%d"))
}

/// Whether nearly every row has the whole number after that of the row above.
fn counts_rows(column: &Column) -> bool {
    let steps = column.numbers.windows(2).filter(|pair| pair[0].fract() == 0.0 && pair[1] == pair[0] + 1.0).count();
    column.numbers.len() > 2 && 10 * steps >= 9 * (column.numbers.len() - 1)
}

fn words(name: &str) -> Vec<String> {
    name.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn is_identifier(column: &Column) -> bool {
    let words = words(&column.name);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let is_camel_case = column
        .name
        .strip_suffix("Id")
        .or(column.name.strip_suffix("ID"))
        .is_some_and(|start| start.ends_with(char::is_lowercase));
    let is_named_so = match words[..] {
        [] | ["index" | "no" | "nr" | "row" | "rownames" | "timestamp"] | ["unnamed", _] | [.., "id"] => true,
        ["column", "1"] => counts_rows(column) && column.numbers[0] <= 1.0 && column.kind == Kind::Number,
        [_, "number" | "no"] => counts_rows(column),
        _ => is_camel_case,
    };
    // A class_id with three values is no identifier, and an index of 0.73 is a measurement.
    let varies = column.codes.is_empty() || 4 * column.categories.len() > column.codes.len();
    let has_fractions = column.date_format.is_none() && column.numbers.iter().any(|number| number.fract().abs() > 0.0);
    is_named_so && varies && !(column.kind == Kind::Number && has_fractions)
}

fn is_free_text(column: &Column) -> bool {
    let (different, filled) =
        (column.categories.len(), column.codes.iter().filter(|&&code| code != NO_CATEGORY).count());
    let is_named = |names: &[&str]| words(&column.name).last().is_some_and(|word| names.contains(&word.as_str()));
    column.kind == Kind::Category
        && (column.codes.is_empty()
            || different > MOST_CATEGORIES
            || (different > 6 && 2 * different > filled)
            || (different > 3 && different == filled)
            || (different > 2 && is_named(&["comment", "comments", "notes", "remarks"]))
            || (different > 2 && 3 * different > filled && is_named(&["name", "surname", "email"])))
}
