//! The textbook's equations in plain f64 loops, with none of the core's short cuts.

use goodness::random::{Random, stream};
use goodness::{Activation, Config, Goodness, Loss, Matrix, Model, WrongLabel};
use rand::RngExt;

/// A row for each output: its weights, then its bias.
pub type Rows = Vec<Vec<f64>>;

pub fn rows_of(matrix: &Matrix) -> Rows {
    let rows = matrix.weight.chunks(matrix.inputs).zip(&matrix.bias);
    rows.map(|(weights, bias)| weights.iter().chain([bias]).map(|&value| f64::from(value)).collect()).collect()
}

pub fn flat(matrix: &Matrix) -> Vec<f32> {
    rows_of(matrix).concat().into_iter().map(|value| value as f32).collect()
}

pub fn sums(rows: &Rows, x: &[f64]) -> Vec<f64> {
    rows.iter().map(|row| row.iter().zip(x.iter().chain(&[1.0])).map(|(w, x)| w * x).sum()).collect()
}

/// f(z) and f′(z)
pub fn activate(activation: Activation, z: f64) -> (f64, f64) {
    match activation {
        Activation::Relu if z <= 0.0 => (0.0, 0.0),
        Activation::LeakyRelu if z <= 0.0 => (0.01 * z, 0.01),
        Activation::Tanh => (z.tanh(), 1.0 - z.tanh().powi(2)),
        Activation::Sigmoid => (1.0 / (1.0 + (-z).exp()), (-z).exp() / (1.0 + (-z).exp()).powi(2)),
        Activation::Sine => z.sin_cos(),
        _ => (z, 1.0),
    }
}

pub fn outputs(config: &Config, rows: &Rows, x: &[f64]) -> Vec<f64> {
    sums(rows, x).into_iter().map(|z| activate(config.activation, z).0).collect()
}

pub fn normalised(y: &[f64]) -> Vec<f64> {
    let length = y.iter().map(|y| y * y).sum::<f64>().sqrt();
    y.iter().map(|y| y / (length + 1e-8)).collect()
}

pub fn with_label(config: &Config, row: &[f32], label: usize) -> Vec<f64> {
    let first = usize::from(config.classes == 2);
    row.iter().map(|&x| f64::from(x)).chain((first..config.classes).map(|class| f64::from(class == label))).collect()
}

fn divisor(config: &Config) -> f64 {
    if config.goodness == Goodness::Mean { config.outputs as f64 } else { 1.0 }
}

pub fn goodness(config: &Config, rows: &Rows, x: &[f64]) -> f64 {
    outputs(config, rows, x).iter().map(|y| y * y).sum::<f64>() / divisor(config)
}

pub fn loss(config: &Config, good: f64, bad: f64) -> f64 {
    let softplus = |x: f64| x.max(0.0) + (-x.abs()).exp().ln_1p();
    match config.loss {
        Loss::Contrast => softplus(bad - good),
        Loss::Threshold => softplus(config.threshold - good) + softplus(bad - config.threshold),
        Loss::Softmax => cross_entropy(&[good, bad, config.threshold], 0),
        Loss::Reject => softplus(bad - good) + 0.2 * softplus(config.threshold - good),
    }
}

pub fn cross_entropy(scores: &[f64], label: usize) -> f64 {
    scores.iter().map(|score| score.exp()).sum::<f64>().ln() - scores[label]
}

/// Draws from the same random numbers as the core, so that both see the same bad data.
pub fn wrong_label(config: &Config, scores: &[f64], label: usize, random: &mut Random) -> usize {
    let wrong: Vec<usize> = (0..config.classes).filter(|&class| class != label).collect();
    if config.wrong_label == WrongLabel::Uniform {
        return wrong[random.random_range(0..wrong.len() as u32) as usize];
    }
    let mut left = f64::from(random.random::<f32>()) * wrong.iter().map(|&class| scores[class].exp()).sum::<f64>();
    *wrong
        .iter()
        .find(|&&class| {
            left -= scores[class].exp();
            left < 0.0
        })
        .unwrap()
}

/// The Forward-Forward perceptron as the paper trains it: scaled inputs, a whole gradient, then AdamW.
pub struct Reference {
    config: Config,
    rows: Rows,
    moments: Vec<Vec<(f64, f64)>>,
    steps: i32,
}

impl Reference {
    pub fn like(model: &Model) -> Self {
        let (config, mut rows) = (*model.config(), rows_of(&model.layers()[0]));
        for row in &mut rows {
            let (bias, weights) = row.split_last_mut().unwrap();
            weights.iter_mut().enumerate().for_each(|(input, weight)| *weight /= Self::scale(&config, input));
            *bias -= config.input_offset * weights.iter().sum::<f64>();
        }
        Self { config, moments: vec![vec![(0.0, 0.0); rows[0].len()]; rows.len()], rows, steps: 0 }
    }

    fn scale(config: &Config, input: usize) -> f64 {
        if input < config.inputs { config.input_scale } else { config.label_scale }
    }

    fn scaled(&self, row: &[f32], label: usize) -> Vec<f64> {
        let inputs = with_label(&self.config, row, label).into_iter().enumerate();
        inputs.map(|(input, x)| x * Self::scale(&self.config, input) + self.config.input_offset).collect()
    }

    pub fn scores(&self, row: &[f32]) -> Vec<f64> {
        (0..self.config.classes).map(|label| goodness(&self.config, &self.rows, &self.scaled(row, label))).collect()
    }

    /// Returns the mean loss.
    pub fn train_step(&mut self, inputs: &[f32], labels: &[u8]) -> f64 {
        let (config, sigmoid) = (self.config, |x: f64| 1.0 / (1.0 + (-x).exp()));
        let mut random = stream(config.seed, "lesson", self.steps as u64);
        let (mut gradient, mut total) = (vec![vec![0.0; self.rows[0].len()]; self.rows.len()], 0.0);
        for (row, &label) in inputs.chunks(config.inputs).zip(labels) {
            let (label, scores) = (usize::from(label), self.scores(row));
            let wrong = wrong_label(&config, &scores, label, &mut random);
            let (good, bad) = (scores[label], scores[wrong]);
            total += loss(&config, good, bad);
            if loss(&config, good, bad) < config.skip_below {
                continue;
            }
            let (above, below) =
                if config.loss == Loss::Contrast { (bad, good) } else { (config.threshold, config.threshold) };
            for (label, slope) in [(label, -sigmoid(above - good)), (wrong, sigmoid(bad - below))] {
                let x = self.scaled(row, label);
                for (gradient, z) in gradient.iter_mut().zip(sums(&self.rows, &x)) {
                    let (y, rise) = activate(config.activation, z);
                    for (g, x) in gradient.iter_mut().zip(x.iter().chain(&[1.0])) {
                        *g += slope * 2.0 * y * rise * x / divisor(&config);
                    }
                }
            }
        }
        self.steps += 1;
        let state = self.rows.iter_mut().flatten().zip(self.moments.iter_mut().flatten());
        for ((weight, (m, v)), g) in state.zip(gradient.concat()) {
            (*m, *v) = (0.9 * *m + 0.1 * g, 0.999 * *v + 0.001 * g * g);
            let (m, v) = (*m / (1.0 - 0.9_f64.powi(self.steps)), *v / (1.0 - 0.999_f64.powi(self.steps)));
            *weight -= config.rate * (config.weight_decay * *weight + m / (v.sqrt() + 1e-8));
        }
        total / labels.len() as f64
    }
}
