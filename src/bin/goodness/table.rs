//! `goodness table`

use std::path::PathBuf;

use anyhow::{Context, Result};
use goodness::preset::Preset;
use goodness::{Dataset, Model, Precision, Recipe};
use serde::{Deserialize, Serialize};

use crate::session::{Session, Watch};
use crate::train::{checkpoint_of, image_presets, save};
use crate::{Report, files};

/// Rows this large take hours with the paper's recipe, so they may stop once they reach the paper's figure.
const MAY_STOP_EARLY: usize = 8000;

#[derive(clap::Args)]
pub struct Table {
    /// A folder of MNIST's four IDX files, plain or gzipped
    data: PathBuf,
    /// Run only this recipe's rows [default: both]
    #[arg(long)]
    recipe: Option<Recipe>,
    /// Run only the rows with this many outputs; may be repeated
    #[arg(long, value_name = "COUNT")]
    outputs: Vec<usize>,
    /// Where the rows' models, checkpoints and results are kept
    #[arg(long, short, value_name = "FOLDER", default_value = "paper-table")]
    out: PathBuf,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    preset: String,
    paper_error: f64,
    error: f64,
    epochs: f64,
    seconds: f64,
    cpu_seconds: f64,
}

impl Table {
    pub fn run(&self) -> Result<Report> {
        let (data, test) = (files::read_idx(&self.data, "train")?, files::read_idx(&self.data, "t10k")?);
        std::fs::create_dir_all(&self.out).with_context(|| format!("cannot make the folder {}", self.out.display()))?;
        let wanted = |Preset { model, paper_error, .. }: &Preset| {
            paper_error.is_some()
                && (self.recipe.is_none() || self.recipe == model.recipe)
                && (self.outputs.is_empty() || model.outputs.is_some_and(|outputs| self.outputs.contains(&outputs)))
        };
        let presets = image_presets().into_iter().filter(wanted);
        let rows = presets.map(|preset| self.row(&preset, &data, &test)).collect::<Result<Vec<_>>>()?;
        anyhow::ensure!(!rows.is_empty(), "the table's rows have 125, 500, 2000 or 8000 outputs");

        let mut text =
            "| preset | paper | ours | epochs | seconds | CPU seconds |\n| --- | --- | --- | --- | --- | --- |"
                .to_string();
        for Row { preset, paper_error, error, epochs, seconds, cpu_seconds } in &rows {
            let (paper, ours) = (100.0 * paper_error, 100.0 * error);
            text += &format!("\n| {preset} | {paper:.1}% | {ours:.2}% | {epochs} | {seconds:.1} | {cpu_seconds:.1} |");
        }
        Ok(Report { json: serde_json::to_value(rows)?, text })
    }

    /// Reads a finished row, goes on with an unfinished one, or starts it.
    fn row(&self, preset: &Preset, data: &Dataset, test: &Dataset) -> Result<Row> {
        let model_file = self.out.join(&preset.name).with_extension("safetensors");
        let (result_file, checkpoint) = (model_file.with_extension("json"), checkpoint_of(&model_file));
        if result_file.exists() {
            return serde_json::from_slice(&files::read(&result_file)?)
                .with_context(|| result_file.display().to_string());
        }
        eprintln!("{}", preset.name);
        let mut session = if checkpoint.exists() {
            Session::resume(&checkpoint, data)?
        } else {
            Session::start(Model::new(&preset.model)?, data, &preset.fit)?
        };
        let (config, paper_error) = (session.model.config(), preset.paper_error.unwrap_or_default());
        let may_stop = config.recipe == Recipe::Paper && config.outputs >= MAY_STOP_EARLY;
        let watch = Watch { eval_every: 1, stop_at: may_stop.then_some(100.0 * paper_error) };
        let error = session.finish(test, watch, &checkpoint)?;

        let (epochs, log) = (session.run.progress().epoch, &session.log);
        let (seconds, cpu_seconds) = (log.seconds, log.cpu_seconds);
        let row = Row { preset: preset.name.clone(), paper_error, error, epochs, seconds, cpu_seconds };
        files::write_atomically(&result_file, &serde_json::to_vec(&row)?)?;
        save(&session.model, Precision::F32, &model_file)?;
        Ok(row)
    }
}
