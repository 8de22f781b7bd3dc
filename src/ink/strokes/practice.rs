//! Training images from drawings. Strokes can be redrawn in another hand, which a finished image cannot.

use rand::{RngExt, SeedableRng};

use super::pen::moved;
use super::{Bounds, Drawing, Pen, Stroke, length, unit_sized};
use crate::Result;
use crate::random::Random;

/// Draws each drawing `copies` times, and gives the images (784 bytes each) and their labels.
///
/// The first copy is the plain one; the others vary in pen width, path, proportions, slant and hooks.
/// Blank drawings are left out.
pub fn training_images(drawings: &[Drawing], copies: usize, seed: u32) -> Result<(Vec<u8>, Vec<u8>)> {
    let mut random = Random::seed_from_u64(seed.into());
    let (mut images, mut labels) = (Vec::new(), Vec::new());
    for copy in 0..copies {
        for drawing in drawings {
            let digit = match copy {
                0 => Pen::default().draw(&drawing.strokes)?,
                _ => {
                    let pen = Pen { width: random.random_range(2.0..3.4), frame: None };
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
    let [sag, taper, bow] = [0.4, 0.48, 0.24].map(|most| random.random_range(-most..most));
    moved(&unit_sized(strokes), |[x, y]| [x * (1.0 + taper * y) + bow * y * y, y + sag * y * y])
}

/// Goes over a stroke with a pace and a heading that drift. Loops open or close, and ends fall short or overshoot,
/// which no warp of the paper can do. The whole drawing has size 1.
fn retraced(stroke: &Stroke, random: &mut Random) -> Stroke {
    /// The drift takes a new course after this length.
    const WAVE: f64 = 0.6;
    /// Each end has a pace of its own, over this length.
    const END: f64 = 0.5;

    let mut within = |most: f64| random.random_range(-most..most);
    let whole = stroke.windows(2).map(length).sum::<f64>();
    let drifts: Vec<[f64; 2]> = (0..(whole / WAVE) as usize + 3).map(|_| [within(0.15), within(0.25)]).collect();
    let [phase, first_pace, last_pace] = [0.5 + within(0.5), within(1.0), within(1.0)];
    let (mut path, mut gone) = (vec![[0.0; 2]], 0.0);
    for segment in stroke.windows(2) {
        let along = gone + length(segment) / 2.0;
        gone += length(segment);
        let wave = along / WAVE + phase;
        let (from, to) = (drifts[wave as usize], drifts[wave as usize + 1]);
        let [turn, pace] = [0, 1].map(|part| from[part] + wave.fract() * (to[part] - from[part]));
        let ends = first_pace * (1.0 - along / END).max(0.0) + last_pace * (1.0 - (whole - along) / END).max(0.0);
        let [dx, dy] = [0, 1].map(|axis| (segment[1][axis] - segment[0][axis]) * (pace + ends).exp());
        let ([x, y], (sine, cosine)) = (path[path.len() - 1], turn.sin_cos());
        path.push([x + cosine * dx - sine * dy, y + sine * dx + cosine * dy]);
    }
    let [old, new] = [stroke, &path].map(|points| Bounds::around(points.iter().copied()).centre());
    let shift = [0, 1].map(|axis| old[axis] - new[axis] + within(0.04));
    path.into_iter().map(|[x, y]| [x + shift[0], y + shift[1]]).collect()
}

fn in_another_hand(strokes: &[Stroke], random: &mut Random) -> Vec<Stroke> {
    let strokes: Vec<Stroke> = unit_sized(strokes).iter().map(|stroke| retraced(stroke, random)).collect();
    let widen = random.random_range(-0.48..0.4_f64).exp();
    let slant = random.random_range(-0.28..0.28);
    let tilt = random.random_range(-0.2..0.24);
    let mut strokes = moved(&reshaped(&strokes, random), |[x, y]| [widen * x + slant * y, y + tilt * x]);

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
