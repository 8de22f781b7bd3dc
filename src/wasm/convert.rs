//! Checked conversions from JavaScript. wasm-bindgen's own would turn a label of 256 into 0, or text into NaN.

use std::fmt::Display;

use js_sys::{
    Array, ArrayBuffer, BigInt64Array, BigUint64Array, DataView, Float32Array, Object, Reflect, Uint8Array,
    Uint8ClampedArray,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::memory;
use crate::{Error, OwnedInputs, OwnedTargets, Result, Task};

/// The most bytes that are copied in at once.
const MAX_BYTES: u64 = 1 << 30;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** In a Uint8Array of inputs, 0 to 255 mean 0 to 1. Other lists mean what they say. */
export type Numbers = readonly number[] | Float32Array | Float64Array | Int8Array | Int32Array | Uint8Array;
/** An array of rows, or all the rows' numbers in one list, row after row. */
export type Rows = Numbers | readonly Numbers[];
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Rows")]
    pub type JsInputs;

    #[wasm_bindgen(typescript_type = "Uint8Array | ArrayBuffer | readonly number[]")]
    pub type JsBytes;

    #[wasm_bindgen(thread_local_v2, js_namespace = Number, js_name = isFinite)]
    static IS_FINITE: JsValue;

    /// An array, plain or typed.
    type List;
    #[wasm_bindgen(method, getter)]
    fn length(list: &List) -> usize;
    #[wasm_bindgen(method)]
    fn at(list: &List, index: usize) -> JsValue;
    #[wasm_bindgen(method)]
    fn every(list: &List, test: &JsValue) -> bool;
}

/// A copy of a caller's inputs, which have `width` numbers a row.
pub fn inputs(value: &JsValue, width: usize) -> Result<OwnedInputs> {
    let list = as_list(&"inputs", value)?;
    if value.has_type::<Uint8Array>() {
        bytes("inputs", value.unchecked_ref()).map(OwnedInputs::Bytes)
    } else if list.at(0).has_type::<Uint8Array>() {
        copy_rows("inputs", list, width, copy_bytes).map(OwnedInputs::Bytes)
    } else {
        numbers("inputs", value, width).map(OwnedInputs::Floats)
    }
}

/// A copy of the right answers: a label or a number for each row.
pub fn targets(value: &JsValue, task: Task) -> Result<OwnedTargets> {
    match task {
        Task::Classification => bytes("labels", value.unchecked_ref()).map(OwnedTargets::Labels),
        Task::Regression => numbers("targets", value, 1).map(OwnedTargets::Numbers),
    }
}

/// A copy of a list of numbers, or of an array of rows with `width` numbers each.
pub fn numbers(name: &str, value: &JsValue, width: usize) -> Result<Vec<f32>> {
    let list = as_list(&name, value)?;
    if is_list(&list.at(0)) {
        return copy_rows(name, list, width, copy_numbers);
    }
    let mut numbers = zeros(name, list.length() as u64)?;
    copy_numbers(&name, list, &mut numbers)?;
    Ok(numbers)
}

/// A copy of a file, an image or a list of labels.
pub fn bytes(name: &str, value: &JsBytes) -> Result<Vec<u8>> {
    if value.has_type::<ArrayBuffer>() {
        return bytes(name, Uint8Array::new(value).unchecked_ref());
    }
    if let Some(array) = value.dyn_ref::<Uint8Array>() {
        let mut bytes = zeros(name, array.length().into())?;
        array.copy_to(&mut bytes);
        return Ok(bytes);
    }
    if !is_list(value) {
        return Err(Error::invalid(name, "a Uint8Array or an array of whole numbers", kind_of(value)));
    }
    let numbers = numbers(name, value, 1)?;
    let mut bytes = zeros(name, numbers.len() as u64)?;
    for (index, (byte, &number)) in bytes.iter_mut().zip(&numbers).enumerate() {
        *byte = number as u8;
        if f32::from(*byte) != number {
            return Err(Error::invalid(format!("{name}[{index}]"), "a whole number from 0 to 255", number));
        }
    }
    Ok(bytes)
}

fn copy_rows<T: Clone + Default>(
    name: &str,
    rows: &List,
    width: usize,
    copy: impl Fn(&dyn Display, &List, &mut [T]) -> Result<()>,
) -> Result<Vec<T>> {
    let mut values = zeros(name, rows.length() as u64 * width as u64)?;
    let has_bytes = rows.at(0).has_type::<Uint8Array>();
    for index in 0..rows.length() {
        let row_name = format_args!("{name}[{index}]");
        let row = rows.at(index);
        let row = as_list(&row_name, &row)?;
        if row.length() != width {
            return Err(Error::invalid(format!("The length of {row_name}"), width, row.length()));
        }
        // Bytes are on another scale, so they do not mix with other rows.
        if row.has_type::<Uint8Array>() != has_bytes {
            return Err(Error::invalid(row_name, "the same kind of array as the first row", kind_of(row)));
        }
        copy(&row_name, row, &mut values[index * width..][..width])?;
    }
    Ok(values)
}

fn copy_bytes(_: &dyn Display, from: &List, to: &mut [u8]) -> Result<()> {
    from.unchecked_ref::<Uint8Array>().copy_to(to);
    Ok(())
}

/// The engine checks and copies a whole list at once, many times faster than a call for each number would.
fn copy_numbers(name: &dyn Display, from: &List, to: &mut [f32]) -> Result<()> {
    if Array::is_array(from) && !IS_FINITE.with(|is_finite| from.every(is_finite)) {
        let is_finite = |index: &usize| from.at(*index).as_f64().is_some_and(f64::is_finite);
        let index = (0..from.length()).find(|index| !is_finite(index)).unwrap_or_default();
        let found = from.at(index).as_f64().map_or_else(|| kind_of(&from.at(index)), |number| number.to_string());
        return Err(Error::invalid(format!("{name}[{index}]"), "a finite number", found));
    }
    from.unchecked_ref::<Float32Array>().copy_to(to);
    Ok(())
}

/// Of the typed arrays, a canvas's Uint8ClampedArray is left out: it could mean either scale.
fn is_list(value: &JsValue) -> bool {
    let is_big = || value.has_type::<BigInt64Array>() || value.has_type::<BigUint64Array>();
    let is_refused = || value.has_type::<Uint8ClampedArray>() || value.has_type::<DataView>() || is_big();
    Array::is_array(value) || (ArrayBuffer::is_view(value) && !is_refused())
}

fn as_list<'a>(name: &dyn Display, value: &'a JsValue) -> Result<&'a List> {
    let refusal = || Error::invalid(name, "an array, a Float32Array or a Uint8Array", kind_of(value));
    is_list(value).then(|| value.unchecked_ref()).ok_or_else(refusal)
}

fn zeros<T: Clone + Default>(name: &str, length: u64) -> Result<Vec<T>> {
    let bytes = length * size_of::<T>() as u64;
    if bytes > MAX_BYTES {
        return Err(Error::invalid(name, "at most 1 GiB", format!("{bytes} bytes")));
    }
    memory::to_work(bytes)?;
    Ok(vec![T::default(); length as usize])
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

/// A list, from JavaScript.
pub fn from_js<T: Tsify + DeserializeOwned>(items: &[Ts<T>]) -> std::result::Result<Vec<T>, JsError>
where
    T::JsType: Clone,
{
    Ok(items.iter().map(Ts::to_rust).collect::<std::result::Result<_, _>>()?)
}

/// An argument that may be left out.
pub fn optional<T: Tsify + DeserializeOwned>(item: Option<Ts<T>>) -> std::result::Result<Option<T>, JsError>
where
    T::JsType: Clone,
{
    Ok(item.as_ref().map(Ts::to_rust).transpose()?)
}

/// A count that JavaScript passes as a number.
pub fn whole(name: &str, value: f64) -> Result<u64> {
    if value >= 0.0 && value.floor() == value {
        Ok(value as u64)
    } else {
        Err(Error::invalid(name, "a whole number", value))
    }
}

fn kind_of(value: &JsValue) -> String {
    let constructor = Reflect::get(value, &"constructor".into()).and_then(|class| Reflect::get(&class, &"name".into()));
    let name = constructor.ok().and_then(|name| name.as_string()).or_else(|| value.js_typeof().as_string());
    format!("of type {}", name.unwrap_or_default())
}
