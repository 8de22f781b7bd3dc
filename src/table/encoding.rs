//! How a table's columns become a network's inputs.
//!
//! A raw row has one value for each column: a number in its own units, or a category's position, or NaN for a gap.

use std::f32::consts::PI;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// No scaled number goes beyond ± this, so one wild cell cannot swamp the others.
pub const CLIP: f64 = 10.0;

/// All that turns a raw row into inputs, and an output into a number in the target's units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Encoding {
    pub columns: Vec<EncodedColumn>,
    /// Further inputs, after those of the columns
    pub derived: Vec<Derived>,
    pub target: Target,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct EncodedColumn {
    pub name: String,
    pub coding: Coding,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Coding {
    /// One input, (value − centre) / scale. A gap counts as `fill`, the median.
    Number { centre: f64, scale: f64, fill: f64 },
    /// One input for each name: 1 for the row's own, and else 0. `fill` is the position of the commonest.
    Category { names: Vec<String>, fill: usize },
}

/// An input that is worked out from others, given by their positions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Derived {
    Product(usize, usize),
    Square(usize),
    /// sin πx
    Sine(usize),
}

/// The column to predict. A number is learnt as (value − centre) / scale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Target {
    pub name: String,
    pub centre: f64,
    pub scale: f64,
}

impl Target {
    pub fn encode(&self, number: f64) -> f32 {
        ((number - self.centre) / self.scale).clamp(-CLIP, CLIP) as f32
    }

    pub fn decode(&self, output: f32) -> f64 {
        self.centre + self.scale * f64::from(output)
    }
}

impl Coding {
    /// The number of inputs that the column becomes.
    pub fn width(&self) -> usize {
        match self {
            Self::Number { .. } => 1,
            Self::Category { names, .. } => names.len(),
        }
    }

    fn encode(&self, value: f64, inputs: &mut Vec<f32>) {
        match *self {
            Self::Number { centre, scale, fill } => {
                let number = if value.is_nan() { fill } else { value };
                inputs.push(((number - centre) / scale).clamp(-CLIP, CLIP) as f32);
            }
            Self::Category { ref names, .. } => {
                let own = value.round();
                inputs.extend((0..names.len()).map(|position| f32::from(position as f64 == own)));
            }
        }
    }

    fn refitted(&self, values: impl Iterator<Item = f64>) -> Self {
        match self {
            Self::Number { .. } => {
                let Spread { mean, deviation, median } = Spread::of(values);
                Self::Number { centre: mean, scale: deviation, fill: median }
            }
            Self::Category { names, .. } => {
                let mut counts = vec![0_usize; names.len()];
                for value in values.filter(|value| (0.0..names.len() as f64).contains(value)) {
                    counts[value as usize] += 1;
                }
                let fill = (0..names.len()).rev().max_by_key(|&position| counts[position]).unwrap_or(0);
                Self::Category { names: names.clone(), fill }
            }
        }
    }
}

impl Encoding {
    /// For numbers that are inputs as they stand.
    pub fn plain(names: &[impl AsRef<str>], derived: Vec<Derived>) -> Self {
        let coding = Coding::Number { centre: 0.0, scale: 1.0, fill: 0.0 };
        let columns = names.iter().map(|name| EncodedColumn { name: name.as_ref().into(), coding: coding.clone() });
        Self { columns: columns.collect(), derived, target: Target { name: String::new(), centre: 0.0, scale: 1.0 } }
    }

    /// The same columns, scaled and filled to suit these raw rows, and a target scaled to suit these `numbers`.
    pub fn refitted(&self, rows: &[f64], numbers: Option<&[f64]>) -> Self {
        let refit = |(position, column): (usize, &EncodedColumn)| {
            let values = rows.iter().skip(position).step_by(self.columns.len()).copied();
            EncodedColumn { name: column.name.clone(), coding: column.coding.refitted(values) }
        };
        let mut target = self.target.clone();
        if let Some(numbers) = numbers {
            let Spread { mean, deviation, .. } = Spread::of(numbers.iter().copied());
            target = Target { centre: mean, scale: deviation, ..target };
        }
        Self { columns: self.columns.iter().enumerate().map(refit).collect(), derived: self.derived.clone(), target }
    }

    /// The number of inputs.
    pub fn width(&self) -> usize {
        self.columns.iter().map(|column| column.coding.width()).sum::<usize>() + self.derived.len()
    }

    pub fn input_names(&self) -> Vec<String> {
        let mut inputs = Vec::new();
        for EncodedColumn { name, coding } in &self.columns {
            match coding {
                Coding::Number { .. } => inputs.push(name.clone()),
                Coding::Category { names, .. } => inputs.extend(names.iter().map(|own| format!("{name}: {own}"))),
            }
        }
        for derived in &self.derived {
            inputs.push(match *derived {
                Derived::Product(a, b) => format!("{} × {}", inputs[a], inputs[b]),
                Derived::Square(a) => format!("{}²", inputs[a]),
                Derived::Sine(a) => format!("sin π{}", inputs[a]),
            });
        }
        inputs
    }

    /// The raw row of each column's median, or commonest category.
    pub fn usual_row(&self) -> Vec<f64> {
        let usual = |column: &EncodedColumn| match column.coding {
            Coding::Number { fill, .. } => fill,
            Coding::Category { fill, .. } => fill as f64,
        };
        self.columns.iter().map(usual).collect()
    }

    /// The inputs for these raw rows, row-major.
    pub fn encode(&self, rows: &[f64]) -> Vec<f32> {
        let mut inputs = Vec::with_capacity(rows.len() / self.columns.len() * self.width());
        for row in rows.chunks_exact(self.columns.len()) {
            let start = inputs.len();
            for (column, &value) in self.columns.iter().zip(row) {
                column.coding.encode(value, &mut inputs);
            }
            for derived in &self.derived {
                let x = &inputs[start..];
                inputs.push(match *derived {
                    Derived::Product(a, b) => x[a] * x[b],
                    Derived::Square(a) => x[a] * x[a],
                    Derived::Sine(a) => (PI * x[a]).sin(),
                });
            }
        }
        inputs
    }

    /// Call this on an encoding from a file or from JavaScript, before any other method.
    pub fn check(&self) -> Result<()> {
        let scales = |centre: f64, scale: f64| centre.is_finite() && scale.is_finite() && scale > 0.0;
        let is_sound = |column: &EncodedColumn| match column.coding {
            Coding::Number { centre, scale, fill } => scales(centre, scale) && fill.is_finite(),
            Coding::Category { ref names, fill } => fill < names.len(),
        };
        let has_source = |derived: &Derived| {
            let (Derived::Product(a, b) | Derived::Square(a @ b) | Derived::Sine(a @ b)) = *derived;
            a.max(b) < self.width() - self.derived.len()
        };
        if let Some(column) = self.columns.iter().find(|column| !is_sound(column)) {
            Err(Error::invalid(format!("The encoding of “{}”", column.name), "complete and finite", "not"))
        } else if self.columns.is_empty() || !self.derived.iter().all(has_source) {
            Err(Error::invalid("Each input", "made from a column", "not"))
        } else if !scales(self.target.centre, self.target.scale) {
            Err(Error::invalid("The target's scale", "finite and above 0", self.target.scale))
        } else {
            Ok(())
        }
    }
}

/// Where a column's numbers lie. The mean and the standard deviation leave out those that are far from all the others.
struct Spread {
    mean: f64,
    deviation: f64,
    median: f64,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
        let count = values.len();
        if count == 0 {
            return Self { mean: 0.0, deviation: 1.0, median: 0.0 };
        }
        let tail = if count < 10 { 0 } else { count.div_ceil(20) };
        let [low, median, high] =
            [tail, count / 2, count - 1 - tail].map(|rank| *values.select_nth_unstable_by(rank, f64::total_cmp).1);
        if low < high {
            let reach = 3.0 * (high - low);
            values.retain(|value| (low - reach..=high + reach).contains(value));
        }
        let count = values.len() as f64;
        let mean = median + values.iter().map(|value| (value - median) / count).sum::<f64>();
        let deviation = (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt();
        if !deviation.is_normal() {
            return Self { mean: median, deviation: median.abs().max(1.0), median };
        }
        // Few digits come back exactly from a model file's JSON.
        let unit = 10_f64.powi(6 - deviation.log10().floor().min(6.0) as i32);
        let round = |value: f64| (value * unit).round() / unit;
        Self { mean: round(mean), deviation: round(deviation), median: round(median) }
    }
}
