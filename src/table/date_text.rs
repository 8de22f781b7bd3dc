//! A column's dates and times, written back in the file's own spelling.

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The year, the month from 1 and the day from 1, for days since 1970.
fn date_of(days: i64) -> (i64, i64, i64) {
    // Counted from 1 March of the year 0, so that a leap day ends its year. The calendar repeats after 400 years.
    let (era, day_of_era) = ((days + 719_468).div_euclid(146_097), (days + 719_468).rem_euclid(146_097));
    let year = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
    let day_of_year = day_of_era - (365 * year + year / 4 - year / 100);
    let month = (5 * day_of_year + 2) / 153;
    (400 * era + year + i64::from(month >= 10), (month + 2) % 12 + 1, day_of_year - (153 * month + 2) / 5 + 1)
}

/// `format` is a [`Column::date_format`](super::Column::date_format). Dates count days from 1970, and times hours.
pub fn date_text(value: f64, format: &str) -> String {
    let is_date = format.contains("%d");
    let unit = if format.contains("%S") { 1.0 } else { 60.0 };
    let hours = if is_date { 24.0 * value } else { value.abs() };
    let seconds = ((3600.0 * hours / unit).round() * unit) as i64;
    let (year, month, day) = date_of(seconds.div_euclid(86_400));
    // A duration may pass 24 hours.
    let hour = if is_date { seconds.rem_euclid(86_400) } else { seconds } / 3600;
    let month_name = MONTHS[month as usize - 1];

    let mut text = String::from(if !is_date && value < 0.0 { "−" } else { "" });
    let mut signs = format.chars();
    while let Some(sign) = signs.next() {
        text += &match (sign == '%').then(|| signs.next()).flatten() {
            Some('Y') => year.to_string(),
            Some('y') => format!("{:02}", year.rem_euclid(100)),
            Some('m') => format!("{month:02}"),
            Some('b') => month_name[..3].into(),
            Some('B') => month_name.into(),
            Some('d') => format!("{day:02}"),
            Some('H') => hour.to_string(),
            Some('I') => ((hour + 11) % 12 + 1).to_string(),
            Some('p') => if hour % 24 < 12 { "AM" } else { "PM" }.into(),
            Some('M') => format!("{:02}", seconds.rem_euclid(3600) / 60),
            Some('S') => format!("{:02}", seconds.rem_euclid(60)),
            other => other.unwrap_or(sign).into(),
        };
    }
    text
}
