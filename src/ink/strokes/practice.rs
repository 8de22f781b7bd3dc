//! Training images from drawings. Strokes can be redrawn in another hand, which a finished image cannot.

use rand::{RngExt, SeedableRng};

use super::pen::moved;
use super::{Bounds, Drawing, Pen, Stroke};
use crate::Result;
use crate::random::Random;

/// Draws each drawing `copies` times, and gives the images (784 bytes each) and their labels.
///
/// The first copy is the plain one; the others vary in pen width, proportions, slant and hooks. Blank drawings are left out.
pub fn training_images(drawings: &[Drawing], copies: usize, seed: u32) -> Result<(Vec<u8>, Vec<u8>)> {
    let mut random = Random::seed_from_u64(seed.into());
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

/// Gives the top more or less of the height and of the width, and bows the whole: a 9's loop may become tiny.
fn reshaped(strokes: &[Stroke], random: &mut Random) -> Vec<Stroke> {
    let [sag, taper, bow] = [0.5, 0.6, 0.3].map(|most| random.random_range(-most..most));
    let bounds = Bounds::around(strokes.iter().flatten().copied());
    let (centre, extent) = (bounds.centre(), bounds.extent().max(1e-9));
    moved(strokes, |point| {
        let [x, y] = [0, 1].map(|axis| (point[axis] - centre[axis]) / extent);
        [x * (1.0 + taper * y) + bow * y * y, y + sag * y * y]
    })
}

fn in_another_hand(strokes: &[Stroke], random: &mut Random) -> Vec<Stroke> {
    let widen = random.random_range(-0.6..0.5_f64).exp();
    let slant = random.random_range(-0.35..0.35);
    let tilt = random.random_range(-0.25..0.3);
    let mut strokes = moved(&reshaped(strokes, random), |[x, y]| [widen * x + slant * y, y + tilt * x]);

    // A finger or pen often skids as it lands or lifts, and leaves a hook.
    let reach = 0.18 * Bounds::around(strokes.iter().flatten().copied()).extent();
    for stroke in strokes.iter_mut().filter(|stroke| stroke.len() > 4) {
        for _ in 0..2 {
            if random.random_bool(0.15) {
                stroke.push(stroke[stroke.len() - 1].map(|value| value + reach * random.random_range(-1.0..1.0)));
            }
            stroke.reverse();
        }
    }
    strokes
}
