//! `goodness eval`

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::json;

use crate::{Report, files};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("samples").required(true))]
pub struct Eval {
    /// A folder with t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte, plain or gzipped
    #[arg(group = "samples")]
    data: Option<PathBuf>,
    /// Score on a file of pen strokes instead
    #[arg(long, value_name = "FILE", group = "samples")]
    strokes: Option<PathBuf>,
    /// A model file or checkpoint, from this trainer or from the page
    #[arg(long, short, value_name = "FILE")]
    model: PathBuf,
}

impl Eval {
    pub fn run(&self) -> Result<Report> {
        let model = files::read_model(&self.model)?;
        let dataset = match &self.strokes {
            Some(strokes) => files::read_strokes(strokes, 1)?,
            None => files::read_idx(&self.data.clone().unwrap_or_default(), "t10k")?,
        };
        let found = model.evaluate(&dataset).context("the model does not fit this data")?;
        let (rows, error) = (dataset.rows(), found.error);
        let confusion: Vec<_> = found.confusion.chunks(model.config().classes).collect();
        Ok(Report {
            json: json!({ "error": error, "rows": rows, "confusion": confusion, "settings": model.config() }),
            text: format!("{:.2}% error: {:.0} of {rows} misread", 100.0 * error, error * rows as f64),
        })
    }
}
