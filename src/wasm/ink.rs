//! Strokes and pictures, for JavaScript.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::convert::{self, JsBytes};
use super::model::JsModel;
use crate::ink::picture::{Found, Region, find_digit};
use crate::ink::reading::{self, Mark, Reading, Source};
use crate::ink::strokes::{Pen, Stroke};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Lists of `[x, y]` points, one list a stroke, in any unit, with y pointing down. */
export type Strokes = readonly (readonly (readonly number[])[])[];
"#;

/// Draws strokes as a 28 x 28 image, fitted and centred as MNIST's digits are. Gives `undefined` if they are blank.
#[wasm_bindgen(js_name = digitFromStrokes)]
pub fn digit_from_strokes(
    #[wasm_bindgen(unchecked_param_type = "Strokes")] strokes: JsValue,
) -> Result<Option<Uint8Array>, JsError> {
    draw_strokes(strokes, None, None)
}

/// As `digitFromStrokes`, with a line `width` in pixels of the image (2.5 by default). Giving a `frame` switches
/// fitting and centring off: the square from 0 to `frame` is merely shrunk to 28 x 28.
#[wasm_bindgen(js_name = drawStrokes)]
pub fn draw_strokes(
    #[wasm_bindgen(unchecked_param_type = "Strokes")] strokes: JsValue,
    width: Option<f64>,
    frame: Option<f64>,
) -> Result<Option<Uint8Array>, JsError> {
    let pen = Pen { width: width.unwrap_or(Pen::default().width), frame };
    Ok(pen.draw(&strokes_of(strokes)?)?.map(|digit| digit.as_slice().into()))
}

pub(super) fn strokes_of(strokes: JsValue) -> Result<Vec<Stroke>, JsError> {
    serde_wasm_bindgen::from_value(strokes)
        .map_err(|_| JsError::new("strokes must be a list of strokes, each a list of [x, y] numbers"))
}

/// A digit found in a picture, with the steps that led to it.
#[derive(Serialize, Tsify)]
pub struct FoundDigit {
    /// The part of the picture that the steps show: x, y, width and height.
    region: [usize; 4],
    /// The width of `ink` and `shape`, which are grey images, row by row.
    width: usize,
    /// The region with the paper, its shadows and its ruling taken away.
    #[tsify(type = "Uint8Array")]
    ink: Bytes,
    /// The ink that makes up the digit.
    #[tsify(type = "Uint8Array")]
    shape: Bytes,
    /// The 28 x 28 image for a model.
    #[tsify(type = "Uint8Array")]
    digit: Bytes,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Bytes(#[serde(with = "serde_wasm_bindgen::preserve")] Uint8Array);

impl From<Found> for FoundDigit {
    fn from(found: Found) -> Self {
        let Region { x, y, width, height } = found.region;
        let [ink, shape, digit] =
            [&found.ink.values[..], &found.shape.values, &found.digit].map(|grey| Bytes(grey.into()));
        Self { region: [x, y, width, height], width: found.ink.width, ink, shape, digit }
    }
}

/// Finds one handwritten digit in a picture. Gives `undefined` if nothing stands out from the background.
#[wasm_bindgen(js_name = digitFromPicture)]
pub fn digit_from_picture(picture: &ImageData) -> Result<Option<Ts<FoundDigit>>, JsError> {
    let found = find_digit(&picture.data(), picture.width() as usize, picture.height() as usize)?;
    Ok(found.map(|found| FoundDigit::from(found).into_ts()).transpose()?)
}

/// Reads strokes as text, such as "42". `?` is a mark that is no digit, and a blank drawing gives "".
#[wasm_bindgen(js_name = readStrokes)]
pub fn read_strokes(
    model: &JsModel,
    #[wasm_bindgen(unchecked_param_type = "Strokes")] strokes: JsValue,
) -> Result<String, JsError> {
    Ok(reading::read_strokes(&model.0, &strokes_of(strokes)?)?.text())
}

/// Reads a picture as text, with a space between numbers and a line break between lines.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(model: &JsModel, picture: &ImageData) -> Result<String, JsError> {
    Ok(reading_of(model, picture)?.text())
}

/// Reads one 28 x 28 image as it is. Gives `undefined` if it is no digit.
#[wasm_bindgen(js_name = readImage)]
pub fn read_image(model: &JsModel, image: &JsBytes) -> Result<Option<u8>, JsError> {
    let image = convert::bytes("image", image)?.try_into().map_err(|_| JsError::new("image must have 784 bytes"))?;
    Ok(reading::read_image(&model.0, &image)?)
}

fn reading_of(model: &JsModel, picture: &ImageData) -> crate::Result<Reading> {
    reading::read_picture(&model.0, &picture.data(), picture.width() as usize, picture.height() as usize)
}

/// One digit, or one thing that is no digit.
#[derive(Serialize, Tsify)]
pub struct ReadMark {
    /// x, y, width and height, in the units of the strokes or the pixels of the picture.
    bounds: [f64; 4],
    /// The 28 x 28 image that the model got.
    #[tsify(type = "Uint8Array")]
    image: Bytes,
    /// `undefined` if the mark is no digit.
    digit: Option<u8>,
    /// Its line, counted from 0.
    line: usize,
    /// The number that it is part of, counted from 0 through all the lines.
    number: usize,
    /// Its strokes, if it was drawn.
    #[tsify(optional)]
    strokes: Option<Vec<Vec<[f64; 2]>>>,
    /// The steps that led to it, if it was found in a picture.
    #[tsify(optional)]
    found: Option<FoundDigit>,
}

/// As `readStrokes`, but gives each mark with its place and its image, in reading order.
#[wasm_bindgen(js_name = marksFromStrokes)]
pub fn marks_from_strokes(
    model: &JsModel,
    #[wasm_bindgen(unchecked_param_type = "Strokes")] strokes: JsValue,
) -> Result<Vec<Ts<ReadMark>>, JsError> {
    marks_of(reading::read_strokes(&model.0, &strokes_of(strokes)?)?)
}

/// As `readPicture`, but gives each mark with its place and its image, in reading order.
#[wasm_bindgen(js_name = marksFromPicture)]
pub fn marks_from_picture(model: &JsModel, picture: &ImageData) -> Result<Vec<Ts<ReadMark>>, JsError> {
    marks_of(reading_of(model, picture)?)
}

fn marks_of(reading: Reading) -> Result<Vec<Ts<ReadMark>>, JsError> {
    let marks = reading.marks.into_iter().map(|Mark { bounds, image, digit, line, number, source }| {
        let (strokes, found) = match source {
            Source::Strokes(strokes) => (Some(strokes), None),
            Source::Picture(found) => (None, Some((*found).into())),
        };
        Ok(ReadMark { bounds, image: Bytes(image[..].into()), digit, line, number, strokes, found }.into_ts()?)
    });
    marks.collect()
}
