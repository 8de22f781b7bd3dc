//! `Associator`, for JavaScript.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, JsInputs};

use crate::{Associator, AssociatorOptions};

/// The perceptron rule as a memory: it links patterns of ±1 with other such patterns. It has no bias.
#[wasm_bindgen(js_name = Associator)]
pub struct JsAssociator {
    associator: Associator,
    inputs: usize,
    outputs: usize,
}

#[wasm_bindgen(js_class = Associator)]
impl JsAssociator {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<AssociatorOptions>) -> Result<Self, JsError> {
        let options: AssociatorOptions = convert::options(&options.js_value())?;
        Ok(Self { associator: Associator::new(&options)?, inputs: options.inputs, outputs: options.outputs })
    }

    /// Shows each pattern once, in order. Returns how many outputs were wrong; 0 means that all are learnt.
    pub fn train(&mut self, inputs: &JsInputs, targets: &JsInputs) -> Result<usize, JsError> {
        let inputs = convert::numbers("inputs", inputs, self.inputs)?;
        Ok(self.associator.train(&inputs, &convert::numbers("targets", targets, self.outputs)?)?)
    }

    /// The ±1 outputs for each pattern, row-major.
    pub fn recall(&self, inputs: &JsInputs) -> Result<Vec<f32>, JsError> {
        Ok(self.associator.recall(&convert::numbers("inputs", inputs, self.inputs)?)?)
    }

    /// Row-major: a row of weights for each output.
    pub fn weights(&self) -> Vec<f32> {
        self.associator.weights()
    }
}
