//! The lab's own data sets, in the form that a table's rows also take.

use serde::Deserialize;

use super::set::{PointOptions, PointSet};
use super::shapes::SHAPES;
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
