//! The lab's own data sets, in the form that a table's rows also take.

use serde::{Deserialize, Serialize};

use super::set::{PointOptions, PointSet};
use super::shapes::{SHAPES, Shape};
use super::split::hold_out;
use crate::error::Result;
use crate::table::{Encoding, Samples};

/// The lab's settings that choose its points.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DataSettings {
    /// A shape's name. Any other gives no points, and a class to predict, or for "sketch" a number
    pub data: String,
    pub count: Option<usize>,
    pub classes: usize,
    pub noise: Option<f32>,
    pub turns: f32,
    /// The share of test points
    pub test: f64,
    /// The seed of the points and of their split
    pub sample: u32,
}

/// What the columns and the classes are called, in the page's language.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DataNames {
    pub only_coordinate: String,
    pub coordinates: Vec<String>,
    pub class_column: String,
    pub number_column: String,
    /// As many as there can be
    pub classes: Vec<String>,
}

impl DataSettings {
    pub fn samples(&self, names: &DataNames) -> Result<Samples> {
        let shape = SHAPES.iter().find(|shape| shape.name == self.data);
        let (columns, classes) = match shape {
            Some(shape) => (shape.columns, self.classes.min(shape.max_classes)),
            None if self.data == "sketch" => (1, 0),
            None => (2, self.classes),
        };
        let options = PointOptions {
            count: self.count,
            classes: (classes > 0).then_some(classes),
            noise: self.noise,
            turns: Some(self.turns),
            ..PointOptions::new(&self.data, self.sample)
        };
        let PointSet { coordinates, mut labels, numbers } =
            if shape.is_some() { PointSet::generate(&options)? } else { PointSet::default() };
        let targets = labels.iter().copied().map(f64::from).chain(numbers.into_iter().map(f64::from));
        let targets: Vec<f64> = targets.collect();
        // Numbers are split as one class.
        labels.resize(targets.len(), 0);

        let column_names = if columns == 1 { std::slice::from_ref(&names.only_coordinate) } else { &names.coordinates };
        let mut encoding = Encoding::plain(column_names, Vec::new());
        encoding.target.name = if classes > 0 { &names.class_column } else { &names.number_column }.clone();
        Ok(Samples {
            encoding,
            columns: (0..columns).collect(),
            values: coordinates.into_iter().map(f64::from).collect(),
            targets,
            held_out: hold_out(&labels, self.test, self.sample)?.into_iter().map(u8::from).collect(),
            class_names: names.classes.iter().take(classes).cloned().collect(),
            date_formats: vec![None; columns],
            table_rows: None,
        })
    }
}

/// A square in a data set's thumbnail.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Speck {
    /// As shares of the thumbnail's side, from its top left
    pub at: [f32; 2],
    /// In pixels
    pub side: f32,
    /// Its class; or its sign, as 0 for negative and 1 for positive
    pub colour: u8,
    pub alpha: f32,
}

impl Shape {
    /// With one column, a point's number is its height. With two, it is its shade.
    pub fn thumbnail(&self) -> Result<Vec<Speck>> {
        let count = Some(if self.columns == 1 { 70 } else { 320 });
        let PointSet { coordinates, labels, numbers } =
            PointSet::generate(&PointOptions { count, ..PointOptions::new(self.name, 1) })?;
        let reach = 1.15 * coordinates.iter().map(|x| x.abs()).fold(0.0, f32::max);
        let speck = |(point, row): (usize, &[f32])| {
            let height = row.get(1).copied().unwrap_or_else(|| numbers[point]);
            let at = [row[0], -height].map(|coordinate| (1.0 + coordinate / reach) / 2.0);
            match numbers.get(point).filter(|_| self.columns == 2) {
                Some(&number) => Speck { at, side: 3.5, colour: u8::from(number > 0.0), alpha: number.abs().min(1.0) },
                None => Speck { at, side: 1.6, colour: labels.get(point).copied().unwrap_or(0), alpha: 1.0 },
            }
        };
        Ok(coordinates.chunks(self.columns).enumerate().map(speck).collect())
    }
}
