//! `Associator`, for JavaScript.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert;
use crate::{Associator, AssociatorOptions};

/// The perceptron rule as a memory: it links patterns of ±1 with other such patterns. It has no bias.
#[wasm_bindgen(js_name = Associator)]
pub struct JsAssociator(Associator);

#[wasm_bindgen(js_class = Associator)]
impl JsAssociator {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<AssociatorOptions>) -> Result<Self, JsError> {
        Ok(Self(Associator::new(&convert::options(&options.js_value())?)?))
    }

    /// Shows each pattern once, in order. Returns how many outputs were wrong; 0 means that all are learnt.
    pub fn train(&mut self, inputs: &[f32], targets: &[f32]) -> Result<usize, JsError> {
        Ok(self.0.train(inputs, targets)?)
    }

    /// The ±1 outputs for each pattern, row-major.
    pub fn recall(&self, inputs: &[f32]) -> Result<Vec<f32>, JsError> {
        Ok(self.0.recall(inputs)?)
    }

    /// Row-major: a row of weights for each output.
    pub fn weights(&self) -> Vec<f32> {
        self.0.weights()
    }
}
