//! The loss as a landscape over one or two weights, and a run's way down it.

use serde::{Deserialize, Serialize};

use super::hand::Weight;
use super::session::Session;
use super::shading::Shading;
use super::split::Batch;
use super::training::Training;
use crate::error::{Error, Result, within};
use crate::math::Matrix;
use crate::model::Model;

/// Points along the curve for one weight.
const CURVE_SIZE: usize = 81;
/// A path that goes further out than this has blown up, and the window does not follow it.
const FURTHEST: f32 = 40.0;

/// The lowest and highest values of the first weight, and of the second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Viewport {
    pub across: [f32; 2],
    pub up: [f32; 2],
}

/// The training loss as two weights change and all the others stay as they are.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Landscape {
    pub window: Viewport,
    /// The training points that the loss is measured on
    pub points: usize,
    /// The two weights now, and their loss
    pub here: [f32; 2],
    pub loss: f32,
    /// ∂loss/∂w for each of them
    pub gradient: [f32; 2],
    /// Where the next step of training takes them, and the curve's height at the first
    pub next: [f32; 2],
    pub next_loss: f32,
    /// The first weight and the loss, at even steps from one edge of the window to the other
    pub curve: Vec<[f32; 2]>,
    /// The places on the curve where the first weight has been in this session
    pub trail: Vec<[f32; 2]>,
    /// The loss all over the window
    pub surface: Shading,
    /// The two weights at each moment: in this session, and then in each earlier one
    pub paths: Vec<Vec<[f32; 2]>>,
}

impl Viewport {
    /// Has room round all of `places`. Its edges are whole numbers, so it seldom moves during a run.
    fn around(here: [f32; 2], places: &[[f32; 2]]) -> Self {
        let [across, up] = [0, 1].map(|axis| {
            let values = places.iter().map(|place| place[axis]).filter(|value| value.abs() < FURTHEST);
            let low = values.clone().fold(here[axis], f32::min);
            let high = values.fold(here[axis], f32::max);
            let room = (0.15 * (high - low)).max(0.75).max(0.1 * here[axis].abs());
            [(low - room).floor(), (high + room).ceil()]
        });
        Self { across, up }
    }
}

/// Measures the loss with other values for two weights.
struct Surveyor {
    model: Model,
    layers: Vec<Matrix>,
    weights: [Weight; 2],
    batch: Batch,
}

impl Surveyor {
    fn loss_at(&mut self, place: [f32; 2]) -> Result<f32> {
        // The first is set last, so that it counts if both are the same weight.
        for (weight, value) in self.weights.into_iter().zip(place).rev() {
            if let Some(weight) = weight.find(&mut self.layers) {
                *weight = value;
            }
        }
        self.model.set_layers(&self.layers)?;
        self.batch.loss(&self.model)
    }
}

fn place_of(training: &Training, weights: [Weight; 2]) -> Option<[f32; 2]> {
    let mut layers = training.model.layers();
    Some([*weights[0].find(&mut layers)?, *weights[1].find(&mut layers)?])
}

/// A curve's height at a value of the weight, between the two nearest that were measured.
fn height_at(curve: &[[f32; 2]], weight: f32) -> Option<f32> {
    let above = curve.partition_point(|place| place[0] < weight);
    let ([x0, y0], [x1, y1]) = (*curve.get(above.checked_sub(1)?)?, *curve.get(above)?);
    Some(y0 + (y1 - y0) * (weight - x0) / (x1 - x0))
}

impl Session {
    fn path(&self, weights: [Weight; 2]) -> Vec<[f32; 2]> {
        self.history.so_far().chain([&self.training]).filter_map(|training| place_of(training, weights)).collect()
    }

    /// The surface has `size` × `size` cells, and the loss is measured on at most `most` points. Without a `window`,
    /// it finds one that holds the paths. An `earlier` session has a path only if its network has the same shape.
    pub fn landscape(
        &self,
        weights: [Weight; 2],
        window: Option<Viewport>,
        (size, most): (usize, usize),
        earlier: &[Self],
    ) -> Result<Option<Landscape>> {
        within("size", size, 2..=128)?;
        let here = place_of(&self.training, weights);
        let here = here.ok_or_else(|| Error::invalid("A weight", "in the network", "outside it"))?;
        let points = self.train.len().min(most);
        if points == 0 {
            return Ok(None);
        }
        let mut paths = vec![self.path(weights)];
        for other in earlier {
            let is_alike = other.plan.layers == self.plan.layers && other.plan.input_names == self.plan.input_names;
            paths.push(if is_alike { other.path(weights) } else { Vec::new() });
        }
        let window = window.unwrap_or_else(|| Viewport::around(here, &paths.concat()));

        let mut ahead = self.before_steps.as_ref().unwrap_or(&self.training).clone();
        if ahead.stop.is_some() {
            ahead.start_run(&self.train);
        }
        ahead.learn(&self.train, 1);
        let next = place_of(&ahead, weights).unwrap_or(here);

        let (model, batch) = (self.model().clone(), self.train.batch(0..points));
        let mut surveyor = Surveyor { layers: model.layers(), model, weights, batch };
        let between = |[low, high]: [f32; 2], share: f32| low + (high - low) * share;
        let mut curve = Vec::new();
        for step in 0..CURVE_SIZE {
            let weight = between(window.across, step as f32 / (CURVE_SIZE - 1) as f32);
            curve.push([weight, surveyor.loss_at([weight, here[1]])?]);
        }
        let trail = paths[0].iter().filter_map(|&[weight, _]| Some([weight, height_at(&curve, weight)?])).collect();
        let mut surface = Vec::new();
        for cell in 0..size * size {
            let [across, down] = [cell % size, cell / size].map(|step| (step as f32 + 0.5) / size as f32);
            surface.push(surveyor.loss_at([between(window.across, across), between(window.up, 1.0 - down)])?);
        }
        // The slope of the plotted loss itself: rise over run, for a small run each way.
        let mut gradient = [0.0; 2];
        for (axis, slope) in gradient.iter_mut().enumerate() {
            let run = 0.01 * here[axis].abs().max(1.0);
            let (mut below, mut above) = (here, here);
            below[axis] -= run;
            above[axis] += run;
            *slope = (surveyor.loss_at(above)? - surveyor.loss_at(below)?) / (2.0 * run);
        }
        let (loss, next_loss) = (surveyor.loss_at(here)?, surveyor.loss_at([next[0], here[1]])?);
        let surface = Shading::relief(&surface, size);
        Ok(Some(Landscape { window, points, here, loss, gradient, next, next_loss, curve, trail, surface, paths }))
    }
}
