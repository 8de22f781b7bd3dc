//! The native trainer: a thin command on the same core as the page.
#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a closed pipe; see `console`")]

mod console;
mod destination;
mod eval;
mod export;
mod files;
mod interruption;
mod paper_table;
mod predict;
mod timed_run;
mod train;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Trains and scores Forward-Forward perceptrons, and their rivals, on images like MNIST's and on tables.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    /// Threads to use; the weights come out the same for any number [default: all cores]
    #[arg(long, global = true, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

const EXAMPLES: &str = "Examples:
  goodness train mnist --preset accurate --out digits.safetensors
  goodness train mnist --outputs 500 --epochs 20 --augment warp --validation 10000
  goodness eval mnist --model digits.safetensors
  goodness predict photo.jpg --model digits.safetensors
  goodness train penguins.csv --target species
  goodness export python --model digits.safetensors > digits.py
  goodness table mnist --recipe fast";

#[derive(Subcommand)]
enum Command {
    /// Train a model and save it
    Train(Box<train::Train>),
    /// Score a saved model
    Eval(eval::Eval),
    /// Answer a table's rows, or read pictures and pen strokes
    Predict(predict::Predict),
    /// Print a saved model as Python or C
    Export(export::Export),
    /// Run the eight rows of the paper's MNIST table; run it again to go on after Ctrl-C
    Table(paper_table::PaperTable),
    /// List the presets
    Presets,
}

/// A command's result, for programs and for people.
struct Report {
    json: serde_json::Value,
    text: String,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let print = |report: Report| console::print(if arguments.json { report.json.to_string() } else { report.text });
    match run(&arguments).and_then(print) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::say(format!("goodness: {error:#}"));
            // 130 is how shells report Ctrl-C.
            ExitCode::from(if error.is::<interruption::Interrupted>() { 130 } else { 1 })
        }
    }
}

fn run(arguments: &Arguments) -> Result<Report> {
    rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.map_or(0, usize::from)).build_global()?;
    match &arguments.command {
        Command::Train(train) => train.run(),
        Command::Eval(eval) => eval.run(),
        Command::Predict(predict) => predict.run(),
        Command::Export(export) => export.run(),
        Command::Table(table) => table.run(),
        Command::Presets => list_presets(),
    }
}

fn list_presets() -> Result<Report> {
    let presets = train::image_presets();
    let mut lines = Vec::new();
    for preset in &presets {
        let config = goodness::Config::new(&preset.model)?;
        let (learner, augment) = (serde_json::to_value(config.learner)?, serde_json::to_value(preset.fit.augment)?);
        let (size, epochs) = (format!("{} × {}", config.depth, config.outputs), preset.fit.epochs.unwrap_or_default());
        let line = format!(
            "{:<18} {:<18} {size:>8} outputs {epochs:>4} epochs  augment {augment}",
            preset.name,
            learner.to_string()
        );
        lines.push(line.replace('"', ""));
    }
    Ok(Report { json: serde_json::to_value(presets)?, text: lines.join("\n") })
}
