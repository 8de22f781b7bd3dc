//! The second look at a page: all its ink, now that the size of the writing is known.

use super::patches::{Patch, patches};
use super::photo::{Photo, View};
use super::plane::quantile;
use super::ruling::{Ruling, without_ruling};
use super::survey::survey;
use super::{Found, Plane, Region};
use crate::ink::piece::Piece;
use crate::ink::strokes::{Bounds, Digit};

/// The page is magnified or shrunk until its digits are this many pixels high,
const DIGIT_HEIGHT: f64 = 56.0;
/// unless it would then have more pixels than this.
const MOST_PIXELS: f64 = 2e6;
/// Enough for several hundred digits in a few pieces each.
const MOST_PATCHES: usize = 2000;
/// The faintest ink that counts, as a share of the usual.
const FAINTEST: f64 = 0.3;

pub(in crate::ink) struct Page<'a> {
    photo: &'a Photo<'a>,
    view: View,
    zoom: f64,
    /// The page without its paper, shadows and ruling. Everything below is measured in its pixels.
    ink: Plane,
    pub digit_height: f64,
    thickness: f64,
    /// How dark the middle of a stroke usually is.
    strength: u8,
    patches: Vec<Patch>,
}

impl<'a> Page<'a> {
    /// Gives `None` if nothing in the picture looks like writing.
    pub fn find(photo: &'a Photo<'a>) -> Option<Self> {
        let writing = survey(photo)?;
        let zoom = (DIGIT_HEIGHT / writing.height).min((MOST_PIXELS / (photo.width * photo.height) as f64).sqrt());
        let (digit_height, thickness) = (writing.height * zoom, writing.thickness * zoom);
        let ink = photo.view(writing.view, photo.whole(), zoom).ink((1.5 * thickness).max(5.0) as usize);
        let noise = ink.noise();
        let ruling = [ink.width, ink.height].map(|side| Ruling {
            length: (0.95 * side as f64).clamp(1.6 * digit_height, 2.8 * digit_height),
            strength: u8::MAX,
            count: 0,
        });
        let ink = without_ruling(&ink, ruling, 3);

        let strength = usual_strength(&ink, digit_height, noise)?;
        let level = ((FAINTEST * f64::from(strength)) as u8).max(noise.min(strength / 2));
        let mut patches = patches(&ink.strokes(thickness), level, MOST_PATCHES);
        let is_dark = |patch: &Patch| patch.peak(&ink) > strength / 2;
        patches.retain(|patch| {
            patch.extent() > 0.12 * digit_height && patch.extent() < 8.0 * digit_height && is_dark(patch)
        });
        Some(Self { photo, view: writing.view, zoom, ink, digit_height, thickness, strength, patches })
    }

    pub fn pieces(&self) -> Vec<Piece> {
        // An underline or the edge of the paper would pass for the bar of a 5 or a 7.
        let is_rule = |piece: &Piece| {
            let longest_bar = if self.is_clear(piece) { 1.5 } else { 0.7 };
            piece.height() < 0.3 * self.digit_height && piece.width() > longest_bar * self.digit_height
        };
        self.patches.iter().map(Patch::piece).filter(|piece| !is_rule(piece)).collect()
    }

    /// Whether a piece lies wholly on the paper, and is like the rest of the writing.
    pub fn is_clear(&self, piece: &Piece) -> bool {
        let Bounds { low, high } = self.in_picture(piece.bounds);
        let is_on_paper = [low, high].into_iter().all(|corner| self.photo.trust(self.view, corner) == 1.0);
        is_on_paper && self.is_like_the_rest(piece)
    }

    /// Whether a piece is as dark and as fine as the rest of the writing, and does not run off the picture.
    pub fn is_like_the_rest(&self, piece: &Piece) -> bool {
        let size = [self.ink.width, self.ink.height];
        let Bounds { low, high } = piece.bounds;
        let is_cut_off = (0..2).any(|axis| low[axis] < 1.0 || high[axis] > size[axis] as f64 - 2.0);
        let strength = quantile(self.indices(piece).map(|at| self.ink.values[at]), 0.85);
        !is_cut_off && strength > self.strength / 2 && piece.thickness < 2.5 * self.thickness
    }

    /// The same place in the picture's own pixels.
    pub fn in_picture(&self, Bounds { low, high }: Bounds) -> Bounds {
        let size = [self.photo.width, self.photo.height];
        let high = [0, 1].map(|axis| ((high[axis] + 1.0) / self.zoom).min(size[axis] as f64));
        Bounds { low: low.map(|value| value / self.zoom), high }
    }

    /// The steps from the picture to the image of one piece.
    pub fn steps(&self, piece: &Piece, digit: Digit) -> Found {
        let margin = 0.25 * piece.bounds.extent();
        let shown = Region::around(piece.bounds, margin, [self.ink.width, self.ink.height]);
        let mut shape = Plane::blank(shown.width, shown.height);
        for at in self.indices(piece) {
            shape.values[(at / self.ink.width - shown.y) * shown.width + at % self.ink.width - shown.x] = u8::MAX;
        }
        Found {
            region: Region::around(
                self.in_picture(piece.bounds),
                margin / self.zoom,
                [self.photo.width, self.photo.height],
            ),
            ink: shown.cut_from(&self.ink).brightened(self.strength),
            shape,
            digit,
        }
    }

    /// Where a piece's pixels are in the values of `ink`.
    fn indices(&self, piece: &Piece) -> impl Iterator<Item = usize> {
        piece.strokes.iter().flat_map(|run| {
            let row = run[0][1] as usize * self.ink.width;
            row + run[0][0] as usize..=row + run[run.len() - 1][0] as usize
        })
    }
}

/// The middling darkness of the patches that are about as tall as a digit.
fn usual_strength(ink: &Plane, digit_height: f64, noise: u8) -> Option<u8> {
    let is_digit_sized = |patch: &Patch| (0.5..2.0).contains(&(patch.bounds.size()[1] / digit_height));
    let levels = std::iter::successors(Some(ink.peak() / 2), |level| Some(level / 2));
    levels.take_while(|&level| level >= noise / 2).find_map(|level| {
        let digits: Vec<Patch> = patches(ink, level, MOST_PATCHES).into_iter().filter(is_digit_sized).collect();
        let values = digits.iter().flat_map(|patch| patch.indices(ink.width)).map(|at| ink.values[at]);
        (!digits.is_empty()).then(|| quantile(values, 0.6))
    })
}
