//! `goodness train`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use goodness::data::PIXELS;
use goodness::preset::{Preset, presets};
use goodness::{Config, Dataset, FitOptions, LearnerKind, Model, ModelOptions, Precision};
use serde_json::json;

use crate::session::{Session, Watch};
use crate::{Report, files};

#[derive(clap::Args)]
pub struct Train {
    /// A folder of the four IDX files under MNIST's usual names, plain or gzipped
    data: PathBuf,
    /// Start from a named set-up (see `goodness presets`); other options override it
    #[arg(long, short, value_name = "NAME")]
    preset: Option<String>,
    /// Where to save the model [default: model.safetensors, or the next free name]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Save weights as 16-bit floats, in half the space
    #[arg(long)]
    f16: bool,
    /// Go on with an interrupted run, from the checkpoint beside --out
    #[arg(long)]
    resume: bool,
    /// Start from this model's weights and settings, such as one saved by the page
    #[arg(long, value_name = "FILE", conflicts_with = "preset")]
    from: Option<PathBuf>,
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
    #[command(flatten, next_help_heading = "The run")]
    fit: FitOptions,
    /// The way to learn [default: forward-forward]
    #[arg(long, value_name = "LEARNER", help_heading = "The model")]
    learner: Option<LearnerKind>,
    #[command(flatten, next_help_heading = "The model")]
    model: ModelOptions,
}

pub fn image_presets() -> Vec<Preset> {
    presets().into_iter().filter(|preset| preset.model.inputs == PIXELS).collect()
}

pub fn checkpoint_of(model_file: &Path) -> PathBuf {
    let name = model_file.to_string_lossy();
    format!("{}.checkpoint.safetensors", name.trim_end_matches(".safetensors")).into()
}

/// Saves a finished model, and only then removes its checkpoint.
pub fn save(model: &Model, precision: Precision, path: &Path) -> Result<()> {
    files::write_atomically(path, &model.save_as(precision)?)?;
    if checkpoint_of(path).exists() {
        std::fs::remove_file(checkpoint_of(path))?;
    }
    Ok(())
}

impl Train {
    pub fn run(&self) -> Result<Report> {
        let out = self.out.clone().unwrap_or_else(free_name);
        let checkpoint = checkpoint_of(&out);
        files::check_writable(&out)?;
        let (data, held_out) = self.read_data()?;
        let mut session = self.open_session(&data, &held_out, &checkpoint)?;
        let mut error = session.finish(&held_out, self.watch, &checkpoint)?;

        save(&session.model, if self.f16 { Precision::F16 } else { Precision::F32 }, &out)?;
        if self.f16 {
            error = Model::load(&files::read(&out)?)?.evaluate(&held_out)?.error;
        }
        let Session { model, run, log, .. } = session;
        let (progress, scored_on) = (run.progress(), if self.validation.is_some() { "validation" } else { "test" });
        let speed = progress.samples as f64 / log.seconds;
        Ok(Report {
            json: json!({
                "error": error, "scoredOn": scored_on, "epochs": progress.epoch, "seconds": log.seconds,
                "cpuSeconds": log.cpu_seconds, "imagesPerSecond": speed, "threads": rayon::current_num_threads(),
                "parameters": model.parameter_count(), "file": out.display().to_string(),
                "settings": model.config(), "fit": run.options(), "curve": log.curve,
            }),
            text: format!(
                "{:.2}% {scored_on} error after {} epochs in {:.1} s ({speed:.0} images/s)\nSaved {}",
                100.0 * error,
                progress.epoch,
                log.seconds,
                out.display()
            ),
        })
    }

    /// The images to train on, and those to score on.
    fn read_data(&self) -> Result<(Dataset, Dataset)> {
        let all = files::read_idx(&self.data, "train")?;
        let (mut data, held_out) = match self.validation {
            None => (all, files::read_idx(&self.data, "t10k")?),
            Some(count) => {
                ensure!((1..all.rows()).contains(&count), "--validation must be from 1 to {}", all.rows() - 1);
                let rows: Vec<usize> = (0..all.rows()).collect();
                let (kept, held) = rows.split_at(all.rows() - count);
                (all.select(kept)?, all.select(held)?)
            }
        };
        ensure!(data.width() == held_out.width(), "the training and test images differ in size");
        for path in &self.strokes {
            data.append(&files::read_strokes(path, self.stroke_copies)?).context("strokes need 28 × 28 images")?;
        }
        Ok((data, held_out))
    }

    fn open_session<'a>(&self, data: &'a Dataset, held_out: &Dataset, checkpoint: &Path) -> Result<Session<'a>> {
        let preset = self.preset.as_ref().map(|name| {
            let found = image_presets().into_iter().find(|preset| preset.name == *name);
            found.with_context(|| format!("there is no preset named {name}; see `goodness presets`"))
        });
        let (learner, options, fit) = match preset.transpose()? {
            Some(preset) => {
                (self.learner.or(Some(preset.model.learner)), self.model.or(&preset.model), self.fit.or(&preset.fit))
            }
            None => (self.learner, self.model.clone(), self.fit),
        };
        let laid_over = |base: ModelOptions| ModelOptions {
            learner: learner.unwrap_or(base.learner),
            inputs: base.inputs,
            classes: base.classes,
            ..options.or(&base)
        };

        if self.resume {
            let session = Session::resume(checkpoint, data)?;
            let (config, plan) = (*session.model.config(), session.run.options());
            let same = Config::new(&laid_over(config.into()))? == config && fit.or(&plan) == plan;
            ensure!(same, "the options differ from those in {}; give the same ones, or none", checkpoint.display());
            return Ok(session);
        }
        ensure!(!checkpoint.exists(), "{} holds an unfinished run; add --resume, or delete it", checkpoint.display());

        let Some(path) = &self.from else {
            let highest = data.labels().iter().chain(held_out.labels()).max().map_or(0, |&label| usize::from(label));
            let base = ModelOptions::new(LearnerKind::ForwardForward, data.width(), highest + 1);
            return Session::start(Model::new(&laid_over(base))?, data, &fit);
        };
        let start = Model::load(&files::read(path)?).with_context(|| path.display().to_string())?;
        let model = start.with_options(&laid_over((*start.config()).into()));
        let model = model.context("the options do not suit the --from model")?;
        Session::start(model, data, &fit)
    }
}

/// A name that no finished model has, so that nothing is overwritten unasked.
fn free_name() -> PathBuf {
    let names = (1..).map(|number| if number == 1 { "model".into() } else { format!("model-{number}") });
    names.map(|name| PathBuf::from(name + ".safetensors")).find(|path| !path.exists()).unwrap_or_default()
}
