//! Finds the handwritten digit in a picture and makes it look like one of MNIST's.
//!
//! There are two looks. The first (`locate`) searches the whole picture for the most digit-like mark. The second
//! (`trace`) zooms in on it and, knowing the size and darkness of the pen, separates ink from paper with care.

mod likeness;
mod locate;
mod marks;
mod photo;
mod plane;
mod ruling;
mod trace;

pub use photo::{MAX_PIXELS, Region};
pub use plane::Plane;

use super::strokes::Digit;
use crate::Result;

/// A digit found in a picture, with the steps that led to it.
#[derive(Debug, Clone)]
pub struct Found {
    /// The part of the picture that the steps show.
    pub region: Region,
    /// That part with the paper, its shadows and its ruling taken away.
    pub ink: Plane,
    /// The marks in it that make up the digit.
    pub shape: Plane,
    /// The shape fitted, thickened and centred.
    pub digit: Digit,
}

/// Finds the digit in RGBA pixels, given row by row. Gives `None` if nothing stands out from the background.
pub fn find_digit(rgba: &[u8], width: usize, height: usize) -> Result<Option<Found>> {
    let mut photo = photo::Photo::new(rgba, width, height)?;
    Ok([false, true].into_iter().find_map(|by_hue| {
        photo.by_hue = by_hue;
        locate::locate(&photo).iter().find_map(|sighting| trace::trace(&photo, sighting))
    }))
}
