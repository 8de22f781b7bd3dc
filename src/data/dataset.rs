//! Rows of inputs, and whole labelled sets of them.

use std::ops::Range;

use crate::config::MAX_INPUTS;
use crate::error::{Error, Result, within};
use crate::math::Sparse;

/// Beyond this, squared outputs soon outgrow a 32-bit float.
const MAX_INPUT: f32 = 1e6;

/// Samples, row-major.
#[derive(Clone, Copy, Debug)]
pub enum Inputs<'a> {
    /// 0 to 255 stand for 0 to 1.
    Bytes(&'a [u8]),
    Floats(&'a [f32]),
}

impl Inputs<'_> {
    /// Checks that these are whole rows of usable numbers, and counts the rows.
    pub(crate) fn rows(self, width: usize) -> Result<usize> {
        let length = match self {
            Self::Bytes(values) => values.len(),
            Self::Floats(values) => {
                let usable = |value: &f32| value.abs() <= MAX_INPUT;
                // The first pass has no early exit, so it vectorises.
                if !values.iter().fold(true, |all, value| all & usable(value)) {
                    let place = values.iter().take_while(|value| usable(value)).count();
                    let rule = format!("a finite number within ±{MAX_INPUT}");
                    return Err(Error::invalid(format!("inputs[{place}]"), rule, values[place]));
                }
                values.len()
            }
        };
        if length % width != 0 {
            return Err(Error::invalid("The length of inputs", format!("a multiple of {width}"), length));
        }
        Ok(length / width)
    }

    /// Checks that these are one or more rows, each with a label.
    pub(crate) fn check_labelled(self, labels: &[u8], width: usize) -> Result<()> {
        match self.rows(width)? {
            0 => Err(Error::invalid("inputs", "at least one row", "empty")),
            rows if rows != labels.len() => {
                Err(Error::invalid("The length of labels", format!("{rows}, one for each row of inputs"), labels.len()))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn sparse(self, rows: impl ExactSizeIterator<Item = usize> + Clone, width: usize) -> Sparse {
        if let Self::Bytes(values) = self {
            // Shuffled rows are not in the cache. Touching them all first lets their waits for memory overlap.
            let lines = rows.clone().flat_map(|row| values[span(row, width)].iter().step_by(64));
            std::hint::black_box(lines.fold(0, |all, byte| all | byte));
        }
        let mut batch = Sparse::with_capacity(rows.len() * width.div_ceil(4));
        for row in rows {
            match self {
                Self::Bytes(values) => batch.push_bytes(&values[span(row, width)]),
                Self::Floats(values) => batch.push_floats(&values[span(row, width)]),
            }
        }
        batch
    }
}

fn span(row: usize, width: usize) -> Range<usize> {
    row * width..(row + 1) * width
}

#[derive(Clone, Debug)]
enum Values {
    Bytes(Vec<u8>),
    Floats(Vec<f32>),
}

/// One or more samples, each with a label.
#[derive(Clone, Debug)]
pub struct Dataset {
    values: Values,
    labels: Vec<u8>,
    width: usize,
}

impl Dataset {
    pub fn from_bytes(values: Vec<u8>, labels: Vec<u8>, width: usize) -> Result<Self> {
        Self { values: Values::Bytes(values), labels, width }.checked()
    }

    pub fn from_floats(values: Vec<f32>, labels: Vec<u8>, width: usize) -> Result<Self> {
        Self { values: Values::Floats(values), labels, width }.checked()
    }

    fn checked(self) -> Result<Self> {
        within("width", self.width, 1..=MAX_INPUTS)?;
        self.inputs().check_labelled(&self.labels, self.width)?;
        Ok(self)
    }

    pub fn inputs(&self) -> Inputs<'_> {
        match &self.values {
            Values::Bytes(values) => Inputs::Bytes(values),
            Values::Floats(values) => Inputs::Floats(values),
        }
    }

    pub fn labels(&self) -> &[u8] {
        &self.labels
    }

    pub fn rows(&self) -> usize {
        self.labels.len()
    }

    /// Numbers in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// A copy of the given rows, in the given order.
    pub fn select(&self, rows: &[usize]) -> Result<Self> {
        fn pick<T: Copy>(values: &[T], rows: &[usize], width: usize) -> Vec<T> {
            rows.iter().map(|&row| &values[span(row, width)]).collect::<Vec<_>>().concat()
        }
        for &row in rows {
            within("A row's number", row, 0..=self.rows() - 1)?;
        }
        let values = match &self.values {
            Values::Bytes(values) => Values::Bytes(pick(values, rows, self.width)),
            Values::Floats(values) => Values::Floats(pick(values, rows, self.width)),
        };
        Self { values, labels: pick(&self.labels, rows, 1), width: self.width }.checked()
    }

    /// Adds the rows of `other` after these.
    pub fn append(&mut self, other: &Self) -> Result<()> {
        within("The added rows' width", other.width, self.width..=self.width)?;
        match (&mut self.values, &other.values) {
            (Values::Bytes(values), Values::Bytes(more)) => values.extend_from_slice(more),
            (Values::Floats(values), Values::Floats(more)) => values.extend_from_slice(more),
            _ => return Err(Error::invalid("The added rows' type", "that of the present rows", "another")),
        }
        self.labels.extend_from_slice(&other.labels);
        Ok(())
    }
}
