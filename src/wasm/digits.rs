//! The digit lab's tools, for JavaScript.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, JsBytes};
use super::memory;
use super::model::JsModel;
use super::training::JsDataset;
use crate::data::PIXELS;
use crate::digits;
use crate::digits::crossbar::Crossbar;
use crate::digits::distort::Distortion;
use crate::digits::drawings::{Drawing, Drawings};
use crate::digits::teach::{Marks, fine_tune};
use crate::digits::tiles::{self, SignedTile, WeightTiles, Why};
use crate::export::{self, Footprint};
use crate::{Error, Matrix, Model};

pub(super) fn model_in(file: &JsBytes) -> Result<Model, JsError> {
    Ok(JsModel::load(file)?.0)
}

/// A model file saved afresh, which drops the optimiser's state from a checkpoint. It refuses a model that was not
/// made for 28 × 28 digits.
#[wasm_bindgen(js_name = checkedDigitModel)]
pub fn checked_digit_model(file: &JsBytes) -> Result<Vec<u8>, JsError> {
    JsModel(digits::load_model(&convert::bytes("file", file)?)?).save()
}

/// The weights of at most this many neurons.
#[wasm_bindgen(js_name = weightTiles)]
pub fn weight_tiles(model: &JsModel, most: usize) -> Result<Ts<WeightTiles>, JsError> {
    memory::to_work(memory::weights(model.0.config()))?;
    Ok(tiles::weight_tiles(&model.0, most).into_ts()?)
}

/// The eight edge maps of an image.
#[wasm_bindgen(js_name = edgeTiles)]
pub fn edge_tiles(image: &JsBytes) -> Result<Vec<Ts<SignedTile>>, JsError> {
    convert::to_js(&tiles::edge_tiles(digits::image(&convert::bytes("image", image)?)?)?)
}

/// Explains the answers of a digit model, as it was when the explainer was made.
#[wasm_bindgen]
pub struct Explainer {
    model: Model,
    layers: Vec<Matrix>,
}

#[wasm_bindgen]
impl Explainer {
    #[wasm_bindgen(constructor)]
    pub fn new(model: &JsModel) -> Self {
        Self { model: model.0.clone(), layers: model.0.layers() }
    }

    pub fn explain(&self, image: &JsBytes) -> Result<Ts<Why>, JsError> {
        Ok(Why::new(&self.model, &self.layers, digits::image(&convert::bytes("image", image)?)?)?.into_ts()?)
    }
}

/// Distorts one or more 28 × 28 images, each with noise of its own.
#[wasm_bindgen(js_name = distortDigits)]
pub fn distort_digits(images: &JsBytes, distortion: Ts<Distortion>) -> Result<Vec<u8>, JsError> {
    let distortion: Distortion = convert::options(&distortion.js_value())?;
    let mut images = convert::bytes("images", images)?;
    for (image, seed) in images.chunks_mut(PIXELS).zip(0..) {
        let distorted = distortion.apply(digits::image(image)?, seed)?;
        image.copy_from_slice(&distorted);
    }
    Ok(images)
}

/// The model that a simulated memristor crossbar would compute.
#[wasm_bindgen(js_name = onCrossbar)]
pub fn on_crossbar(model: &JsModel, crossbar: Ts<Crossbar>) -> Result<JsModel, JsError> {
    Ok(JsModel(convert::options::<Crossbar>(&crossbar.js_value())?.build(&model.0)?))
}

/// Teaches `model` the drawings in a file, mixed with `train`, and scores it before and after.
#[wasm_bindgen(js_name = fineTune)]
pub fn teach(model: &mut JsModel, file: &JsBytes, train: &JsDataset, test: &JsDataset) -> Result<Ts<Marks>, JsError> {
    let marks;
    (model.0, marks) = fine_tune(&model.0, &drawings(file)?, &train.0, &test.0)?;
    Ok(marks.into_ts()?)
}

/// A drawings file of 28 × 28 images and their labels.
#[wasm_bindgen(js_name = writeDrawings)]
pub fn write_drawings(images: &JsBytes, labels: &JsBytes) -> Result<Vec<u8>, JsError> {
    let (images, labels) = (convert::bytes("images", images)?, convert::bytes("labels", labels)?);
    if labels.len().checked_mul(PIXELS) != Some(images.len()) {
        return Err(Error::invalid("images", "784 pixels for each label", images.len()).into());
    }
    let drawings = images.as_chunks().0.iter().zip(labels).map(|(&image, label)| Drawing { label, image });
    Ok(Drawings::new(drawings.collect())?.save())
}

/// A 28 × 28 image, and the digit that its writer meant.
#[derive(Serialize, Deserialize, Tsify)]
pub struct DigitDrawing {
    label: u8,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    image: js_sys::Uint8Array,
}

/// The drawings in a drawings file, newest first.
#[wasm_bindgen(js_name = readDrawings)]
pub fn read_drawings(file: &JsBytes) -> Result<Vec<Ts<DigitDrawing>>, JsError> {
    let listed = |one: &Drawing| DigitDrawing { label: one.label, image: one.image[..].into() };
    convert::to_js(&drawings(file)?.all().iter().rev().map(listed).collect::<Vec<_>>())
}

/// A drawings file of these drawings.
#[wasm_bindgen(js_name = drawingsFile)]
pub fn drawings_file(drawings: Vec<Ts<DigitDrawing>>) -> Result<Vec<u8>, JsError> {
    let convert = |drawing: &Ts<DigitDrawing>| {
        let DigitDrawing { label, image } = drawing.to_rust()?;
        Ok(Drawing { label, image: *digits::image(&image.to_vec())? })
    };
    Ok(Drawings::new(drawings.iter().map(convert).collect::<Result<_, JsError>>()?)?.save())
}

/// A drawings file with all of `file`, then whatever is new in `other`.
#[wasm_bindgen(js_name = mergeDrawings)]
pub fn merge_drawings(file: &JsBytes, other: &JsBytes) -> Result<Vec<u8>, JsError> {
    Ok(drawings(file)?.merged(drawings(other)?)?.save())
}

/// A drawings file with all of `file` but the images in `other`.
#[wasm_bindgen(js_name = removeDrawings)]
pub fn remove_drawings(file: &JsBytes, other: &JsBytes) -> Result<Vec<u8>, JsError> {
    Ok(drawings(file)?.without(&drawings(other)?).save())
}

pub(super) fn drawings(file: &JsBytes) -> crate::Result<Drawings> {
    Drawings::load(&convert::bytes("file", file)?)
}

#[wasm_bindgen(js_name = numpyScript)]
pub fn python_script(model: &JsModel, name: &str) -> Result<String, JsError> {
    Ok(export::python_script(&model.0, name)?)
}

#[wasm_bindgen(js_name = cHeader)]
pub fn c_header(model: &JsModel, name: &str) -> Result<String, JsError> {
    Ok(export::c_header(&model.0, name)?)
}

/// The memory that a program with the model's C header needs, and the boards that have it.
#[wasm_bindgen]
pub fn footprint(model: &JsModel) -> Result<Ts<Footprint>, JsError> {
    Ok(export::footprint(&model.0).into_ts()?)
}
