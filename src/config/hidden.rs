//! The widths of an MLP's hidden layers.

use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::MAX_OUTPUTS;
use crate::error::{Error, Result, within};

/// The neurons in each hidden layer, first layer first. With no hidden layer, the inputs feed the last layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>", into = "Vec<usize>")]
pub struct Hidden {
    widths: [usize; Self::MAX_LAYERS],
    layers: usize,
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const HIDDEN: &str = "export type Hidden = number[];";

impl Hidden {
    pub const MAX_LAYERS: usize = 6;

    pub fn new(widths: &[usize]) -> Result<Self> {
        let layers = within("The number of hidden layers", widths.len(), 0..=Self::MAX_LAYERS)?;
        let mut hidden = Self { layers, ..Self::default() };
        for (layer, &width) in widths.iter().enumerate() {
            hidden.widths[layer] = within(&format!("hidden[{layer}]"), width, 1..=MAX_OUTPUTS)?;
        }
        Ok(hidden)
    }
}

impl Deref for Hidden {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.widths[..self.layers]
    }
}

impl TryFrom<Vec<usize>> for Hidden {
    type Error = Error;

    fn try_from(widths: Vec<usize>) -> Result<Self> {
        Self::new(&widths)
    }
}

impl From<Hidden> for Vec<usize> {
    fn from(hidden: Hidden) -> Self {
        hidden.to_vec()
    }
}

/// Reads widths such as `8,4`, or `none`.
impl FromStr for Hidden {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if matches!(text.trim(), "" | "none") {
            return Self::new(&[]);
        }
        let widths: std::result::Result<Vec<usize>, _> = text.split(',').map(|width| width.trim().parse()).collect();
        Self::new(&widths.map_err(|_| Error::invalid("hidden", "widths such as 8,4, or none", text))?)
    }
}
