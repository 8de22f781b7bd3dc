//! How the points lie on the map: which two things are plotted, and at what scale.

use serde::{Deserialize, Serialize};

use super::edits::EditedPoints;
use super::maps::Plane;
use super::set::MAX_CLASSES;
use crate::error::{Result, within};
use crate::table::{Coding, Samples};

/// On the map. The data lies within about ±1 each way.
pub type Place = [f64; 2];

/// More markers than this would only hide each other. Every point still trains.
const MOST_DRAWN: usize = 2000;
/// Multiples of these fall into step neither with each other, nor with any pattern of classes.
const GOLDEN: f64 = 0.6180339887;
const STRIDES: [f64; 2] = [0.7548776662, 0.569840291];

/// One axis. Its real value is `centre` + `scale` × coordinate.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Unit {
    pub name: String,
    /// None if the axis shows the target, as it does when there is only one column
    pub column: Option<usize>,
    pub centre: f64,
    pub scale: f64,
    /// The real values at the map's edges
    pub ends: [f64; 2],
    /// Empty if the values are numbers
    pub categories: Vec<String>,
    pub date_format: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub units: [Unit; 2],
    /// The map shows coordinates within ± this
    pub extent: f64,
    /// The same, for the learners
    pub plane: Plane,
    /// The lowest and highest target
    pub target_range: [f64; 2],
    /// 0 if the target is a number
    pub classes: usize,
    /// Whether a place says all there is to say about a point, so that one can be put there
    pub can_place: bool,
}

/// The points, as the map shows them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scatter {
    /// Each point's x and y. A gap is NaN
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Float64Array"))]
    pub places: Vec<f64>,
    /// The points that get a marker: an even sample, and all that were placed by hand
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Uint32Array"))]
    pub drawn: Vec<u32>,
    /// The size of that sample, if there are more points
    pub sample: Option<usize>,
    /// For each that is drawn, its target from −1 at the lowest to 1 at the highest
    #[cfg_attr(target_arch = "wasm32", serde(with = "crate::table::typed_array"), tsify(type = "Float64Array"))]
    pub levels: Vec<f64>,
    /// Each class's mean place, to one decimal place, if it has any points
    pub centres: Vec<Option<[f64; 2]>>,
    /// The number of test points
    pub tests: usize,
}

/// Passes over gaps. With no values at all, it is from −1 to 1.
fn range_of(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let [low, high] = values.fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], x| [low.min(x), high.max(x)]);
    if low <= high { [low, high] } else { [-1.0, 1.0] }
}

/// From −1 at `low` to 1 at `high`.
pub(super) fn level_of([low, high]: [f64; 2], value: f64) -> f64 {
    ((2.0 * value - low - high) / if high > low { high - low } else { 1.0 }).clamp(-1.0, 1.0)
}

/// The range of a column, or of the target.
fn range_in(source: &Samples, column: Option<usize>) -> [f64; 2] {
    match column {
        Some(column) => range_of(source.values.iter().skip(column).step_by(source.encoding.columns.len()).copied()),
        None => range_of(source.targets.iter().copied()),
    }
}

impl Unit {
    fn new(source: &Samples, column: Option<usize>) -> Self {
        let (name, categories) = match column.map(|column| &source.encoding.columns[column]) {
            None => (&source.encoding.target.name, source.class_names.clone()),
            Some(own) => match &own.coding {
                Coding::Category { names, .. } => (&own.name, names.clone()),
                Coding::Number { .. } => (&own.name, Vec::new()),
            },
        };
        let (centre, scale) = if !categories.is_empty() {
            ((categories.len() - 1) as f64 / 2.0, categories.len() as f64 / 2.0 / 1.1)
        } else if source.table_rows.is_some() {
            let [low, high] = range_in(source, column);
            let scale = [high / 2.0 - low / 2.0, high.abs()].into_iter().find(|&scale| scale > 0.0);
            (low / 2.0 + high / 2.0, scale.unwrap_or(1.0))
        } else {
            (0.0, 1.0)
        };
        let date_format = column.and_then(|column| source.date_formats.get(column).cloned().flatten());
        Self { name: name.clone(), column, centre, scale, ends: [0.0; 2], categories, date_format }
    }

    /// Rounded to about a millionth of the axis: past that, a coordinate holds only noise.
    pub fn value_at(&self, coordinate: f64) -> f64 {
        let exponent = self.scale.log10().ceil() as i32 - 6;
        let steps = ((self.centre + self.scale * coordinate) / 10_f64.powi(exponent)).round();
        // Parsing gives the number that a person would write, which multiplying may not.
        format!("{steps}e{exponent}").parse().unwrap_or(self.centre)
    }

    pub fn coordinate_of(&self, value: f64) -> f64 {
        (value - self.centre) / self.scale
    }
}

impl Frame {
    /// Plots two of the columns, or the only one against the target. A table is scaled to fit; other data is not.
    pub fn new(source: &Samples, axes: [usize; 2]) -> Result<Self> {
        source.encoding.check()?;
        let (columns, classes) = (source.encoding.columns.len(), source.class_names.len());
        let checked = |column| within("A plotted column", column, 0..=columns - 1);
        let (across, up) = (checked(axes[0])?, (columns > 1).then(|| checked(axes[1])).transpose()?);
        let mut units = [Some(across), up].map(|column| Unit::new(source, column));

        let ends = units.iter().filter(|_| source.table_rows.is_none()).flat_map(|unit| range_in(source, unit.column));
        // A few points are drawn large, and need more room.
        let margin = if (1..=8).contains(&source.targets.len()) { 0.5 } else { 0.06 };
        let extent = (((ends.map(f64::abs).fold(1.0, f64::max) + margin) * 20.0).ceil() / 20.0).min(4.0);
        for unit in &mut units {
            unit.ends = [unit.value_at(-extent), unit.value_at(extent)];
        }
        let edges = |column, unit: &Unit| (column, unit.ends[0], unit.ends[1]);
        let held = source.encoding.usual_row();
        Ok(Self {
            plane: Plane { held, across: edges(across, &units[0]), up: up.map(|up| edges(up, &units[1])) },
            units,
            extent,
            target_range: range_in(source, None),
            classes,
            can_place: columns == if classes > 0 { 2 } else { 1 } && classes <= MAX_CLASSES,
        })
    }

    /// Has NaN for a gap. The points of one category are spread out a little, or they would hide each other.
    pub fn place_of(&self, row: &[f64], target: f64, position: usize) -> Place {
        [0, 1].map(|axis| {
            let unit = &self.units[axis];
            let spread = 0.6 * ((position as f64 * STRIDES[axis]).fract() - 0.5);
            let value = unit.column.map_or(target, |column| row[column]);
            unit.coordinate_of(if unit.categories.is_empty() { value } else { value + spread })
        })
    }

    /// The point at a place, with the columns that are not plotted at their usual values.
    pub fn row_at(&self, place: Place) -> Vec<f64> {
        let mut row = self.plane.held.clone();
        for (unit, coordinate) in self.units.iter().zip(place) {
            let Some(column) = unit.column else { continue };
            row[column] = match unit.categories.len() {
                0 => unit.value_at(coordinate),
                count => unit.value_at(coordinate).round().clamp(0.0, (count - 1) as f64),
            };
        }
        row
    }

    /// A place as shares of the map's width and height, from its top left.
    pub(super) fn shares_of(&self, [x, y]: Place) -> [f32; 2] {
        [x, -y].map(|coordinate| (0.5 + coordinate.clamp(-100.0, 100.0) / (2.0 * self.extent)) as f32)
    }

    pub fn scatter(&self, points: &EditedPoints) -> Scatter {
        let count = points.targets.len();
        let rows = points.values.chunks(self.plane.held.len()).zip(&points.targets).enumerate();
        let places: Vec<Place> = rows.map(|(position, (row, &target))| self.place_of(row, target, position)).collect();
        let is_drawn = |&position: &usize| {
            let origin = points.origins.get(position).map_or(position as f64, |&origin| origin.into());
            let is_in_sample = origin < 0.0 || (origin * GOLDEN).fract() <= MOST_DRAWN as f64 / count as f64;
            is_in_sample && !places[position].iter().any(|coordinate| coordinate.is_nan())
        };
        let drawn: Vec<usize> = (0..places.len()).filter(is_drawn).collect();
        let centre = |class: usize| {
            let own = || places.iter().zip(&points.targets).filter(move |&(_, &target)| target == class as f64);
            let size = own().count() as f64;
            let mean = |axis: usize| own().map(|(place, _)| place[axis]).sum::<f64>() / size;
            (size > 0.0).then(|| [0, 1].map(|axis| (10.0 * mean(axis)).round() / 10.0))
        };
        Scatter {
            sample: (count > MOST_DRAWN).then_some(MOST_DRAWN),
            levels: drawn.iter().map(|&position| level_of(self.target_range, points.targets[position])).collect(),
            drawn: drawn.into_iter().map(|position| position as u32).collect(),
            centres: (0..self.classes).map(centre).collect(),
            tests: points.held_out.iter().filter(|&&mark| mark != 0).count(),
            places: places.concat(),
        }
    }
}

/// The positions of those of a [`Scatter`]'s `places` that are within `radius` of a place, nearest first.
pub fn points_near(places: &[f64], [x, y]: Place, radius: f64) -> Vec<u32> {
    let distances = places.as_chunks().0.iter().map(|[across, up]| (across - x).hypot(up - y));
    let mut found: Vec<(f64, u32)> = distances.zip(0..).filter(|&(distance, _)| distance <= radius).collect();
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found.into_iter().map(|(_, position)| position).collect()
}
