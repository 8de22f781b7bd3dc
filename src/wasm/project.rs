//! What the drawings page and its worker ask about a project.

use js_sys::JsString;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, JsBytes};
use super::digits::model_in;
use super::ink::strokes_of;
use super::model::JsModel;
use super::training::clock;
use crate::data::experiment::Experiment;
use crate::digits::distort::Distortion;
use crate::digits::fix::fix;
use crate::digits::score::{ExperimentErrors, Switches, distorted};
use crate::export::{PageWords, web_page};
use crate::symbols::project::{
    DrawingPrompt, FoundRow, Project, ProjectScores, ProjectSummary, RemovedPart, TracedPicture,
};
use crate::symbols::sketch::{SketchShape, centred};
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

    pub fn rename(&mut self, from: &str, to: &str) -> Result<(), JsError> {
        Ok(self.0.rename(from, &tidy(to))?)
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

    /// Sorts the drawings that were found in pictures into rows, each with a guess at its class.
    #[wasm_bindgen(js_name = rowsOf)]
    pub fn rows_of(&self, pictures: Vec<Ts<TracedPicture>>) -> Result<Vec<Ts<FoundRow>>, JsError> {
        let tidied = |picture: TracedPicture| TracedPicture { name: tidy(&picture.name), ..picture };
        let pictures = pictures.iter().map(|picture| picture.to_rust().map(tidied));
        convert::to_js(&self.0.rows_of(pictures.collect::<Result<_, _>>()?))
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

/// A shape that is never quite the same for two seeds.
#[wasm_bindgen(js_name = shakyShape, unchecked_return_type = "Strokes")]
pub fn shaky_shape(shape: Ts<SketchShape>, is_messy: bool, seed: u32) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(&shape.to_rust()?.shaky(is_messy, seed))?)
}

/// One HTML file that recognises a project's symbols.
#[wasm_bindgen(js_name = projectPage)]
pub fn project_page(model: &JsModel, words: Ts<PageWords>) -> Result<String, JsError> {
    Ok(web_page(&model.0, &words.to_rust()?)?)
}

fn plan(examples: &Examples, switches: Ts<Switches>) -> Result<(Model, Dataset, FitOptions), JsError> {
    let switches = switches.to_rust()?;
    Ok(examples.plan(&switches.options(examples.names().len()), switches.warps)?)
}

/// Trains and scores recognisers, in a worker. Projects come as the text of their files, and models as their files.
#[wasm_bindgen]
#[derive(Default)]
pub struct ProjectLab {
    training: Option<(Model, Dataset, Run)>,
}

#[wasm_bindgen]
impl ProjectLab {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a run, in place of the last.
    pub fn begin(&mut self, project: &str, switches: Ts<Switches>) -> Result<(), JsError> {
        self.training = None;
        let (model, images, fit) = plan(&Examples::to_learn(&read_file(project.as_bytes())?)?, switches)?;
        let run = Run::new(&model, &images, &fit)?;
        self.training = Some((model, images, run));
        Ok(())
    }

    /// Trains for about this long, and returns the share of the run that is done.
    pub fn advance(&mut self, milliseconds: f64) -> Result<f64, JsError> {
        let (model, images, run) = self.training.as_mut().ok_or_else(not_begun)?;
        let now = clock();
        let end = now() + milliseconds;
        run.advance_while(model, images, || now() < end)?;
        Ok(run.progress().step as f64 / run.progress().total_steps as f64)
    }

    /// Frees the run, and gives its model's file.
    pub fn finish(&mut self) -> Result<Vec<u8>, JsError> {
        let (model, ..) = self.training.take().ok_or_else(not_begun)?;
        Ok(model.save()?)
    }

    /// Scores a model on the test drawings.
    pub fn test(&self, project: &str, file: &JsBytes) -> Result<Ts<ProjectScores>, JsError> {
        Ok(Project::load(project.as_bytes())?.test(&model_in(file)?)?.into_ts()?)
    }

    /// A model's error on the test drawings, distorted.
    #[wasm_bindgen(js_name = distortedError)]
    pub fn distorted_error(&self, project: &str, file: &JsBytes, distortion: Ts<Distortion>) -> Result<f64, JsError> {
        let test = Examples::to_test(&read_file(project.as_bytes())?)?.images()?;
        Ok(model_in(file)?.evaluate(&distorted(&test, &distortion.to_rust()?)?)?.error)
    }

    /// A copy of a model that has also trained on the drawings, distorted by up to this much.
    pub fn fix(
        &self,
        project: &str,
        file: &JsBytes,
        distortion: Ts<Distortion>,
        switches: Ts<Switches>,
    ) -> Result<Vec<u8>, JsError> {
        let (_, images, _) = plan(&Examples::to_learn(&read_file(project.as_bytes())?)?, switches)?;
        Ok(fix(&model_in(file)?, &distortion.to_rust()?, &images)?.save()?)
    }

    /// Trains a new model on the drawings that `experiment` leaves, and scores it.
    pub fn experiment(
        &self,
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
}

fn not_begun() -> JsError {
    JsError::new("No run has begun")
}
