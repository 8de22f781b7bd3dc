//! Reads a picture: as a page if it holds several marks, or else by a closer look at its one mark.

use super::verdict::{Judged, Verdict, check_reads_digits};
use super::{Mark, Reading, Source, arrange, marks_of};
use crate::ink::picture::{Found, Page, Photo, Region, find_one};
use crate::{Model, Result};

/// A picture whose marks mostly have more clutter than this shows no writing, though a curve in it may pass for a 6.
const MOST_CLUTTER: f64 = 0.6;

/// Reads RGBA pixels, given row by row.
pub fn read_picture(model: &Model, rgba: &[u8], width: usize, height: usize) -> Result<Reading> {
    check_reads_digits(model)?;
    let mut reading = read_photo(model, &Photo::new(rgba, width, height)?)?;
    let is_cluttered = |mark: &&Mark| matches!(&mark.source, Source::Picture(found) if found.clutter() > MOST_CLUTTER);
    if 2 * reading.marks.iter().filter(is_cluttered).count() > reading.marks.len() {
        reading.marks.retain(|mark| mark.digit.is_none());
    }
    Ok(reading)
}

fn read_photo(model: &Model, photo: &Photo) -> Result<Reading> {
    let page = Page::find(photo).map(|page| read_page(model, &page)).transpose()?.unwrap_or_default();
    if page.marks.len() > 1 {
        return Ok(page);
    }
    let lone = find_one(photo).map(|found| lone_mark(model, found)).transpose()?;
    // Where only the first look saw something, it must be a digit: an empty page has its scraps too.
    let first_look = page.marks.into_iter().find(|mark| mark.digit.is_some_and(|digit| digit != 1));
    Ok(Reading { marks: lone.or(first_look).into_iter().collect() })
}

fn read_page(model: &Model, page: &Page) -> Result<Reading> {
    let pieces = page.pieces();
    // A few pieces may all be parts of one digit, and then say nothing about its height.
    let usual_height = (pieces.len() > 4).then_some(page.digit_height);
    let marks = writing_among(page, marks_of(model, pieces, usual_height)?);
    arrange(model, &marks, |piece, image| {
        (page.in_picture(piece.bounds), Source::Picture(Box::new(page.steps(piece, *image))))
    })
}

/// A photo also holds specks, scraps of ruling, the edges of the paper and the grain of the desk.
fn writing_among(page: &Page, marks: Vec<Judged>) -> Vec<Judged> {
    let is_writing = |Judged { piece, verdict }: &Judged| {
        let height = piece.height() / page.digit_height;
        match (verdict.digit, page.is_clear(piece)) {
            (Some(_), true) => (0.4..4.0).contains(&height),
            (None, true) => (0.55..2.5).contains(&height),
            (Some(digit), false) => digit != 1 && verdict.doubt < 0.3 && (0.6..1.7).contains(&height),
            (None, false) => false,
        }
    };
    let (mut writing, rest): (Vec<_>, Vec<_>) = marks.into_iter().partition(is_writing);
    // Any straight scrap passes for a 1, so in a doubtful place a 1 must stand in line with other writing.
    let is_in_line = |Judged { piece, .. }: &Judged| {
        writing.iter().any(|other| {
            let [across, down] = piece.bounds.with(other.piece.bounds).size();
            down < 1.5 * piece.height().min(other.piece.height()) && across < 4.0 * page.digit_height
        })
    };
    let ones = rest.into_iter().filter(|mark| mark.verdict.digit == Some(1) && page.is_like_the_rest(&mark.piece));
    let ones: Vec<_> = ones.filter(is_in_line).collect();
    writing.extend(ones);
    writing
}

fn lone_mark(model: &Model, found: Found) -> Result<Mark> {
    let Region { x, y, width, height } = found.region;
    Ok(Mark {
        bounds: [x, y, width, height].map(|value| value as f64),
        image: found.digit,
        digit: Verdict::of_image(model, &found.digit)?.digit,
        line: 0,
        number: 0,
        source: Source::Picture(Box::new(found)),
    })
}
