//! Dates as days since 1970, and times as hours.

use chrono::{DateTime, Datelike, NaiveDate};

use super::Written;
use super::grid::SAMPLE_ROWS;
use super::numbers::is_gap;
use super::report::{Report, quote};

/// Of two that suit a column equally well, the first is taken.
#[rustfmt::skip]
const FORMATS: [&str; 21] = [
    "%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日", "%d.%m.%Y", "%d.%m.%y",
    "%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d-%m-%Y", "%m-%d-%Y",
    "%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%d-%b-%y", "%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y", "%d. %m. %Y",
];

pub fn is_date_or_time(cell: &str) -> bool {
    // Most cells are plain numbers or words, and need not be tried with every format.
    let could_be = cell.contains(|letter: char| letter.is_ascii_digit()) && cell.parse::<f64>().is_err();
    could_be && (read_time(cell).is_some() || FORMATS.iter().any(|format| read_date(cell, format).is_some()))
}

/// A column's dates or times and their format, if most of its cells are such.
pub fn read(column: &Written, report: &mut Report) -> Option<(Vec<f64>, String)> {
    let filled = || column.cells.iter().copied().filter(|cell| !is_gap(cell));
    let sample: Vec<&str> = filled().take(SAMPLE_ROWS).collect();
    let all = |read: &dyn Fn(&str) -> Option<f64>| -> Vec<f64> {
        column.cells.iter().map(|cell| read(cell).unwrap_or(f64::NAN)).collect()
    };
    if 2 * sample.iter().filter(|cell| is_date_or_time(cell)).count() <= sample.len() {
        return None;
    }
    if 2 * sample.iter().filter_map(|cell| read_time(cell)).count() > sample.len() {
        return Some((all(&read_time), time_format(&sample).into()));
    }

    let count = |format: &&str| sample.iter().filter_map(|cell| read_date(cell, format)).count();
    let mut format = FORMATS.into_iter().rev().max_by_key(count)?;
    if let Some(twin) = twin(format) {
        let (day_first, month_first) = if format.starts_with("%d") { (format, twin) } else { (twin, format) };
        let [by_day, by_month] = [day_first, month_first].map(|format| all(&|cell| read_date(cell, format)));
        let known = |dates: &[f64]| dates.iter().filter(|date| !date.is_nan()).count();
        let doubtful = (0..by_day.len()).find(|&row| (by_day[row] - by_month[row]).abs() > 0.0);
        let mut is_day_first = known(&by_day) >= known(&by_month);
        if let Some(row) = doubtful.filter(|_| known(&by_day) == known(&by_month)) {
            // The reading that keeps the dates closer together is the likelier.
            is_day_first = *report.assumed.day_first.get_or_insert(span(&by_day) <= span(&by_month));
            let cell = quote(column.cells[row]);
            report.note(match is_day_first {
                true => format!("In “{}”, {cell} was read with the day first.", column.name),
                false => format!("In “{}”, {cell} was read with the month first.", column.name),
            });
        }
        format = if is_day_first { day_first } else { month_first };
    }
    // A cell in another spelling counts too, unless it could be read two ways.
    let any_way = |cell: &str| {
        let mut readings = FORMATS.iter().filter_map(|format| read_date(cell, format));
        readings.next().filter(|&first| readings.all(|other| other == first))
    };
    let dates = all(&|cell| read_date(cell, format).or_else(|| any_way(cell)));
    let has_times = dates.iter().any(|date| date.fract().abs() > 0.0);
    Some((dates, if has_times { format!("{format} %H:%M") } else { format.into() }))
}

/// The format with the day and the month swapped, if people use both.
fn twin(format: &str) -> Option<&'static str> {
    let swapped = format.replace("%d", "%_").replace("%m", "%d").replace("%_", "%m");
    FORMATS.into_iter().find(|&other| other == swapped)
}

fn span(dates: &[f64]) -> f64 {
    dates.iter().copied().fold(f64::MIN, f64::max) - dates.iter().copied().fold(f64::MAX, f64::min)
}

fn time_format(sample: &[&str]) -> &'static str {
    if sample.iter().any(|cell| cell.ends_with(['m', 'M'])) {
        "%I:%M %p"
    } else if sample.iter().any(|cell| cell.matches(':').count() == 2) {
        "%H:%M:%S"
    } else {
        "%H:%M"
    }
}

fn read_date(cell: &str, format: &str) -> Option<f64> {
    let (date, rest) = NaiveDate::parse_and_remainder(cell, format).ok()?;
    let hours = match rest.strip_prefix(['T', ' ', ',']) {
        // What follows the time is its zone, which is left aside.
        Some(time) => read_time(time.split(['Z', '+', '-', 'G', 'U']).next()?.trim())?,
        None if rest.is_empty() => 0.0,
        None => return None,
    };
    let days = (date - DateTime::UNIX_EPOCH.date_naive()).num_days();
    (1000..3000).contains(&date.year()).then_some(days as f64 + hours / 24.0)
}

/// 7:30, 7:30:15.5 or 7:30 PM. A duration may pass 24 hours, which a parser of clock times would refuse.
fn read_time(cell: &str) -> Option<f64> {
    let (first, rest) = cell.split_once(':')?;
    let clock = rest.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let (minutes, seconds) = clock.split_once(':').unwrap_or((clock, "00"));
    let sixtieths = |part: &str| {
        let has_two_digits = part.bytes().take_while(u8::is_ascii_digit).count() == 2;
        part.parse::<f64>().ok().filter(|&value| has_two_digits && value < 60.0)
    };
    let hours = match (first.parse::<u16>().ok()?, rest[clock.len()..].trim().to_ascii_lowercase().as_str()) {
        (hours, "") => hours,
        (hours @ 1..=12, "am") => hours % 12,
        (hours @ 1..=12, "pm") => hours % 12 + 12,
        _ => return None,
    };
    Some(f64::from(hours) + sixtieths(minutes)? / 60.0 + sixtieths(seconds)? / 3600.0)
}
