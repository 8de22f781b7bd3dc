//! The points lab, for JavaScript.

use js_sys::{Array, Float32Array, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert;
use crate::Activation;
use crate::points::{
    self, Histograms, Inspection, Landscape, Measure, Neuron, Node, Plan, Plane, PointOptions, PointSet, PointUpdate,
    Points, Prediction, Session, SessionStatus, Setup, Shape, StepOn, Verdict, Viewport, Weight,
};
use crate::table::Encoding;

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

/// The runs that are kept to compare with, beside the present one.
const EARLIER_RUNS: usize = 3;

/// The built-in data sets.
#[wasm_bindgen(js_name = pointShapes)]
pub fn point_shapes() -> Result<Vec<Ts<Shape>>, JsError> {
    convert::to_js(points::SHAPES)
}

/// A built-in data set: the coordinates of each point in turn, and either labels or numbers.
#[wasm_bindgen(js_name = generatePoints, unchecked_return_type = "[Float32Array, Uint8Array, Float32Array]")]
pub fn generate_points(options: Ts<PointOptions>) -> Result<Array, JsError> {
    let PointSet { coordinates, labels, numbers } = PointSet::generate(&convert::options(&options.js_value())?)?;
    let (coordinates, numbers) = (Float32Array::from(&coordinates[..]), Float32Array::from(&numbers[..]));
    Ok(Array::of3(&coordinates, &Uint8Array::from(&labels[..]), &numbers))
}

/// 1 for a random `share` of each class, and 0 for the rest.
#[wasm_bindgen(js_name = holdOut)]
pub fn hold_out(labels: &[u8], share: f64, seed: u32) -> Result<Vec<u8>, JsError> {
    Ok(points::hold_out(labels, share, seed)?.into_iter().map(u8::from).collect())
}

/// The encoding that takes numbers with these names as they are.
#[wasm_bindgen(js_name = plainEncoding)]
pub fn plain_encoding(names: Vec<String>) -> Result<Ts<Encoding>, JsError> {
    Ok(Encoding::plain(&names, Vec::new()).into_ts()?)
}

/// The usual value of each column, at which a map holds those that it does not plot.
#[wasm_bindgen(js_name = usualRow)]
pub fn usual_row(encoding: Ts<Encoding>) -> Result<Vec<f64>, JsError> {
    Ok(encoding.to_rust()?.usual_row())
}

/// What a set-up comes to, with the defaults filled in.
#[wasm_bindgen(js_name = planSession)]
pub fn plan_session(setup: Ts<Setup>) -> Result<Ts<Plan>, JsError> {
    Ok(setup.to_rust()?.plan()?.into_ts()?)
}

/// f(z) for each of `sums`.
#[wasm_bindgen]
pub fn activate(activation: Ts<Activation>, sums: &[f32]) -> Result<Vec<f32>, JsError> {
    Ok(activation.to_rust()?.outputs_at(sums))
}

/// f′(z) for each of `sums`.
#[wasm_bindgen(js_name = activationDerivatives)]
pub fn activation_derivatives(activation: Ts<Activation>, sums: &[f32]) -> Result<Vec<f32>, JsError> {
    Ok(activation.to_rust()?.derivatives_at(sums))
}

/// A run that was made before the set-up last changed.
#[derive(Serialize, Tsify)]
pub struct EarlierRun {
    plan: Plan,
    curve: Vec<Measure>,
}

/// One learner training on points, with a history to go back through, and its last few runs on the same points.
#[wasm_bindgen]
pub struct PointSession {
    present: Session,
    earlier: Vec<Session>,
}

#[wasm_bindgen]
impl PointSession {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<Setup>) -> Result<Self, JsError> {
        Ok(Self { present: Session::new(&setup.to_rust()?, now)?, earlier: Vec::new() })
    }

    /// Starts afresh with no points. The present run is kept to compare with, if it has got anywhere.
    pub fn restart(&mut self, setup: Ts<Setup>) -> Result<(), JsError> {
        let fresh = Session::new(&setup.to_rust()?, now)?;
        let last = std::mem::replace(&mut self.present, fresh);
        if last.curve().len() > 1 {
            self.earlier.retain(|run| run.plan() != last.plan());
            self.earlier.insert(0, last);
        }
        if self.earlier.len() > EARLIER_RUNS {
            // A slider that is dragged during training leaves many stubs, which must not push whole runs out.
            self.earlier.remove(self.earlier.iter().rposition(|run| !run.has_ended()).unwrap_or(EARLIER_RUNS));
        }
        Ok(())
    }

    /// Replaces the points and keeps the weights. `held_out` is 1 for each test point.
    #[wasm_bindgen(js_name = setPoints)]
    pub fn set_points(&mut self, values: Vec<f64>, targets: Vec<f64>, held_out: &[u8]) -> Result<(), JsError> {
        self.present.set_points(Points {
            values,
            targets,
            held_out: held_out.iter().map(|&mark| mark != 0).collect(),
        })?;
        self.earlier.retain(|run| run.has_the_points_of(&self.present));
        Ok(())
    }

    /// Newest first.
    #[wasm_bindgen(js_name = earlierRuns)]
    pub fn earlier_runs(&self) -> Result<Vec<Ts<EarlierRun>>, JsError> {
        let summary = |run: &Session| EarlierRun { plan: run.plan().clone(), curve: run.curve() };
        convert::to_js(&self.earlier.iter().map(summary).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = setWeights)]
    pub fn set_weights(&mut self, weights: Vec<Ts<Weight>>, values: &[f32]) -> Result<(), JsError> {
        let weights = weights.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        Ok(self.present.set_weights(&weights.into_iter().zip(values.iter().copied()).collect::<Vec<_>>())?)
    }

    #[wasm_bindgen(js_name = switchNeuron)]
    pub fn switch_neuron(&mut self, neuron: Ts<Neuron>, on: bool) -> Result<(), JsError> {
        Ok(self.present.switch(neuron.to_rust()?, on)?)
    }

    /// Gets ready to train: after a stop, for another run.
    pub fn resume(&mut self) {
        self.present.resume();
    }

    /// Trains until `steps` are made, `milliseconds` have passed or there is a reason to stop.
    pub fn advance(&mut self, steps: u32, milliseconds: f64) -> Result<(), JsError> {
        Ok(self.present.advance(steps, milliseconds)?)
    }

    /// Trains on one point.
    pub fn step(&mut self, on: Ts<StepOn>) -> Result<Option<Ts<PointUpdate>>, JsError> {
        Ok(self.present.step(on.to_rust()?)?.as_ref().map(Ts::from_rust).transpose()?)
    }

    /// Goes to one of the moments on the curve.
    pub fn seek(&mut self, moment: usize) -> Result<(), JsError> {
        Ok(self.present.seek(moment)?)
    }

    /// Scores are measured on at most `most` training points and `most` test points.
    pub fn status(&self, most: usize) -> Result<Ts<SessionStatus>, JsError> {
        Ok(self.present.status(most)?.into_ts()?)
    }

    /// Works on the verdict of a run that has ended. Gives nothing until it is ready.
    pub fn judge(&mut self, milliseconds: f64) -> Result<Option<Ts<Verdict>>, JsError> {
        Ok(self.present.judge(milliseconds)?.as_ref().map(Ts::from_rust).transpose()?)
    }

    /// A copy of the weights, first layer first.
    #[wasm_bindgen(unchecked_return_type = "PlainMatrix[]")]
    pub fn layers(&self) -> Result<JsValue, JsError> {
        Ok(serde_wasm_bindgen::to_value(&self.present.model().layers())?)
    }

    /// The answers for at most `most` training points, and then for as many test points.
    pub fn predictions(&self, most: usize) -> Result<Vec<Ts<Prediction>>, JsError> {
        convert::to_js(&self.present.predictions(most)?)
    }

    pub fn inspect(&self, row: &[f64]) -> Result<Ts<Inspection>, JsError> {
        Ok(self.present.inspect(row)?.into_ts()?)
    }

    pub fn histograms(&self) -> Result<Ts<Histograms>, JsError> {
        Ok(self.present.histograms()?.into_ts()?)
    }

    /// The scores in `size` × `size` cells of the plane: `[row][column][class]`, top row first.
    #[wasm_bindgen(js_name = scoreMap)]
    pub fn score_map(&self, plane: Ts<Plane>, size: usize) -> Result<Vec<f32>, JsError> {
        Ok(self.present.score_map(&plane.to_rust()?, size)?)
    }

    /// Likewise for some nodes of the network: `[node][row][column]`. Forward-Forward is shown `label`.
    #[wasm_bindgen(js_name = nodeMaps)]
    pub fn node_maps(
        &self,
        plane: Ts<Plane>,
        size: usize,
        nodes: Vec<Ts<Node>>,
        label: usize,
    ) -> Result<Vec<f32>, JsError> {
        let nodes = nodes.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        Ok(self.present.node_maps(&plane.to_rust()?, size, &nodes, label)?)
    }

    /// The loss over two weights, in `size` × `size` cells, on at most `most` training points.
    pub fn landscape(
        &self,
        across: Ts<Weight>,
        up: Ts<Weight>,
        size: usize,
        most: usize,
        window: Option<Ts<Viewport>>,
    ) -> Result<Option<Ts<Landscape>>, JsError> {
        let (weights, window) = ([across.to_rust()?, up.to_rust()?], window.as_ref().map(Ts::to_rust).transpose()?);
        let landscape = self.present.landscape(weights, window, (size, most), &self.earlier)?;
        Ok(landscape.as_ref().map(Ts::from_rust).transpose()?)
    }

    /// The model as a safetensors file.
    pub fn save(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.present.save()?)
    }
}
