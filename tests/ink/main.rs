#![cfg(not(target_arch = "wasm32"))]

mod page;
mod pictures;
mod reading;
mod sheets;
mod strokes;

use goodness::data::strokes::Stroke;

/// A 0, a 1, a 4 and a 5 whose bar is adrift, each one unit high.
fn digits() -> [Vec<Stroke>; 4] {
    let ring = (0..=24).map(|step| f64::from(step) * std::f64::consts::TAU / 24.0);
    [
        vec![ring.map(|angle| [0.33 + 0.33 * angle.cos(), 0.5 + 0.5 * angle.sin()]).collect()],
        vec![vec![[0.36, 0.0], [0.3, 1.0]]],
        vec![vec![[0.2, 0.0], [0.0, 0.6], [0.7, 0.55]], vec![[0.5, 0.2], [0.46, 1.0]]],
        vec![
            vec![[0.1, 0.05], [0.05, 0.45], [0.4, 0.42], [0.6, 0.65], [0.45, 0.95], [0.0, 1.0]],
            vec![[0.27, 0.03], [0.7, 0.0]],
        ],
    ]
}
