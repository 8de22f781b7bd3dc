//! Checked conversions from JavaScript. wasm-bindgen's own would turn a label of 256 into 0, or text into NaN.

use js_sys::{Float32Array, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Error, OwnedInputs, Result};

/// The most bytes that are copied in at once. Past it wasm's memory could run out, which cannot be caught.
const MAX_BYTES: u32 = 1 << 30;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Float32Array | Uint8Array")]
    pub type JsInputs;

    #[wasm_bindgen(typescript_type = "Uint8Array")]
    pub type JsBytes;
}

/// A copy of a caller's inputs.
pub fn inputs(inputs: &JsInputs) -> Result<OwnedInputs> {
    match inputs.dyn_ref::<Float32Array>() {
        Some(_) => numbers("inputs", inputs).map(OwnedInputs::Floats),
        None if inputs.has_type::<Uint8Array>() => bytes("inputs", inputs.unchecked_ref()).map(OwnedInputs::Bytes),
        None => Err(Error::invalid("inputs", "a Float32Array or a Uint8Array", kind_of(inputs))),
    }
}

pub fn numbers(name: &str, value: &JsValue) -> Result<Vec<f32>> {
    let array =
        value.dyn_ref::<Float32Array>().ok_or_else(|| Error::invalid(name, "a Float32Array", kind_of(value)))?;
    check_size(name, array.byte_length())?;
    Ok(array.to_vec())
}

pub fn bytes(name: &str, value: &JsBytes) -> Result<Vec<u8>> {
    let array = value.dyn_ref::<Uint8Array>().ok_or_else(|| Error::invalid(name, "a Uint8Array", kind_of(value)))?;
    check_size(name, array.byte_length())?;
    Ok(array.to_vec())
}

/// Reads an options object. It goes entry by entry, since serde-wasm-bindgen alone never sees unknown keys.
pub fn options<T: DeserializeOwned>(value: &JsValue) -> std::result::Result<T, JsError> {
    let object = Object::try_from(value).ok_or_else(|| Error::invalid("options", "an object", kind_of(value)))?;
    let keys = Object::keys(object);
    let entries = keys.iter().map(|key| {
        let entry = Reflect::get(object, &key).unwrap_or_default();
        (key.as_string().unwrap_or_default(), serde_wasm_bindgen::Deserializer::from(entry))
    });
    serde_path_to_error::deserialize(MapDeserializer::<_, serde_wasm_bindgen::Error>::new(entries)).map_err(|error| {
        let cause = error.inner().to_string();
        let cause = cause.trim_start_matches("Error: ");
        match error.path().iter().next() {
            Some(name) => JsError::new(&format!("Bad option {name}: {cause}")),
            None => JsError::new(&format!("Bad options: {cause}")),
        }
    })
}

/// A list, for JavaScript.
pub fn to_js<T: Tsify + Serialize>(items: &[T]) -> std::result::Result<Vec<Ts<T>>, JsError> {
    Ok(items.iter().map(Ts::from_rust).collect::<std::result::Result<_, _>>()?)
}

/// A count that JavaScript passes as a number.
pub fn whole(name: &str, value: f64) -> Result<u64> {
    if value >= 0.0 && value.floor() == value {
        Ok(value as u64)
    } else {
        Err(Error::invalid(name, "a whole number", value))
    }
}

fn check_size(name: &str, length: u32) -> Result<()> {
    if length <= MAX_BYTES { Ok(()) } else { Err(Error::invalid(name, "at most 1 GiB", format!("{length} bytes"))) }
}

fn kind_of(value: &JsValue) -> String {
    let constructor = Reflect::get(value, &"constructor".into()).and_then(|class| Reflect::get(&class, &"name".into()));
    let name = constructor.ok().and_then(|name| name.as_string()).or_else(|| value.js_typeof().as_string());
    format!("of type {}", name.unwrap_or_default())
}
