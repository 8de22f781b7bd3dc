//! Strokes for a pad to show: those of a saved drawing, or ones that are made up for those who cannot draw.

use std::f64::consts::TAU;

use rand::RngExt;
use serde::Deserialize;

use crate::ink::strokes::{Stroke, moved, unit_sized};
use crate::random::stream;

/// The strokes, which may come in any unit, in the middle of a square with this side.
pub fn centred(strokes: &[Stroke], side: f64) -> Vec<Stroke> {
    moved(&unit_sized(strokes), |point| point.map(|value| (10.0 * side * (0.5 + 0.75 * value)).round() / 10.0))
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SketchShape {
    Circle,
    Triangle,
    Square,
    Scribble,
}

impl SketchShape {
    /// The shape as a hand might draw it: never quite the same for two seeds.
    pub fn shaky(self, is_messy: bool, seed: u32) -> Vec<Stroke> {
        let (tremble, most_tilt) = if is_messy { (100.0, 0.6) } else { (30.0, 0.1) };
        let polygon = |corners: u32| (corners, 170.0, tremble / f64::from(corners).sqrt());
        let (corners, radius, shake) = match self {
            Self::Circle => polygon(16),
            Self::Triangle => polygon(3),
            Self::Square => polygon(4),
            Self::Scribble => (9, 0.0, 200.0),
        };
        let mut random = stream(seed, "sketch", 0);
        let mut up_to = |most: f64| random.random_range(-most..most);
        let tilt = up_to(most_tilt);
        let point = |corner: u32| {
            let angle = tilt + TAU * (f64::from(corner) + 0.5) / f64::from(corners);
            [angle.sin(), angle.cos()].map(|along| radius * along + up_to(shake))
        };
        vec![(0..=corners).map(point).collect()]
    }
}
