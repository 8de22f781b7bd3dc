//! `goodness train` on a folder of images.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use goodness::Dataset;
use goodness::data::NO_CLASS;
use serde_json::json;

use super::{Train, validation};
use crate::destination::{Destination, unfinished_runs};
use crate::timed_run::TimedRun;
use crate::{Report, files, interruption};

impl Train {
    pub(super) fn run_on_images(&self) -> Result<Report> {
        let (data, held_out) = self.read_images()?;
        interruption::catch();
        let (destination, mut timed) = if self.resume { self.go_on(&data)? } else { self.start(&data, &held_out)? };
        destination.reserve(&timed.model, self.precision())?;
        let mut error = timed.finish(&held_out, self.watch, &destination)?;

        destination.save(&timed.model, self.precision())?;
        destination.remove_checkpoint()?;
        if self.f16 {
            error = files::read_model(&destination.path)?.evaluate(&held_out)?.error;
        }
        let TimedRun { model, run, log, .. } = timed;
        let (progress, scored_on) = (run.progress(), if self.validation.is_some() { "validation" } else { "test" });
        let speed = progress.samples as f64 / log.seconds;
        Ok(Report {
            json: json!({
                "error": error, "scoredOn": scored_on, "epochs": progress.epoch, "seconds": log.seconds,
                "cpuSeconds": log.cpu_seconds, "imagesPerSecond": speed, "threads": rayon::current_num_threads(),
                "parameters": model.parameter_count(), "file": destination.path.display().to_string(),
                "settings": model.config(), "fit": run.options(), "curve": log.curve,
            }),
            text: format!(
                "{:.2}% {scored_on} error after {} epochs in {:.1} s ({speed:.0} images/s)\nSaved {}",
                100.0 * error,
                progress.epoch,
                log.seconds,
                destination.path.display()
            ),
        })
    }

    /// The images to train on, and those to score on.
    fn read_images(&self) -> Result<(Dataset, Dataset)> {
        let all = files::read_idx(&self.data, "train")?;
        let (mut data, held_out) = match self.validation {
            None => (all, files::read_idx(&self.data, "t10k")?),
            Some(count) => validation::hold_out(&all, count)?,
        };
        ensure!(data.width() == held_out.width(), "the training and test images differ in size");
        for path in &self.strokes {
            data.append(&files::read_strokes(path, self.stroke_copies)?).context("strokes need 28 × 28 images")?;
        }
        Ok((data, held_out))
    }

    fn start<'a>(&self, data: &'a Dataset, held_out: &Dataset) -> Result<(Destination, TimedRun<'a>)> {
        let destination = Destination::claim_or_choose(self.out.as_deref())?;
        destination.check_unused()?;
        // Only a stroke file can mark a drawing as being of no class.
        let is_no_class = |label: &&u8| **label == NO_CLASS && !self.strokes.is_empty();
        let labels = data.labels().iter().chain(held_out.labels());
        let highest = labels.clone().filter(|label| !is_no_class(label)).max().map_or(0, |&label| usize::from(label));
        let (model, fit) = self.options.first_model(data.width(), highest + 1)?;
        ensure!(
            model.config().learns_no_class() || !labels.clone().any(|label| is_no_class(&label)),
            "only --loss reject or softmax can learn from the drawings that are labelled \"?\""
        );
        Ok((destination, TimedRun::start(model, data, &fit)?))
    }

    /// Without `--out`, goes on with the one unfinished run in this folder that has the same data and options.
    fn go_on<'a>(&self, data: &'a Dataset) -> Result<(Destination, TimedRun<'a>)> {
        let paths = self.out.clone().map_or_else(unfinished_runs, |out| vec![out]);
        let (mut matches, mut refusals) = (Vec::new(), Vec::new());
        for path in &paths {
            match self.reopen(path, data) {
                Ok(found) => matches.push(found),
                Err(error) => refusals.push(format!("{error:#}")),
            }
        }
        match &matches[..] {
            [_] => Ok(matches.remove(0)),
            [(one, _), (other, _), ..] => {
                let (one, other) = (one.path.display(), other.path.display());
                bail!("more than one unfinished run fits this command; add --out {one} or --out {other}")
            }
            [] if paths.is_empty() => bail!("there is no unfinished run here, such as model.checkpoint.safetensors"),
            [] => bail!(refusals.join(". ")),
        }
    }

    fn reopen<'a>(&self, path: &Path, data: &'a Dataset) -> Result<(Destination, TimedRun<'a>)> {
        let destination = Destination::claim(path)?;
        let timed = TimedRun::resume(&destination.checkpoint, data)?;
        ensure!(
            self.options.agree_with(timed.model.config(), &timed.run.options())?,
            "the options differ from those in {}; give the same ones, or none",
            destination.checkpoint.display()
        );
        Ok((destination, timed))
    }
}
