//! Arithmetic that can be checked on a calculator. The page writes its numbers, in the way of the reader's language.

use serde::Serialize;

use crate::math::Matrix;

/// A sum with more terms than this is written with a gap.
const MOST_TERMS: usize = 9;
/// Decimal places. Gradients are often small, so they get a place more than other numbers.
pub(super) const USUAL: u8 = 3;
pub(super) const FINE: u8 = 4;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Term {
    Signs(String),
    Number(Figure),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Figure {
    pub value: f64,
    /// Decimal places. With none, it is written as a setting is
    pub places: Option<u8>,
    /// Whether it needs brackets if it is negative
    pub is_factor: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Formula(pub Vec<Term>);

/// Joins signs, as text, and other formulas.
macro_rules! formula {
    ($($part:expr),*) => {
        Formula([$(Formula::from($part).0),*].concat())
    };
}
pub(super) use formula;

impl From<&str> for Formula {
    fn from(signs: &str) -> Self {
        Self(vec![Term::Signs(signs.into())])
    }
}

impl From<Figure> for Formula {
    fn from(figure: Figure) -> Self {
        Self(vec![Term::Number(figure)])
    }
}

pub(super) fn figure(value: f32, places: u8) -> Formula {
    Figure { value: value.into(), places: Some(places), is_factor: false }.into()
}

pub(super) fn factor(value: f32, places: u8) -> Formula {
    Figure { value: value.into(), places: Some(places), is_factor: true }.into()
}

pub(super) fn setting(value: f64) -> Formula {
    Figure { value, places: None, is_factor: false }.into()
}

/// A line does not break inside it.
pub(super) fn product(a: Formula, b: Formula) -> Formula {
    formula!(a, "\u{a0}×\u{a0}", b)
}

/// A line may break before a plus.
pub(super) fn sum_of(terms: impl IntoIterator<Item = Formula>) -> Formula {
    let mut terms: Vec<Vec<Term>> = terms.into_iter().map(|term| term.0).collect();
    if terms.len() > MOST_TERMS {
        terms.splice(3..terms.len() - 2, [Formula::from("…").0]);
    }
    Formula(terms.join(&Term::Signs(" +\u{a0}".into())))
}

/// As in “0.500 × 1.000 + (−1.250) × 0.300 + 0.100”.
pub(super) fn weighted_sum(layer: &Matrix, neuron: usize, inputs: &[f32], places: u8) -> Formula {
    let weights = &layer.weight[neuron * layer.inputs..];
    let products = weights.iter().zip(inputs).map(|(&w, &x)| product(factor(w, places), factor(x, places)));
    sum_of(products.chain([factor(layer.bias[neuron], places)]))
}

/// The fewest decimal places that write all of `lists` exactly, or else `most`.
pub(super) fn places_for(lists: &[&Vec<f32>], most: u8) -> u8 {
    let fits = |&places: &u8| {
        let unit = 10_f64.powi(places.into());
        let is_round = |value: f64| (value - (value * unit).round() / unit).abs() < 1e-6;
        lists.iter().copied().flatten().all(|&value| is_round(value.into()))
    };
    (0..most).find(fits).unwrap_or(most)
}
