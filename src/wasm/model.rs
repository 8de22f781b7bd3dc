//! `Model`, for JavaScript.

use js_sys::{Float32Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, JsBytes, JsInputs};
use super::training::{JsDataset, fit_options};
use crate::preset::Preset;
use crate::{
    Config, Dataset, FitOptions, LearnerKind, Matrix, Model, ModelOptions, OwnedTargets, Pass, StepReport, Task,
    WorkedUpdate,
};

/// A layer's numbers. They act on unscaled inputs, the label inputs last.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(rename = "Matrix")]
pub struct JsMatrix {
    outputs: usize,
    inputs: usize,
    /// Row-major: a row of `inputs` weights for each output
    #[serde(with = "serde_wasm_bindgen::preserve")]
    weight: Float32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    bias: Float32Array,
}

/// A model's answers to a whole data set.
#[derive(Serialize, Tsify)]
#[tsify(rename = "Evaluation")]
pub struct JsEvaluation {
    /// The share of rows that were misread, from 0 to 1
    error: f64,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    predictions: Uint8Array,
    /// `confusion[truth * classes + prediction]` counts rows
    #[serde(with = "serde_wasm_bindgen::preserve")]
    confusion: Uint32Array,
}

/// A network that can learn. A call that throws leaves it unchanged, unless training diverges part-way.
#[wasm_bindgen(js_name = Model)]
pub struct JsModel(pub(crate) Model);

#[wasm_bindgen(js_class = Model)]
impl JsModel {
    /// With no `seed`, a fresh one is picked; `config.seed` tells which.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<ModelOptions>) -> Result<Self, JsError> {
        let mut options: ModelOptions = convert::options(&options.js_value())?;
        if options.seed.is_none() {
            options.seed =
                Some(getrandom::u32().map_err(|_| JsError::new("This platform cannot pick a seed: give one"))?);
        }
        Ok(Self(Model::new(&options)?))
    }

    /// Opens a file from `save` or from the native trainer.
    pub fn load(file: &JsBytes) -> Result<JsModel, JsError> {
        Ok(Self(Model::load(&convert::bytes("file", file)?)?))
    }

    /// The model as a safetensors file.
    pub fn save(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.save()?)
    }

    /// An independent copy, with the optimiser's state.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> JsModel {
        Self(self.0.clone())
    }

    /// The options, with every default filled in.
    #[wasm_bindgen(getter)]
    pub fn config(&self) -> Result<Ts<Config>, JsError> {
        Ok(self.0.config().into_ts()?)
    }

    /// Updates so far.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> f64 {
        self.0.steps() as f64
    }

    /// Weights and biases, in all layers.
    #[wasm_bindgen(getter, js_name = parameterCount)]
    pub fn parameter_count(&self) -> usize {
        self.0.parameter_count()
    }

    /// A name for each label, or none at all. Model files keep them.
    #[wasm_bindgen(getter, js_name = classNames)]
    pub fn class_names(&self) -> Vec<String> {
        self.0.class_names().to_vec()
    }

    #[wasm_bindgen(setter, js_name = classNames)]
    pub fn set_class_names(&mut self, names: Vec<String>) -> Result<(), JsError> {
        Ok(self.0.set_class_names(names)?)
    }

    /// One update on this batch. `inputs` is row-major; in a Uint8Array, 0 to 255 mean 0 to 1.
    #[wasm_bindgen(js_name = trainStep)]
    pub fn train_step(&mut self, inputs: &JsInputs, targets: &JsInputs) -> Result<Ts<StepReport>, JsError> {
        let (inputs, targets) = (convert::inputs(inputs)?, self.targets(targets)?);
        Ok(self.0.train_step(inputs.borrow(), targets.borrow())?.into_ts()?)
    }

    /// What `trainStep` would do with this batch, in full: values, derivatives and changes. The model stays as it is.
    #[wasm_bindgen(js_name = workedUpdate)]
    pub fn worked_update(&self, inputs: &JsInputs, targets: &JsInputs) -> Result<Ts<WorkedUpdate>, JsError> {
        let (inputs, targets) = (convert::inputs(inputs)?, self.targets(targets)?);
        Ok(self.0.worked_update(inputs.borrow(), targets.borrow(), 1.0)?.into_ts()?)
    }

    /// The mean loss on these rows, with no update.
    pub fn loss(&self, inputs: &JsInputs, targets: &JsInputs) -> Result<f32, JsError> {
        Ok(self.0.loss(convert::inputs(inputs)?.borrow(), self.targets(targets)?.borrow())?)
    }

    /// A whole run, with the recipe's schedule. Returns the means over its last epoch.
    pub fn fit(
        &mut self,
        inputs: &JsInputs,
        targets: &JsInputs,
        options: Option<Ts<FitOptions>>,
    ) -> Result<Ts<StepReport>, JsError> {
        let options = fit_options(options)?;
        let dataset = Dataset::new(convert::inputs(inputs)?, self.targets(targets)?, self.0.config().inputs)?;
        Ok(self.0.fit(&dataset, &options)?.into_ts()?)
    }

    /// A label for each row.
    pub fn classify(&self, inputs: &JsInputs) -> Result<Vec<u8>, JsError> {
        Ok(self.0.classify(convert::inputs(inputs)?.borrow())?)
    }

    /// A regression model's number for each row.
    pub fn predict(&self, inputs: &JsInputs) -> Result<Vec<f32>, JsError> {
        Ok(self.0.predict(convert::inputs(inputs)?.borrow())?)
    }

    /// A score for each row and class, row-major: the goodness, or another learner's weighted sums.
    pub fn goodness(&self, inputs: &JsInputs) -> Result<Vec<f32>, JsError> {
        Ok(self.0.goodness(convert::inputs(inputs)?.borrow())?)
    }

    pub fn evaluate(&self, dataset: &JsDataset) -> Result<Ts<JsEvaluation>, JsError> {
        let found = self.0.evaluate(&dataset.0)?;
        let (predictions, confusion) = (found.predictions[..].into(), found.confusion[..].into());
        Ok(JsEvaluation { error: found.error, predictions, confusion }.into_ts()?)
    }

    /// Every number on the way from one row to its scores.
    pub fn trace(&self, row: &JsInputs) -> Result<Vec<Ts<Pass>>, JsError> {
        convert::to_js(&self.0.trace(convert::inputs(row)?.borrow())?)
    }

    /// A copy of the weights, first layer first.
    #[wasm_bindgen(unchecked_return_type = "Matrix[]")]
    pub fn layers(&self) -> Result<Vec<Ts<JsMatrix>>, JsError> {
        let convert = |Matrix { outputs, inputs, weight, bias }| JsMatrix {
            outputs,
            inputs,
            weight: weight[..].into(),
            bias: bias[..].into(),
        };
        convert::to_js(&self.0.layers().into_iter().map(convert).collect::<Vec<_>>())
    }

    /// Replaces the weights with others of the same sizes.
    #[wasm_bindgen(js_name = setLayers)]
    pub fn set_layers(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Matrix[]")] layers: JsValue,
    ) -> Result<(), JsError> {
        let layers: Vec<JsMatrix> = serde_wasm_bindgen::from_value(layers)?;
        let convert = |JsMatrix { outputs, inputs, weight, bias }| Matrix {
            outputs,
            inputs,
            weight: weight.to_vec(),
            bias: bias.to_vec(),
        };
        Ok(self.0.set_layers(&layers.into_iter().map(convert).collect::<Vec<_>>())?)
    }
}

impl JsModel {
    fn targets(&self, targets: &JsInputs) -> crate::Result<OwnedTargets> {
        match self.0.config().task {
            Task::Classification => convert::bytes("labels", targets.unchecked_ref()).map(OwnedTargets::Labels),
            Task::Regression => convert::numbers("targets", targets).map(OwnedTargets::Numbers),
        }
    }
}

/// Named set-ups that are known to work: pass `model` to `new Model` and `fit` to `fit`.
#[wasm_bindgen]
pub fn presets() -> Result<Vec<Ts<Preset>>, JsError> {
    convert::to_js(&crate::preset::presets())
}

/// Every value of the `learner` option.
#[wasm_bindgen(js_name = learnerKinds)]
pub fn learner_kinds() -> Result<Vec<Ts<LearnerKind>>, JsError> {
    convert::to_js(LearnerKind::ALL)
}
