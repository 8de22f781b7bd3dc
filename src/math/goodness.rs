//! The sum of a layer's squared outputs, and its gradient.
//!
//! Switching a label input on only adds that input's weights to the sums. So W·x is computed once a sample, whatever
//! the number of labels, and a sample's good and bad gradients merge before they meet its pixels.

use fearless_simd::prelude::*;

use super::block::Block;
use super::panel::Panel;
use super::{Activation, Dense, Layer, Sparse, Update, parallel};

/// A sample of the batch, shown with one label input switched on or with none.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub sample: usize,
    pub label_input: Option<usize>,
}

/// What a layer made of a batch.
pub struct Response {
    activation: Activation,
    /// W·x + b with every label input off.
    sums: Dense,
    /// Σ y² for each probe.
    pub squares: Vec<f32>,
}

impl Probe {
    #[inline(always)]
    fn sums<S: Simd>(&self, simd: S, panel: &Panel, unlabelled: &[Block]) -> Block {
        let label_weights = self.label_input.map_or(&Block::ZERO, |input| &panel.weights[input]);
        unlabelled[self.sample].plus(simd, label_weights)
    }
}

impl Response {
    pub fn new(layer: &Layer, activation: Activation, batch: &Sparse, probes: &[Probe]) -> Self {
        let by_panel = parallel::map(&layer.panels, |_, panel| {
            let sums = panel.sums(batch);
            let mut squares = vec![0.0; probes.len()];
            with_simd!(simd => for (total, probe) in squares.iter_mut().zip(probes) {
                *total = activation.outputs(simd, &probe.sums(simd, panel, &sums)).sum_of_squares(simd);
            });
            (sums, squares)
        });
        // Adding in the panels' order keeps the result the same for any number of threads.
        let mut squares = vec![0.0; probes.len()];
        for (_, parts) in &by_panel {
            squares.iter_mut().zip(parts).for_each(|(total, part)| *total += part);
        }
        let panels = by_panel.into_iter().map(|(sums, _)| sums).collect();
        Self { activation, sums: Dense { width: layer.shape.outputs, panels }, squares }
    }

    /// y for each of `probes`.
    pub fn outputs(&self, layer: &Layer, probes: &[Probe]) -> Dense {
        let panels = parallel::map(&layer.panels, |index, panel| {
            let mut sums = vec![Block::ZERO; probes.len()];
            with_simd!(simd => for (block, probe) in sums.iter_mut().zip(probes) {
                *block = probe.sums(simd, panel, &self.sums.panels[index]);
            });
            sums
        });
        Dense { width: layer.shape.outputs, panels }.activated(self.activation)
    }

    /// One update. Each push is a probe and ∂loss/∂(Σ y²) there; they come in order of sample.
    pub fn descend(&self, layer: &mut Layer, batch: &Sparse, pushes: &[(Probe, f32)], update: Update) {
        // The deltas are one for each sample, which its data and the bias see, then one for each push.
        let mut samples: Vec<u32> = pushes.iter().map(|(probe, _)| probe.sample as u32).collect();
        samples.dedup();
        let columns = layer.columns(batch, &samples, |input| {
            let numbered = pushes.iter().zip(batch.len() as u32..);
            numbered.filter(move |((probe, _), _)| probe.label_input == Some(input)).map(|(_, delta)| delta)
        });
        layer.descend_with(&columns, update, |index, panel| {
            let mut deltas = vec![Block::ZERO; batch.len() + pushes.len()];
            let (of_samples, of_pushes) = deltas.split_at_mut(batch.len());
            with_simd!(simd => for ((probe, slope), delta) in pushes.iter().zip(of_pushes) {
                // ∂loss/∂z = slope · 2y · f′(z)
                let sums = probe.sums(simd, panel, &self.sums.panels[index]);
                let rise = self.activation.outputs(simd, &sums).times(simd, &self.activation.slopes(simd, &sums));
                *delta = rise.scaled(simd, 2.0 * slope);
                of_samples[probe.sample] = of_samples[probe.sample].plus(simd, delta);
            });
            deltas
        });
    }
}
