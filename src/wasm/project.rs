//! What the drawings page and its worker ask about a project.

use js_sys::JsString;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, JsBytes};
use super::digits::model_in;
use super::ink::strokes_of;
use super::training::clock;
use crate::data::experiment::Experiment;
use crate::digits::distort::Distortion;
use crate::digits::fix::fix;
use crate::digits::score::{ExperimentErrors, Switches, distorted};
use crate::symbols::project::{DrawingPrompt, Project, ProjectScores, ProjectSummary, RemovedPart, centred};
use crate::symbols::{Examples, LabelledDrawing, read_file};
use crate::{Dataset, FitOptions, Model, Run};

/// The same letters may be typed in more than one way, and must still name one class.
fn tidy(name: &str) -> String {
    JsString::from(name.trim()).normalize("NFC").into()
}

fn tidied(drawing: LabelledDrawing) -> LabelledDrawing {
    LabelledDrawing { label: tidy(&drawing.label), writer: tidy(&drawing.writer), ..drawing }
}

fn drawings_in(file: &[u8]) -> crate::Result<Vec<LabelledDrawing>> {
    Ok(read_file(file)?.into_iter().map(tidied).collect())
}

/// Classes and their drawings. A change that throws leaves them as they were.
#[wasm_bindgen(js_name = Project)]
#[derive(Default)]
pub struct JsProject(Project);

#[wasm_bindgen(js_class = Project)]
impl JsProject {
    /// A merged file takes the place of these classes, until the project is changed.
    #[wasm_bindgen(constructor)]
    pub fn new(stand_ins: Vec<String>) -> Self {
        let mut project = Self::default();
        project.start(stand_ins);
        project
    }

    /// Makes it a new project.
    pub fn start(&mut self, stand_ins: Vec<String>) {
        self.0.start(stand_ins);
    }

    pub fn open(&mut self, file: &str) -> Result<(), JsError> {
        Ok(self.0.open(drawings_in(file.as_bytes())?)?)
    }

    /// Returns how many drawings were new. One with no strokes only adds its class.
    pub fn add(&mut self, drawings: Vec<Ts<LabelledDrawing>>) -> Result<usize, JsError> {
        let drawings = drawings.iter().map(|drawing| drawing.to_rust().map(tidied));
        Ok(self.0.add(drawings.collect::<Result<_, _>>()?)?)
    }

    /// Adds what is new in a stroke file, and counts it. Drawings that name nobody get this `writer`.
    pub fn merge(&mut self, file: &JsBytes, writer: &str, as_test: bool) -> Result<usize, JsError> {
        Ok(self.0.merge(drawings_in(&convert::bytes("file", file)?)?, &tidy(writer), as_test)?)
    }

    /// Undoes deletions, given their files, joined.
    pub fn restore(&mut self, file: &str) -> Result<usize, JsError> {
        Ok(self.0.add(read_file(file.as_bytes())?)?)
    }

    /// A blank name, or the same one, changes nothing.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<(), JsError> {
        let to = tidy(to);
        if to.is_empty() || to == from { Ok(()) } else { Ok(self.0.rename(from, &to)?) }
    }

    pub fn amend(&mut self, id: u32, label: &str, test: bool) {
        self.0.amend(id, label, test);
    }

    /// Sets the use of all that one person drew.
    #[wasm_bindgen(js_name = useWriter)]
    pub fn use_writer(&mut self, writer: &str, test: bool) {
        self.0.use_writer(writer, test);
    }

    #[wasm_bindgen(js_name = removeClass)]
    pub fn remove_class(&mut self, name: &str) -> Result<Ts<RemovedPart>, JsError> {
        Ok(self.0.remove_class(name).into_ts()?)
    }

    #[wasm_bindgen(js_name = removeDrawing)]
    pub fn remove_drawing(&mut self, id: u32) -> Result<Ts<RemovedPart>, JsError> {
        Ok(self.0.remove_drawing(id).into_ts()?)
    }

    pub fn file(&self) -> String {
        self.0.file()
    }

    /// The file without the test drawings: all that training depends on.
    #[wasm_bindgen(js_name = trainingFile)]
    pub fn training_file(&self) -> String {
        self.0.training_file()
    }

    pub fn summary(&self) -> Result<Ts<ProjectSummary>, JsError> {
        Ok(self.0.summary().into_ts()?)
    }

    #[wasm_bindgen(unchecked_return_type = "Strokes")]
    pub fn strokes(&self, id: u32) -> Result<JsValue, JsError> {
        Ok(serde_wasm_bindgen::to_value(self.0.strokes(id))?)
    }

    /// The class that a file is named after, as in "star 3.png".
    #[wasm_bindgen(js_name = classFor)]
    pub fn class_for(&self, file_name: &str) -> Option<String> {
        self.0.class_for(&tidy(file_name)).cloned()
    }

    /// What to ask a person for next.
    pub fn prompt(&self, writer: &str, test: bool) -> Result<Option<Ts<DrawingPrompt>>, JsError> {
        Ok(self.0.prompt(&tidy(writer), test).map(|prompt| prompt.into_ts()).transpose()?)
    }
}

/// The strokes, which may come in any unit, in the middle of a square with this side.
#[wasm_bindgen(js_name = centredStrokes, unchecked_return_type = "Strokes")]
pub fn centred_strokes(
    #[wasm_bindgen(unchecked_param_type = "Strokes")] strokes: JsValue,
    side: f64,
) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(&centred(&strokes_of(strokes)?, side))?)
}

fn plan(examples: &Examples, switches: Ts<Switches>) -> Result<(Model, Dataset, FitOptions), JsError> {
    let switches = switches.to_rust()?;
    Ok(examples.plan(&switches.options(examples.names().len()), switches.warps)?)
}

/// The training of a project's recogniser, a slice at a time.
#[wasm_bindgen]
pub struct ProjectRun {
    model: Model,
    images: Dataset,
    run: Run,
}

#[wasm_bindgen]
impl ProjectRun {
    #[wasm_bindgen(constructor)]
    pub fn new(project: &str, switches: Ts<Switches>) -> Result<Self, JsError> {
        let (model, images, fit) = plan(&Examples::to_learn(&read_file(project.as_bytes())?)?, switches)?;
        Ok(Self { run: Run::new(&model, &images, &fit)?, model, images })
    }

    /// Trains for about this long, and returns the share of the run that is done.
    pub fn advance(&mut self, milliseconds: f64) -> Result<f64, JsError> {
        let now = clock();
        let end = now() + milliseconds;
        self.run.advance_while(&mut self.model, &self.images, || now() < end)?;
        Ok(self.run.progress().step as f64 / self.run.progress().total_steps as f64)
    }

    /// The model's file.
    pub fn save(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.model.save()?)
    }
}

/// Scores the model in `file` on a project's test drawings.
#[wasm_bindgen(js_name = testProject)]
pub fn test_project(project: &str, file: &JsBytes) -> Result<Ts<ProjectScores>, JsError> {
    Ok(Project::load(project.as_bytes())?.test(&model_in(file)?)?.into_ts()?)
}

/// The error of the model in `file` on a project's test drawings, distorted.
#[wasm_bindgen(js_name = distortProject)]
pub fn distort_project(project: &str, file: &JsBytes, distortion: Ts<Distortion>) -> Result<f64, JsError> {
    let test = Examples::to_test(&read_file(project.as_bytes())?)?.images()?;
    Ok(model_in(file)?.evaluate(&distorted(&test, &distortion.to_rust()?)?)?.error)
}

/// A copy of the model in `file` that has also trained on the project's drawings, distorted by up to this much.
#[wasm_bindgen(js_name = fixProject)]
pub fn fix_project(
    project: &str,
    file: &JsBytes,
    distortion: Ts<Distortion>,
    switches: Ts<Switches>,
) -> Result<Vec<u8>, JsError> {
    let (_, images, _) = plan(&Examples::to_learn(&read_file(project.as_bytes())?)?, switches)?;
    Ok(fix(&model_in(file)?, &distortion.to_rust()?, &images)?.save()?)
}

/// Trains a new model on the drawings that `experiment` leaves, and scores it.
#[wasm_bindgen(js_name = experimentOnProject)]
pub fn experiment_on_project(
    project: &str,
    experiment: Ts<Experiment>,
    switches: Ts<Switches>,
) -> Result<Ts<ExperimentErrors>, JsError> {
    let (drawings, experiment) = (read_file(project.as_bytes())?, experiment.to_rust()?);
    let examples = Examples::to_learn(&drawings)?.under(&experiment)?;
    let (mut model, images, fit) = plan(&examples, switches)?;
    model.fit(&images, &fit)?;
    let test = Examples::to_test(&drawings)?.images()?;
    Ok(ExperimentErrors::of(&model, &examples.images()?, &test, &experiment)?.into_ts()?)
}
