//! Why the winner beat the runner-up, worked out from the weights.
//!
//! For one image, each output is just a multiple of its weighted sum: y = (y / z) · z. With those multiples held, a
//! score is a weighted sum of the pixels, plus a part from the label and the biases. So the winner's lead splits
//! exactly into one share an output, and again into one share a pixel. For a model on edges, read "edge" for "pixel".

use super::Image;
use crate::{Config, Inputs, Matrix, Model, Pass, Result};

/// A lead, taken apart. Positive numbers count for the winner, and negative ones for the runner-up.
#[derive(Debug, Clone)]
pub struct Explanation {
    pub winner: usize,
    pub runner_up: usize,
    /// The winner's score less the runner-up's.
    pub lead: f32,
    /// Each first-layer output's share of the lead.
    pub outputs: Vec<f32>,
    /// What full ink counts at each pixel, whether or not there is any.
    pub weights: Vec<f32>,
    /// Each pixel's share of the lead: its weight times its ink.
    pub inputs: Vec<f32>,
    /// The share of the label inputs and the biases.
    pub rest: f32,
}

/// Explains `model`'s answer. `layers` is [`Model::layers`], which a caller keeps from one image to the next.
pub fn explain(model: &Model, layers: &[Matrix], image: &Image) -> Result<Explanation> {
    let features = model.features(Inputs::Bytes(image))?;
    let scores = model.goodness(Inputs::Bytes(image))?;
    let best =
        |but| (0..scores.len()).filter(|&c| Some(c) != but).reduce(|a, b| if scores[b] > scores[a] { b } else { a });
    let winner = best(None).unwrap_or_default();
    let runner_up = best(Some(winner)).unwrap_or_default();

    let passes = model.trace(Inputs::Bytes(image))?;
    let mut outputs = vec![0.0; layers[0].outputs];
    let mut multiples = outputs.clone();
    for (class, sign) in [(winner, 1.0), (runner_up, -1.0)] {
        // Forward-Forward makes a pass for each label; the other learners make one in all.
        let pass = passes.get(class).unwrap_or(&passes[0]);
        for (output, multiple) in first_multiples(model.config(), pass, layers, class).into_iter().enumerate() {
            multiples[output] += sign * multiple;
            outputs[output] += sign * multiple * pass.layers[0].sums[output];
        }
    }

    let weights = backward(&layers[0], &multiples)[..features.len()].to_vec();
    let inputs: Vec<f32> = weights.iter().zip(&features).map(|(weight, x)| weight * x).collect();
    let lead = scores[winner] - scores[runner_up];
    Ok(Explanation { winner, runner_up, lead, outputs, weights, rest: lead - inputs.iter().sum::<f32>(), inputs })
}

/// How many times each of the first layer's sums counts in the score of `class`.
fn first_multiples(config: &Config, pass: &Pass, layers: &[Matrix], class: usize) -> Vec<f32> {
    let last = layers.len() - 1;
    let mut multiples = Vec::new();
    for (depth, trace) in pass.layers.iter().enumerate().rev() {
        // What each output adds to the score, first by way of the next layer.
        let mut shares = vec![0.0; trace.sums.len()];
        if depth < last {
            let onward = backward(&layers[depth + 1], &multiples);
            shares = onward.iter().zip(&pass.layers[depth + 1].inputs).map(|(multiple, x)| multiple * x).collect();
        }
        match trace.goodness {
            Some(goodness) if config.scores_with_layer(depth) => {
                let per_square = ratio(goodness, trace.outputs.iter().map(|y| y * y).sum());
                shares.iter_mut().zip(&trace.outputs).for_each(|(share, y)| *share += per_square * y * y);
            }
            None if depth == last => shares[class] = trace.sums[class],
            _ => {}
        }
        multiples = shares.iter().zip(&trace.sums).map(|(&share, &sum)| ratio(share, sum)).collect();
    }
    multiples
}

/// Wᵀ · multiples: how many times each input counts.
fn backward(matrix: &Matrix, multiples: &[f32]) -> Vec<f32> {
    let mut counts = vec![0.0; matrix.inputs];
    for (row, &multiple) in matrix.weight.chunks(matrix.inputs).zip(multiples).filter(|(_, m)| **m != 0.0) {
        counts.iter_mut().zip(row).for_each(|(count, weight)| *count += multiple * weight);
    }
    counts
}

fn ratio(part: f32, whole: f32) -> f32 {
    if whole == 0.0 { 0.0 } else { part / whole }
}
