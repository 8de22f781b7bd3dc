//! A fish is a fish whichever way it swims, but a mirrored `b` is a `d`. Which kind of project is this?

use super::Outline;
use crate::data::edges::{EDGES, edges};
use crate::math::Sparse;

/// A mirror turns one class into another if it leaves less than this share of the squared distance between them.
const NEARER: f32 = 0.65;
/// This many drawings stand for a class.
const SAMPLES: usize = 10;

/// Whether any class, seen in a mirror, looks like another class.
pub(super) fn facing_matters(classes: &[Vec<&Outline>]) -> bool {
    let plain: Vec<_> = classes.iter().map(|class| mean_edges(class, Outline::clone)).collect();
    classes.iter().zip(&plain).any(|(class, own)| {
        let mirrored = mean_edges(class, Outline::mirrored);
        plain.iter().any(|other| squared_distance(&mirrored, other) < NEARER * squared_distance(own, other))
    })
}

fn mean_edges(class: &[&Outline], view: fn(&Outline) -> Outline) -> [f32; EDGES] {
    let mut images = Sparse::with_capacity(0);
    class.iter().take(SAMPLES).for_each(|outline| images.push_bytes(&view(outline).image()));
    let mut mean = [0.0; EDGES];
    for edge in edges(&images).rows().flatten() {
        mean[edge.index as usize] += edge.value / images.len() as f32;
    }
    mean
}

fn squared_distance(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum()
}
