//! Sends long lists of numbers to and from JavaScript as typed arrays, in one copy.

use js_sys::{Float32Array, Float64Array, Int32Array, Uint8Array, Uint16Array, Uint32Array};
use serde::{Deserializer, Serializer};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::JsCast;

pub trait Element: Sized {
    type Array: JsCast + for<'a> From<&'a [Self]>;
    fn to_vec(array: &Self::Array) -> Vec<Self>;
}

macro_rules! elements {
    ($($element:ty => $array:ty),*) => {$(
        impl Element for $element {
            type Array = $array;
            fn to_vec(array: &$array) -> Vec<Self> {
                array.to_vec()
            }
        }
    )*};
}

elements!(f32 => Float32Array, i32 => Int32Array);
elements!(f64 => Float64Array, u8 => Uint8Array, u16 => Uint16Array, u32 => Uint32Array);

pub fn serialize<T: Element, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    preserve::serialize(&T::Array::from(values), serializer)
}

pub fn deserialize<'de, T: Element, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    preserve::deserialize(deserializer).map(|array| T::to_vec(&array))
}
