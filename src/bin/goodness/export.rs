//! `goodness export`

use std::path::PathBuf;

use anyhow::Result;
use goodness::export::{c_header, footprint, python_script};
use serde_json::json;

use crate::{Report, files};

#[derive(clap::Args)]
pub struct Export {
    language: Language,
    /// A model file or checkpoint, from this trainer or from the page
    #[arg(long, short, value_name = "FILE")]
    model: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    /// A script that needs only NumPy, and for pictures Pillow
    Python,
    /// A header for a microcontroller
    C,
}

impl Export {
    pub fn run(&self) -> Result<Report> {
        let model = files::read_model(&self.model)?;
        let name = self.model.file_stem().unwrap_or_default().to_string_lossy();
        let (code, footprint) = match self.language {
            Language::Python => (python_script(&model, &name)?, None),
            Language::C => (c_header(&model, &name)?, Some(footprint(&model))),
        };
        Ok(Report { json: json!({ "code": code, "footprint": footprint }), text: code.trim_end().into() })
    }
}
