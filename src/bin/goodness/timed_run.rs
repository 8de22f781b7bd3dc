//! A run on the command line: its clock, progress bar, checkpoints and Ctrl-C.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use cpu_time::ProcessTime;
use goodness::{Dataset, FitOptions, Inputs, Model, Run};
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize};

use crate::console::say;
use crate::destination::{Destination, rescue_checkpoint};
use crate::files;
use crate::interruption::{self, Interrupted};

const CHECKPOINT_EVERY: Duration = Duration::from_secs(60);
/// Work between two looks at Ctrl-C and the progress bar, in samples × weights: some tens of milliseconds.
const WORK_A_SLICE: usize = 2_000_000_000;

/// What a run has measured. It travels in the checkpoint. Times count training alone.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Log {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub curve: Vec<Score>,
    data_checksum: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Score {
    pub epoch: f64,
    pub seconds: f64,
    pub error: f64,
}

/// When to score a run, and when to end it early.
#[derive(Clone, Copy, clap::Args)]
pub struct Watch {
    /// Score the model after every so many epochs
    #[arg(long, value_name = "EPOCHS", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub eval_every: u32,
    /// Stop at the first score of at most this error, in per cent
    #[arg(long, value_name = "PERCENT")]
    pub stop_at: Option<f64>,
}

pub struct TimedRun<'a> {
    pub model: Model,
    pub run: Run,
    pub log: Log,
    data: &'a Dataset,
}

impl<'a> TimedRun<'a> {
    pub fn start(model: Model, data: &'a Dataset, options: &FitOptions) -> Result<Self> {
        let run = Run::new(&model, data, options)?;
        Ok(Self { model, run, log: Log { data_checksum: checksum(data), ..Log::default() }, data })
    }

    pub fn resume(checkpoint: &Path, data: &'a Dataset) -> Result<Self> {
        let (model, run, note) =
            Run::resume(&files::read(checkpoint)?).with_context(|| checkpoint.display().to_string())?;
        let log: Log = serde_json::from_str(&note).context("the checkpoint was not written by this trainer")?;
        ensure!(
            log.data_checksum == checksum(data),
            "{} was trained on other data; give the same folder, --strokes and --validation",
            checkpoint.display()
        );
        Ok(Self { model, run, log, data })
    }

    /// Trains to the end, and returns the last error on `held_out`.
    pub fn finish(&mut self, held_out: &Dataset, watch: Watch, destination: &Destination) -> Result<f64> {
        // A model that cannot be scored should be found out before it trains.
        Run::new(&self.model, held_out, &self.run.options())
            .context("the model does not fit the images to score on")?;

        let plan = self.run.progress();
        say(format!(
            "Training {} parameters on {} images. Ctrl-C saves.",
            self.model.parameter_count(),
            self.data.rows()
        ));
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  ETA {eta:<4} {msg:<34}")?;
        let bar = ProgressBar::new(plan.total_steps).with_style(style).with_position(plan.step);
        let steps_a_score = plan.steps_per_epoch * u64::from(watch.eval_every);
        let slice = (WORK_A_SLICE / self.model.parameter_count() / self.model.config().batch_size).max(2) as u64;
        let mut saved = Instant::now();
        loop {
            self.advance(slice.min(steps_a_score - self.run.progress().step % steps_a_score))?;
            let progress = self.run.progress();
            bar.set_position(progress.step);
            if progress.done || progress.step.is_multiple_of(steps_a_score) {
                let error = self.model.evaluate(held_out)?.error;
                self.note_score(Score { epoch: progress.epoch, seconds: self.log.seconds, error });
                bar.set_message(format!(
                    "epoch {:.0} of {}: {:.2}% error",
                    progress.epoch,
                    progress.epochs,
                    100.0 * error
                ));
                if progress.done || watch.stop_at.is_some_and(|percent| 100.0 * error <= percent + 1e-9) {
                    return Ok(error);
                }
            }
            let interrupted = interruption::is_asked();
            if interrupted || saved.elapsed() > CHECKPOINT_EVERY {
                let checkpoint = self.run.checkpoint(&self.model, serde_json::to_string(&self.log)?)?;
                match files::write_atomically(&destination.checkpoint, &checkpoint) {
                    Ok(()) => {}
                    Err(error) if interrupted => return Err(rescue_checkpoint(&checkpoint, error)),
                    Err(error) => bar.suspend(|| say(format!("{error:#}. Training goes on without this checkpoint."))),
                }
                saved = Instant::now();
            }
            if interrupted {
                let (file, advice) = (destination.checkpoint.display(), "run the command again (train needs --resume)");
                bail!(Interrupted(format!("the run is saved in {file}. To go on, {advice}")));
            }
        }
    }

    fn advance(&mut self, steps: u64) -> Result<()> {
        let (clock, cpu_clock) = (Instant::now(), ProcessTime::now());
        self.run.advance(&mut self.model, self.data, steps)?;
        self.log.seconds += clock.elapsed().as_secs_f64();
        self.log.cpu_seconds += cpu_clock.elapsed().as_secs_f64();
        Ok(())
    }

    /// A very long curve is thinned, to keep the checkpoint's header within its limit.
    fn note_score(&mut self, score: Score) {
        if self.log.curve.len() >= 4000 {
            self.log.curve = self.log.curve.iter().copied().step_by(2).collect();
        }
        self.log.curve.push(score);
    }
}

pub fn checksum(data: &Dataset) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(data.labels());
    if let Inputs::Bytes(pixels) = data.inputs() {
        crc.update(pixels);
    }
    crc.sum()
}
