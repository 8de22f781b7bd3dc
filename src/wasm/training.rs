//! `Dataset` and `Run`, for JavaScript: training in slices, on data that stays in wasm's memory.

use js_sys::{Float32Array, Reflect, Uint8Array};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, JsBytes, JsInputs};
use super::memory;
use super::model::JsModel;
use crate::{Dataset, FitOptions, Inputs, Model, Progress, Run, StepReport, Task};

/// Labelled rows, held in wasm's memory until `free`.
#[wasm_bindgen(js_name = Dataset)]
pub struct JsDataset(pub(crate) Dataset);

#[wasm_bindgen(js_class = Dataset)]
impl JsDataset {
    /// Each row of `inputs` has `width` numbers. For the `task` "regression", `targets` are numbers and not labels.
    #[wasm_bindgen(constructor)]
    pub fn new(inputs: &JsInputs, targets: &JsInputs, width: f64, task: Option<Ts<Task>>) -> Result<Self, JsError> {
        let width = convert::whole("width", width)?.try_into()?;
        let task = task.map_or(Ok(Task::Classification), |task| task.to_rust())?;
        let dataset = Dataset::new(convert::inputs(inputs, width)?, convert::targets(targets, task)?, width)?;
        Self::kept(dataset)
    }

    /// Reads an unzipped pair of IDX files, such as MNIST's.
    #[wasm_bindgen(js_name = fromIdx)]
    pub fn from_idx(images: &JsBytes, labels: &JsBytes) -> Result<JsDataset, JsError> {
        Self::kept(Dataset::from_idx(convert::bytes("images", images)?, convert::bytes("labels", labels)?)?)
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    /// Numbers in a row.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> usize {
        self.0.width()
    }

    /// A copy of all the rows.
    #[wasm_bindgen(unchecked_return_type = "Float32Array | Uint8Array")]
    pub fn inputs(&self) -> JsValue {
        match self.0.inputs() {
            Inputs::Bytes(values) => Uint8Array::from(values).unchecked_into(),
            Inputs::Floats(values) => Float32Array::from(values).unchecked_into(),
        }
    }

    pub fn labels(&self) -> Uint8Array {
        self.0.labels().into()
    }

    /// A new data set of the given rows, in the given order.
    pub fn select(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Uint32Array | readonly number[]")] rows: &[usize],
    ) -> Result<JsDataset, JsError> {
        let number = if let Inputs::Bytes(_) = self.0.inputs() { size_of::<u8>() } else { size_of::<f32>() };
        memory::to_keep(rows.len() as u64 * (self.0.width() * number + size_of::<&[u8]>()) as u64)?;
        Ok(Self(self.0.select(rows)?))
    }
}

impl JsDataset {
    fn kept(dataset: Dataset) -> Result<Self, JsError> {
        memory::to_keep(0)?;
        Ok(Self(dataset))
    }
}

/// A `fit` that can be done a slice at a time. Always pass it the same model and data.
#[wasm_bindgen(js_name = Run)]
pub struct JsRun(pub(crate) Run);

#[wasm_bindgen(js_class = Run)]
impl JsRun {
    #[wasm_bindgen(constructor)]
    pub fn new(model: &JsModel, dataset: &JsDataset, options: Option<Ts<FitOptions>>) -> Result<Self, JsError> {
        Ok(Self(Run::new(&model.0, &dataset.0, &fit_options(options)?)?))
    }

    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> Result<Ts<Progress>, JsError> {
        Ok(self.0.progress().into_ts()?)
    }

    /// Makes up to `steps` more updates, and returns their means.
    pub fn advance(&mut self, model: &mut JsModel, dataset: &JsDataset, steps: f64) -> Result<Ts<StepReport>, JsError> {
        make_room_to_run(&model.0, &dataset.0)?;
        Ok(self.0.advance(&mut model.0, &dataset.0, convert::whole("steps", steps)?)?.into_ts()?)
    }

    /// Updates until `milliseconds` have passed or the run is done, and returns the means.
    #[wasm_bindgen(js_name = advanceFor)]
    pub fn advance_for(
        &mut self,
        model: &mut JsModel,
        dataset: &JsDataset,
        milliseconds: f64,
    ) -> Result<Ts<StepReport>, JsError> {
        make_room_to_run(&model.0, &dataset.0)?;
        let now = clock();
        let end = now() + milliseconds;
        Ok(self.0.advance_while(&mut model.0, &dataset.0, || now() < end)?.into_ts()?)
    }
}

/// Tells the time in milliseconds. Pages, workers and Node all have a global `performance`.
pub(super) fn clock() -> impl Fn() -> f64 {
    let performance = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default();
    let performance: web_sys::Performance = performance.unchecked_into();
    move || performance.now()
}

pub(super) fn make_room_to_run(model: &Model, dataset: &Dataset) -> crate::Result<()> {
    memory::to_learn(model, model.config().batch_size.min(dataset.rows()), dataset.rows())
}

pub(super) fn fit_options(options: Option<Ts<FitOptions>>) -> Result<FitOptions, JsError> {
    options.map_or(Ok(FitOptions::default()), |options| convert::options(&options.js_value()))
}
