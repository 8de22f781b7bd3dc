//! Everything that can go wrong, worded for the person who has to mend it.
//!
//! The page translates the crate's errors and notes by their format strings, which the build finds in the source. So
//! write each as a whole phrase, and not from glued words. docs/languages.md has the rules.

use std::fmt::Display;

/// The result of every call that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a call was refused. A refused call changes nothing.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    /// An option or argument breaks a rule.
    #[error("{name} must be {rule}, but is {value}")]
    Invalid { name: String, rule: String, value: String },
    /// A file, picture or drawing cannot be used.
    #[error("Cannot read this {kind}: {cause}")]
    Unreadable { kind: &'static str, cause: String },
    /// Bytes run up to 255, so bytes that stop at 1 were surely meant as 0 and 1.
    #[error(
        "These bytes are all 0 or 1, but as bytes 0 to 255 stand for 0 to 1, so they are nearly blank: \
         multiply them by 255, or pass floats"
    )]
    Binary,
    /// The sums have grown too large for another update to be safe.
    #[error("Training diverged and stopped at its last finite weights: lower the rate, or scale the inputs down")]
    Diverged,
    /// WebAssembly has at most 4 GiB, and a small device gives it less.
    #[error("Out of memory: call free() on the models and data sets that you no longer need, or use smaller ones")]
    OutOfMemory,
}

impl Error {
    pub fn invalid(name: impl Display, rule: impl Display, value: impl Display) -> Self {
        Self::Invalid { name: name.to_string(), rule: rule.to_string(), value: value.to_string() }
    }

    pub fn unreadable(kind: &'static str, cause: impl Display) -> Self {
        Self::Unreadable { kind, cause: cause.to_string() }
    }
}

/// Passes `value` through if it lies in `range`. NaN lies in no range.
pub(crate) fn within<T: PartialOrd + Display>(name: &str, value: T, range: std::ops::RangeInclusive<T>) -> Result<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Error::invalid(name, format!("from {} to {}", range.start(), range.end()), value))
}
