//! One update in numbers that can be checked by hand: the forward pass, the loss, and the new weights.

use serde::Serialize;

use super::formula::{
    FINE, Formula, USUAL, factor, figure, formula, places_for, product, setting, sum_of, weighted_sum,
};
use super::hand::Neuron;
use super::session::Session;
use super::step::PointUpdate;
use crate::config::{Config, Goodness, LearnerKind, Loss, Task};
use crate::error::{Error, Result};
use crate::math::Matrix;
use crate::worked_update::{LayerUpdate, WorkedPass};

/// More of a neuron's weights than this are not listed.
const MOST_LISTED: usize = 64;
const CURVE_STEPS: u8 = 120;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Working {
    pub layers: Vec<LayerWorking>,
    /// The point's class, or its number as the model learns it
    pub target: f32,
    /// How the loss comes about, and its value. Empty for the perceptron
    pub loss: Formula,
    /// The loss with the old weights and with the new. A wrong label that is drawn by chance has none
    pub losses: Option<[f32; 2]>,
    pub rate: f64,
    /// The perceptron's output and its target, each ±1
    pub signs: Option<[f32; 2]>,
    /// Whether the map shows where the boundary lay before
    pub has_former_line: bool,
}

/// The working for one of a layer's neurons.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LayerWorking {
    pub layer: usize,
    pub neuron: usize,
    pub is_off: bool,
    pub passes: Vec<PassWorking>,
    /// Its weights, and then its bias
    pub rows: Vec<WeightRow>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PassWorking {
    /// Only Forward-Forward is shown a label
    pub has_true_label: Option<bool>,
    /// z = …
    pub sum: Formula,
    /// y alone
    pub output: Formula,
    /// g = …, for Forward-Forward
    pub goodness: Formula,
    /// δ = …, for all but the perceptron
    pub delta: Formula,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WeightRow {
    /// None for the bias
    pub input: Option<usize>,
    /// The input that it met in each pass
    pub xs: Vec<Formula>,
    /// The weight; its gradient and its step, or the perceptron's change; and the new weight
    pub cells: Vec<Formula>,
}

/// What one neuron does, and does with one point.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NeuronWorking {
    /// The output against the sum, over a range that holds the point's
    pub curve: Vec<[f32; 2]>,
    pub point: Option<NeuronSum>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NeuronSum {
    pub terms: Formula,
    /// The same, with no more decimal places than round numbers need
    pub short: Formula,
    pub sum: f32,
    pub output: f32,
    /// The whole network's answer
    pub winner: usize,
}

struct Writer<'a> {
    config: Config,
    update: &'a PointUpdate,
    /// Decimal places for values and for changes. Round numbers are written short, if all of an update's are round.
    places: u8,
    fine: u8,
}

impl Working {
    /// Gives nothing unless `neurons` names one in each layer.
    pub(super) fn new(session: &Session, update: &PointUpdate, neurons: &[usize]) -> Option<Self> {
        let (passes, layers) = (&update.worked.passes, &update.worked.layers);
        let exists = |(&neuron, layer): (&usize, &LayerUpdate)| neuron < layer.before.outputs;
        if neurons.len() != layers.len() || !neurons.iter().zip(layers).all(exists) {
            return None;
        }
        let weights = layers.iter().flat_map(|layer| [&layer.before, &layer.after]).flat_map(|m| [&m.weight, &m.bias]);
        let signals = passes.iter().flat_map(|pass| &pass.layers).flat_map(|l| [&l.inputs, &l.sums, &l.outputs]);
        let fine = places_for(&weights.chain(signals).collect::<Vec<_>>(), FINE);
        let writer = Writer { config: session.plan.config, update, places: fine.min(USUAL), fine };

        let of_layer = |(layer, &neuron): (usize, &usize)| LayerWorking {
            layer,
            neuron,
            is_off: session.training.switched_off.iter().any(|off| off.neuron == Neuron { layer, neuron }),
            passes: passes.iter().map(|pass| writer.pass(pass, layer, neuron)).collect(),
            rows: writer.rows(layer, neuron),
        };
        let output = passes[0].layers[0].outputs[neurons[0]];
        Some(Self {
            layers: neurons.iter().enumerate().map(of_layer).collect(),
            target: update.target,
            loss: writer.loss(),
            losses: update.loss_after.map(|after| [update.worked.loss, after]),
            rate: update.worked.rate,
            signs: session.training.is_perceptron().then(|| [output, output - passes[0].deltas[0][neurons[0]]]),
            has_former_line: session.has_plain_line() && update.worked.loss > 0.0,
        })
    }
}

impl Writer<'_> {
    fn pass(&self, pass: &WorkedPass, layer: usize, neuron: usize) -> PassWorking {
        let (trace, before) = (&pass.layers[layer], &self.update.worked.layers[layer].before);
        let terms = weighted_sum(before, neuron, &trace.inputs, self.places);
        let goodness = trace.goodness.map(|g| {
            let squares = sum_of(trace.outputs.iter().map(|&y| formula!(factor(y, USUAL), "²")));
            let total = if self.config.goodness == Goodness::Mean { formula!("(", squares, ")") } else { squares };
            formula!("g = ", total, self.share(), " = ", figure(g, USUAL))
        });
        let delta = figure(pass.deltas[layer][neuron], FINE);
        PassWorking {
            has_true_label: pass.label.map(|label| f32::from(label) == self.update.target),
            sum: formula!("z = ", terms, " =\u{a0}", figure(trace.sums[neuron], self.places)),
            output: figure(trace.outputs[neuron], self.places),
            goodness: goodness.unwrap_or_default(),
            delta: self
                .delta(pass, layer, neuron)
                .map_or_else(Formula::default, |how| formula!("δ = ", how, " = ", delta)),
        }
    }

    /// What turns a sum of squares into the goodness.
    fn share(&self) -> Formula {
        match self.config.goodness {
            Goodness::Mean => format!(" / {}", self.config.outputs).as_str().into(),
            _ => Formula::default(),
        }
    }

    /// How δ = ∂loss/∂z comes about.
    fn delta(&self, pass: &WorkedPass, layer: usize, neuron: usize) -> Option<Formula> {
        let (trace, target) = (&pass.layers[layer], self.update.target);
        let y = trace.outputs[neuron];
        let dy_dz = factor(self.config.activation.derivatives_at(&[trace.sums[neuron]])[0], USUAL);
        Some(match (self.config.learner, self.update.worked.layers.get(layer + 1), self.config.task) {
            (LearnerKind::Perceptron, ..) => return None,
            (LearnerKind::ForwardForward, ..) => {
                formula!(factor(pass.dloss_dg[layer], FINE), " × 2 × ", factor(y, USUAL), " × ", dy_dz, self.share())
            }
            (_, Some(LayerUpdate { before: next, .. }), _) => {
                let weights = next.weight[neuron..].iter().step_by(next.inputs);
                let terms = weights.zip(&pass.deltas[layer + 1]);
                let terms = terms.map(|(&w, &delta)| product(factor(w, USUAL), factor(delta, FINE)));
                formula!("[", sum_of(terms), "] × ", dy_dz)
            }
            (_, None, Task::Regression) => formula!("2 × (", figure(y, USUAL), " − ", factor(target, USUAL), ")"),
            (_, None, Task::Classification) => {
                formula!(figure(y, FINE), if neuron as f32 == target { " − 1" } else { " − 0" })
            }
        })
    }

    fn loss(&self) -> Formula {
        let (Config { learner, task, depth, loss, threshold, .. }, update) = (self.config, self.update);
        let outputs = &update.worked.passes[0].layers[update.worked.layers.len() - 1].outputs;
        let softplus = |a: Formula, b: Formula| formula!("softplus(", a, " − ", b, ")");
        let of_layer = |layer: usize| {
            let [good, bad] = update.goodness_pair(layer).unwrap_or_default().map(|g| figure(g, USUAL));
            match loss {
                Loss::Threshold => sum_of([softplus(setting(threshold), good), softplus(bad, setting(threshold))]),
                _ => softplus(bad, good),
            }
        };
        let how = match (learner, task) {
            (LearnerKind::Perceptron, _) => return Formula::default(),
            (_, Task::Regression) => {
                formula!("(", figure(outputs[0], USUAL), " − ", factor(update.target, USUAL), ")²")
            }
            (LearnerKind::Mlp, _) => formula!("−ln(", figure(outputs[update.target as usize], FINE), ")"),
            _ if depth == 1 => of_layer(0),
            _ => formula!("(", sum_of((0..depth).map(of_layer)), format!(") / {depth}").as_str()),
        };
        formula!(how, " = ", figure(update.worked.loss, FINE))
    }

    fn rows(&self, layer: usize, neuron: usize) -> Vec<WeightRow> {
        let (passes, places) = (&self.update.worked.passes, self.places);
        let LayerUpdate { before, gradient, change, after } = &self.update.worked.layers[layer];
        let row = |input: Option<usize>| {
            let of = |m: &Matrix| input.map_or(m.bias[neuron], |input| m.weight[neuron * m.inputs + input]);
            let x = |pass: &WorkedPass| input.map_or(1.0, |input| pass.layers[layer].inputs[input]);
            if self.config.learner != LearnerKind::Perceptron {
                let cells = [of(before), of(gradient), -of(change), of(after)].map(|value| figure(value, self.fine));
                let xs = passes.iter().map(|pass| figure(x(pass), places)).collect();
                return WeightRow { input, xs, cells: cells.into() };
            }
            // The perceptron has no gradient: its rule is Δw = c × (d − y) × x.
            let (c, miss) = (setting(self.update.worked.rate), factor(-passes[0].deltas[0][neuron], 0));
            let rule =
                formula!(c, " × ", miss, " × ", factor(x(&passes[0]), places), " = ", figure(of(change), places));
            WeightRow {
                input,
                xs: Vec::new(),
                cells: vec![figure(of(before), places), rule, figure(of(after), places)],
            }
        };
        (0..before.inputs.min(MOST_LISTED)).map(Some).chain([None]).map(row).collect()
    }
}

impl Session {
    /// Whether the boundary is one straight line, whose equation is the weights as they stand.
    pub(super) fn has_plain_line(&self) -> bool {
        self.training.is_perceptron() && self.plan.layers == [(2, 1)] && self.setup.table_rows.is_none()
    }

    /// Forward-Forward is shown `label`.
    pub fn neuron_working(&self, at: Neuron, row: Option<&[f64]>, label: usize) -> Result<NeuronWorking> {
        let (Neuron { layer, neuron }, config, layers) = (at, self.plan.config, self.model().layers());
        let matrix = layers.get(layer).filter(|matrix| neuron < matrix.outputs);
        let matrix = matrix.ok_or_else(|| Error::invalid("A node", "in the network", "outside it"))?;
        let point = row.map(|row| self.inspect(row)).transpose()?.map(|inspection| {
            let trace = &inspection.passes.get(label).unwrap_or(&inspection.passes[0]).layers[layer];
            let places = places_for(&[&matrix.weight, &matrix.bias, &trace.inputs], USUAL);
            NeuronSum {
                terms: weighted_sum(matrix, neuron, &trace.inputs, USUAL),
                short: weighted_sum(matrix, neuron, &trace.inputs, places),
                sum: trace.sums[neuron],
                output: trace.outputs[neuron],
                winner: inspection.winner,
            }
        });
        let reach = (1.1 * point.as_ref().map_or(1.0, |point| point.sum.abs())).log2().ceil().exp2().max(4.0);
        let share = |step: u8| 2.0 * f32::from(step) / f32::from(CURVE_STEPS) - 1.0;
        let sums: Vec<f32> = (0..=CURVE_STEPS).map(|step| reach * share(step)).collect();
        let outputs = match config.learner {
            LearnerKind::Perceptron => {
                sums.iter().map(|&z| if f64::from(z) >= config.threshold { 1.0 } else { -1.0 }).collect()
            }
            _ => config.activation.outputs_at(&sums),
        };
        Ok(NeuronWorking { curve: sums.into_iter().zip(outputs).map(|(z, y)| [z, y]).collect(), point })
    }
}
