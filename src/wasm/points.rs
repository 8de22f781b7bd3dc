//! The points lab, for JavaScript.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert;
use crate::ModelOptions;
use crate::error::within;
use crate::points::{self, Histograms, Inspection, PointOptions, PointSet, PointUpdate, Session, SessionStatus, Shape};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A `Matrix` in plain arrays. */
export interface PlainMatrix { outputs: number; inputs: number; weight: number[]; bias: number[] }
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The built-in data sets.
#[wasm_bindgen(js_name = pointShapes)]
pub fn point_shapes() -> Result<Vec<Ts<Shape>>, JsError> {
    convert::to_js(points::SHAPES)
}

/// A built-in data set: its coordinates (x₁ and x₂ of each point in turn) and its labels.
#[wasm_bindgen(js_name = generatePoints, unchecked_return_type = "[Float32Array, Uint8Array]")]
pub fn generate_points(options: Ts<PointOptions>) -> Result<js_sys::Array, JsError> {
    let PointSet { coordinates, labels } = PointSet::generate(&convert::options(&options.js_value())?)?;
    Ok(js_sys::Array::of2(&js_sys::Float32Array::from(&coordinates[..]), &js_sys::Uint8Array::from(&labels[..])))
}

/// 1 for a random `share` of each class, and 0 for the rest.
#[wasm_bindgen(js_name = holdOut)]
pub fn hold_out(labels: &[u8], share: f64, seed: u32) -> Result<Vec<u8>, JsError> {
    Ok(points::hold_out(labels, share, seed)?.into_iter().map(u8::from).collect())
}

/// One learner training on points in the plane, with a history to go back through.
#[wasm_bindgen]
pub struct PointSession(Session);

#[wasm_bindgen]
impl PointSession {
    /// A run lasts `steps` updates. The number of inputs follows from `features`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: Ts<ModelOptions>,
        #[wasm_bindgen(unchecked_param_type = "Feature[]")] features: JsValue,
        steps: u32,
    ) -> Result<Self, JsError> {
        let features: Vec<_> = serde_wasm_bindgen::from_value(features)?;
        Ok(Self(Session::new(&convert::options(&options.js_value())?, &features, steps, now)?))
    }

    /// Replaces the points and keeps the weights. `held_out` is 1 for each test point.
    #[wasm_bindgen(js_name = setPoints)]
    pub fn set_points(&mut self, coordinates: Vec<f32>, labels: Vec<u8>, held_out: &[u8]) -> Result<(), JsError> {
        let held_out: Vec<bool> = held_out.iter().map(|&mark| mark != 0).collect();
        Ok(self.0.set_points(&PointSet { coordinates, labels }, &held_out)?)
    }

    /// Replaces one weight. The bias counts as the input after the last.
    #[wasm_bindgen(js_name = setWeight)]
    pub fn set_weight(&mut self, layer: usize, output: usize, input: usize, value: f32) -> Result<(), JsError> {
        let mut layers = self.0.model().layers();
        let layer = within("layer", layer, 0..=layers.len() - 1)?;
        let matrix = &mut layers[layer];
        within("output", output, 0..=matrix.outputs - 1)?;
        if within("input", input, 0..=matrix.inputs)? == matrix.inputs {
            matrix.bias[output] = value;
        } else {
            matrix.weight[output * matrix.inputs + input] = value;
        }
        Ok(self.0.set_layers(&layers)?)
    }

    /// Lets training go on after it has stopped by itself.
    #[wasm_bindgen(js_name = startRun)]
    pub fn start_run(&mut self) {
        self.0.start_run();
    }

    /// Trains until `steps` are made, `milliseconds` have passed or there is a reason to stop.
    pub fn advance(&mut self, steps: u32, milliseconds: f64) -> Result<(), JsError> {
        Ok(self.0.advance(steps, milliseconds)?)
    }

    /// Trains on the next point alone, or on the next that is misread.
    pub fn step(&mut self, to_mistake: bool) -> Result<Option<Ts<PointUpdate>>, JsError> {
        let update = if to_mistake { self.0.next_mistake()? } else { self.0.step()? };
        Ok(update.as_ref().map(Ts::from_rust).transpose()?)
    }

    /// Goes to one of the moments on the curve.
    pub fn seek(&mut self, moment: usize) -> Result<(), JsError> {
        Ok(self.0.seek(moment)?)
    }

    /// Accuracies are measured on at most `most` training points and `most` test points.
    pub fn status(&self, most: usize) -> Result<Ts<SessionStatus>, JsError> {
        Ok(self.0.status(most)?.into_ts()?)
    }

    pub fn inspect(&self, x: f32, y: f32) -> Result<Ts<Inspection>, JsError> {
        Ok(self.0.inspect([x, y])?.into_ts()?)
    }

    pub fn histograms(&self) -> Result<Ts<Histograms>, JsError> {
        Ok(self.0.histograms()?.into_ts()?)
    }

    /// Each class's score in `size` × `size` cells that cover ±`extent`: `[row][column][class]`, top row first.
    #[wasm_bindgen(js_name = scoreMap)]
    pub fn score_map(&self, extent: f32, size: usize) -> Result<Vec<f32>, JsError> {
        Ok(self.0.score_map(extent, size)?)
    }

    /// Likewise for the outputs of one layer. Forward-Forward is shown `label`.
    #[wasm_bindgen(js_name = outputMaps)]
    pub fn output_maps(&self, extent: f32, size: usize, layer: usize, label: usize) -> Result<Vec<f32>, JsError> {
        Ok(self.0.output_maps(extent, size, layer, label)?)
    }

    /// The model as a safetensors file.
    pub fn save(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.model().save()?)
    }
}
