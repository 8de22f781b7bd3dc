//! Finds the handwriting in a picture and makes it look like MNIST's.
//!
//! There are always two looks. For one digit, the first (`locate`) searches the whole picture for the most digit-like
//! patch. The second (`trace`) zooms in on it and, knowing the size and darkness of the pen, separates ink from paper
//! with care. For a page of digits, `survey` and `page` do the same for all the writing at once.
//! `sheet` and `thinning` are for drawings that need not be digits.

mod likeness;
mod locate;
mod page;
mod paper;
mod patches;
mod photo;
mod plane;
mod ruling;
mod sheet;
mod survey;
mod thinning;
mod trace;

pub(super) use page::Page;
pub(super) use photo::Photo;
pub use photo::{MAX_PIXELS, Region};
pub use plane::Plane;
pub use sheet::find_drawings;

use self::photo::View;
use super::strokes::Digit;
use crate::Result;

/// A digit found in a picture, with the steps that led to it.
#[derive(Debug, Clone)]
pub struct Found {
    /// The part of the picture that the steps show.
    pub region: Region,
    /// That part with the paper, its shadows and its ruling taken away.
    pub ink: Plane,
    /// The ink in it that makes up the digit.
    pub shape: Plane,
    /// The shape fitted, thickened and centred.
    pub digit: Digit,
}

impl Found {
    /// How much other ink lies around the digit, as a share of its own. Paper has little, and a photo of a thing much.
    pub(super) fn clutter(&self) -> f64 {
        // The digit's own soft edge is no clutter.
        let own = self.shape.brightest([2; 2]);
        let mass = |is_own: bool| {
            let pixels = self.ink.values.iter().zip(&own.values).filter(|(_, own)| (**own > 0) == is_own);
            pixels.map(|(&ink, _)| f64::from(ink)).sum::<f64>()
        };
        mass(false) / mass(true).max(1.0)
    }
}

/// Finds one digit in RGBA pixels, given row by row. Gives `None` if nothing stands out from the background.
pub fn find_digit(rgba: &[u8], width: usize, height: usize) -> Result<Option<Found>> {
    Ok(find_one(&Photo::new(rgba, width, height)?))
}

pub(super) fn find_one(photo: &Photo) -> Option<Found> {
    // Hue is tried only if brightness shows nothing.
    let mut pairs = View::ALL.chunks(2);
    pairs.find_map(|views| locate::locate(photo, views).iter().find_map(|sighting| trace::trace(photo, sighting)))
}
