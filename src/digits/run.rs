//! A run on MNIST that a page can watch, pause and take up again. A `clock` gives milliseconds. It decides where the
//! slices end, and so has no bearing on the weights.

use serde::{Deserialize, Serialize};

use super::distort::Distortion;
use super::mnist::Mnist;
use super::setup::MnistSetup;
use crate::data::{PIXELS, SIDE};
use crate::{Dataset, FitOptions, Model, ModelOptions, Progress, Result, Run};

/// Early on, points come often and from the sample, since the whole test set would slow a short run by a quarter.
const EARLY_EPOCHS: f64 = 4.0;
const EARLY_POINTS_AN_EPOCH: f64 = 4.0;
const CHECKPOINT_MILLISECONDS: f64 = 5000.0;

/// The test error at one moment, and how many images it was measured on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ErrorPoint {
    pub epoch: f64,
    pub error: f64,
    pub images: usize,
}

/// What a run has been through, which its checkpoint does not hold.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MnistHistory {
    pub seconds: f64,
    pub curve: Vec<ErrorPoint>,
}

/// How a run stands.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MnistStatus {
    pub progress: Progress,
    /// Spent on training alone.
    pub seconds: f64,
    pub curve: Vec<ErrorPoint>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MnistSnapshot {
    pub status: MnistStatus,
    /// The model, whenever the curve has gained a point or the snapshot is whole. Otherwise it is empty.
    #[serde(serialize_with = "super::as_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub file: Vec<u8>,
    /// Whether `file` is all there is to keep: the finished model, or a checkpoint from which the run goes on.
    pub is_whole: bool,
}

#[derive(Debug)]
pub struct MnistRun {
    model: Model,
    run: Run,
    history: MnistHistory,
    next_checkpoint: f64,
    pacer: Pacer,
}

impl MnistRun {
    pub fn new(setup: &MnistSetup, mnist: &Mnist) -> Result<Self> {
        let model = Model::new(&setup.model)?;
        let run = Run::new(&model, &mnist.train, &setup.fit)?;
        Ok(Self { model, run, history: MnistHistory::default(), next_checkpoint: 0.0, pacer: Pacer::default() })
    }

    pub fn resume(checkpoint: &[u8], history: MnistHistory) -> Result<Self> {
        let (model, run, _) = Run::resume(checkpoint)?;
        Ok(Self { model, run, history, next_checkpoint: 0.0, pacer: Pacer::default() })
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Trains for about this long.
    pub fn advance(&mut self, mnist: &Mnist, milliseconds: f64, clock: impl Fn() -> f64) -> Result<MnistSnapshot> {
        let spent = self.pacer.train_for(&mut self.run, &mut self.model, &mnist.train, milliseconds, &clock)?;
        self.history.seconds += spent / 1000.0;
        let Progress { epoch, done, .. } = self.run.progress();
        if done {
            return self.stop(mnist);
        }
        let (images, density) =
            if epoch < EARLY_EPOCHS { (&mnist.sample, EARLY_POINTS_AN_EPOCH) } else { (&mnist.test, 1.0) };
        let last = self.history.curve.last();
        let is_due = last.is_none_or(|last| (epoch * density).floor() > (last.epoch * density).floor());
        if is_due {
            self.add_point(images)?;
        }

        let now = clock();
        if now < self.next_checkpoint {
            return Ok(self.snapshot(if is_due { self.model.save()? } else { Vec::new() }, false));
        }
        let checkpoint = self.run.checkpoint(&self.model, String::new())?;
        // A large model's checkpoints are spaced out, so that they take a fiftieth of the time at most.
        self.next_checkpoint = now + CHECKPOINT_MILLISECONDS.max(50.0 * (clock() - now));
        Ok(self.snapshot(checkpoint, true))
    }

    /// Reports in full, as a pause or the end needs.
    pub fn stop(&mut self, mnist: &Mnist) -> Result<MnistSnapshot> {
        self.add_point(&mnist.test)?;
        let is_done = self.run.progress().done;
        let file = if is_done { self.model.save()? } else { self.run.checkpoint(&self.model, String::new())? };
        Ok(self.snapshot(file, true))
    }

    fn add_point(&mut self, images: &Dataset) -> Result<()> {
        let (epoch, error) = (self.run.progress().epoch, self.model.evaluate(images)?.error);
        // A pause can fall on a point that came from the sample. The whole test set then replaces it.
        self.history.curve.pop_if(|last| last.epoch == epoch);
        self.history.curve.push(ErrorPoint { epoch, error, images: images.rows() });
        Ok(())
    }

    fn snapshot(&self, file: Vec<u8>, is_whole: bool) -> MnistSnapshot {
        let MnistHistory { seconds, curve } = self.history.clone();
        MnistSnapshot { status: MnistStatus { progress: self.run.progress(), seconds, curve }, file, is_whole }
    }
}

/// Fills slices of time with steps. Each call of [`Run::advance`] has to wake the threads, so once the pace is known a
/// slice is one call.
#[derive(Debug, Default)]
struct Pacer {
    /// The steps of the last call, and the milliseconds that they took.
    last: Option<(u64, f64)>,
}

impl Pacer {
    /// A slice that is this full is not worth another call.
    const FULL: f64 = 0.75;

    /// Trains for about this long, and returns the time taken.
    fn train_for(
        &mut self,
        run: &mut Run,
        model: &mut Model,
        images: &Dataset,
        wanted: f64,
        clock: impl Fn() -> f64,
    ) -> Result<f64> {
        let (started, mut spent) = (clock(), 0.0);
        loop {
            // A coarse clock may not have moved, so the steps grow only so fast.
            let would_fit =
                |(steps, time): (u64, f64)| (((wanted - spent) / time * steps as f64) as u64).min(4 * steps);
            let steps = self.last.map_or(1, would_fit).max(1);
            run.advance(model, images, steps)?;
            let now = clock() - started;
            self.last = Some((steps, now - spent));
            spent = now;
            if spent >= Self::FULL * wanted || run.progress().done {
                return Ok(spent);
            }
        }
    }
}

/// Finds how fast this device trains. It uses made-up images, so that MNIST need not be loaded first.
#[derive(Debug, Default)]
pub struct Stopwatch {
    /// Images a second, for each set-up that has been timed.
    speeds: Vec<(MnistSetup, f64)>,
}

impl Stopwatch {
    /// Time grows in step with the outputs, so larger models are timed at this size and scaled.
    const MOST_OUTPUTS: usize = 500;

    /// Roughly how many seconds `setup` would take on 60,000 images.
    pub fn expected_seconds(&mut self, MnistSetup { model, fit }: &MnistSetup, clock: impl Fn() -> f64) -> Result<f64> {
        let outputs = model.outputs.map(|outputs| outputs.min(Self::MOST_OUTPUTS));
        let small = MnistSetup {
            model: ModelOptions { outputs, seed: Some(1), ..model.clone() },
            fit: FitOptions { epochs: Some(1000), ..*fit },
        };
        let speed = match self.speeds.iter().find(|known| known.0 == small) {
            Some(known) => known.1,
            None => {
                let speed = images_a_second(&small, clock)?;
                self.speeds.push((small, speed));
                speed
            }
        };
        let wider = (model.outputs.unwrap_or(0) as f64 / Self::MOST_OUTPUTS as f64).max(1.0);
        // A deep network's later layers are square.
        let growth = if model.depth.unwrap_or(1) > 1 { wider * wider } else { wider };
        Ok(60_000.0 * f64::from(fit.epochs.unwrap_or(1)) * growth / speed)
    }
}

/// The best of a few slices: the first ones run before a browser has optimised the code.
fn images_a_second(setup: &MnistSetup, clock: impl Fn() -> f64) -> Result<f64> {
    const SLICES: usize = 4;
    const SLICE_MILLISECONDS: f64 = 15.0;
    let (images, mut model) = (rings()?, Model::new(&setup.model)?);
    let mut run = Run::new(&model, &images, &setup.fit)?;
    let (mut pacer, mut best) = (Pacer::default(), 0.0_f64);
    for _ in 0..SLICES {
        let before = run.progress().samples;
        let spent = pacer.train_for(&mut run, &mut model, &images, SLICE_MILLISECONDS, &clock)?;
        best = best.max(1000.0 * (run.progress().samples - before) as f64 / spent);
    }
    Ok(best)
}

/// Rings with about as much ink as a digit. Their labels are arbitrary, so training never gets to skip any.
fn rings() -> Result<Dataset> {
    const ROWS: usize = 1000;
    let softened = Distortion { right: 0.5, down: 0.5, ..Distortion::default() };
    let ring = |radius: u8| {
        let image = std::array::from_fn(|pixel| {
            let (x, y) = ((pixel % SIDE) as f32 - 13.5, (pixel / SIDE) as f32 - 13.5);
            if (x.hypot(y) - f32::from(radius)).abs() < 1.3 { 255 } else { 0 }
        });
        softened.apply(&image, 0)
    };
    let rings = (4..=10).map(ring).collect::<Result<Vec<_>>>()?;
    let pixels = rings.iter().cycle().take(ROWS).flatten().copied().collect();
    Dataset::from_bytes(pixels, (0..10).cycle().take(ROWS).collect(), PIXELS)
}
