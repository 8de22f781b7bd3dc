//! The small maps that fill a diagram's nodes.

use serde::Serialize;

use super::layout::NodeKind;
use crate::config::{LearnerKind, Task};
use crate::error::Result;
use crate::points::{Node, Plan, Segments, Shading};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NodeMaps {
    /// The column and the index of each node that has a map
    pub nodes: Vec<[usize; 2]>,
    /// Their maps, one below another: one picture is far quicker to draw from than many
    pub shading: Option<Shading>,
    /// With one input, each has a curve instead
    pub curves: Vec<Segments>,
}

impl NodeMaps {
    /// `values_of` gives `size` × `size` values for each node.
    pub(in crate::points) fn new(
        plan: &Plan,
        (label, pages): (usize, &[usize]),
        size: usize,
        has_one_column: bool,
        values_of: impl FnOnce(&[Node]) -> Result<Vec<f32>>,
    ) -> Result<Self> {
        let columns = plan.network.columns(label, pages);
        let mut nodes = Vec::new();
        for (order, column) in columns.iter().enumerate().filter(|(_, column)| column.kind != NodeKind::Sum) {
            nodes.extend(column.shown.iter().chain(column.miniatures()).map(|&index| [order, index]));
        }
        let node = |&[order, index]: &[usize; 2]| match columns[order].layer {
            Some(layer) => Node::Neuron { layer, index },
            None if order == 0 => Node::Input { index },
            None => Node::Lead { index },
        };
        let values = values_of(&nodes.iter().map(node).collect::<Vec<_>>())?;

        let maps = || nodes.iter().zip(values.chunks(size * size));
        let largest = |map: &[f32]| map.iter().map(|value| value.abs()).fold(f32::MIN_POSITIVE, f32::max);
        let mut largest_in_column = vec![0.0_f32; columns.len()];
        for (&[order, _], map) in maps() {
            largest_in_column[order] = largest_in_column[order].max(largest(map));
        }
        let has_probabilities = plan.config.learner == LearnerKind::Mlp && plan.config.task == Task::Classification;

        let (mut shading, mut curves) = (Shading { size, ..Shading::default() }, Vec::new());
        for (&[order, index], map) in maps() {
            let (own, shared) = (largest(map), largest_in_column[order]);
            // A power below 1 shows small values too. A goodness or a probability has the colour of its class.
            let (range, power, is_of_class) = match columns[order].kind {
                NodeKind::Inputs => (own.max(1.0), 0.8, false),
                // Halfway between its own scale and its column's: a quiet neuron looks quiet, but can still be read.
                NodeKind::Hidden => (own.sqrt() * shared.sqrt(), 0.65, false),
                NodeKind::Outputs => (shared, 1.0, has_probabilities),
                NodeKind::Sum | NodeKind::Scores => (shared, 0.25, true),
            };
            if has_one_column {
                let place = |step: usize| [step as f32 / (size - 1) as f32, 0.5 - 0.45 * map[step] / range];
                curves.push(Segments::through((0..size).map(place)));
                continue;
            }
            for &value in map {
                let colour = if is_of_class { index as u8 } else { u8::from(value > 0.0) };
                shading.push(colour, 0.88 * (value.abs() / range).powf(power));
            }
        }
        Ok(Self { nodes, shading: (!has_one_column).then_some(shading), curves })
    }
}
