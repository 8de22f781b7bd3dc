//! `goodness table`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use goodness::preset::Preset;
use goodness::{Dataset, Model, Precision, Recipe};
use serde::{Deserialize, Serialize};

use crate::console::say;
use crate::destination::{Destination, numbered};
use crate::timed_run::{TimedRun, Watch, checksum};
use crate::train::image_presets;
use crate::{Report, files, interruption};

/// Rows this large take hours with the paper's recipe, so they may stop once they reach the paper's figure.
const MAY_STOP_EARLY: usize = 8000;

#[derive(clap::Args)]
pub struct PaperTable {
    /// A folder of MNIST's four IDX files, plain or gzipped
    data: PathBuf,
    /// Run only this recipe's rows [default: both]
    #[arg(long)]
    recipe: Option<Recipe>,
    /// Run only the rows with this many outputs; may be repeated
    #[arg(long, value_name = "COUNT")]
    outputs: Vec<usize>,
    /// Where the rows' models, checkpoints and results are kept [default: paper-table, or for other data the next free name]
    #[arg(long, short, value_name = "FOLDER")]
    out: Option<PathBuf>,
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

impl PaperTable {
    pub fn run(&self) -> Result<Report> {
        let (data, test) = (files::read_idx(&self.data, "train")?, files::read_idx(&self.data, "t10k")?);
        let wanted = |Preset { model, paper_error, .. }: &Preset| {
            paper_error.is_some()
                && (self.recipe.is_none() || self.recipe == model.recipe)
                && (self.outputs.is_empty() || model.outputs.is_some_and(|outputs| self.outputs.contains(&outputs)))
        };
        let presets: Vec<Preset> = image_presets().into_iter().filter(wanted).collect();
        ensure!(!presets.is_empty(), "the table's rows have 125, 500, 2000 or 8000 outputs");
        let folder = self.folder_for(&data, &test)?;
        interruption::catch();
        let rows = presets.iter().map(|preset| row(&folder, preset, &data, &test)).collect::<Result<Vec<_>>>()?;

        let mut text =
            "| preset | paper | ours | epochs | seconds | CPU seconds |\n| --- | --- | --- | --- | --- | --- |"
                .to_string();
        for Row { preset, paper_error, error, epochs, seconds, cpu_seconds } in &rows {
            let (paper, ours) = (100.0 * paper_error, 100.0 * error);
            text += &format!("\n| {preset} | {paper:.1}% | {ours:.2}% | {epochs} | {seconds:.1} | {cpu_seconds:.1} |");
        }
        Ok(Report { json: serde_json::to_value(rows)?, text })
    }

    /// A folder holds the rows of one data set only.
    fn folder_for(&self, data: &Dataset, test: &Dataset) -> Result<PathBuf> {
        if let Some(folder) = &self.out {
            let name = folder.display();
            ensure!(adopt(folder, data, test)?, "{name} holds rows for other data; give another --out");
            return Ok(folder.clone());
        }
        for folder in numbered("paper-table").map(PathBuf::from) {
            if adopt(&folder, data, test)? {
                say(format!("The rows for this data are kept in {}.", folder.display()));
                return Ok(folder);
            }
        }
        bail!("there is no free name for the table's folder; give --out")
    }
}

/// Marks `folder` as this data's. Gives false if it is another's.
fn adopt(folder: &Path, data: &Dataset, test: &Dataset) -> Result<bool> {
    let (mark_file, mark) = (folder.join("data-checksums.txt"), format!("{} {}\n", checksum(data), checksum(test)));
    if mark_file.exists() {
        return Ok(files::read(&mark_file)? == mark.as_bytes());
    }
    // With no mark to go by, each finished row has to earn its result again.
    for preset in image_presets() {
        let (model_file, result_file) = files_of(folder, &preset);
        if result_file.exists() {
            let scored = files::read_model(&model_file).ok().and_then(|model| model.evaluate(test).ok());
            if scored.map(|found| found.error as f32) != Some(read_row(&result_file)?.error as f32) {
                return Ok(false);
            }
        }
    }
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    files::write_atomically(&mark_file, mark.as_bytes())?;
    Ok(true)
}

/// Where a row's model and its result are kept.
fn files_of(folder: &Path, preset: &Preset) -> (PathBuf, PathBuf) {
    let name = folder.join(&preset.name);
    (name.with_extension("safetensors"), name.with_extension("json"))
}

fn read_row(path: &Path) -> Result<Row> {
    serde_json::from_slice(&files::read(path)?).with_context(|| path.display().to_string())
}

/// Reads a finished row, goes on with an unfinished one, or starts it.
fn row(folder: &Path, preset: &Preset, data: &Dataset, test: &Dataset) -> Result<Row> {
    let (model_file, result_file) = files_of(folder, preset);
    if result_file.exists() {
        return read_row(&result_file);
    }
    say(&preset.name);
    let destination = Destination::claim(&model_file)?;
    let mut timed = if destination.checkpoint.exists() {
        TimedRun::resume(&destination.checkpoint, data)?
    } else {
        TimedRun::start(Model::new(&preset.model)?, data, &preset.fit)?
    };
    destination.reserve(&timed.model, Precision::F32)?;
    let (config, paper_error) = (timed.model.config(), preset.paper_error.unwrap_or_default());
    let may_stop = config.recipe == Recipe::Paper && config.outputs >= MAY_STOP_EARLY;
    let watch = Watch { eval_every: 1, stop_at: may_stop.then_some(100.0 * paper_error) };
    let error = timed.finish(test, watch, &destination)?;

    let (epochs, seconds, cpu_seconds) = (timed.run.progress().epoch, timed.log.seconds, timed.log.cpu_seconds);
    let row = Row { preset: preset.name.clone(), paper_error, error, epochs, seconds, cpu_seconds };
    destination.save(&timed.model, Precision::F32)?;
    files::write_atomically(&result_file, &serde_json::to_vec(&row)?)?;
    destination.remove_checkpoint()?;
    Ok(row)
}
