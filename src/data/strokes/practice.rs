//! Training images from drawings. Strokes can be redrawn in another hand, which a finished image cannot.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::pen::moved;
use super::{Drawing, Pen, Stroke};
use crate::Result;

/// Draws each drawing `copies` times, and gives the images (784 bytes each) and their labels.
///
/// The first copy is the plain one; the others vary in pen width, proportions and slant. Blank drawings are left out.
pub fn training_images(drawings: &[Drawing], copies: usize, seed: u32) -> Result<(Vec<u8>, Vec<u8>)> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let (mut images, mut labels) = (Vec::new(), Vec::new());
    for copy in 0..copies {
        for drawing in drawings {
            let digit = match copy {
                0 => Pen::default().draw(&drawing.strokes)?,
                _ => {
                    let pen = Pen { width: random.random_range(1.7..3.8), frame: None };
                    pen.draw(&in_another_hand(&drawing.strokes, &mut random))?
                }
            };
            if let Some(digit) = digit {
                images.extend(digit);
                labels.push(drawing.label);
            }
        }
    }
    Ok((images, labels))
}

fn in_another_hand(strokes: &[Stroke], random: &mut Xoshiro256PlusPlus) -> Vec<Stroke> {
    let widen = random.random_range(-0.45..0.45_f64).exp();
    let slant = random.random_range(-0.3..0.3);
    let tilt = random.random_range(-0.15..0.15);
    moved(strokes, |[x, y]| [widen * x + slant * y, y + tilt * x])
}
