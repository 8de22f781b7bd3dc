//! What a model should answer for each row.

/// The label of a sample that belongs to none of the classes. Only the `softmax` and `reject` losses learn from it.
pub const NO_CLASS: u8 = 255;

/// A class for each row, or a number.
#[derive(Clone, Copy, Debug)]
pub enum Targets<'a> {
    Labels(&'a [u8]),
    Numbers(&'a [f32]),
}

impl<'a> Targets<'a> {
    pub fn rows(self) -> usize {
        self.labels().len() + self.numbers().len()
    }

    /// Empty if the targets are numbers.
    pub fn labels(self) -> &'a [u8] {
        if let Self::Labels(labels) = self { labels } else { &[] }
    }

    /// Empty if the targets are labels.
    pub fn numbers(self) -> &'a [f32] {
        if let Self::Numbers(numbers) = self { numbers } else { &[] }
    }

    /// A copy of the given rows, in the given order.
    pub fn select(self, rows: impl Iterator<Item = usize>) -> OwnedTargets {
        match self {
            Self::Labels(labels) => OwnedTargets::Labels(rows.map(|row| labels[row]).collect()),
            Self::Numbers(numbers) => OwnedTargets::Numbers(rows.map(|row| numbers[row]).collect()),
        }
    }
}

/// [`Targets`] that own their memory.
#[derive(Clone, Debug, PartialEq)]
pub enum OwnedTargets {
    Labels(Vec<u8>),
    Numbers(Vec<f32>),
}

impl OwnedTargets {
    pub fn borrow(&self) -> Targets<'_> {
        match self {
            Self::Labels(labels) => Targets::Labels(labels),
            Self::Numbers(numbers) => Targets::Numbers(numbers),
        }
    }
}

/// Bytes are labels, whether they come as a slice, an array or a vector.
impl<'a, Labels: AsRef<[u8]> + ?Sized> From<&'a Labels> for Targets<'a> {
    fn from(labels: &'a Labels) -> Self {
        Self::Labels(labels.as_ref())
    }
}
