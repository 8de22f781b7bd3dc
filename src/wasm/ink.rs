//! Strokes and pictures, for JavaScript.

use js_sys::Uint8Array;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::data::strokes::{Pen, Stroke};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Lists of `[x, y]` points, one list a stroke, in any unit, with y pointing down. */
export type Strokes = readonly (readonly (readonly number[])[])[];
"#;

fn parse<T: for<'a> Deserialize<'a>>(name: &str, shape: &str, value: JsValue) -> Result<T, JsError> {
    serde_wasm_bindgen::from_value(value).map_err(|_| JsError::new(&format!("{name} must be {shape}")))
}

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
    let strokes: Vec<Stroke> = parse("strokes", "a list of strokes, each a list of [x, y] numbers", strokes)?;
    let pen = Pen { width: width.unwrap_or(Pen::default().width), frame };
    Ok(pen.draw(&strokes)?.map(|digit| digit.as_slice().into()))
}
