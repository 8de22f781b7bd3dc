//! What the points lab works out on the page's own thread, for JavaScript.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert;
use crate::LearnerKind;
use crate::points::{
    self, DataNames, DataSettings, Diagram, DiagramMarks, EditedPoints, Edits, Frame, HandLine, HandPoint,
    LearningSettings, Method, NodeColumn, PairMemory, Plan, Scatter, Scene, Setup, Shape, Speck, Weight,
};
use crate::table::Samples;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A `Matrix` in plain arrays. */
export interface PlainMatrix { outputs: number; inputs: number; weight: number[]; bias: number[] }
"#;

/// The built-in data sets.
#[wasm_bindgen(js_name = pointShapes)]
pub fn point_shapes() -> Result<Vec<Ts<Shape>>, JsError> {
    convert::to_js(points::SHAPES)
}

/// A built-in data set in miniature.
#[wasm_bindgen(js_name = shapeThumbnail)]
pub fn shape_thumbnail(name: &str) -> Result<Vec<Ts<Speck>>, JsError> {
    let shape = points::SHAPES.iter().find(|shape| shape.name == name);
    convert::to_js(&shape.map(Shape::thumbnail).transpose()?.unwrap_or_default())
}

/// What a set-up comes to, with the defaults filled in.
#[wasm_bindgen(js_name = planSession)]
pub fn plan_session(setup: Ts<Setup>) -> Result<Ts<Plan>, JsError> {
    Ok(setup.to_rust()?.plan()?.into_ts()?)
}

/// One learner's part of the lab's settings. The `learner` is one of the library's, or "deep" Forward-Forward.
#[wasm_bindgen(js_name = learningMethod)]
pub fn learning_method(settings: Ts<LearningSettings>, learner: &str) -> Result<Ts<Method>, JsError> {
    let is_deep = learner == "deep";
    let kind = if is_deep { LearnerKind::ForwardForward } else { serde_wasm_bindgen::from_value(learner.into())? };
    Ok(settings.to_rust()?.method(kind, is_deep)?.into_ts()?)
}

/// One of the lab's own data sets, split and named.
#[wasm_bindgen(js_name = labSamples)]
pub fn lab_samples(settings: Ts<DataSettings>, names: Ts<DataNames>) -> Result<Ts<Samples>, JsError> {
    Ok(settings.to_rust()?.samples(&names.to_rust()?)?.into_ts()?)
}

/// The map of two of the columns.
#[wasm_bindgen(js_name = frameOf)]
pub fn frame_of(source: Ts<Samples>, across: usize, up: usize) -> Result<Ts<Frame>, JsError> {
    Ok(Frame::new(&source.to_rust()?, [across, up])?.into_ts()?)
}

#[wasm_bindgen(js_name = scatterOf)]
pub fn scatter_of(frame: Ts<Frame>, points: Ts<EditedPoints>) -> Result<Ts<Scatter>, JsError> {
    Ok(frame.to_rust()?.scatter(&points.to_rust()?).into_ts()?)
}

/// The point at a place on the map.
#[wasm_bindgen(js_name = rowAt)]
pub fn row_at(frame: Ts<Frame>, x: f64, y: f64) -> Result<Vec<f64>, JsError> {
    Ok(frame.to_rust()?.row_at([x, y]))
}

/// The positions of those of a scatter's `places` that are within `radius` of a place, nearest first.
#[wasm_bindgen(js_name = pointsNear)]
pub fn points_near(places: &[f64], x: f64, y: f64, radius: f64) -> Vec<u32> {
    points::points_near(places, [x, y], radius)
}

/// A link's changes by hand.
#[derive(Serialize, Tsify)]
pub struct EditSummary {
    /// Their form in a link, which is empty if there are none
    text: String,
    added: usize,
    erased: usize,
    /// The most points that can be added, and erased
    limits: [usize; 2],
}

fn edits(text: &str) -> Result<Edits, JsError> {
    Edits::parse(text).ok_or_else(|| JsError::new("These are no edits"))
}

/// Throws unless the text holds edits.
#[wasm_bindgen(js_name = readEdits)]
pub fn read_edits(text: &str) -> Result<Ts<EditSummary>, JsError> {
    let (edits, limits) = (edits(text)?, [points::MAX_ADDED, points::MAX_ERASED]);
    Ok(EditSummary { text: edits.to_string(), added: edits.added.len(), erased: edits.erased.len(), limits }
        .into_ts()?)
}

/// Takes away the points with these origins, and adds one. Gives nothing if a link could not hold the result.
#[wasm_bindgen(js_name = changeEdits)]
pub fn change_edits(text: &str, origins: &[i32], point: Option<Ts<HandPoint>>) -> Result<Option<String>, JsError> {
    Ok(edits(text)?.changed(origins, convert::optional(point)?).map(|edits| edits.to_string()))
}

/// The points that result. Added points need the `frame`.
#[wasm_bindgen(js_name = applyEdits)]
pub fn apply_edits(
    text: &str,
    source: Ts<Samples>,
    test_share: f64,
    frame: Option<Ts<Frame>>,
) -> Result<Ts<EditedPoints>, JsError> {
    Ok(edits(text)?.apply(&source.to_rust()?, convert::optional(frame)?.as_ref(), test_share).into_ts()?)
}

/// The edits of a table's link of version 1, as later links count them.
#[wasm_bindgen(js_name = editsCountingGaps)]
pub fn edits_counting_gaps(text: &str, source: Ts<Samples>) -> Result<String, JsError> {
    Ok(edits(text)?.counting_gaps(&source.to_rust()?).to_string())
}

/// The line with the weights w₁, w₂ and b. Its handles stay where they were on the `last`, if they can.
#[wasm_bindgen(js_name = handLine)]
pub fn hand_line(weights: &[f64], last: Option<Ts<HandLine>>) -> Result<Ts<HandLine>, JsError> {
    Ok(HandLine::new(weights.try_into()?, convert::optional(last)?).into_ts()?)
}

/// Moves a handle, or with none named the nearer. Gives nothing if the two would be too close.
#[wasm_bindgen(js_name = moveHandle)]
pub fn move_handle(line: Ts<HandLine>, x: f64, y: f64, handle: Option<usize>) -> Result<Option<Ts<HandLine>>, JsError> {
    Ok(line.to_rust()?.moved(handle, [x, y]).as_ref().map(Ts::from_rust).transpose()?)
}

/// The nodes that a diagram shows, and where.
#[wasm_bindgen(js_name = diagramColumns)]
pub fn diagram_columns(diagram: Ts<Diagram>) -> Result<Vec<Ts<NodeColumn>>, JsError> {
    convert::to_js(&diagram.to_rust()?.columns())
}

/// All else that it shows.
#[wasm_bindgen(js_name = diagramMarks)]
pub fn diagram_marks(diagram: Ts<Diagram>, scene: Ts<Scene>) -> Result<Ts<DiagramMarks>, JsError> {
    Ok(diagram.to_rust()?.marks(&scene.to_rust()?).into_ts()?)
}

/// The wire or bias that a tap on this pixel means.
#[wasm_bindgen(js_name = weightNear)]
pub fn weight_near(diagram: Ts<Diagram>, x: f32, y: f32) -> Result<Option<Ts<Weight>>, JsError> {
    Ok(diagram.to_rust()?.weight_near([x, y]).as_ref().map(Ts::from_rust).transpose()?)
}

/// An associator that has been taught pairs of patterns. A pattern's bit i is set where cell i is +1.
#[wasm_bindgen(js_name = PairMemory)]
pub struct JsPairMemory(PairMemory);

#[wasm_bindgen(js_class = PairMemory)]
impl JsPairMemory {
    /// `patterns` has each input, followed by its target.
    #[wasm_bindgen(constructor)]
    pub fn new(patterns: &[u32], cells: usize, with_noise: bool) -> Result<Self, JsError> {
        Ok(Self(PairMemory::teach(patterns.as_chunks().0, cells, with_noise)?))
    }

    /// The wrong outputs in each pass. The last is 0 if the pairs were learnt.
    pub fn mistakes(&self) -> Vec<u32> {
        self.0.mistakes.clone()
    }

    /// Whether the noisy copies could not all be learnt, so that it went on with the pairs alone.
    #[wasm_bindgen(js_name = hasNoiseClashed)]
    pub fn has_noise_clashed(&self) -> bool {
        self.0.has_noise_clashed
    }

    pub fn weights(&self) -> Vec<f32> {
        self.0.associator.weights()
    }

    pub fn recall(&self, input: u32) -> Result<u32, JsError> {
        Ok(self.0.recall(input)?)
    }
}
