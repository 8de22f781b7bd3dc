//! All that a diagram draws: its nodes, their wires and biases, and the signals that travel along them.
//!
//! Widths and radii are for the usual text size. The page chooses the colours and the words.

use serde::{Deserialize, Serialize};

use super::Weights;
use super::flow::{Flow, Phase};
use super::layout::{Area, Diagram, HEAD, Link, NodeColumn, NodeKind, Pixel, Spot, links};
use crate::points::{Neuron, Weight};

/// Columns that are this far apart have room for numbers between them.
const ROOMY_GAP: f32 = 110.0;
/// A signal that is less than this share of the largest is not drawn.
const FAINT: f32 = 0.02;

/// What a diagram shows at one moment.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Scene {
    /// Empty until the learner has answered
    pub layers: Vec<Weights>,
    pub flow: Option<Flow>,
    /// How far the flow has got, from 0 to 1
    pub progress: f32,
    pub off: Vec<Neuron>,
    pub chosen: Vec<Neuron>,
    pub selected: Option<Weight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Negative,
    Positive,
    Accent,
    Ink,
    Muted,
    Line,
    Grid,
    Paper,
}

/// A curve that leaves and arrives level.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Wire {
    /// x₀, y₀, x₁, y₁
    pub ends: [f32; 4],
    pub tone: Tone,
    pub width: f32,
    pub alpha: f32,
    pub dashed: bool,
}

/// Any other line.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Guide {
    /// As in SVG
    pub path: String,
    pub tone: Tone,
    pub width: f32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Dot {
    pub at: [f32; 2],
    pub radius: f32,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Saying {
    /// One of a tiny network's weights, by its letter.
    Weight {
        letter: String,
        value: f32,
    },
    ErrorGoesBack,
    /// A layer has a loss of its own. If there is room, it gives the goodness with the true and the wrong label.
    OwnLoss {
        goodness: Option<[f32; 2]>,
    },
    /// A node's output or its δ, with its decimal places.
    Number {
        value: f32,
        places: u8,
    },
}

/// Words on a patch.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Caption {
    pub at: [f32; 2],
    /// Whether it starts at `at`, and is not centred there
    pub is_beside: bool,
    pub says: Saying,
    pub ink: Tone,
    pub ground: Tone,
    pub rim: Option<Tone>,
}

/// What stands in a node in place of a map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NodeSymbol {
    Off,
    Sum,
    /// The values of a label input.
    Zero,
    One,
}

/// A node, or one of a fold's miniatures.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NodeMark {
    pub column: usize,
    pub spot: Spot,
    /// Of its corners
    pub radius: f32,
    /// A tone and a width
    pub rim: Option<(Tone, f32)>,
    pub symbol: Option<NodeSymbol>,
}

/// In the order of drawing.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DiagramMarks {
    pub wires: Vec<Wire>,
    pub guides: Vec<Guide>,
    pub signals: Vec<Dot>,
    pub nodes: Vec<NodeMark>,
    pub biases: Vec<Dot>,
    pub captions: Vec<Caption>,
}

fn sign(value: f32) -> Tone {
    if value > 0.0 { Tone::Positive } else { Tone::Negative }
}

/// Zero if the layers have no such weight.
fn value_in(layers: &[Weights], Weight { layer, neuron, input }: Weight) -> f32 {
    let found = layers.get(layer).and_then(|layer| match input {
        Some(input) => layer.weight.get(neuron * layer.inputs + input),
        None => layer.bias.get(neuron),
    });
    found.copied().unwrap_or(0.0)
}

/// From 0 to 1. A layer of large weights is scaled down, but small ones are not blown up, so growth can be seen.
fn strengths(values: &[f32]) -> impl Iterator<Item = f32> {
    let usual = (1.5 * values.iter().map(|value| value.abs()).sum::<f32>() / values.len() as f32).max(0.8);
    values.iter().map(move |value| (value.abs() / usual / 1.5).tanh())
}

fn largest<'a>(values: impl IntoIterator<Item = &'a f32>) -> f32 {
    values.into_iter().map(|value| value.abs()).fold(1e-12, f32::max)
}

impl Scene {
    /// How strongly to draw a weight's wire, from 0 to 1.
    fn emphasis(&self, Weight { layer, neuron, input }: Weight) -> f32 {
        let is_end = |end: &Neuron| {
            (end.layer, end.neuron) == (layer, neuron) || (end.layer + 1, Some(end.neuron)) == (layer, input)
        };
        if self.off.iter().any(is_end) || self.flow.as_ref().is_some_and(|flow| flow.phase != Phase::Forward) {
            0.12
        } else if self.selected.is_some() || !(self.chosen.is_empty() || self.chosen.iter().any(is_end)) {
            0.35
        } else {
            1.0
        }
    }
}

/// Gathers the marks of one scene.
struct Sketch<'a> {
    diagram: &'a Diagram,
    scene: &'a Scene,
    columns: &'a [NodeColumn],
    links: &'a [Vec<Link>],
    marks: DiagramMarks,
}

impl Diagram {
    pub fn marks(&self, scene: &Scene) -> DiagramMarks {
        let columns = &self.columns();
        let mut sketch =
            Sketch { diagram: self, scene, columns, links: &links(columns), marks: DiagramMarks::default() };
        sketch.plain_wires();
        sketch.nodes();
        if !scene.layers.is_empty() {
            sketch.weights();
            sketch.biases();
        }
        if let Some(flow) = &scene.flow {
            match flow.phase {
                Phase::Forward => sketch.forward(flow),
                Phase::Back => sketch.backward(flow),
                Phase::Local => sketch.local(flow),
            }
            sketch.numbers(flow);
        }
        sketch.marks
    }
}

impl Sketch<'_> {
    fn wire(&mut self, link: &Link, tone: Tone, width: f32, alpha: f32) {
        let ends = [link.from[0], link.from[1], link.to[0], link.to[1]];
        self.marks.wires.push(Wire { ends, tone, width, alpha, dashed: false });
    }

    fn join(&mut self, starts: &[Area], ends: &[Area], tone: Tone, width: f32, dashed: bool) {
        for [_, from] in starts.iter().map(Area::ends) {
            let wire =
                |[to, _]: [Pixel; 2]| Wire { ends: [from[0], from[1], to[0], to[1]], tone, width, alpha: 1.0, dashed };
            self.marks.wires.extend(ends.iter().map(Area::ends).map(wire));
        }
    }

    fn signal(&mut self, at: Pixel, share: f32, tone: Tone) {
        self.marks.signals.push(Dot { at, radius: 1.5 + 4.0 * share.sqrt(), tone });
    }

    fn caption(&mut self, at: Pixel, says: Saying, ink: Tone) {
        self.marks.captions.push(Caption { at, is_beside: false, says, ink, ground: Tone::Paper, rim: None });
    }

    /// The line on which words about gradients stand.
    fn foot(&self) -> f32 {
        self.diagram.height - 7.0 * self.diagram.scale
    }

    /// The wires that carry no weight: those of folded nodes, and those that add up the squares.
    fn plain_wires(&mut self) {
        let shown = |column: &NodeColumn| column.spots.iter().map(|spot| spot.area).collect::<Vec<_>>();
        let fold = |column: &NodeColumn| column.fold.iter().map(|fold| fold.area).collect::<Vec<_>>();
        let all = |column: &NodeColumn| [shown(column), fold(column)].concat();
        for (order, pair) in self.columns.windows(2).enumerate() {
            let (before, own) = (&pair[0], &pair[1]);
            match own.kind {
                NodeKind::Sum => {
                    // In a deep network, every layer adds to the goodness.
                    let ([x, y], low) = (own.spots[0].centre, self.diagram.height - 11.0);
                    for earlier in self.columns[..order].iter().skip(1) {
                        let path = format!("M{},{low}v8H{x}V{y}", earlier.head[0]);
                        self.marks.guides.push(Guide { path, tone: Tone::Line, width: 1.0 });
                    }
                    self.join(&all(before), &shown(own), Tone::Line, 1.5, false);
                }
                NodeKind::Scores => {
                    self.join(&shown(before), &all(own), Tone::Line, 1.5, true);
                    let label = own.spots.iter().find(|spot| spot.index == self.diagram.label).map(|spot| spot.area);
                    self.join(&shown(before), label.as_slice(), Tone::Muted, 1.5, false);
                }
                _ => {
                    self.join(&fold(before), &all(own), Tone::Grid, 3.0, false);
                    self.join(&shown(before), &fold(own), Tone::Grid, 3.0, false);
                }
            }
        }
    }

    fn nodes(&mut self) {
        for (order, column) in self.columns.iter().enumerate() {
            for &spot in &column.spots {
                self.marks.nodes.push(self.node(order, spot));
            }
            let miniature = |&spot| NodeMark { column: order, spot, radius: 0.0, rim: None, symbol: None };
            self.marks.nodes.extend(column.fold.iter().flat_map(|fold| &fold.miniatures).map(miniature));
        }
    }

    fn node(&self, column: usize, spot: Spot) -> NodeMark {
        let (&NodeColumn { kind, layer, .. }, Diagram { network, label, .. }) = (&self.columns[column], self.diagram);
        let is_among = |all: &[Neuron]| layer.is_some_and(|layer| all.contains(&Neuron { layer, neuron: spot.index }));
        let symbol = match kind {
            NodeKind::Sum => Some(NodeSymbol::Sum),
            NodeKind::Inputs if spot.index >= network.inputs => {
                // Two classes share one label input.
                let own_label = if network.classes == 2 { 1 } else { spot.index - network.inputs };
                Some(if own_label == *label { NodeSymbol::One } else { NodeSymbol::Zero })
            }
            _ => is_among(&self.scene.off).then_some(NodeSymbol::Off),
        };
        let is_chosen = is_among(&self.scene.chosen) || (kind == NodeKind::Scores && spot.index == *label);
        let rim = match symbol {
            _ if is_chosen => (Tone::Accent, 2.5),
            Some(NodeSymbol::Off) => (Tone::Line, 1.0),
            _ => (Tone::Muted, 1.0),
        };
        let radius = spot.area.width / if kind == NodeKind::Sum { 2.0 } else { 8.0 };
        NodeMark { column, spot, radius, rim: Some(rim), symbol }
    }

    fn weights(&mut self) {
        for links in self.links {
            let values: Vec<f32> = links.iter().map(|link| value_in(&self.scene.layers, link.weight)).collect();
            // Many wires are drawn thinner, or they would merge.
            let widest = if links.len() > 30 { 2.4 } else { 4.0 };
            for (input, (link, strength)) in links.iter().zip(strengths(&values)).enumerate() {
                let (value, width) = (values[input], 0.4 + widest * strength);
                let mut alpha = (0.2 + 0.65 * strength) * self.scene.emphasis(link.weight);
                if self.scene.selected == Some(link.weight) {
                    self.wire(link, Tone::Ink, width + 3.0, 1.0);
                    alpha = 1.0;
                }
                self.wire(link, sign(value), width, alpha);
                if self.diagram.network.is_tiny {
                    let ([x, y], side) = (link.along(0.5), if link.from[1] > link.to[1] { 1.0 } else { -1.0 });
                    let letter = if links.len() > 1 { ["w₁", "w₂", "w₃"][input.min(2)] } else { "w" }.into();
                    let at = [x, y + side * 17.0 * self.diagram.scale];
                    self.caption(at, Saying::Weight { letter, value }, Tone::Ink);
                }
            }
        }
    }

    fn biases(&mut self) {
        for column in self.columns {
            let Some(layer) = column.layer else { continue };
            let bias = |neuron| Weight { layer, neuron, input: None };
            let values: Vec<f32> =
                column.spots.iter().map(|spot| value_in(&self.scene.layers, bias(spot.index))).collect();
            for ((spot, &value), strength) in column.spots.iter().zip(&values).zip(strengths(&values)) {
                let (at, radius) = (spot.bias(), (2.5 + 3.5 * strength) * (spot.area.width / 36.0).min(1.0));
                if self.scene.selected == Some(bias(spot.index)) {
                    self.marks.biases.push(Dot { at, radius: radius + 3.0, tone: Tone::Ink });
                }
                self.marks.biases.push(Dot { at, radius, tone: sign(value) });
                if self.diagram.network.is_tiny {
                    let at = [spot.centre[0], at[1] + 14.0 * self.diagram.scale];
                    self.caption(at, Saying::Weight { letter: "b".into(), value }, Tone::Ink);
                }
            }
        }
    }

    /// Each wire's w × x, on its way from left to right.
    fn forward(&mut self, flow: &Flow) {
        let front = self.scene.progress * (self.columns.len() - 1) as f32;
        let (Some(links), Some(inputs)) = (self.links.get(front as usize), flow.inputs.get(front as usize)) else {
            return;
        };
        let input_of = |link: &Link| link.weight.input.and_then(|input| inputs.get(input)).copied().unwrap_or(0.0);
        let terms: Vec<f32> =
            links.iter().map(|link| value_in(&self.scene.layers, link.weight) * input_of(link)).collect();
        let largest = largest(&terms);
        for (link, term) in links.iter().zip(terms).filter(|(_, term)| term.abs() / largest > FAINT) {
            self.signal(link.along(front.fract()), term.abs() / largest, sign(term));
        }
    }

    /// All the layers share one scale, so that a gradient that fades on its way back is seen to fade.
    fn gradients(&mut self, flow: &Flow, links: &[Link], largest: f32, [done, signal_at]: [f32; 2]) {
        for link in links {
            let share = (value_in(&flow.gradients, link.weight).abs() / largest).sqrt();
            if share >= FAINT {
                self.wire(link, Tone::Accent, 0.5 + 4.0 * share, done * (0.25 + 0.6 * share));
            }
            if share >= FAINT && done < 1.0 {
                self.signal(link.along(signal_at), share, Tone::Accent);
            }
        }
    }

    /// Backpropagation: the layers get their gradients one after another, last first.
    fn backward(&mut self, flow: &Flow) {
        let (progress, largest) = (self.scene.progress, largest(flow.gradients.iter().flat_map(|layer| &layer.weight)));
        for (later, links) in self.links.iter().rev().enumerate() {
            let done = (progress * self.links.len() as f32 - later as f32).min(1.0);
            if done > 0.0 {
                self.gradients(flow, links, largest, [done, 1.0 - done]);
            }
        }
        let (start, end, y) = (self.columns[self.columns.len() - 1].head[0], self.columns[0].head[0], self.foot());
        let path = format!("M{start},{y}H{}m7,-5l-7,5l7,5", start + (end - start) * progress);
        self.marks.guides.push(Guide { path, tone: Tone::Accent, width: 2.0 });
        if progress > 0.6 {
            self.caption([(start + end) / 2.0, y], Saying::ErrorGoesBack, Tone::Accent);
        }
    }

    /// Forward-Forward: all the layers get their gradients at once, and nothing crosses from one to another.
    fn local(&mut self, flow: &Flow) {
        let (progress, largest) = (self.scene.progress, largest(flow.gradients.iter().flat_map(|layer| &layer.weight)));
        for links in self.links {
            self.gradients(flow, links, largest, [progress, (1.0 - 2.0 * progress).abs()]);
        }
        let (top, foot) = (HEAD * self.diagram.scale - 2.0, self.foot());
        for (pair, &goodness) in self.columns.windows(2).zip(&flow.goodness) {
            let edge = |column: &NodeColumn| column.spots[0].area.ends()[1][0];
            let (left, right) = (edge(&pair[0]) + 7.0, edge(&pair[1]) + 4.0);
            // A box with round corners.
            let (across, down) = (right - left - 16.0, foot - top - 16.0);
            let (back, up) = (-across, -down);
            let path = format!("M{left},{top}m8,0h{across}q8,0,8,8v{down}q0,8,-8,8h{back}q-8,0,-8,-8v{up}q0,-8,8,-8");
            self.marks.guides.push(Guide { path, tone: Tone::Accent, width: 1.5 });
            let goodness = (right - left > 150.0 * self.diagram.scale).then_some(goodness);
            self.caption([(left + right) / 2.0, foot], Saying::OwnLoss { goodness }, Tone::Accent);
        }
    }

    /// Each node's number, once the flow has reached its column.
    fn numbers(&mut self, flow: &Flow) {
        let (last, is_delta) = (self.columns.len() - 1, flow.phase != Phase::Forward);
        let is_roomy = self.columns[1].head[0] - self.columns[0].head[0] >= ROOMY_GAP * self.diagram.scale;
        for (order, (column, numbers)) in self.columns.iter().zip(&flow.numbers).enumerate() {
            if (if is_delta { last - order } else { order }) as f32 > self.scene.progress * last as f32 + 1e-4 {
                continue;
            }
            // The last column's names are to its right, so its numbers stand on the nodes. On a phone they all do.
            let is_beside = is_roomy && order < last;
            for spot in &column.spots {
                let Some(&value) = numbers.get(spot.index).filter(|value| !value.is_nan()) else { continue };
                let places = match value.abs() {
                    ..1.0 if is_delta => 3,
                    ..10.0 => 2,
                    ..1000.0 => 1,
                    _ => 0,
                };
                let at = if is_beside { spot.area.ends()[1] } else { spot.centre };
                let is_winner = order == last && column.count > 1 && flow.winner == Some(spot.index);
                let (ink, ground, rim) = match (is_winner, is_delta) {
                    (true, _) => (Tone::Paper, Tone::Ink, Tone::Line),
                    (_, true) => (Tone::Accent, Tone::Paper, Tone::Accent),
                    _ => (Tone::Ink, Tone::Paper, Tone::Line),
                };
                let says = Saying::Number { value, places };
                self.marks.captions.push(Caption { at, is_beside, says, ink, ground, rim: Some(rim) });
            }
        }
    }
}
