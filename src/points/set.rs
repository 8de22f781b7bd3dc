//! The points of a built-in data set.

use serde::{Deserialize, Serialize};

use super::shapes::{Draw, Rule, SHAPES};
use crate::error::{Error, Result, within};
use crate::random::stream;

pub const MAX_CLASSES: usize = 6;
pub const MAX_POINTS: usize = 100_000;

/// Which built-in data set to make. What is left out takes the shape's usual value.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct PointOptions {
    /// The name of one of the [`SHAPES`].
    pub shape: String,
    #[serde(default)]
    pub count: Option<usize>,
    /// 2 by default.
    #[serde(default)]
    pub classes: Option<usize>,
    /// The standard deviation of the Gaussian noise on each coordinate, or on a number target.
    #[serde(default)]
    pub noise: Option<f32>,
    /// How often a spiral's arms go round: 1.5 by default.
    #[serde(default)]
    pub turns: Option<f32>,
    #[serde(default)]
    pub seed: u32,
}

impl PointOptions {
    pub fn new(shape: &str, seed: u32) -> Self {
        Self { shape: shape.to_owned(), seed, ..Self::default() }
    }
}

/// Points, and either their classes or their numbers.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PointSet {
    /// The coordinates of the first point, then of the second, and so on.
    pub coordinates: Vec<f32>,
    pub labels: Vec<u8>,
    pub numbers: Vec<f32>,
}

impl PointSet {
    /// Makes a built-in data set. A larger `count` only adds points at the end.
    ///
    /// ```
    /// use goodness::points::{PointOptions, PointSet};
    /// let table = PointSet::generate(&PointOptions { count: Some(4), noise: Some(0.0), ..PointOptions::new("xor", 1) })?;
    /// assert_eq!(table.labels, [0, 1, 1, 0]);
    /// # Ok::<(), goodness::Error>(())
    /// ```
    pub fn generate(options: &PointOptions) -> Result<Self> {
        let shape = SHAPES.iter().find(|shape| shape.name == options.shape).ok_or_else(|| {
            let names: Vec<_> = SHAPES.iter().map(|shape| shape.name).collect();
            Error::invalid("shape", format!("one of {}", names.join(", ")), &options.shape)
        })?;
        let count = within("count", options.count.unwrap_or(shape.count), 0..=MAX_POINTS)?;
        let noise = within("noise", options.noise.unwrap_or(shape.noise), 0.0..=1.0)?;
        let mut draw = Draw {
            index: 0,
            classes: within("classes", options.classes.unwrap_or(2), 2..=shape.max_classes.max(2))?,
            turns: within("turns", options.turns.unwrap_or(1.5), 0.0..=10.0)?,
            random: stream(options.seed, "points", 0),
        };
        let mut set = Self::default();
        for index in 0..count {
            draw.index = index;
            match shape.rule {
                Rule::Class(place) => {
                    let ([x, y], class) = place(&mut draw);
                    let [dx, dy] = draw.gaussian();
                    set.coordinates.extend([x + noise * dx, y + noise * dy]);
                    set.labels.push(class as u8);
                }
                Rule::Number(number_at) => {
                    let place: Vec<f32> = (0..shape.columns).map(|_| 2.0 * draw.uniform() - 1.0).collect();
                    set.numbers.push(number_at(&place) + noise * draw.gaussian()[0]);
                    set.coordinates.extend(place);
                }
            }
        }
        Ok(set)
    }
}
