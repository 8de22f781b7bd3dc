//! `goodness predict`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use goodness::Model;
use goodness::table::{Answers, ReadOptions};
use serde_json::{Value, json};

use crate::{Report, files};

#[derive(clap::Args)]
pub struct Predict {
    /// A table
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A model file, from this trainer or from the page
    #[arg(long, short, value_name = "FILE")]
    model: PathBuf,
    #[command(flatten, next_help_heading = "Reading a table")]
    read: ReadOptions,
}

impl Predict {
    pub fn run(&self) -> Result<Report> {
        let model = files::read_model(&self.model)?;
        let encoding = model.encoding().context("this model did not learn from a table")?;
        ensure!(self.files.len() == 1, "this model answers a table's rows; give one table at a time");
        self.answer_rows(&model, &encoding.target.name)
    }

    /// CSV of each row's number in the file, and its answer.
    fn answer_rows(&self, model: &Model, target: &str) -> Result<Report> {
        let table = files::read_table(&self.files[0], &self.read)?;
        let (answers, cells): (Value, Vec<String>) = match model.predict_table(&table)? {
            Answers::Classes(names) => (json!(names), names.iter().map(|name| as_text(name)).collect()),
            Answers::Numbers(numbers) => (json!(numbers), numbers.iter().map(|&number| spell(number)).collect()),
        };
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(["row", &as_text(if target.is_empty() { "answer" } else { target })])?;
        for (line, cell) in table.lines.iter().zip(cells) {
            csv.write_record([line.to_string(), cell])?;
        }
        Ok(Report {
            json: json!({ "target": target, "rows": table.lines, "answers": answers, "notes": table.notes }),
            text: String::from_utf8(csv.into_inner()?)?.trim_end_matches('\n').into(),
        })
    }
}

/// Marks text that a spreadsheet would run as a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    if is_formula && !cell.parse().is_ok_and(f64::is_finite) { format!("'{cell}") } else { cell.into() }
}

/// With the seven digits that a model's 32-bit sums can justify.
fn spell(number: f64) -> String {
    format!("{number:.6e}").parse().unwrap_or(number).to_string()
}
