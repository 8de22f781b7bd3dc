//! Learning from tables, for JavaScript. Reading them is in `table-wasm/`.

use js_sys::{Array, Object, Reflect};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert;
use super::model::JsModel;
use crate::table::{
    Answers, Bar, ColumnChoice, Encoding, Group, Kind, Question, Role, Roles, Samples, Score, Study, Table, TableUses,
    Usage,
};
use crate::{Error, FitOptions, LearnerKind, Model, ModelOptions, Task};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "Partial<Omit<ModelOptions, 'inputs' | 'classes'>> & { target?: string; epochs?: number }"
    )]
    pub type JsTableOptions;

    #[wasm_bindgen(typescript_type = "{ target?: string; task?: Task }")]
    pub type JsQuestion;
}

/// The options of `fitTable` that are not a model's.
#[derive(Deserialize)]
struct Asked {
    #[serde(default)]
    target: Option<String>,
    #[serde(default)]
    task: Option<Task>,
    #[serde(default)]
    learner: Option<LearnerKind>,
    #[serde(default)]
    epochs: Option<u32>,
}

/// How far the score falls when a column is shuffled.
#[derive(Serialize, Tsify)]
pub struct Importance {
    column: String,
    fall: f64,
}

fn checked(table: &Ts<Table>) -> Result<Table, JsError> {
    let table = table.to_rust().map_err(|_| Error::invalid("table", "what readTable returns", "something else"))?;
    table.check()?;
    Ok(table)
}

fn asked(table: &Table, question: &JsValue) -> Result<Question, JsError> {
    let Asked { target, task, .. } = convert::options(question)?;
    Ok(Question::new(table, target.as_deref(), task)?)
}

/// Trains a model to predict the column `target` from all others that are in use. It is Forward-Forward for classes
/// and an MLP for a number, unless `learner` says otherwise.
#[wasm_bindgen(js_name = fitTable)]
pub fn fit_table(table: Ts<Table>, options: Option<JsTableOptions>) -> Result<JsModel, JsError> {
    let table = checked(&table)?;
    let given: JsValue = options.map_or_else(|| Object::new().into(), Into::into);
    let Asked { target, task, learner, epochs } = convert::options(&given)?;
    let question = Question::new(&table, target.as_deref(), task)?;
    let learner = learner.unwrap_or(match question.task {
        Task::Classification => LearnerKind::ForwardForward,
        Task::Regression => LearnerKind::Mlp,
    });
    // What is left, on top of stand-ins for what the table decides, is a model's options.
    let rest = Object::assign(&Object::new(), given.unchecked_ref());
    for own in ["target", "epochs", "learner"] {
        Reflect::delete_property(&rest, &own.into()).ok();
    }
    let stand_ins = serde_wasm_bindgen::to_value(&ModelOptions::new(learner, 1, 2))?;
    let mut options: ModelOptions = convert::options(&Object::assign(stand_ins.unchecked_ref(), &rest))?;
    options.seed = options.seed.or_else(|| getrandom::u32().ok());

    let (mut model, dataset, usual) = Model::for_table(&table, &question, &options)?;
    model.fit(&dataset, &FitOptions { epochs, ..FitOptions::default() }.or(&usual))?;
    Ok(JsModel(model))
}

/// The rows to train on, and a random `share` of each class to test on.
#[wasm_bindgen(js_name = splitTable, unchecked_return_type = "[train: Table, test: Table]")]
pub fn split_table(table: Ts<Table>, question: &JsQuestion, share: f64, seed: u32) -> Result<Vec<Ts<Table>>, JsError> {
    let table = checked(&table)?;
    let (train, test) = table.split(&asked(&table, question)?, share, seed)?;
    convert::to_js(&[train, test])
}

/// A study's split as raw rows, for a caller that trains step by step.
#[wasm_bindgen(js_name = studySamples)]
pub fn study_samples(study: Ts<Study>) -> Result<Ts<Samples>, JsError> {
    Ok(study.to_rust()?.samples()?.into_ts()?)
}

/// How a saved model does in each group of a `column`. With no column, how much it needs each of its inputs.
#[wasm_bindgen(js_name = studyBars)]
pub fn study_bars(study: Ts<Study>, model_file: &[u8], column: Option<String>) -> Result<Vec<Ts<Bar>>, JsError> {
    let (study, model) = (study.to_rust()?, Model::load(model_file)?);
    convert::to_js(&match column {
        Some(column) => study.groups(&model, &column)?,
        None => study.importance(&model)?,
    })
}

/// The ways in which a table's columns can be used.
#[wasm_bindgen(js_name = tableUses)]
pub fn table_uses(table: Ts<Table>) -> Result<Ts<TableUses>, JsError> {
    Ok(TableUses::new(&checked(&table)?).into_ts()?)
}

/// Each column's kind and the target, with these choices made.
#[wasm_bindgen(js_name = tableUsage)]
pub fn table_usage(
    uses: Ts<TableUses>,
    roles: Option<Ts<Roles>>,
    kinds: Option<Vec<Ts<Kind>>>,
) -> Result<Ts<Usage>, JsError> {
    let kinds = kinds.as_deref().map(convert::from_js).transpose()?;
    Ok(uses.to_rust()?.usage(convert::optional(roles)?, kinds.as_deref()).into_ts()?)
}

/// The target, and the two of the `inputs` that the map plots.
#[wasm_bindgen(js_name = tableRoles)]
pub fn table_roles(
    uses: Ts<TableUses>,
    usage: Ts<Usage>,
    inputs: &[usize],
    wanted: Option<Ts<Roles>>,
) -> Result<Ts<Roles>, JsError> {
    Ok(uses.to_rust()?.roles(&usage.to_rust()?, inputs, convert::optional(wanted)?).into_ts()?)
}

/// The choice that results when a `column` is given a `role`.
#[wasm_bindgen(js_name = withRole)]
pub fn with_role(
    uses: Ts<TableUses>,
    now: Ts<ColumnChoice>,
    role: Ts<Role>,
    column: usize,
) -> Result<Ts<ColumnChoice>, JsError> {
    Ok(uses.to_rust()?.with_role(now.to_rust()?, role.to_rust()?, column).into_ts()?)
}

/// A date or a time, written in a column's `dateFormat`.
#[wasm_bindgen(js_name = dateText)]
pub fn date_text(value: f64, format: &str) -> String {
    crate::table::date_text(value, format)
}

#[wasm_bindgen(js_class = Model)]
impl JsModel {
    /// How a table's columns become this model's inputs, if it learnt from one.
    #[wasm_bindgen(getter)]
    pub fn encoding(&self) -> Result<Option<Ts<Encoding>>, JsError> {
        Ok(self.0.encoding().map(Ts::from_rust).transpose()?)
    }

    /// A class name or a number for every row. Columns are matched by name.
    #[wasm_bindgen(js_name = predictTable, unchecked_return_type = "string[] | number[]")]
    pub fn predict_table(&self, table: Ts<Table>) -> Result<Array, JsError> {
        Ok(match self.0.predict_table(&checked(&table)?)? {
            Answers::Classes(names) => names.into_iter().map(JsValue::from).collect(),
            Answers::Numbers(numbers) => numbers.into_iter().map(JsValue::from).collect(),
        })
    }

    /// For each raw row, as `encoding` lays it out: the position of its class, or its number.
    #[wasm_bindgen(js_name = answerRaw)]
    pub fn answer_raw(&self, rows: &[f64]) -> Result<Vec<f64>, JsError> {
        Ok(self.0.answer_raw(rows)?)
    }

    /// The score on the rows that have a target.
    #[wasm_bindgen(js_name = scoreTable)]
    pub fn score_table(&self, table: Ts<Table>) -> Result<Ts<Score>, JsError> {
        Ok(self.0.score_table(&checked(&table)?)?.into_ts()?)
    }

    /// For each input column, how far the score on this table falls when the column is shuffled.
    pub fn importance(&self, table: Ts<Table>) -> Result<Vec<Ts<Importance>>, JsError> {
        let falls = self.0.importance(&checked(&table)?)?.into_iter().map(|(column, fall)| Importance { column, fall });
        convert::to_js(&falls.collect::<Vec<_>>())
    }

    /// The score for each category of a column, or for each quarter of its numbers.
    #[wasm_bindgen(js_name = groupScores)]
    pub fn group_scores(&self, table: Ts<Table>, column: &str) -> Result<Vec<Ts<Group>>, JsError> {
        convert::to_js(&self.0.group_scores(&checked(&table)?, column)?)
    }
}
