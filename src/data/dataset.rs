//! Rows of inputs, and whole labelled sets of them.

use std::mem::discriminant;
use std::ops::Range;

use super::{OwnedTargets, Targets};
use crate::config::MAX_INPUTS;
use crate::error::{Error, Result, within};
use crate::math::Sparse;

/// Beyond this, squared outputs soon outgrow a 32-bit float.
const MAX_INPUT: f32 = 1e6;
/// Beyond this, so do squared errors.
const MAX_TARGET: f32 = 1e12;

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
            Self::Bytes(values) => {
                if values.iter().all(|&byte| byte <= 1) && values.contains(&1) {
                    return Err(Error::Binary);
                }
                values.len()
            }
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

    /// Checks that these are one or more rows, each with a target.
    pub(crate) fn check_with(self, targets: Targets, width: usize) -> Result<()> {
        let rows = self.rows(width)?;
        if rows == 0 {
            return Err(Error::invalid("inputs", "at least one row", "empty"));
        }
        if rows != targets.rows() {
            let name = if let Targets::Labels(_) = targets { "The length of labels" } else { "The length of targets" };
            return Err(Error::invalid(name, format!("{rows}, one for each row of inputs"), targets.rows()));
        }
        match targets.numbers().iter().position(|number| !(-MAX_TARGET..=MAX_TARGET).contains(number)) {
            Some(row) => {
                Err(Error::invalid(format!("targets[{row}]"), "a finite number within ±10¹²", targets.numbers()[row]))
            }
            None => Ok(()),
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

/// [`Inputs`] that own their memory.
#[derive(Clone, Debug)]
pub enum OwnedInputs {
    Bytes(Vec<u8>),
    Floats(Vec<f32>),
}

impl OwnedInputs {
    pub fn borrow(&self) -> Inputs<'_> {
        match self {
            Self::Bytes(values) => Inputs::Bytes(values),
            Self::Floats(values) => Inputs::Floats(values),
        }
    }
}

/// One or more samples, each with a label or a number to predict.
#[derive(Clone, Debug)]
pub struct Dataset {
    values: OwnedInputs,
    targets: OwnedTargets,
    width: usize,
}

impl Dataset {
    pub fn new(values: OwnedInputs, targets: OwnedTargets, width: usize) -> Result<Self> {
        within("width", width, 1..=MAX_INPUTS)?;
        values.borrow().check_with(targets.borrow(), width)?;
        Ok(Self { values, targets, width })
    }

    pub fn from_bytes(values: Vec<u8>, labels: Vec<u8>, width: usize) -> Result<Self> {
        Self::new(OwnedInputs::Bytes(values), OwnedTargets::Labels(labels), width)
    }

    pub fn from_floats(values: Vec<f32>, labels: Vec<u8>, width: usize) -> Result<Self> {
        Self::new(OwnedInputs::Floats(values), OwnedTargets::Labels(labels), width)
    }

    /// The same samples, with other labels.
    pub(crate) fn relabelled(self, labels: Vec<u8>) -> Result<Self> {
        Self::new(self.values, OwnedTargets::Labels(labels), self.width)
    }

    /// Samples for regression.
    pub fn from_numbers(values: Vec<f32>, numbers: Vec<f32>, width: usize) -> Result<Self> {
        Self::new(OwnedInputs::Floats(values), OwnedTargets::Numbers(numbers), width)
    }

    pub fn inputs(&self) -> Inputs<'_> {
        self.values.borrow()
    }

    pub fn targets(&self) -> Targets<'_> {
        self.targets.borrow()
    }

    /// Empty if the targets are numbers.
    pub fn labels(&self) -> &[u8] {
        self.targets().labels()
    }

    pub fn rows(&self) -> usize {
        self.targets().rows()
    }

    /// Numbers in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// How many inputs are not zero in every row. Counting stops at `enough`.
    pub(crate) fn inputs_in_use(&self, enough: usize) -> usize {
        let (mut is_used, mut count) = (vec![false; self.width], 0);
        for first in (0..self.rows()).step_by(100) {
            let batch = self.inputs().sparse(first..self.rows().min(first + 100), self.width);
            for entry in batch.rows().flatten() {
                count += usize::from(!std::mem::replace(&mut is_used[entry.index as usize], true));
            }
            if count >= enough.min(self.width) {
                break;
            }
        }
        count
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
            OwnedInputs::Bytes(values) => OwnedInputs::Bytes(pick(values, rows, self.width)),
            OwnedInputs::Floats(values) => OwnedInputs::Floats(pick(values, rows, self.width)),
        };
        Self::new(values, self.targets().select(rows.iter().copied()), self.width)
    }

    /// Adds the rows of `other` after these.
    pub fn append(&mut self, other: &Self) -> Result<()> {
        within("The added rows' width", other.width, self.width..=self.width)?;
        if discriminant(&self.values) != discriminant(&other.values)
            || discriminant(&self.targets) != discriminant(&other.targets)
        {
            return Err(Error::invalid("The added rows' type", "that of the present rows", "another"));
        }
        match (&mut self.values, other.inputs()) {
            (OwnedInputs::Bytes(values), Inputs::Bytes(more)) => values.extend_from_slice(more),
            (OwnedInputs::Floats(values), Inputs::Floats(more)) => values.extend_from_slice(more),
            _ => {}
        }
        match &mut self.targets {
            OwnedTargets::Labels(labels) => labels.extend_from_slice(other.labels()),
            OwnedTargets::Numbers(numbers) => numbers.extend_from_slice(other.targets().numbers()),
        }
        Ok(())
    }
}
