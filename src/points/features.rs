//! Extra inputs, worked out from a point's first two numbers.

use serde::{Deserialize, Serialize};

use crate::table::{Coding, Derived, Encoding};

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

/// `encoding` with the `features` added, in their order. A single column of numbers has no product.
pub(super) fn with_features(encoding: &Encoding, features: &[Feature]) -> Encoding {
    let (mut numbers, mut input) = (Vec::new(), 0);
    for column in &encoding.columns {
        if matches!(column.coding, Coding::Number { .. }) {
            numbers.push(input);
        }
        input += column.coding.width();
    }
    numbers.truncate(2);

    let mut derived = Vec::new();
    for feature in features {
        match (feature, &numbers[..]) {
            (Feature::Product, &[a, b]) => derived.push(Derived::Product(a, b)),
            (Feature::Product, _) => {}
            (Feature::Squares, _) => derived.extend(numbers.iter().copied().map(Derived::Square)),
            (Feature::Sines, _) => derived.extend(numbers.iter().copied().map(Derived::Sine)),
        }
    }
    Encoding { derived, ..encoding.clone() }
}
