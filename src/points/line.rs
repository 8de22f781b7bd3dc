//! A neuron's boundary, w₁x₁ + w₂x₂ + b = 0, as a line with two handles. Class 1 is to its left.

use serde::{Deserialize, Serialize};

use super::frame::Place;

/// Two handles that are nearer than this give no clear direction.
const LEAST_GAP: f64 = 0.1;
/// A handle that is this near is still on the line, whose weights are rounded.
const SLACK: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HandLine {
    /// w₁, w₂ and b
    pub weights: [f64; 3],
    pub handles: [[f64; 2]; 2],
}

impl HandLine {
    /// The handles stay where they were on the `last` line, unless this one has moved away from there.
    pub fn new(weights: [f64; 3], last: Option<Self>) -> Self {
        let [w1, w2, b] = weights;
        let length = Some(w1.hypot(w2)).filter(|&length| length > 0.0).unwrap_or(1.0);
        let is_on_line = |&[x, y]: &Place| (w1 * x + w2 * y + b).abs() < SLACK * length;
        let place = |along: f64| [along * w2 - b * w1 / length, -along * w1 - b * w2 / length].map(|x| x / length);
        let kept = last.map(|last| last.handles).filter(|handles| handles.iter().all(is_on_line));
        Self { weights, handles: kept.unwrap_or([-0.8, 0.8].map(place)) }
    }

    /// Moves a handle, or with none named the nearer. The new weights have two decimal places.
    pub fn moved(self, handle: Option<usize>, [x, y]: Place) -> Option<Self> {
        let mut handles = self.handles;
        let [first, second] = handles.map(|[across, up]| (across - x).hypot(up - y));
        *handles.get_mut(handle.unwrap_or(usize::from(second < first)))? = [x, y];
        let [[ax, ay], [bx, by]] = handles;
        let length = (bx - ax).hypot(by - ay);
        let round = |value: f64| (100.0 * value).round() / 100.0;
        let [w1, w2] = [(ay - by) / length, (bx - ax) / length].map(round);
        (length >= LEAST_GAP).then_some(Self { weights: [w1, w2, round(-w1 * ax - w2 * ay)], handles })
    }
}
