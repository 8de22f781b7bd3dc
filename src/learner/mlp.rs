//! A multilayer perceptron with one hidden layer, trained by backpropagation.
//!
//! h = f(W₁·x + b₁), p = softmax(W₂·h + b₂), and the loss is −ln p of the true class.

use super::{LayerTrace, Learner, Lesson, Pass, check_tame};
use crate::config::Config;
use crate::error::Result;
use crate::math::scalar::{argmax, softmax};
use crate::math::{Activation, Dense, Layer, Shape, Sparse};
use crate::metrics::StepReport;

pub struct Mlp;

impl Learner for Mlp {
    fn defaults(&self, config: Config) -> Config {
        if config.has_many_inputs() {
            Config {
                rate: 0.007,
                weight_decay: 0.12,
                skip_below: 0.01,
                init_range: 2.0 / (config.inputs as f64).sqrt(),
                input_scale: 2.0,
                input_offset: -0.18,
                ..config
            }
        } else {
            Config {
                outputs: 32,
                activation: Activation::LeakyRelu,
                rate: 0.03,
                batch_size: 64,
                init_range: 1.0,
                input_scale: 3.0,
                ..config
            }
        }
    }

    fn shapes(&self, config: &Config) -> Vec<Shape> {
        let (hidden, last) =
            (Shape::plain(config.inputs, config.outputs), Shape::plain(config.outputs, config.classes));
        vec![
            Shape { scaling: config.scaling(), init_range: config.init_range as f32, ..hidden },
            Shape { init_range: 1.0 / (config.outputs as f32).sqrt(), ..last },
        ]
    }

    fn scores(&self, config: &Config, layers: &[Layer], batch: &Sparse) -> Vec<f32> {
        Forward::new(config, layers, batch).scores
    }

    fn train(&self, config: &Config, layers: &mut [Layer], lesson: Lesson) -> Result<StepReport> {
        let Forward { sums, hidden, mut scores } = Forward::new(config, layers, lesson.batch);
        check_tame(&scores)?;

        // Each row of scores becomes δ₂ = ∂loss/∂scores = p − [the true class].
        let (mut reports, mut teaching) = (Vec::new(), Vec::new());
        for ((row, &label), sample) in scores.chunks_mut(config.classes).zip(lesson.labels).zip(0..) {
            let report = StepReport::of_scores(row, label);
            softmax(row);
            // −ln p, by way of the likeliest class, since p itself may round to zero.
            let loss = report.good.max(report.bad) - report.good - row[argmax(row)].ln();
            row[usize::from(label)] -= 1.0;
            reports.push(StepReport { loss, ..report });
            if loss >= config.skip_below as f32 {
                teaching.push(sample);
            }
        }
        // δ₁ = (W₂ᵀ·δ₂) · f′(z): the step that Forward-Forward does without.
        let blame = layers[1].propagate_back(&Sparse::from_floats(&scores, config.classes));
        let hidden_deltas = blame.times_slope(config.activation, &sums);

        layers[1].descend(&hidden, &teaching, &Dense::from_floats(&scores, config.classes), lesson.update);
        layers[0].descend(lesson.batch, &teaching, &hidden_deltas, lesson.update);
        Ok(StepReport::mean(reports))
    }

    fn trace(&self, config: &Config, layers: &[Layer], sample: Vec<f32>) -> Vec<Pass> {
        let Forward { sums, hidden, scores } =
            Forward::new(config, layers, &Sparse::from_floats(&sample, config.inputs));
        let hidden = hidden.dense_row(0, config.outputs);
        let mut probabilities = scores.clone();
        softmax(&mut probabilities);
        let layers = vec![
            LayerTrace { inputs: sample, sums: sums.to_floats(), outputs: hidden.clone(), goodness: None },
            LayerTrace { inputs: hidden, sums: scores, outputs: probabilities, goodness: None },
        ];
        vec![Pass { label: None, layers }]
    }
}

/// The forward pass, with all that the backward pass needs of it.
struct Forward {
    sums: Dense,
    hidden: Sparse,
    scores: Vec<f32>,
}

impl Forward {
    fn new(config: &Config, layers: &[Layer], batch: &Sparse) -> Self {
        let sums = layers[0].sums(batch);
        let hidden = sums.activated(config.activation).to_sparse();
        let scores = layers[1].sums(&hidden).to_floats();
        Self { sums, hidden, scores }
    }
}
