//! Strokes and pictures, for JavaScript.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::ink::picture::{Region, find_digit};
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
    /// The marks that make up the digit.
    #[tsify(type = "Uint8Array")]
    shape: Bytes,
    /// The 28 x 28 image for a model.
    #[tsify(type = "Uint8Array")]
    digit: Bytes,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Bytes(#[serde(with = "serde_wasm_bindgen::preserve")] Uint8Array);

/// Finds the handwritten digit in a picture. Gives `undefined` if nothing stands out from the background.
#[wasm_bindgen(js_name = digitFromPicture)]
pub fn digit_from_picture(picture: &ImageData) -> Result<Option<Ts<FoundDigit>>, JsError> {
    let Some(found) = find_digit(&picture.data(), picture.width() as usize, picture.height() as usize)? else {
        return Ok(None);
    };
    let Region { x, y, width, height } = found.region;
    let [ink, shape, digit] = [&found.ink.values[..], &found.shape.values, &found.digit].map(|grey| Bytes(grey.into()));
    Ok(Some(FoundDigit { region: [x, y, width, height], width: found.ink.width, ink, shape, digit }.into_ts()?))
}
