//! The digit lab's tools, for JavaScript.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, JsBytes};
use super::model::JsModel;
use super::training::{JsDataset, JsRun};
use crate::data::PIXELS;
use crate::digits;
use crate::digits::crossbar::Crossbar;
use crate::digits::distort::Distortion;
use crate::digits::drawings::{Drawing, Drawings};
use crate::digits::explain::{Explanation, explain};
use crate::digits::export::{self, Footprint};
use crate::digits::fix::fix;
use crate::digits::teach::{Marks, fine_tune};
use crate::{Config, Error, Matrix, Model, ModelOptions, Run};

/// Opens a model file, and refuses one that was not made for 28 × 28 digits.
#[wasm_bindgen(js_name = loadDigitModel)]
pub fn load_digit_model(file: &JsBytes) -> Result<JsModel, JsError> {
    Ok(JsModel(digits::load_model(&convert::bytes("file", file)?)?))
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

    pub fn explain(&self, image: &JsBytes) -> Result<Ts<Explanation>, JsError> {
        Ok(explain(&self.model, &self.layers, digits::image(&convert::bytes("image", image)?)?)?.into_ts()?)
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

/// A copy of `model` that has also trained on images from `train`, distorted by up to this much.
#[wasm_bindgen(js_name = fixModel)]
pub fn fix_model(model: &JsModel, distortion: Ts<Distortion>, train: &JsDataset) -> Result<JsModel, JsError> {
    Ok(JsModel(fix(&model.0, &convert::options(&distortion.js_value())?, &train.0)?))
}

/// Whether a model with these options can be built. It is not built, so this is quick however large it is.
#[wasm_bindgen(js_name = canBuild)]
pub fn can_build(options: Ts<ModelOptions>) -> Result<bool, JsError> {
    Ok(Config::new(&convert::options(&options.js_value())?).is_ok())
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

/// A model file from which `resumeRun` goes on exactly.
#[wasm_bindgen(js_name = checkpointRun)]
pub fn checkpoint_run(run: &JsRun, model: &JsModel) -> Result<Vec<u8>, JsError> {
    Ok(run.0.checkpoint(&model.0, String::new())?)
}

/// Replaces `model` with the one in a checkpoint, and returns its run.
#[wasm_bindgen(js_name = resumeRun)]
pub fn resume_run(checkpoint: &JsBytes, model: &mut JsModel) -> Result<JsRun, JsError> {
    let run;
    (model.0, run, _) = Run::resume(&convert::bytes("checkpoint", checkpoint)?)?;
    Ok(JsRun(run))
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

/// The images and labels in a drawings file.
#[wasm_bindgen(js_name = readDrawings, unchecked_return_type = "[images: Uint8Array, labels: Uint8Array]")]
pub fn read_drawings(file: &JsBytes) -> Result<Vec<js_sys::Uint8Array>, JsError> {
    let (images, labels): (Vec<_>, Vec<_>) = drawings(file)?.all().iter().map(|one| (one.image, one.label)).unzip();
    Ok(vec![images.as_flattened().into(), labels[..].into()])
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

fn drawings(file: &JsBytes) -> crate::Result<Drawings> {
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
