//! What the digit lab's page and its worker ask about MNIST.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, JsBytes};
use super::digits::{drawings, model_in};
use super::memory;
use super::training::{JsDataset, clock, make_room_to_run};
use crate::data::experiment::Experiment;
use crate::digits::crossbar::Crossbar;
use crate::digits::distort::Distortion;
use crate::digits::fix::fix;
use crate::digits::mnist::Mnist;
use crate::digits::run::{MnistHistory, MnistRun, MnistSnapshot, Stopwatch};
use crate::digits::score::{AnsweredImage, ExperimentErrors, Mistakes, Switches, answers, distorted};
use crate::digits::setup::{MnistChoices, MnistPlan, MnistSetup, PresetFamily, offered};
use crate::digits::teach::{Marks, fine_tune};
use crate::{Config, Features};

/// The names of the presets in one family, or in all.
#[wasm_bindgen(js_name = mnistPresets)]
pub fn mnist_presets(family: Option<Ts<PresetFamily>>) -> Result<Vec<String>, JsError> {
    Ok(match family {
        Some(family) => family.to_rust()?.presets(),
        None => offered().map(|preset| preset.name).collect(),
    })
}

#[wasm_bindgen(js_name = mnistPlan)]
pub fn mnist_plan(choices: Ts<MnistChoices>) -> Result<Ts<MnistPlan>, JsError> {
    Ok(choices.to_rust()?.plan()?.into_ts()?)
}

#[wasm_bindgen(js_name = withPreset)]
pub fn with_preset(choices: Ts<MnistChoices>, preset: &str) -> Result<Ts<MnistChoices>, JsError> {
    Ok(choices.to_rust()?.with_preset(preset)?.into_ts()?)
}

#[wasm_bindgen(js_name = withFeatures)]
pub fn with_features(choices: Ts<MnistChoices>, features: Ts<Features>) -> Result<Ts<MnistChoices>, JsError> {
    Ok(choices.to_rust()?.with_features(features.to_rust()?).into_ts()?)
}

/// The choices that give `setup`, or the nearest to it.
#[wasm_bindgen(js_name = choicesFor)]
pub fn choices_for(setup: Ts<MnistSetup>) -> Result<Ts<MnistChoices>, JsError> {
    Ok(setup.to_rust()?.choices().into_ts()?)
}

/// A preset's set-up, just as it is.
#[wasm_bindgen(js_name = presetSetup)]
pub fn preset_setup(preset: &str) -> Result<Ts<MnistSetup>, JsError> {
    Ok(MnistChoices::new(preset).setup()?.into_ts()?)
}

/// The same text for the same set-up, in whichever order its options were stored.
#[wasm_bindgen(js_name = setupKey)]
pub fn setup_key(setup: Ts<MnistSetup>) -> Result<String, JsError> {
    Ok(serde_json::to_string(&setup.to_rust()?)?)
}

#[derive(Serialize, Tsify)]
pub struct FineTuned {
    #[serde(serialize_with = "crate::digits::as_bytes")]
    #[tsify(type = "Uint8Array")]
    file: Vec<u8>,
    marks: Marks,
}

/// MNIST, and whatever runs are under way on it. Models come and go as their files.
#[wasm_bindgen]
#[derive(Default)]
pub struct DigitLab {
    mnist: Option<Mnist>,
    runs: BTreeMap<u32, MnistRun>,
    stopwatch: Stopwatch,
}

#[wasm_bindgen]
impl DigitLab {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Roughly how many seconds a run would take on this device. Only this works before `receive`.
    #[wasm_bindgen(js_name = expectedSeconds)]
    pub fn expected_seconds(&mut self, setup: Ts<MnistSetup>) -> Result<f64, JsError> {
        Ok(self.stopwatch.expected_seconds(&setup.to_rust()?, clock())?)
    }

    /// Takes MNIST's four IDX files.
    pub fn receive(
        &mut self,
        train_images: &JsBytes,
        train_labels: &JsBytes,
        test_images: &JsBytes,
        test_labels: &JsBytes,
    ) -> Result<(), JsError> {
        let test = JsDataset::from_idx(test_images, test_labels)?;
        self.mnist = Some(Mnist::new(JsDataset::from_idx(train_images, train_labels)?.0, test.0)?);
        Ok(())
    }

    /// Starts a run under the caller's `id`, or goes on from a checkpoint.
    pub fn begin(
        &mut self,
        id: u32,
        setup: Ts<MnistSetup>,
        checkpoint: Option<Vec<u8>>,
        history: Option<Ts<MnistHistory>>,
    ) -> Result<(), JsError> {
        let setup = setup.to_rust()?;
        self.runs.remove(&id);
        memory::to_keep(memory::weights(&Config::new(&setup.model)?))?;
        let run = match checkpoint.zip(history) {
            Some((checkpoint, history)) => MnistRun::resume(&checkpoint, history.to_rust()?)?,
            None => MnistRun::new(&setup, self.mnist()?)?,
        };
        self.runs.insert(id, run);
        Ok(())
    }

    /// Trains for about this long. A run that ends, or fails, is freed.
    pub fn advance(&mut self, id: u32, milliseconds: f64) -> Result<Ts<MnistSnapshot>, JsError> {
        let mut run = self.take_run(id)?;
        make_room_to_run(run.model(), &self.mnist()?.train)?;
        let snapshot = run.advance(self.mnist()?, milliseconds, clock())?;
        if !snapshot.status.progress.done {
            self.runs.insert(id, run);
        }
        Ok(snapshot.into_ts()?)
    }

    /// Frees the run: its snapshot holds all of it.
    pub fn pause(&mut self, id: u32) -> Result<Ts<MnistSnapshot>, JsError> {
        Ok(self.take_run(id)?.stop(self.mnist()?)?.into_ts()?)
    }

    /// A whole short run at one go.
    pub fn fit(&self, setup: Ts<MnistSetup>) -> Result<Ts<MnistSnapshot>, JsError> {
        let mut run = MnistRun::new(&setup.to_rust()?, self.mnist()?)?;
        Ok(run.advance(self.mnist()?, f64::INFINITY, clock())?.into_ts()?)
    }

    /// On all the test images.
    pub fn mistakes(&self, file: &JsBytes) -> Result<Ts<Mistakes>, JsError> {
        Ok(Mistakes::of(&model_in(file)?, &self.mnist()?.test)?.into_ts()?)
    }

    /// On every tenth test image.
    #[wasm_bindgen(js_name = distortedError)]
    pub fn distorted_error(&self, file: &JsBytes, distortion: Ts<Distortion>) -> Result<f64, JsError> {
        Ok(model_in(file)?.evaluate(&distorted(&self.mnist()?.sample, &distortion.to_rust()?)?)?.error)
    }

    /// The answers to the first `count` test images.
    #[wasm_bindgen(js_name = distortedAnswers)]
    pub fn distorted_answers(
        &self,
        file: &JsBytes,
        distortion: Ts<Distortion>,
        count: usize,
    ) -> Result<Vec<Ts<AnsweredImage>>, JsError> {
        let test = &self.mnist()?.test;
        let first = test.select(&(0..count.min(test.rows())).collect::<Vec<_>>())?;
        convert::to_js(&answers(&model_in(file)?, &distorted(&first, &distortion.to_rust()?)?)?)
    }

    /// A copy that has also trained on images that are distorted by up to this much.
    pub fn fix(&self, file: &JsBytes, distortion: Ts<Distortion>) -> Result<Vec<u8>, JsError> {
        Ok(fix(&model_in(file)?, &distortion.to_rust()?, &self.mnist()?.train)?.save()?)
    }

    /// The share of every tenth test image that is read correctly on a simulated chip, or with the exact weights.
    #[wasm_bindgen(js_name = chipAccuracy)]
    pub fn chip_accuracy(&self, file: &JsBytes, crossbar: Option<Ts<Crossbar>>) -> Result<f64, JsError> {
        let mut model = model_in(file)?;
        if let Some(crossbar) = crossbar {
            model = crossbar.to_rust()?.build(&model)?;
        }
        Ok(1.0 - model.evaluate(&self.mnist()?.sample)?.error)
    }

    pub fn experiment(
        &self,
        experiment: Ts<Experiment>,
        switches: Ts<Switches>,
    ) -> Result<Ts<ExperimentErrors>, JsError> {
        Ok(self.mnist()?.experiment(&experiment.to_rust()?, &switches.to_rust()?)?.into_ts()?)
    }

    /// A copy that has also learnt the drawings in a drawings file.
    pub fn teach(&self, file: &JsBytes, collection: &JsBytes) -> Result<Ts<FineTuned>, JsError> {
        let Mnist { train, test, .. } = self.mnist()?;
        let (taught, marks) = fine_tune(&model_in(file)?, &drawings(collection)?, train, test)?;
        Ok(FineTuned { file: taught.save()?, marks }.into_ts()?)
    }
}

impl DigitLab {
    fn mnist(&self) -> Result<&Mnist, JsError> {
        self.mnist.as_ref().ok_or_else(|| JsError::new("MNIST has not been loaded"))
    }

    fn take_run(&mut self, id: u32) -> Result<MnistRun, JsError> {
        self.runs.remove(&id).ok_or_else(|| JsError::new("This run has not begun"))
    }
}
