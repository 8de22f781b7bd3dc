//! Extra inputs, worked out from a point's two coordinates.

use std::f32::consts::PI;

use serde::{Deserialize, Serialize};

/// An input that a learner may be given beside x₁ and x₂.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    /// x₁x₂
    Product,
    /// x₁² and x₂²
    Squares,
    /// sin πx₁ and sin πx₂
    Sines,
}

/// One row of inputs a point: x₁, x₂, then the `features` in their order.
pub fn expand(coordinates: &[f32], features: &[Feature]) -> Vec<f32> {
    let mut rows = Vec::with_capacity(coordinates.len() * (1 + features.len()));
    for &[x, y] in coordinates.as_chunks().0 {
        rows.extend([x, y]);
        for feature in features {
            match feature {
                Feature::Product => rows.push(x * y),
                Feature::Squares => rows.extend([x * x, y * y]),
                Feature::Sines => rows.extend([(PI * x).sin(), (PI * y).sin()]),
            }
        }
    }
    rows
}
