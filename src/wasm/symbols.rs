//! Recognisers for a user's own symbols, for JavaScript.

use js_sys::{Array, Object, Reflect, Uint8Array};
use serde::Deserialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::convert::{self, JsBytes};
use super::ink::strokes_of;
use super::memory;
use super::model::JsModel;
use super::training::make_room_to_run;
use crate::data::PIXELS;
use crate::ink::picture::find_drawings;
use crate::symbols::{self, Examples, LabelledDrawing, Outline};
use crate::{Dataset, Error, FitOptions, LearnerKind, Model, ModelOptions, digits};

/// The most that a run's images can take.
const IMAGE_BYTES: u64 = 60 << 20;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `warps: false` trains on the drawings just as they are. */
export type DrawingOptions = Partial<Omit<ModelOptions, "inputs" | "classes">> & { epochs?: number; warps?: boolean };
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "DrawingOptions")]
    pub type JsDrawingOptions;

    #[wasm_bindgen(typescript_type = "readonly { label: string | number; strokes: Strokes; test?: boolean }[]")]
    pub type JsDrawings;

    #[wasm_bindgen(typescript_type = "readonly Strokes[]")]
    pub type JsSketches;
}

/// The options that are not a model's.
#[derive(Deserialize)]
struct Asked {
    #[serde(default)]
    epochs: Option<u32>,
    #[serde(default)]
    warps: Option<bool>,
}

fn plan(examples: &Examples, options: Option<JsDrawingOptions>) -> Result<(Model, Dataset, FitOptions), JsError> {
    let given: JsValue = options.map_or_else(|| Object::new().into(), Into::into);
    let Asked { epochs, warps } = convert::options(&given)?;
    let all = serde_wasm_bindgen::to_value(&ModelOptions::new(LearnerKind::ForwardForward, PIXELS, 2))?;
    let all: Object = Object::assign(all.unchecked_ref(), given.unchecked_ref());
    for own in ["epochs", "warps"] {
        Reflect::delete_property(&all, &own.into()).ok();
    }
    let mut options: ModelOptions = convert::options(&all)?;
    options.seed = options.seed.or_else(|| getrandom::u32().ok());
    memory::to_work(IMAGE_BYTES)?;
    let (model, images, usual) = examples.plan(&options, warps.unwrap_or(true))?;
    Ok((model, images, FitOptions { epochs, ..FitOptions::default() }.or(&usual)))
}

/// Converts each item of an array, and says which one is wrong.
fn each<T>(list: &JsValue, convert: impl Fn(JsValue) -> Result<T, String>) -> Result<Vec<T>, JsError> {
    let list = list.dyn_ref::<Array>().ok_or_else(|| Error::invalid("drawings", "an array", "something else"))?;
    let refusal = |index, cause| JsError::new(&format!("Bad drawings[{index}]: {cause}"));
    list.iter().enumerate().map(|(index, item)| convert(item).map_err(|cause| refusal(index, cause))).collect()
}

fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Result<T, String> {
    serde_wasm_bindgen::from_value(value).map_err(|error| error.to_string().replace("Error: ", ""))
}

/// Trains a model on a few drawings of each of 2 to 64 classes. It takes the options of a model too.
#[wasm_bindgen(js_name = fitDrawings)]
pub fn fit_drawings(drawings: &JsDrawings, options: Option<JsDrawingOptions>) -> Result<JsModel, JsError> {
    let drawings = each(drawings, |item| {
        let drawing: LabelledDrawing = from_js(item)?;
        drawing.check().map_err(|error| error.to_string())?;
        Ok(drawing)
    })?;
    let (mut model, images, fit) = plan(&Examples::to_learn(&drawings)?, options)?;
    make_room_to_run(&model, &images)?;
    model.fit(&images, &fit)?;
    Ok(JsModel(model))
}

#[wasm_bindgen(js_class = Model)]
impl JsModel {
    /// The name of the likeliest class for each drawing, or "" for a blank one.
    #[wasm_bindgen(js_name = classifyDrawings)]
    pub fn classify_drawings(&self, drawings: &JsSketches) -> Result<Vec<String>, JsError> {
        each(drawings, |item| {
            let name = symbols::classify(&self.0, &from_js::<Vec<_>>(item)?).map_err(|error| error.to_string())?;
            Ok(name.unwrap_or_default().to_owned())
        })
    }

    /// The likeliest class for an image from `symbolImage`, or `undefined` for "none of these".
    pub fn recognise(&self, image: &JsBytes) -> Result<Option<usize>, JsError> {
        Ok(symbols::recognise(&self.0, digits::image(&convert::bytes("image", image)?)?)?)
    }
}

/// The 28 × 28 image that a model from `fitDrawings` gets. Gives `undefined` if the strokes are blank.
#[wasm_bindgen(js_name = symbolImage)]
pub fn symbol_image(
    #[wasm_bindgen(unchecked_param_type = "Strokes")] strokes: JsValue,
) -> Result<Option<Uint8Array>, JsError> {
    Ok(Outline::new(&strokes_of(strokes)?)?.map(|outline| outline.image().as_slice().into()))
}

/// The drawings in a picture, traced to strokes, in rows from the top. With `isOne`, all its ink is one drawing.
#[wasm_bindgen(js_name = drawingsFromPicture, unchecked_return_type = "Strokes[][]")]
pub fn drawings_from_picture(
    picture: &ImageData,
    #[wasm_bindgen(js_name = isOne)] is_one: bool,
) -> Result<JsValue, JsError> {
    let rows = find_drawings(&picture.data(), picture.width() as usize, picture.height() as usize, is_one)?;
    Ok(serde_wasm_bindgen::to_value(&rows)?)
}

/// The drawings in a stroke file whose labels are names.
#[wasm_bindgen(js_name = readLabelledDrawings)]
pub fn read_labelled_drawings(file: &JsBytes) -> Result<Vec<Ts<LabelledDrawing>>, JsError> {
    convert::to_js(&symbols::read_file(&convert::bytes("file", file)?)?)
}
