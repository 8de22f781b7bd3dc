//! One matrix and its biases: z = W·x + b.

use rand::RngExt;

use super::block::{Block, WIDTH};
use super::panel::Panel;
use super::{Dense, Entry, Shape, Sparse, Update, parallel};
use crate::random::Random;

#[derive(Clone, Debug)]
pub struct Layer {
    pub shape: Shape,
    /// Updates since the moments were zero.
    pub updates: u64,
    pub(super) panels: Vec<Panel>,
}

impl Layer {
    pub fn zeros(shape: Shape) -> Self {
        let firsts = (0..shape.outputs).step_by(WIDTH);
        let panels = firsts.map(|first| Panel::new(shape.inputs(), shape.outputs - first)).collect();
        Self { shape, updates: 0, panels }
    }

    pub fn random(shape: Shape, random: &mut Random) -> Self {
        let mut layer = Self::zeros(shape);
        // Adding zero turns −0 into 0, which reads better on the page.
        let mut draw = || (2.0 * random.random::<f32>() - 1.0) * shape.init_range + 0.0;
        for output in 0..shape.outputs {
            let mut bias = draw();
            for (inputs, scale) in shape.scaled_ranges() {
                for input in inputs {
                    let weight = draw();
                    *layer.weight_mut(input, output) = weight * scale;
                    bias += weight * shape.scaling.offset;
                }
            }
            *layer.bias_mut(output) = bias;
        }
        layer
    }

    pub fn weight_mut(&mut self, input: usize, output: usize) -> &mut f32 {
        &mut self.panels[output / WIDTH].weights[input].0[output % WIDTH]
    }

    pub fn bias_mut(&mut self, output: usize) -> &mut f32 {
        self.weight_mut(self.shape.inputs(), output)
    }

    /// z = W·x + b for each row x.
    pub fn sums(&self, batch: &Sparse) -> Dense {
        Dense { width: self.shape.outputs, panels: parallel::map(&self.panels, |_, panel| panel.sums(batch)) }
    }

    /// z for a single row, for rules that change the weights after each one.
    pub fn sums_of(&self, row: &[Entry]) -> Vec<f32> {
        let mut batch = Sparse::with_capacity(row.len());
        batch.push_entries(row.iter().copied());
        self.sums(&batch).to_floats()
    }

    /// Wᵀ·δ for each row δ: the backward step of backpropagation.
    pub fn propagate_back(&self, deltas: &Sparse) -> Dense {
        let mut transposed = Self::zeros(Shape::plain(self.shape.outputs, self.shape.inputs()));
        for input in 0..self.shape.inputs() {
            for output in 0..self.shape.outputs {
                *transposed.weight_mut(output, input) = self.panels[output / WIDTH].weights[input].0[output % WIDTH];
            }
        }
        transposed.sums(deltas)
    }

    /// One update from those rows of `batch` that `samples` lists, given ∂loss/∂z for each row.
    pub fn descend(&mut self, batch: &Sparse, samples: &[u32], deltas: &Dense, update: Update) {
        let columns = self.columns(batch, samples, |_| None);
        self.descend_with(&columns, update, |index, _| &deltas.panels[index]);
    }

    /// For each input and then the bias, the deltas that lit it and how brightly, as the optimiser sees it.
    pub(super) fn columns<Lit: IntoIterator<Item = u32>>(
        &self,
        batch: &Sparse,
        samples: &[u32],
        lighting_label_input: impl Fn(usize) -> Lit,
    ) -> Sparse {
        let Shape { data_inputs, scaling, .. } = self.shape;
        let mut columns = batch.transposed(samples, data_inputs, scaling.data);
        for input in data_inputs..self.shape.inputs() {
            let lit = lighting_label_input(input).into_iter();
            columns.push_entries(lit.map(|index| Entry { index, value: scaling.label }));
        }
        columns.push_entries(samples.iter().map(|&index| Entry { index, value: 1.0 }));
        columns
    }

    /// One update, in which each panel's thread asks for that panel's deltas.
    pub(super) fn descend_with<Deltas: AsRef<[Block]>>(
        &mut self,
        columns: &Sparse,
        update: Update,
        deltas: impl Fn(usize, &Panel) -> Deltas + Sync,
    ) {
        self.updates += 1;
        let (shape, step) = (&self.shape, update.step(self.updates));
        // Sweeping to and fro starts each update on the panels that are still in the cache.
        parallel::for_each(&mut self.panels, self.updates.is_multiple_of(2), |index, panel| {
            let deltas = deltas(index, panel);
            panel.descend(shape, columns, deltas.as_ref(), step);
        });
    }
}
