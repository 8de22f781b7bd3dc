//! Pictures of signed numbers, laid out like the pixels, or the edge maps, that they belong to.

use serde::Serialize;

use super::Image;
use super::explain::explain;
use crate::data::edges::{EDGES, GRID, edges_as_bytes};
use crate::data::{PIXELS, SIDE};
use crate::{Matrix, Model, Result};

/// The column and row of each direction's map in a ring. The first direction is brightness that rises to the right,
/// which is the left side of a stroke.
const RING: [(usize, usize); 8] = [(0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)];
const RING_SIDE: usize = 3 * GRID + 2;
const GAP: u8 = 2;

/// How many neurons an explanation shows for the winner, and how many against it.
const SUPPORTERS: usize = 6;
const OPPONENTS: usize = 2;

/// A square of cells, row by row.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SignedTile {
    pub side: usize,
    /// 0 for a negative number, 1 for a positive one, and 2 for the gap between two edge maps.
    #[serde(serialize_with = "super::as_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub kinds: Vec<u8>,
    /// From 0 to 255.
    #[serde(serialize_with = "super::as_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub strengths: Vec<u8>,
}

impl SignedTile {
    /// Full strength lies well beyond the values' spread.
    fn new(values: &[f32]) -> Self {
        let lit = values.iter().filter(|value| **value != 0.0).count();
        let squares: f32 = values.iter().map(|value| value * value).sum();
        Self::up_to(2.5 * (squares / lit as f32).sqrt(), values)
    }

    fn up_to(full: f32, values: &[f32]) -> Self {
        let is_ring = values.len() == EDGES;
        let side = if is_ring { RING_SIDE } else { values.len().isqrt() };
        let mut tile = Self { side, kinds: vec![GAP; side * side], strengths: vec![u8::MAX; side * side] };
        for (input, &value) in values.iter().enumerate().take(side * side) {
            let cell = if is_ring { cell_in_ring(input) } else { input };
            tile.kinds[cell] = u8::from(value > 0.0);
            tile.strengths[cell] = (255.0 * value.abs() / full).round() as u8;
        }
        tile
    }

    /// The weights of one neuron, without those of the label.
    fn of_neuron(model: &Model, first_layer: &Matrix, neuron: usize) -> Self {
        Self::new(&first_layer.weight[neuron * first_layer.inputs..][..model.config().feature_count()])
    }
}

fn cell_in_ring(input: usize) -> usize {
    let (column, row) = RING[input / (GRID * GRID)];
    let (x, y) = (column * (GRID + 1) + input % GRID, row * (GRID + 1) + input / GRID % GRID);
    y * RING_SIDE + x
}

/// The first few neurons of a model's first matrix.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WeightTiles {
    /// How many the matrix has in all.
    pub neurons: usize,
    pub tiles: Vec<SignedTile>,
}

pub fn weight_tiles(model: &Model, most: usize) -> WeightTiles {
    let first = &model.layers()[0];
    let tiles = (0..first.outputs.min(most)).map(|neuron| SignedTile::of_neuron(model, first, neuron)).collect();
    WeightTiles { neurons: first.outputs, tiles }
}

/// The eight edge maps of an image, all on one scale.
pub fn edge_tiles(image: &Image) -> Result<Vec<SignedTile>> {
    let edges: Vec<f32> = edges_as_bytes(image)?.into_iter().map(f32::from).collect();
    let full = edges.iter().copied().fold(0.0, f32::max);
    Ok(edges.chunks(GRID * GRID).map(|map| SignedTile::up_to(full, map)).collect())
}

/// Where ink counts for the winner, and where for the runner-up.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct InkMap {
    pub tile: SignedTile,
    /// Each of these two is a ninth of the image, counted row by row from 0.
    pub most_for: usize,
    pub most_against: usize,
}

impl InkMap {
    fn new(values: &[f32]) -> Self {
        let side = if values.len() == PIXELS { SIDE } else { GRID };
        let ninth_of_most = |sign: f32| {
            let most = (0..values.len()).reduce(|a, b| if sign * values[b] > sign * values[a] { b } else { a });
            let place = most.unwrap_or(0) % (side * side);
            3 * (3 * (place / side) / side) + 3 * (place % side) / side
        };
        Self { tile: SignedTile::new(values), most_for: ninth_of_most(1.0), most_against: ninth_of_most(-1.0) }
    }
}

/// One neuron's part in an answer.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NeuronShare {
    /// Counted from 1.
    pub number: usize,
    /// Of the lead.
    pub share: f32,
    pub tile: SignedTile,
}

/// An [explanation](super::explain), as the Why? panel shows it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Why {
    pub winner: String,
    pub runner_up: String,
    /// The winner's score less the runner-up's.
    pub lead: f32,
    /// The share of the label inputs and the biases.
    pub rest: f32,
    /// The ink that is there.
    pub inputs: InkMap,
    /// Any ink that might be.
    pub weights: InkMap,
    /// The neurons that count most for the winner, strongest first.
    pub supporters: Vec<NeuronShare>,
    /// The same for the runner-up.
    pub opponents: Vec<NeuronShare>,
}

impl Why {
    /// `layers` is [`Model::layers`], which a caller keeps from one image to the next.
    pub fn new(model: &Model, layers: &[Matrix], image: &Image) -> Result<Self> {
        let found = explain(model, layers, image)?;
        let name = |class: usize| model.class_names().get(class).cloned().unwrap_or_else(|| class.to_string());
        let strongest = |sign: f32, most: usize| {
            let mut shares: Vec<_> =
                found.outputs.iter().enumerate().filter(|(_, share)| sign * **share > 0.0).collect();
            shares.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
            let tile = |neuron| SignedTile::of_neuron(model, &layers[0], neuron);
            let shares = shares.into_iter().take(most);
            shares.map(|(neuron, &share)| NeuronShare { number: neuron + 1, share, tile: tile(neuron) }).collect()
        };
        Ok(Self {
            winner: name(found.winner),
            runner_up: name(found.runner_up),
            lead: found.lead,
            rest: found.rest,
            inputs: InkMap::new(&found.inputs),
            weights: InkMap::new(&found.weights),
            supporters: strongest(1.0, SUPPORTERS),
            opponents: strongest(-1.0, OPPONENTS),
        })
    }
}
