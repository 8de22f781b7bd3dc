//! `goodness train` on a table.

use anyhow::{Result, bail, ensure};
use goodness::table::{Kind, Question, ReadOptions, Score, Table};
use goodness::{Dataset, LearnerKind, Model, ModelOptions, Run, Task, random};
use rand::seq::SliceRandom;
use rayon::prelude::*;
use serde_json::json;

use super::Train;
use crate::console::say;
use crate::destination::Destination;
use crate::interruption::{self, Interrupted};
use crate::{Report, eval, files};

const FOLDS: usize = 5;
/// R² needs two rows in a fold.
const LEAST_ROWS: usize = 2 * FOLDS;

#[derive(Default, PartialEq, clap::Args)]
pub struct TableOptions {
    /// The column to predict [default: a guess, which is printed]
    #[arg(long, value_name = "COLUMN")]
    target: Option<String>,
    /// Leave a column out of the inputs; may be repeated
    #[arg(long, value_name = "COLUMN")]
    unused: Vec<String>,
    /// Use a column as numbers; may be repeated
    #[arg(long, value_name = "COLUMN")]
    number: Vec<String>,
    /// Use a column as categories; may be repeated
    #[arg(long, value_name = "COLUMN")]
    category: Vec<String>,
    #[command(flatten)]
    read: ReadOptions,
}

impl Train {
    /// Scores by cross-validation, so that every row is answered by a model that never saw it. The model that is saved
    /// learns from all the rows.
    pub(super) fn run_on_table(&self) -> Result<Report> {
        self.refuse_image_flags("a table")?;
        let (table, question) = self.read_table()?;
        let (model, data, usual_fit) = Model::for_table(&table, &question, &self.model_options(&question))?;
        let mut run = Run::new(&model, &data, &self.options.fit.or(&usual_fit))?;
        interruption::catch();
        let destination = Destination::claim_or_choose(self.out.as_deref())?;
        destination.check_unused()?;
        destination.reserve(&model, self.precision())?;

        let target = &table.columns[question.target].name;
        let inputs: Vec<String> =
            model.encoding().iter().flat_map(|all| &all.columns).map(|one| one.name.clone()).collect();
        let names = table.columns.iter().map(|column| column.name.as_str());
        let unused: Vec<&str> =
            names.filter(|name| name != target && !inputs.iter().any(|input| input == name)).collect();
        say(format!("Learning “{target}” from {} rows of: {}.", table.row_count, inputs.join(", ")));
        if !unused.is_empty() {
            say(format!("Unused: {}.", unused.join(", ")));
        }

        let (scores, finished) = rayon::join(
            || self.cross_validate(&table, &question, model.config().seed),
            || self.finish(model.clone(), &mut run, &data),
        );
        let (scores, model) = (scores?, finished?);
        destination.save(&model, self.precision())?;

        let score = pooled(&scores, model.score_table(&table)?.baseline);
        let verdict = match &score {
            Some(score) => format!(
                "{}\nEach row was answered by a model that had not seen it ({FOLDS}-fold cross-validation).",
                eval::describe(score, question.task)
            ),
            None => format!("There is no score: that takes at least {LEAST_ROWS} rows."),
        };
        let file = destination.path.display().to_string();
        Ok(Report {
            text: format!("{verdict}\nSaved {file}, which learnt from all the rows"),
            json: json!({
                "score": score.map(|all| all.score), "error": score.map(|all| all.error),
                "baseline": score.map(|all| all.baseline), "rows": table.row_count,
                "scoredOn": "cross-validation", "folds": scores, "target": target, "inputs": inputs, "unused": unused,
                "classNames": model.class_names(), "notes": table.notes, "parameters": model.parameter_count(),
                "file": file, "settings": model.config(), "fit": run.options(),
            }),
        })
    }

    pub(super) fn refuse_image_flags(&self, data: &str) -> Result<()> {
        let flags = [
            ("--preset", self.options.preset.is_some()),
            ("--from", self.options.from.is_some()),
            ("--resume", self.resume),
            ("--strokes", !self.strokes.is_empty()),
            ("--validation", self.validation.is_some()),
            ("--stop-at", self.watch.stop_at.is_some()),
            ("--eval-every", self.watch.eval_every != 1),
        ];
        match flags.iter().find(|(_, is_given)| *is_given) {
            Some((flag, _)) => bail!("{flag} is for a folder of images, and {} is {data}", self.data.display()),
            None => Ok(()),
        }
    }

    /// The rows that have a target.
    fn read_table(&self) -> Result<(Table, Question)> {
        let TableOptions { target, unused, number, category, read } = &self.table;
        let mut table = files::read_table(&self.data, read)?;
        for (names, kind) in [(unused, Kind::Unused), (number, Kind::Number), (category, Kind::Category)] {
            for name in names {
                let position = table.find(name)?;
                table.columns[position].kind = kind;
            }
        }
        let question = Question::new(&table, target.as_deref(), self.options.model.task)?;
        Ok((table.split(&question, 0.0, 0)?.0, question))
    }

    fn model_options(&self, question: &Question) -> ModelOptions {
        let needs_mlp = question.task == Task::Regression || self.options.model.hidden.is_some();
        let usual = if needs_mlp { LearnerKind::Mlp } else { LearnerKind::ForwardForward };
        ModelOptions { learner: self.options.learner.unwrap_or(usual), ..self.options.model.clone() }
    }

    /// Each fold's scaling, gaps and categories are worked out from its own training rows.
    fn cross_validate(&self, table: &Table, question: &Question, seed: u32) -> Result<Vec<Score>> {
        if table.row_count < LEAST_ROWS {
            return Ok(Vec::new());
        }
        let mut rows: Vec<usize> = (0..table.row_count).collect();
        rows.shuffle(&mut random::stream(seed, "folds", 0));
        if question.task == Task::Classification {
            // Dealt out in this order, each class is shared evenly among the folds.
            rows.sort_by_key(|&row| table.columns[question.target].codes[row]);
        }
        let score = |fold: usize| {
            let side = |is_test: bool| {
                let places = (0..rows.len()).filter(|place| (place % FOLDS == fold) == is_test);
                table.select(&places.map(|place| rows[place]).collect::<Vec<_>>())
            };
            let (model, data, usual_fit) = Model::for_table(&side(false), question, &self.model_options(question))?;
            let mut run = Run::new(&model, &data, &self.options.fit.or(&usual_fit))?;
            Ok(self.finish(model, &mut run, &data)?.score_table(&side(true))?)
        };
        (0..FOLDS).into_par_iter().map(score).collect()
    }

    /// The trained model, as its file would hold it.
    pub(super) fn finish(&self, mut model: Model, run: &mut Run, data: &Dataset) -> Result<Model> {
        while !run.progress().done {
            ensure!(!interruption::is_asked(), Interrupted("only a run on images keeps a checkpoint".into()));
            run.advance(&mut model, data, 100)?;
        }
        Ok(Model::load(&model.save_as(self.precision())?)?)
    }
}

/// The folds' mean, each by its number of rows.
fn pooled(folds: &[Score], baseline: f64) -> Option<Score> {
    let rows: usize = folds.iter().map(|fold| fold.rows).sum();
    let mean =
        |part: fn(&Score) -> f64| folds.iter().map(|fold| part(fold) * fold.rows as f64).sum::<f64>() / rows as f64;
    (rows > 0).then(|| Score { rows, score: mean(|fold| fold.score), baseline, error: mean(|fold| fold.error) })
}
