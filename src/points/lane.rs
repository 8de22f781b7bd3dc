//! One learner's lane in the lab: its session, its last few runs on the same points, and what the views show of them.

use serde::Serialize;

use super::descent::{Landscape, Viewport};
use super::frame::Frame;
use super::hand::{Neuron, Weight};
use super::history::Measure;
use super::maps::Node;
use super::network::{Flow, NodeMaps, Weights};
use super::pace::Pacing;
use super::session::Session;
use super::setup::{Plan, Setup};
use super::shading::{Segments, Shading};
use super::split::{Points, Prediction};
use super::status::SessionStatus;
use super::step::{PointUpdate, StepOn};
use super::working::Working;
use crate::config::{LearnerKind, Task};
use crate::error::{Error, Result};
use crate::math::Matrix;
use crate::worked_update::LayerUpdate;

/// The runs that are kept to compare with, beside the present one.
const EARLIER_RUNS: usize = 3;
/// The training points whose errors are shown, and as many test points.
const PREDICTIONS: usize = 300;
/// On a map of two columns, an error as large as the whole range of targets is this share of its height.
const ERROR_SCALE: f64 = 0.25;

/// How much is measured: little while training runs, and more at rest.
struct Detail {
    points: usize,
    map_side: usize,
    tile_side: usize,
    surface_side: usize,
    multiplications: f64,
}

const QUICK: Detail = Detail { points: 2000, map_side: 96, tile_side: 20, surface_side: 24, multiplications: 1.2e7 };
const FINE: Detail =
    Detail { points: usize::MAX, map_side: 200, tile_side: 44, surface_side: 44, multiplications: 2e8 };

fn detail(quickly: bool) -> &'static Detail {
    if quickly { &QUICK } else { &FINE }
}

/// All that the lab shows of a learner at every frame.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Snapshot {
    pub status: SessionStatus,
    pub map: AnswerMap,
    pub layers: Vec<Weights>,
    /// Some of the points' answers, if the target is a number
    pub predictions: Vec<Prediction>,
    /// What the last step did, if it was a single one
    pub update: Option<UpdateStory>,
    /// After a slice of training, the least milliseconds from its start to the start of the next
    pub interval: f64,
}

/// What a learner answers all over the map.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AnswerMap {
    /// The winning class, or the number. A number that depends on one column is a `curve` instead
    pub shading: Option<Shading>,
    pub curve: Segments,
    /// A line from each point, which goes up if the answer is too high and down if it is too low
    pub errors: Segments,
    /// The perceptron's line as it lay before the last step
    pub former_line: Segments,
}

/// A single step, as the diagram plays it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct UpdateStory {
    /// The point's position among all the points
    pub position: usize,
    /// The points that were passed over on the way, because they were right
    pub passed: usize,
    /// The weights before the step
    pub layers: Vec<Weights>,
    /// Each forward pass in turn, and then the gradients
    pub flows: Vec<Flow>,
    /// In each layer, the neuron whose weights move most
    pub busiest: Vec<usize>,
}

/// A run that was made before the set-up last changed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct EarlierRun {
    pub plan: Plan,
    pub curve: Vec<Measure>,
}

pub struct Lane {
    pub session: Session,
    /// What the maps show. It must suit the session's columns.
    pub frame: Option<Frame>,
    /// Newest first.
    earlier: Vec<Session>,
    /// The last single step.
    update: Option<PointUpdate>,
    /// When the last slice of training started.
    last_slice: f64,
}

impl Lane {
    pub fn new(setup: &Setup, clock: fn() -> f64) -> Result<Self> {
        Ok(Self {
            session: Session::new(setup, clock)?,
            frame: None,
            earlier: Vec::new(),
            update: None,
            last_slice: 0.0,
        })
    }

    /// Starts afresh with no points. The present run is kept to compare with, if it has got anywhere.
    pub fn restart(&mut self, setup: &Setup) -> Result<()> {
        let fresh = Session::new(setup, self.session.clock)?;
        let last = std::mem::replace(&mut self.session, fresh);
        self.update = None;
        if last.curve().len() > 1 {
            self.earlier.retain(|run| run.plan() != last.plan());
            self.earlier.insert(0, last);
        }
        if self.earlier.len() > EARLIER_RUNS {
            // A slider that is dragged during training leaves many stubs, which must not push whole runs out.
            self.earlier.remove(self.earlier.iter().rposition(|run| !run.has_ended()).unwrap_or(EARLIER_RUNS));
        }
        Ok(())
    }

    /// Replaces the points and keeps the weights.
    pub fn set_points(&mut self, points: Points) -> Result<()> {
        self.session.set_points(points)?;
        self.earlier.retain(|run| run.has_the_points_of(&self.session));
        Ok(())
    }

    /// Newest first.
    pub fn earlier_runs(&self) -> Vec<EarlierRun> {
        self.earlier.iter().map(|run| EarlierRun { plan: run.plan().clone(), curve: run.curve() }).collect()
    }

    pub fn snapshot(&self, quickly: bool) -> Result<Snapshot> {
        let (session, frame, config) = (&self.session, self.frame()?, self.session.plan.config);
        let Detail { points, map_side, multiplications, .. } = *detail(quickly);
        let size = self.side(map_side, multiplications, if config.depth > 1 { config.classes } else { 1 });
        let scores = session.score_map(&frame.plane, size)?;
        let (mut map, mut predictions) = (AnswerMap::default(), Vec::new());
        if config.task == Task::Classification {
            map.shading = Some(Shading::regions(&scores, size));
        } else {
            predictions = session.predictions(PREDICTIONS)?;
            map.errors = self.error_lines(frame, &predictions);
            match frame.plane.up {
                Some(_) => map.shading = Some(Shading::heat(&scores, size, frame.target_range)),
                None => map.curve = curve_of(frame, &scores[..size]),
            }
        }
        let layers = session.model().layers().iter().map(Weights::from).collect();
        Ok(Snapshot { status: session.status(points)?, map, layers, predictions, update: None, interval: 0.0 })
    }

    /// Trains for one slice. With `resumes`, a session that has stopped by itself starts another run.
    pub fn train(&mut self, pacing: Pacing, resumes: bool) -> Result<Snapshot> {
        let (session, before) = (&mut self.session, self.last_slice);
        self.last_slice = (session.clock)();
        if resumes {
            session.resume();
        }
        let elapsed = if resumes { 0.0 } else { self.last_slice - before };
        session.advance(pacing.steps(session, elapsed), pacing.length())?;
        Ok(Snapshot { interval: pacing.interval(session), ..self.snapshot(!self.session.has_ended())? })
    }

    /// Trains on one point.
    pub fn step(&mut self, on: StepOn) -> Result<Snapshot> {
        self.update = self.session.step(on)?;
        let mut snapshot = self.snapshot(false)?;
        if let Some(update) = &self.update {
            snapshot.map.former_line = self.former_line(self.frame()?, update);
            snapshot.update = Some(UpdateStory {
                position: update.position,
                passed: update.passed,
                layers: update.worked.layers.iter().map(|layer| Weights::from(&layer.before)).collect(),
                flows: Flow::of_update(&self.session.plan, update),
                busiest: self.busiest_neurons(update, &snapshot.status.switched_off),
            });
        }
        Ok(snapshot)
    }

    /// The last single step, worked out for one of the `neurons` in each layer.
    pub fn working(&self, neurons: &[usize]) -> Option<Working> {
        Working::new(&self.session, self.update.as_ref()?, neurons)
    }

    /// A small map for each node that the diagram shows on these `pages`. Forward-Forward is shown `label`.
    pub fn node_maps(&self, label: usize, pages: &[usize], quickly: bool) -> Result<NodeMaps> {
        let plane = &self.frame()?.plane;
        let size = self.node_side(detail(quickly).tile_side, quickly);
        let values = |nodes: &[Node]| self.session.node_maps(plane, size, nodes, label);
        NodeMaps::new(&self.session.plan, (label, pages), size, plane.up.is_none(), values)
    }

    /// A large map of one neuron's output.
    pub fn neuron_map(&self, Neuron { layer, neuron }: Neuron, label: usize, quickly: bool) -> Result<Shading> {
        let size = self.node_side(detail(quickly).tile_side * 5 / 2, quickly);
        let node = Node::Neuron { layer, index: neuron };
        let values = self.session.node_maps(&self.frame()?.plane, size, &[node], label)?;
        let largest = f64::from(values.iter().map(|value| value.abs()).fold(0.0, f32::max));
        Ok(Shading::heat(&values, size, [-largest, largest]))
    }

    pub fn landscape(
        &self,
        weights: [Weight; 2],
        window: Option<Viewport>,
        quickly: bool,
    ) -> Result<Option<Landscape>> {
        // The same points whether quickly or not, or the landscape would jump when training stops.
        let points = ((40_000.0 / self.weight_count()).round() as usize).clamp(16, 500);
        let Detail { surface_side, multiplications, .. } = *detail(quickly);
        let size = self.side(surface_side, multiplications, points);
        self.session.landscape(weights, window, (size, points), &self.earlier)
    }

    fn frame(&self) -> Result<&Frame> {
        self.frame.as_ref().ok_or_else(|| Error::invalid("frame", "set", "not"))
    }

    fn weight_count(&self) -> f64 {
        self.session.plan.layers.iter().map(|(inputs, neurons)| (inputs + 1) * neurons).sum::<usize>() as f64
    }

    /// The side of the largest grid that `multiplications` pay for, at `passes` through the network for each cell.
    fn side(&self, most: usize, multiplications: f64, passes: usize) -> usize {
        let affordable = (multiplications / (self.weight_count() * passes as f64)).sqrt();
        affordable.clamp(most as f64 / 3.0, most as f64).round() as usize
    }

    fn node_side(&self, most: usize, quickly: bool) -> usize {
        let config = self.session.plan.config;
        let passes = if config.learner == LearnerKind::ForwardForward { config.classes } else { 1 };
        self.side(most, detail(quickly).multiplications / 4.0, passes)
    }

    fn error_lines(&self, frame: &Frame, predictions: &[Prediction]) -> Segments {
        let [low, high] = frame.target_range;
        let unit = match frame.plane.up {
            Some(_) => (if high > low { high - low } else { 1.0 }) / (2.0 * frame.extent * ERROR_SCALE),
            None => frame.units[1].scale,
        };
        let line = |&Prediction { position, target, answer }: &Prediction| {
            let [x, y] = frame.place_of(&self.session.points.rows(&[position]), target, position);
            [[x, y], [x, y + (answer - target) / unit]].map(|place| frame.shares_of(place))
        };
        // A point with a gap is not on the map.
        let lines = predictions.iter().map(line).filter(|ends| ends.as_flattened().iter().all(|x| x.is_finite()));
        Segments(lines.flatten().flatten().collect())
    }

    fn former_line(&self, frame: &Frame, update: &PointUpdate) -> Segments {
        let layer = &update.worked.layers[0].before;
        if !self.session.has_plain_line() || layer.weight == [0.0, 0.0] {
            return Segments::default();
        }
        let [a, b, bias] = [layer.weight[0], layer.weight[1], layer.bias[0]].map(f64::from);
        let length = a.hypot(b);
        let distance = (self.session.plan.config.threshold - bias) / length;
        let end = |along: f64| [(a * distance - b * along) / length, (b * distance + a * along) / length];
        Segments::through([-8.0, 8.0].map(|along| frame.shares_of(end(along))))
    }

    fn busiest_neurons(&self, update: &PointUpdate, off: &[Neuron]) -> Vec<usize> {
        let columns = self.session.plan.network.columns(0, &[]);
        let busiest = |(layer, worked): (usize, &LayerUpdate)| {
            let Matrix { inputs, outputs, weight, bias } = &worked.gradient;
            let size = |neuron: usize| match off.contains(&Neuron { layer, neuron }) {
                true => -1.0,
                false => weight[neuron * inputs..][..*inputs].iter().chain([&bias[neuron]]).map(|x| x * x).sum::<f32>(),
            };
            // Those that the diagram shows at first are preferred.
            let shown = &columns[layer + 1].shown;
            let among = if shown.iter().any(|&neuron| size(neuron) > 0.0) { shown.len() } else { *outputs };
            (0..among).rev().max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap_or(0)
        };
        update.worked.layers.iter().enumerate().map(busiest).collect()
    }
}

/// With one column, the answers across the map are heights.
fn curve_of(frame: &Frame, answers: &[f32]) -> Segments {
    Segments::through(answers.iter().enumerate().map(|(cell, &answer)| {
        let [_, down] = frame.shares_of([0.0, frame.units[1].coordinate_of(answer.into())]);
        [(cell as f32 + 0.5) / answers.len() as f32, down]
    }))
}
