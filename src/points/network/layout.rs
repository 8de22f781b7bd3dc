//! Which nodes of a network are drawn, and where. Lengths are in CSS pixels.

use serde::{Deserialize, Serialize};

use super::Network;
use crate::points::Weight;

/// A fold takes the room of this many nodes, and shows this many of its neurons in miniature.
const FOLD_ROWS: usize = 2;
const MINIATURES: usize = 30;
/// At the usual text size: the room for the columns' titles, and for the words on a fold.
pub(super) const HEAD: f32 = 22.0;
const FOLD_WORDS: f32 = 17.0;
/// How near to a wire a tap must be.
const REACH: f32 = 12.0;

pub(super) type Pixel = [f32; 2];

/// Forward-Forward ends in a sum of squares, and the scores that it gives. The others end in outputs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NodeKind {
    Inputs,
    Hidden,
    Outputs,
    Sum,
    Scores,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

/// A node's square.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Spot {
    pub index: usize,
    pub centre: [f32; 2],
    pub area: Area,
}

/// The nodes that there is no room for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fold {
    pub count: usize,
    pub area: Area,
    /// The centre of the words that say how many there are
    pub words: [f32; 2],
    pub miniatures: Vec<Spot>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NodeColumn {
    pub kind: NodeKind,
    /// Of the neurons in it
    pub layer: Option<usize>,
    pub count: usize,
    /// The centre of its title
    pub head: [f32; 2],
    pub spots: Vec<Spot>,
    pub fold: Option<Fold>,
}

/// A column, before it has a place.
pub(in crate::points) struct Roster {
    pub kind: NodeKind,
    pub layer: Option<usize>,
    pub shown: Vec<usize>,
    pub folded: Vec<usize>,
}

/// A network, and the canvas that it is to fill.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Diagram {
    pub network: Network,
    /// The label that Forward-Forward is shown
    pub label: usize,
    /// How often each column's fold has been turned
    pub pages: Vec<usize>,
    pub width: f32,
    pub height: f32,
    /// Of text: 1, or more on a projector
    pub scale: f32,
    /// The names beside the first column, and those beside the last
    pub names: [Vec<String>; 2],
}

/// A weight between two nodes that are shown.
pub(super) struct Link {
    pub weight: Weight,
    pub from: Pixel,
    pub to: Pixel,
}

impl Link {
    /// A wire leaves and arrives level. This is the point at a share `t` of its way.
    pub fn along(&self, t: f32) -> Pixel {
        let shares = [1.5 * t * (1.0 - t) + t.powi(3), t * t * (3.0 - 2.0 * t)];
        [0, 1].map(|axis| self.from[axis] + (self.to[axis] - self.from[axis]) * shares[axis])
    }
}

impl Area {
    /// The middle of its left side, and of its right.
    pub(super) fn ends(&self) -> [Pixel; 2] {
        [self.left, self.left + self.width].map(|x| [x, self.top + self.height / 2.0])
    }
}

impl Spot {
    fn new(index: usize, centre: Pixel, size: f32) -> Self {
        let [left, top] = centre.map(|middle| middle - size / 2.0);
        Self { index, centre, area: Area { left, top, width: size, height: size } }
    }

    /// Where a neuron's bias is drawn.
    pub(super) fn bias(&self) -> Pixel {
        [self.area.left, self.area.top + self.area.height - 1.0]
    }
}

impl Roster {
    /// Those of the folded nodes that get a small picture.
    pub fn miniatures(&self) -> &[usize] {
        if self.kind == NodeKind::Hidden { &self.folded[..self.folded.len().min(MINIATURES)] } else { &[] }
    }

    fn fold(&self, area: Area, scale: f32) -> Fold {
        let (small, middle) = (self.miniatures(), area.left + area.width / 2.0);
        let words = if small.is_empty() { area.height } else { FOLD_WORDS * scale };
        let (room, room_down) = ((area.width - 6.0).max(1.0), (area.height - words - 3.0).max(1.0));
        let across = ((small.len() as f32 * room / room_down).sqrt().ceil() as usize).min(small.len()).max(1);
        let cell = (room / across as f32).min(room_down / small.len().div_ceil(across) as f32);
        let first = [middle - across as f32 * cell / 2.0, area.top + 4.0].map(|edge| edge + (cell - 1.5) / 2.0);
        let miniature = |(order, &index): (usize, &usize)| {
            let centre = [first[0] + (order % across) as f32 * cell, first[1] + (order / across) as f32 * cell];
            Spot::new(index, centre, cell - 1.5)
        };
        let miniatures = small.iter().enumerate().map(miniature).collect();
        Fold { count: self.folded.len(), area, words: [middle, area.top + area.height - words / 2.0], miniatures }
    }
}

impl Network {
    pub(in crate::points) fn columns(&self, label: usize, pages: &[usize]) -> Vec<Roster> {
        // Each has its kind, layer and number of nodes, and the most rows that it may take.
        let mut columns = vec![(NodeKind::Inputs, None, self.inputs + self.labels, 12)];
        columns.extend(self.hidden.iter().enumerate().map(|(layer, &count)| (NodeKind::Hidden, Some(layer), count, 8)));
        match self.outputs {
            0 => columns.extend([(NodeKind::Sum, None, 1, 1), (NodeKind::Scores, None, self.classes, 10)]),
            count => columns.push((NodeKind::Outputs, Some(self.hidden.len()), count, 10)),
        }
        let roster = |(order, (kind, layer, count, most)): (usize, (NodeKind, Option<usize>, usize, usize))| {
            let mut shown: Vec<usize> = (0..count).collect();
            if count > most {
                // The input of the label that is shown stays on every page.
                let pinned = (order == 0 && self.labels > 0).then(|| self.inputs + label.min(self.labels - 1));
                shown.retain(|&index| Some(index) != pinned);
                let all: Vec<&[usize]> = shown.chunks(most - FOLD_ROWS - usize::from(pinned.is_some())).collect();
                let page = all[pages.get(order).unwrap_or(&0) % all.len()];
                shown = page.iter().copied().chain(pinned).collect();
            }
            Roster { kind, layer, folded: (0..count).filter(|index| !shown.contains(index)).collect(), shown }
        };
        columns.into_iter().enumerate().map(roster).collect()
    }
}

/// A Chinese character is about as wide as two letters.
fn width_in_letters(name: &str) -> usize {
    name.chars().map(|sign| if ('\u{2e80}'..='\u{9fff}').contains(&sign) { 2 } else { 1 }).sum()
}

impl Diagram {
    /// What is left for the nodes, beside their names and below their titles.
    fn room(&self) -> Area {
        let most = self.width * if self.network.is_tiny { 0.3 } else { 0.2 };
        let margin = |names: &[String], extra: f32| {
            let letters = names.iter().map(|name| width_in_letters(name)).max().unwrap_or(0);
            most.min((extra + 6.2 * letters as f32) * self.scale)
        };
        let left = margin(&self.names[0], 10.0).max(26.0 * self.scale);
        let (top, width) = (HEAD * self.scale, self.width - left - margin(&self.names[1], 22.0));
        Area { left, top, width, height: self.height - top - 15.0 * self.scale }
    }

    pub fn columns(&self) -> Vec<NodeColumn> {
        let (rosters, room, scale) = (self.network.columns(self.label, &self.pages), self.room(), self.scale);
        let largest = (52.0 * scale).min(0.48 * room.width / rosters.len() as f32);
        let gap = (room.width - largest) / (rosters.len() - 1) as f32;
        // Where there is room to share out, wires that carry weights get more of it.
        let share = |roster: &Roster| if roster.layer.is_some() && gap > 110.0 * scale { 1.6 } else { 1.0 };
        let shares_up_to = |order: usize| rosters[1..=order].iter().map(share).sum::<f32>();

        let place = |(order, roster): (usize, &Roster)| {
            let Roster { kind, layer, shown, folded } = roster;
            let way = shares_up_to(order) / shares_up_to(rosters.len() - 1);
            let x = room.left + largest / 2.0 + (room.width - largest) * way;
            let rows = (shown.len() + if folded.is_empty() { 0 } else { FOLD_ROWS }) as f32;
            let pitch = (1.55 * largest.max(34.0 * scale)).min(room.height / rows);
            let y = |row: f32| room.top + (room.height - rows * pitch) / 2.0 + row * pitch;
            let size = largest.min(pitch - 7.0 * scale).round().max(1.0);
            let spots = shown.iter().enumerate().map(|(row, &index)| Spot::new(index, [x, y(row as f32 + 0.5)], size));

            let width = if *kind == NodeKind::Hidden { (84.0 * scale).min(0.75 * gap) } else { size.max(44.0 * scale) };
            let (top, height) = (y(shown.len() as f32) + 3.0, FOLD_ROWS as f32 * pitch - 6.0);
            NodeColumn {
                kind: *kind,
                layer: *layer,
                count: shown.len() + folded.len(),
                head: [x, HEAD * scale / 2.0 - 2.0],
                spots: spots.collect(),
                fold: (!folded.is_empty())
                    .then(|| roster.fold(Area { left: x - width / 2.0, top, width, height }, scale)),
            }
        };
        rosters.iter().enumerate().map(place).collect()
    }

    /// The wire or bias that is nearest to a pixel, if it is within reach.
    pub fn weight_near(&self, [x, y]: Pixel) -> Option<Weight> {
        let columns = self.columns();
        let distance = |[across, down]: Pixel| (across - x).hypot(down - y);
        let mut found = Vec::new();
        for link in links(&columns).into_iter().flatten().filter(|link| link.from[0] < x && x < link.to[0]) {
            found.extend((0..=60_u8).map(|step| (distance(link.along(f32::from(step) / 60.0)), link.weight)));
        }
        for column in &columns {
            let Some(layer) = column.layer else { continue };
            // A bias is small, and lies among wires, so it is given a start on them.
            let bias = |spot: &Spot| (distance(spot.bias()) - 5.0, Weight { layer, neuron: spot.index, input: None });
            found.extend(column.spots.iter().map(bias));
        }
        let nearest = found.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.filter(|&(distance, _)| distance <= REACH).map(|(_, weight)| weight)
    }
}

/// A list for each layer.
pub(super) fn links(columns: &[NodeColumn]) -> Vec<Vec<Link>> {
    let of_layer = |pair: &[NodeColumn]| {
        let (layer, mut links) = (pair[1].layer?, Vec::new());
        for end in &pair[1].spots {
            links.extend(pair[0].spots.iter().map(|start| Link {
                weight: Weight { layer, neuron: end.index, input: Some(start.index) },
                from: start.area.ends()[1],
                to: end.area.ends()[0],
            }));
        }
        Some(links)
    };
    columns.windows(2).filter_map(of_layer).collect()
}
