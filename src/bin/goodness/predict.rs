//! `goodness predict`

use std::io::Cursor;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use goodness::data::PIXELS;
use goodness::data::picture::{MAX_PIXELS, find_drawings};
use goodness::data::strokes::Stroke;
use goodness::reading::{Reading, read_picture, read_strokes};
use goodness::table::{Answers, ReadOptions};
use goodness::{Model, symbols};
use image::{DynamicImage, ImageDecoder, ImageReader};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Report, files};

#[derive(clap::Args)]
pub struct Predict {
    /// A table; or for a digit model, pictures (PNG, JPEG, BMP) and stroke files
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
        if let Some(encoding) = model.encoding() {
            ensure!(self.files.len() == 1, "this model answers a table's rows; give one table at a time");
            return self.answer_rows(&model, &encoding.target.name);
        }
        ensure!(model.config().inputs == PIXELS, "this model names no columns, and does not read images");
        let (mut lines, mut found) = (Vec::new(), Vec::new());
        for path in &self.files {
            let name = path.display().to_string();
            for (text, marks) in read_ink(&model, &files::read(path)?).context(name.clone())? {
                found.push(json!({ "file": name, "text": text, "marks": marks }));
                lines.push(text);
            }
        }
        Ok(Report { json: found.into(), text: lines.join("\n") })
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

/// What a picture says, or each drawing in a stroke file, and where its digits are.
fn read_ink(model: &Model, file: &[u8]) -> Result<Vec<(String, Vec<Value>)>> {
    /// Its label, if it has one, plays no part.
    #[derive(Deserialize)]
    struct Unlabelled {
        strokes: Vec<Stroke>,
    }

    // A model with named classes learnt whole drawings, which are prepared in another way than digits.
    let has_names = !model.class_names().is_empty();
    let read = |strokes: &[Stroke]| match has_names {
        true => Ok((symbols::classify(model, strokes)?.unwrap_or_default().into(), Vec::new())),
        false => anyhow::Ok(describe(&read_strokes(model, strokes)?)),
    };
    let text = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    if text.trim_ascii_start().starts_with(b"{") {
        let drawings = serde_json::Deserializer::from_slice(text).into_iter::<Unlabelled>();
        return drawings.map(|drawing| read(&drawing?.strokes)).collect();
    }
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    let mut decoder = reader.into_decoder().context("it is not a PNG, JPEG or BMP picture, or a stroke file")?;
    let (orientation, (width, height)) = (decoder.orientation()?, decoder.dimensions());
    ensure!(u64::from(width) * u64::from(height) <= MAX_PIXELS as u64, "it has over {MAX_PIXELS} pixels");
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    let rgba = picture.into_rgba8();
    let (width, height) = (rgba.width() as usize, rgba.height() as usize);
    if has_names {
        return Ok(vec![read(&find_drawings(&rgba, width, height, true)?.concat().concat())?]);
    }
    Ok(vec![describe(&read_picture(model, &rgba, width, height)?)])
}

fn describe(reading: &Reading) -> (String, Vec<Value>) {
    let marks = reading.marks.iter().map(|mark| json!({ "digit": mark.digit, "bounds": mark.bounds }));
    (reading.text(), marks.collect())
}
