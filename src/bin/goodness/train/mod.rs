//! `goodness train`

mod drawings;
mod images;
mod options;
mod table;
mod validation;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use goodness::Precision;

use self::options::Options;
pub use self::options::image_presets;
use self::table::TableOptions;
use crate::timed_run::Watch;
use crate::{Report, files};

#[derive(clap::Args)]
pub struct Train {
    /// A folder of the four IDX files under MNIST's usual names, plain or gzipped; a table; or a stroke file
    data: PathBuf,
    /// Where to save the model [default: model.safetensors, or the next free name]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Save weights as 16-bit floats, in half the space
    #[arg(long)]
    f16: bool,
    /// Go on with an interrupted run, from the checkpoint beside --out
    #[arg(long)]
    resume: bool,
    /// Also train on a file of pen strokes; may be repeated
    #[arg(long, value_name = "FILE")]
    strokes: Vec<PathBuf>,
    /// Images to make of each drawing, with varied pens
    #[arg(long, value_name = "COUNT", default_value_t = 4)]
    stroke_copies: usize,
    /// Hold out the last so many training images and score on them, leaving the test set unseen
    #[arg(long, value_name = "COUNT")]
    validation: Option<usize>,
    #[command(flatten)]
    watch: Watch,
    #[command(flatten)]
    options: Options,
    #[command(flatten, next_help_heading = "A table")]
    table: TableOptions,
}

impl Train {
    pub fn run(&self) -> Result<Report> {
        let is_table = self.data.exists() && !self.data.is_dir();
        // Every line of a stroke file is a JSON object, and no table begins like one.
        if is_table && self.table == TableOptions::default() {
            let file = files::read(&self.data)?;
            if file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&file).trim_ascii_start().starts_with(b"{") {
                return self.run_on_drawings(&file);
            }
        }
        if is_table || self.table != TableOptions::default() {
            ensure!(!self.data.is_dir(), "{} is a folder, and these options are for a table", self.data.display());
            return self.run_on_table();
        }
        self.run_on_images()
    }

    fn precision(&self) -> Precision {
        if self.f16 { Precision::F16 } else { Precision::F32 }
    }
}
