//! The perceptron rule's first use: to link patterns of ±1 with other such patterns, and recall them from noisy input.

use serde::Deserialize;

use super::perceptron::Rule;
use crate::config::PERCEPTRON_RATE;
use crate::data::Inputs;
use crate::error::{Error, Result, within};
use crate::math::{Layer, Part, Shape, Sparse};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct AssociatorOptions {
    pub inputs: usize,
    pub outputs: usize,
    /// The learning constant c; 0.1 if left out
    #[serde(default)]
    pub rate: Option<f64>,
    /// The sum at which a node fires; 0 if left out
    #[serde(default)]
    pub threshold: Option<f64>,
}

/// One layer of perceptron nodes with no bias. Its weights start at zero.
///
/// ```
/// # use goodness::{Associator, AssociatorOptions};
/// let mut memory = Associator::new(&AssociatorOptions { inputs: 3, outputs: 2, ..Default::default() })?;
/// memory.train(&[1.0, 1.0, -1.0], &[-1.0, 1.0])?;
/// assert_eq!(memory.recall(&[1.0, -1.0, -1.0])?, [-1.0, 1.0]); // one input flipped
/// # Ok::<(), goodness::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Associator {
    layer: Layer,
    rule: Rule,
}

impl Associator {
    pub fn new(options: &AssociatorOptions) -> Result<Self> {
        let shape =
            Shape::plain(within("inputs", options.inputs, 1..=4096)?, within("outputs", options.outputs, 1..=4096)?);
        let rule = Rule {
            rate: within("rate", options.rate.unwrap_or(PERCEPTRON_RATE), 1e-9..=1000.0)? as f32,
            threshold: within("threshold", options.threshold.unwrap_or(0.0), -1e6..=1e6)? as f32,
        };
        Ok(Self { layer: Layer::zeros(shape), rule })
    }

    /// Shows each pattern once, in order. Returns how many outputs were wrong; 0 means that all are learnt.
    pub fn train(&mut self, inputs: &[f32], targets: &[f32]) -> Result<usize> {
        let (patterns, outputs) = (self.patterns(inputs)?, self.layer.shape.outputs);
        if targets.len() != patterns.len() * outputs {
            return Err(Error::invalid("The length of targets", patterns.len() * outputs, targets.len()));
        }
        check_signs("targets", targets)?;
        let teach = |(pattern, targets)| {
            let sums = self.layer.sums_of(pattern);
            self.rule.teach(&mut self.layer, pattern, &sums, targets)
        };
        Ok(patterns.rows().zip(targets.chunks(outputs)).map(teach).sum())
    }

    /// The ±1 outputs for each pattern, row-major.
    pub fn recall(&self, inputs: &[f32]) -> Result<Vec<f32>> {
        let sums = self.layer.sums(&self.patterns(inputs)?).to_floats();
        Ok(sums.into_iter().map(|sum| self.rule.output(sum)).collect())
    }

    /// Row-major: a row of weights for each output.
    pub fn weights(&self) -> Vec<f32> {
        self.layer.read(Part::Weights).weight
    }

    fn patterns(&self, inputs: &[f32]) -> Result<Sparse> {
        let width = self.layer.shape.inputs();
        within("The number of patterns", Inputs::Floats(inputs).rows(width)?, 0..=4096)?;
        check_signs("inputs", inputs)?;
        Ok(Sparse::from_floats(inputs, width))
    }
}

fn check_signs(name: &str, values: &[f32]) -> Result<()> {
    match values.iter().position(|value| value.abs() != 1.0) {
        Some(place) => Err(Error::invalid(format!("{name}[{place}]"), "+1 or -1", values[place])),
        None => Ok(()),
    }
}
