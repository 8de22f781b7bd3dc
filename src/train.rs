//! A whole training run: shuffled epochs, augmentation and the rate's schedule, in as many slices as the caller likes.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::config::{Blend, Features, Recipe, Task};
use crate::data::augment::{Augment, jitter, warp};
use crate::data::edges::{EDGES, edges_as_bytes};
use crate::data::{Dataset, Inputs, OwnedTargets, PIXELS, Targets};
use crate::error::{Error, Result, within};
use crate::math::Sparse;
use crate::math::parallel::{self, Job};
use crate::metrics::StepReport;
use crate::model::Model;
use crate::random::stream;

/// How to run. Whatever is left out takes a default that suits the model and the amount of data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct FitOptions {
    /// Passes over the data
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub epochs: Option<u32>,
    /// How 28 × 28 images are varied
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub augment: Option<Augment>,
    /// The furthest that jitter shifts an image, in pixels
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub jitter: Option<usize>,
    /// How strong warps are, half-way through the run; 1 is usual
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub warp: Option<f64>,
}

impl FitOptions {
    /// These options, with `fallback` filling the gaps.
    pub fn or(&self, fallback: &Self) -> Self {
        Self {
            epochs: self.epochs.or(fallback.epochs),
            augment: self.augment.or(fallback.augment),
            jitter: self.jitter.or(fallback.jitter),
            warp: self.warp.or(fallback.warp),
        }
    }
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub step: u64,
    pub total_steps: u64,
    pub steps_per_epoch: u64,
    /// Epochs so far, with the fraction of the present one
    pub epoch: f64,
    pub epochs: u32,
    /// Samples shown so far
    pub samples: u64,
    pub done: bool,
}

/// The state of a run. How it is sliced makes no difference to the weights.
#[derive(Clone, Debug)]
pub struct Run {
    epochs: u32,
    augment: Augment,
    jitter: usize,
    warp: f64,
    batch_size: usize,
    pub(crate) rows: usize,
    pub(crate) step: u64,
    /// The rows in their shuffled order, and the epoch which that order is for.
    order: (Vec<u32>, Option<u64>),
    /// The edges of images that every epoch shows unchanged, so that they are found only once.
    edges: Option<Vec<u8>>,
}

impl Model {
    /// A whole run. Returns the means over its last epoch.
    pub fn fit(&mut self, dataset: &Dataset, options: &FitOptions) -> Result<StepReport> {
        let mut run = Run::new(self, dataset, options)?;
        let Progress { total_steps, steps_per_epoch, .. } = run.progress();
        run.advance(self, dataset, total_steps - steps_per_epoch)?;
        run.advance(self, dataset, steps_per_epoch)
    }

    /// Steps that suit numbers of about ±1 would never reach prices or years. So a fresh model that meets such targets
    /// starts at their mean, and measures its errors in units of their spread.
    fn adapt_to_targets(&mut self, numbers: &[f32]) {
        if self.config.task != Task::Regression || numbers.iter().all(|number| number.abs() <= 4.0) {
            return;
        }
        let count = numbers.len() as f64;
        let mean = numbers.iter().map(|&number| f64::from(number)).sum::<f64>() / count;
        let variance = numbers.iter().map(|&number| (f64::from(number) - mean).powi(2)).sum::<f64>() / count;
        if self.config.target_scale == 1.0 {
            self.config.target_scale = variance.sqrt().ceil().max(1.0);
        }
        let last = &mut self.layers[self.config.hidden.len()];
        // The bias is the weight after the inputs'.
        for input in 0..=last.shape.inputs() {
            *last.weight_mut(input, 0) *= self.config.target_scale as f32;
        }
        *last.bias_mut(0) += mean as f32;
    }
}

/// Small data sets need many epochs to make up enough steps, and points need more steps than images.
fn enough_epochs(model: &Model, dataset: &Dataset) -> u32 {
    const IMAGE_INPUTS: usize = 256;
    let (least_epochs, least_steps) = match model.config.recipe {
        Recipe::Fast => (4, Blend::new(dataset.inputs_in_use(IMAGE_INPUTS), IMAGE_INPUTS).geometric(4000.0, 300.0)),
        Recipe::Paper => (80, 40_000.0),
    };
    let steps_per_epoch = dataset.rows().div_ceil(model.config.batch_size);
    (least_steps as usize).div_ceil(steps_per_epoch).max(least_epochs) as u32
}

impl Run {
    pub fn new(model: &Model, dataset: &Dataset, options: &FitOptions) -> Result<Self> {
        model.check_dataset(dataset)?;
        let epochs = options.epochs.unwrap_or_else(|| enough_epochs(model, dataset));
        Self::plan(model, dataset.rows(), &FitOptions { epochs: Some(epochs), ..*options })
    }

    pub(crate) fn plan(model: &Model, rows: usize, options: &FitOptions) -> Result<Self> {
        let config = model.config();
        let batch_size = config.batch_size.min(rows);
        model.check_batch_size("batchSize", batch_size)?;
        let augment = options.augment.unwrap_or(Augment::None);
        if augment != Augment::None && config.inputs != PIXELS {
            return Err(Error::invalid("augment", "\"none\" unless the inputs are 28 × 28 images", "set"));
        }
        let reach = if config.recipe == Recipe::Paper { 2 } else { 1 };
        Ok(Self {
            epochs: within("epochs", options.epochs.unwrap_or(1), 1..=10_000_000)?,
            augment,
            jitter: within("jitter", options.jitter.unwrap_or(reach), 0..=8)?,
            warp: within("warp", options.warp.unwrap_or(1.0), 0.0..=3.0)?,
            batch_size,
            rows,
            step: 0,
            order: (Vec::new(), None),
            edges: None,
        })
    }

    /// The options, with every default filled in.
    pub fn options(&self) -> FitOptions {
        let Self { epochs, augment, jitter, warp, .. } = *self;
        FitOptions { epochs: Some(epochs), augment: Some(augment), jitter: Some(jitter), warp: Some(warp) }
    }

    pub fn progress(&self) -> Progress {
        let Self { step, epochs, .. } = *self;
        let steps_per_epoch = self.rows.div_ceil(self.batch_size) as u64;
        let total_steps = steps_per_epoch * u64::from(epochs);
        let samples = step / steps_per_epoch * self.rows as u64 + step % steps_per_epoch * self.batch_size as u64;
        let epoch = samples as f64 / self.rows as f64;
        Progress { step, total_steps, steps_per_epoch, epoch, epochs, samples, done: step == total_steps }
    }

    /// Makes up to `steps` more updates, and returns their means. Always pass the same model and data.
    pub fn advance(&mut self, model: &mut Model, dataset: &Dataset, steps: u64) -> Result<StepReport> {
        within("The number of rows in the data", dataset.rows(), self.rows..=self.rows)?;
        model.check_width(dataset)?;
        // A caller may pass another model after all, so it has to suit the plan too.
        Self::plan(model, self.rows, &self.options())?;

        let end = self.progress().total_steps.min(self.step.saturating_add(steps));
        if model.steps() == 0 && end > 0 {
            model.adapt_to_targets(dataset.targets().numbers());
        }
        let repeats_edges =
            model.config.features == Features::Edges && self.augment == Augment::None && self.epochs > 1;
        match dataset.inputs() {
            _ if !repeats_edges => self.edges = None,
            Inputs::Bytes(pixels) if self.edges.is_none() => self.edges = Some(edges_as_bytes(pixels)?),
            _ => {}
        }
        let size = model.size_of_work(self.batch_size);
        let mut outcome = Ok(());
        let report = parallel::enter(|| {
            let mut ready = Vec::new().into_iter();
            StepReport::mean((self.step..end).map_while(|_| {
                parallel::paced(Job::Learn, size, || {
                    if ready.len() == 0 {
                        ready = self.next_batches(model, dataset, end).into_iter();
                    }
                    let (batch, targets) = ready.next()?;
                    self.take_step(model, &batch, targets.borrow()).map_err(|error| outcome = Err(error)).ok()
                })
            }))
        });
        outcome.map(|()| report)
    }

    /// Makes one update, and more for as long as `go_on` says so and the run lasts. Returns their means.
    pub fn advance_while(
        &mut self,
        model: &mut Model,
        dataset: &Dataset,
        mut go_on: impl FnMut() -> bool,
    ) -> Result<StepReport> {
        let mut reports = vec![self.advance(model, dataset, 1)?];
        while !self.progress().done && go_on() {
            // A step for each thread, so that they can make their batches side by side.
            let before = self.step;
            let report = self.advance(model, dataset, parallel::threads() as u64)?;
            reports.extend((before..self.step).map(|_| report));
        }
        Ok(StepReport::mean(reports))
    }

    /// How much of the run has gone by half-way through `step`, from 0 to 1.
    fn elapsed(&self, step: u64) -> f64 {
        (step as f64 + 0.5) / self.progress().total_steps as f64
    }

    fn take_step(&mut self, model: &mut Model, batch: &Sparse, targets: Targets) -> Result<StepReport> {
        model.check_targets(targets)?;
        let share_of_rate = model.config().schedule.share_of_rate(self.step, self.progress().total_steps);
        let report = model.learn(batch, targets, share_of_rate)?;
        self.step += 1;
        Ok(report)
    }

    /// Makes a batch on each thread, none of them past `end` or past this epoch.
    fn next_batches(&mut self, model: &Model, dataset: &Dataset, end: u64) -> Vec<(Sparse, OwnedTargets)> {
        let (seed, steps_per_epoch) = (model.config().seed, self.progress().steps_per_epoch);
        let (epoch, step_in_epoch) = (self.step / steps_per_epoch, self.step % steps_per_epoch);
        // Streams go by the model's own count of steps, so that a second run does not repeat the first.
        if self.order.1 != Some(epoch) {
            self.order = ((0..self.rows as u32).collect(), Some(epoch));
            self.order.0.shuffle(&mut stream(seed, "shuffle", model.steps().wrapping_sub(step_in_epoch)));
        }
        let count = (end - self.step).min(parallel::threads() as u64) as usize;
        let batches: Vec<&[u32]> =
            self.order.0.chunks(self.batch_size).skip(step_in_epoch as usize).take(count).collect();
        parallel::map(&batches, |ahead, rows| {
            let rows = rows.iter().map(|&row| row as usize);
            if let Some(edges) = &self.edges {
                return (Inputs::Bytes(edges).sparse(rows.clone(), EDGES), dataset.targets().select(rows));
            }
            let batch = dataset.inputs().sparse(rows.clone(), dataset.width());
            let random = &mut stream(seed, "augment", model.steps() + ahead as u64);
            let batch = match self.augment {
                Augment::None => batch,
                Augment::Jitter => jitter(batch, self.jitter, random),
                Augment::Warp => {
                    // Strong at first and gentle at the end, when the model settles on digits as they really are.
                    let fade = 1.6 - 1.2 * self.elapsed(self.step + ahead as u64);
                    warp(&batch, (self.warp * fade) as f32, random)
                }
            };
            (model.to_features(batch), dataset.targets().select(rows))
        })
    }
}
