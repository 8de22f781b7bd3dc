//! `goodness eval`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use goodness::data::strokes;
use goodness::reading::read_strokes;
use goodness::table::{ReadOptions, Score};
use goodness::{Dataset, Model, NO_CLASS, Task, digits, symbols};
use rayon::prelude::*;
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
            (None, Some(path)) if !model.class_names().is_empty() => on_named_drawings(&model, path),
            (None, Some(path)) if model.config().classes == digits::CLASSES => on_strokes(&model, path),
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

/// Reads each drawing as the pad would. A digit that is read as "?", or as two digits, counts as misread.
fn on_strokes(model: &Model, path: &Path) -> Result<Report> {
    let drawings = strokes::read_file(&files::read(path)?).with_context(|| path.display().to_string())?;
    let readings = drawings.par_iter().map(|drawing| read_strokes(model, &drawing.strokes));
    let readings = readings.collect::<goodness::Result<Vec<_>>>()?;

    let (mut rows, mut misread, mut confusion) = (0, 0, [[0; 10]; 10]);
    for (drawing, reading) in drawings.iter().zip(readings).filter(|(_, reading)| !reading.marks.is_empty()) {
        let digits: Vec<Option<u8>> = reading.marks.iter().map(|mark| mark.digit).collect();
        let is_right = match (drawing.label, &digits[..]) {
            (NO_CLASS, _) => digits.contains(&None),
            (label, &[Some(digit)]) => {
                confusion[usize::from(label)][usize::from(digit)] += 1;
                digit == label
            }
            _ => false,
        };
        rows += 1;
        misread += u32::from(!is_right);
    }
    ensure!(rows > 0, "every drawing in {} is blank", path.display());
    let error = f64::from(misread) / f64::from(rows);
    Ok(Report {
        json: json!({ "error": error, "rows": rows, "confusion": confusion, "settings": model.config() }),
        text: format!("{:.2}% error: {misread} of {rows} misread", 100.0 * error),
    })
}

fn on_named_drawings(model: &Model, path: &Path) -> Result<Report> {
    let drawings = symbols::read_file(&files::read(path)?).with_context(|| path.display().to_string())?;
    let mut misread = 0;
    for drawing in &drawings {
        misread += u32::from(symbols::classify(model, &drawing.strokes)? != Some(&drawing.label));
    }
    let (rows, error) = (drawings.len(), f64::from(misread) / drawings.len() as f64);
    Ok(Report {
        json: json!({ "error": error, "rows": rows, "settings": model.config() }),
        text: format!("{:.2}% error: {misread} of {rows} misread", 100.0 * error),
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
