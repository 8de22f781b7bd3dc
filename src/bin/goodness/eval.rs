//! `goodness eval`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use goodness::table::{ReadOptions, Score};
use goodness::{Dataset, Model, Task};
use serde_json::json;

use crate::{Report, files};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("samples").required(true))]
pub struct Eval {
    /// A folder with t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte, plain or gzipped; or a table
    #[arg(group = "samples")]
    data: Option<PathBuf>,
    /// Score on a file of pen strokes instead
    #[arg(long, value_name = "FILE", group = "samples")]
    strokes: Option<PathBuf>,
    /// A model file or checkpoint, from this trainer or from the page
    #[arg(long, short, value_name = "FILE")]
    model: PathBuf,
    #[command(flatten, next_help_heading = "Reading a table")]
    read: ReadOptions,
}

impl Eval {
    pub fn run(&self) -> Result<Report> {
        let model = files::read_model(&self.model)?;
        match (&self.data, &self.strokes) {
            (Some(path), _) if path.is_file() => on_table(&model, path, &self.read),
            (Some(folder), _) => on_images(&model, &files::read_idx(folder, "t10k")?),
            (None, Some(path)) => on_images(&model, &files::read_strokes(path, 1)?),
            (None, None) => bail!("there is nothing to score on"),
        }
    }
}

fn on_images(model: &Model, images: &Dataset) -> Result<Report> {
    let found = model.evaluate(images).context("the model does not fit this data")?;
    let (rows, error) = (images.rows(), found.error);
    let confusion: Vec<_> = found.confusion.chunks(model.config().classes).collect();
    Ok(Report {
        json: json!({ "error": error, "rows": rows, "confusion": confusion, "settings": model.config() }),
        text: format!("{:.2}% error: {:.0} of {rows} misread", 100.0 * error, error * rows as f64),
    })
}

fn on_table(model: &Model, path: &Path, options: &ReadOptions) -> Result<Report> {
    ensure!(model.encoding().is_some(), "this model did not learn from a table; give a folder of images, or --strokes");
    let found = model.score_table(&files::read_table(path, options)?)?;
    let Score { rows, score, baseline, error } = found;
    Ok(Report {
        json: json!({ "score": score, "error": error, "baseline": baseline, "rows": rows, "settings": model.config() }),
        text: describe(&found, model.config().task),
    })
}

/// A score beside what no learning at all would give.
pub fn describe(&Score { rows, score, baseline, error }: &Score, task: Task) -> String {
    match task {
        Task::Classification => format!(
            "{:.1}% of {rows} rows right. Always answering the commonest class gives {:.1}%.",
            100.0 * score,
            100.0 * baseline
        ),
        Task::Regression => {
            let error = format!("{error:.2e}").parse().unwrap_or(error);
            format!("R² {score:.3} on {rows} rows, with a mean error of {error}. Always answering the mean gives R² 0.")
        }
    }
}
