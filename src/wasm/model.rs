//! `Model`, for JavaScript.

use js_sys::{Float32Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, JsBytes, JsInputs};
use super::memory;
use super::training::{JsDataset, fit_options, make_room_to_run};
use crate::preset::Preset;
use crate::{
    Config, Dataset, FitOptions, LearnerKind, Matrix, Model, ModelOptions, OwnedInputs, OwnedTargets, Pass, StepReport,
    WorkedUpdate,
};

/// A layer's numbers. They act on unscaled inputs, the label inputs last.
#[derive(Serialize, Tsify)]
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

/// A `Matrix` whose numbers may be in any kind of list.
#[derive(Deserialize, Tsify)]
pub struct NewMatrix {
    outputs: usize,
    inputs: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Rows")]
    weight: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Numbers")]
    bias: JsValue,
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
        memory::to_keep(memory::weights(&Config::new(&options)?))?;
        Ok(Self(Model::new(&options)?))
    }

    /// Opens a file from `save` or from the native trainer.
    pub fn load(file: &JsBytes) -> Result<JsModel, JsError> {
        let file = convert::bytes("file", file)?;
        // Half-precision weights double in size, and are held twice on their way into the layers.
        memory::to_keep(4 * file.len() as u64)?;
        Ok(Self(Model::load(&file)?))
    }

    /// The model as a safetensors file.
    pub fn save(&self) -> Result<Vec<u8>, JsError> {
        memory::to_work(3 * memory::weights(self.0.config()))?;
        Ok(self.0.save()?)
    }

    /// An independent copy, with the optimiser's state.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Result<JsModel, JsError> {
        memory::to_keep(memory::whole(&self.0))?;
        Ok(Self(self.0.clone()))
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

    /// One update on this batch.
    #[wasm_bindgen(js_name = trainStep)]
    pub fn train_step(&mut self, inputs: &JsInputs, targets: &JsInputs) -> Result<Ts<StepReport>, JsError> {
        let (inputs, targets) = (self.inputs(inputs)?, self.targets(targets)?);
        memory::to_learn(&self.0, targets.borrow().rows(), 0)?;
        Ok(self.0.train_step(inputs.borrow(), targets.borrow())?.into_ts()?)
    }

    /// What `trainStep` would do with this batch, in full: values, derivatives and changes. The model stays as it is.
    #[wasm_bindgen(js_name = workedUpdate)]
    pub fn worked_update(&self, inputs: &JsInputs, targets: &JsInputs) -> Result<Ts<WorkedUpdate>, JsError> {
        let (inputs, targets) = (self.inputs(inputs)?, self.targets(targets)?);
        // It holds a copy of the model, four tables of weights, and every value of every pass.
        memory::to_learn(&self.0, targets.borrow().rows(), 0)?;
        memory::to_work(10 * memory::weights(self.0.config()))?;
        Ok(self.0.worked_update(inputs.borrow(), targets.borrow(), 1.0)?.into_ts()?)
    }

    /// The mean loss on these rows, with no update.
    pub fn loss(&self, inputs: &JsInputs, targets: &JsInputs) -> Result<f32, JsError> {
        Ok(self.0.loss(self.inputs_to_score(inputs, self.score_bytes())?.borrow(), self.targets(targets)?.borrow())?)
    }

    /// A whole run, with the recipe's schedule. Returns the means over its last epoch.
    pub fn fit(
        &mut self,
        inputs: &JsInputs,
        targets: &JsInputs,
        options: Option<Ts<FitOptions>>,
    ) -> Result<Ts<StepReport>, JsError> {
        let options = fit_options(options)?;
        let dataset = Dataset::new(self.inputs(inputs)?, self.targets(targets)?, self.0.config().inputs)?;
        make_room_to_run(&self.0, &dataset)?;
        Ok(self.0.fit(&dataset, &options)?.into_ts()?)
    }

    /// A label for each row.
    pub fn classify(&self, inputs: &JsInputs) -> Result<Vec<u8>, JsError> {
        Ok(self.0.classify(self.inputs_to_score(inputs, 1)?.borrow())?)
    }

    /// A regression model's number for each row.
    pub fn predict(&self, inputs: &JsInputs) -> Result<Vec<f32>, JsError> {
        Ok(self.0.predict(self.inputs_to_score(inputs, self.score_bytes())?.borrow())?)
    }

    /// What the first layer is given for each row, row-major: the inputs themselves, or eight 7 × 7 maps of edges.
    pub fn features(&self, inputs: &JsInputs) -> Result<Vec<f32>, JsError> {
        let bytes = size_of::<f32>() * self.0.config().feature_count();
        Ok(self.0.features(self.inputs_to_score(inputs, bytes)?.borrow())?)
    }

    /// A score for each row and class, row-major: the goodness, or another learner's weighted sums.
    pub fn goodness(&self, inputs: &JsInputs) -> Result<Vec<f32>, JsError> {
        Ok(self.0.goodness(self.inputs_to_score(inputs, self.score_bytes())?.borrow())?)
    }

    pub fn evaluate(&self, dataset: &JsDataset) -> Result<Ts<JsEvaluation>, JsError> {
        memory::to_score(&self.0, dataset.0.rows(), 1)?;
        let found = self.0.evaluate(&dataset.0)?;
        let (predictions, confusion) = (found.predictions[..].into(), found.confusion[..].into());
        Ok(JsEvaluation { error: found.error, predictions, confusion }.into_ts()?)
    }

    /// Every number on the way from one row to its scores.
    pub fn trace(&self, row: &JsInputs) -> Result<Vec<Ts<Pass>>, JsError> {
        convert::to_js(
            &self.0.trace(
                self.inputs_to_score(row, self.score_bytes().saturating_mul(self.0.numbers_a_row()))?.borrow(),
            )?,
        )
    }

    /// A copy of the weights, first layer first.
    #[wasm_bindgen(unchecked_return_type = "Matrix[]")]
    pub fn layers(&self) -> Result<Vec<Ts<JsMatrix>>, JsError> {
        memory::to_work(memory::weights(self.0.config()))?;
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
        #[wasm_bindgen(unchecked_param_type = "NewMatrix[]")] layers: JsValue,
    ) -> Result<(), JsError> {
        let layers: Vec<NewMatrix> = serde_wasm_bindgen::from_value(layers)?;
        let convert = |NewMatrix { outputs, inputs, weight, bias }| {
            let (weight, bias) = (convert::numbers("weight", &weight, inputs)?, convert::numbers("bias", &bias, 1)?);
            Ok(Matrix { outputs, inputs, weight, bias })
        };
        Ok(self.0.set_layers(&layers.into_iter().map(convert).collect::<crate::Result<Vec<_>>>()?)?)
    }
}

impl JsModel {
    fn inputs(&self, inputs: &JsInputs) -> crate::Result<OwnedInputs> {
        convert::inputs(inputs, self.0.config().inputs)
    }

    /// The inputs, once it is sure that they can be scored and `answer` bytes kept for each row.
    fn inputs_to_score(&self, inputs: &JsInputs, answer: usize) -> crate::Result<OwnedInputs> {
        let inputs = self.inputs(inputs)?;
        memory::to_score(&self.0, inputs.borrow().rows(self.0.config().inputs)?, answer)?;
        Ok(inputs)
    }

    fn score_bytes(&self) -> usize {
        size_of::<f32>() * self.0.config().classes
    }

    fn targets(&self, targets: &JsInputs) -> crate::Result<OwnedTargets> {
        convert::targets(targets, self.0.config().task)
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
