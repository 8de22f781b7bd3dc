//! What a session is to learn with, and what that comes to once the defaults are filled in.

use serde::{Deserialize, Serialize};

use super::features::{Feature, with_features};
use super::network::Network;
use crate::config::{Config, ModelOptions, Task};
use crate::error::{Result, within};
use crate::table::{self, Encoding};

const USUAL_STEPS: u32 = 4000;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// Its inputs, classes and task follow from the other fields
    pub options: ModelOptions,
    /// How a point's values become inputs
    pub encoding: Encoding,
    pub features: Vec<Feature>,
    /// Empty if the target is a number
    pub class_names: Vec<String>,
    /// Updates in a run
    #[serde(default)]
    pub steps: Option<u32>,
    /// The number of training rows, if the points come from a table. Tables have defaults of their own
    #[serde(default)]
    pub table_rows: Option<usize>,
}

/// A [`Setup`], checked and complete.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub config: Config,
    pub steps: u32,
    /// With the features
    pub encoding: Encoding,
    pub input_names: Vec<String>,
    /// Each layer's inputs and neurons
    pub layers: Vec<(usize, usize)>,
    pub network: Network,
}

impl Setup {
    pub fn plan(&self) -> Result<Plan> {
        self.encoding.check()?;
        let encoding = with_features(&self.encoding, &self.features);
        let options = ModelOptions {
            inputs: encoding.width(),
            classes: self.class_names.len().max(1),
            task: Some(if self.class_names.is_empty() { Task::Regression } else { Task::Classification }),
            ..self.options.clone()
        };
        let (options, usual_steps) = match self.table_rows {
            Some(rows) => table::defaults(&options, rows),
            None => (options, USUAL_STEPS),
        };
        let config = Config::new(&options)?;
        let layers: Vec<_> = config.shapes().iter().map(|shape| (shape.inputs(), shape.outputs)).collect();
        Ok(Plan {
            config,
            network: Network::new(&config, &layers),
            layers,
            steps: within("steps", self.steps.unwrap_or(usual_steps), 1..=10_000_000)?,
            input_names: encoding.input_names(),
            encoding,
        })
    }
}
