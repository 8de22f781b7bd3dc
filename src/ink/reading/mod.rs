//! Reads what is written, on a pad or in a picture: numbers, whole pages, and marks that are no digit.
//!
//! Strokes and pictures both become pieces of ink. From there on they share one path: `group` joins pieces into
//! marks, `split` cuts apart digits that touch, and `order` puts them in lines and numbers.

mod group;
pub(super) mod order;
mod pictures;
mod split;
mod verdict;

pub use pictures::read_picture;

use self::verdict::{Judged, Verdict, check_reads_digits};
use super::picture::Found;
use super::piece::Piece;
use super::strokes::{Bounds, Digit, Stroke, check, moved, without_taps};
use crate::error::within;
use crate::{Model, Result};

/// The most strokes that are read at once.
pub const MAX_STROKES: usize = 1000;

/// Everything that was read.
#[derive(Debug, Clone, Default)]
pub struct Reading {
    /// In reading order.
    pub marks: Vec<Mark>,
}

/// One digit, or one thing that is no digit.
#[derive(Debug, Clone)]
pub struct Mark {
    /// x, y, width and height, in the units of the strokes or the pixels of the picture.
    pub bounds: [f64; 4],
    /// What the model got.
    pub image: Digit,
    /// `None` if the mark is no digit: its goodness is under θ with every label.
    pub digit: Option<u8>,
    /// Its line, counted from 0.
    pub line: usize,
    /// The number that it is part of, counted from 0 through all the lines.
    pub number: usize,
    pub source: Source,
}

/// What a mark was made from.
#[derive(Debug, Clone)]
pub enum Source {
    Strokes(Vec<Stroke>),
    Picture(Box<Found>),
}

impl Reading {
    /// The digits, with a space between numbers, a line break between lines, and `?` for a mark that is no digit.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (index, mark) in self.marks.iter().enumerate() {
            match self.marks[..index].last() {
                Some(before) if before.line != mark.line => text.push('\n'),
                Some(before) if before.number != mark.number => text.push(' '),
                _ => {}
            }
            text.push(mark.digit.map_or('?', |digit| char::from(b'0' + digit)));
        }
        text
    }
}

/// Reads one 28 × 28 image as it is. Gives `None` if it is no digit.
pub fn read_image(model: &Model, image: &Digit) -> Result<Option<u8>> {
    check_reads_digits(model)?;
    Ok(Verdict::of_image(model, image)?.digit)
}

/// Reads pen strokes, whatever their order, place and size.
pub fn read_strokes(model: &Model, strokes: &[Stroke]) -> Result<Reading> {
    /// A mark under this share of the largest is a slip of the hand.
    const SLIP: f64 = 0.22;
    /// The drawing is scaled to this size, so that no sum over- or underflows.
    const SIZE: f64 = 1000.0;

    check_reads_digits(model)?;
    within("The number of strokes", strokes.len(), 0..=MAX_STROKES)?;
    check(strokes)?;
    let quartered = moved(strokes, |point| point.map(|value| value / 4.0));
    let kept = without_taps(&quartered);
    let whole = Bounds::around(kept.iter().copied().flatten().copied());
    let scaled = moved(kept, |point| [0, 1].map(|axis| (point[axis] - whole.low[axis]) / whole.extent() * SIZE));
    let unscaled = |point: [f64; 2]| [0, 1].map(|axis| 4.0 * (point[axis] / SIZE * whole.extent() + whole.low[axis]));

    let pieces = scaled.into_iter().map(|stroke| Piece::new(vec![stroke], 0.0));
    let mut marks = marks_of(model, pieces.filter(|piece| piece.bounds.extent() > 1e-6).collect(), None)?;
    let largest = marks.iter().map(|mark| mark.piece.bounds.extent()).fold(0.0, f64::max);
    let tallest = marks.iter().map(|mark| mark.piece.height()).fold(0.0, f64::max);
    marks.retain(|mark| mark.piece.bounds.extent() > SLIP * largest.min(1.5 * tallest));
    arrange(model, &marks, |piece, _| {
        let strokes = moved(&piece.strokes, unscaled);
        (Bounds::around(strokes.iter().flatten().copied()), Source::Strokes(strokes))
    })
}

fn marks_of(model: &Model, pieces: Vec<Piece>, usual_height: Option<f64>) -> Result<Vec<Judged>> {
    let mut marks = Vec::new();
    for mark in group::group(model, pieces, usual_height)? {
        marks.extend(split::split(model, mark)?);
    }
    Ok(marks)
}

/// Puts marks in reading order. `source` says where a mark's ink came from.
fn arrange(model: &Model, marks: &[Judged], source: impl Fn(&Piece, &Digit) -> (Bounds, Source)) -> Result<Reading> {
    /// A few digits may climb and still stand upright. More than this many show that the page itself is tilted.
    const FEW: usize = 5;

    let slope = order::slope(&marks.iter().map(|mark| mark.piece.bounds).collect::<Vec<_>>());
    let level: Vec<Piece> = marks.iter().map(|mark| mark.piece.levelled(slope)).collect();
    let places = order::order(&level.iter().map(|piece| piece.bounds).collect::<Vec<_>>());
    let read = places.into_iter().map(|order::Place { mark, line, number }| {
        let piece = &marks[mark].piece;
        let image = if marks.len() > FEW { level[mark].image() } else { piece.image() };
        let (bounds, source) = source(piece, &image);
        let ([x, y], [width, height]) = (bounds.low, bounds.size());
        let digit = Verdict::of_image(model, &image)?.digit;
        Ok(Mark { bounds: [x, y, width, height], image, digit, line, number, source })
    });
    Ok(Reading { marks: read.collect::<Result<_>>()? })
}
