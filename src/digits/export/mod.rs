//! A trained digit reader as source code that needs nothing of ours.

mod c;
mod numpy;

pub use c::c_header;
pub use numpy::numpy_script;

use crate::{Config, Error, Goodness, LearnerKind, Result};

/// The four ways from weights to scores.
#[derive(Clone, Copy)]
enum Family {
    Perceptron,
    Mlp,
    ForwardForward,
    Deep,
}

impl Family {
    fn of(config: &Config) -> Result<Self> {
        match (config.learner, config.depth) {
            (LearnerKind::Perceptron, 1) => Ok(Self::Perceptron),
            (LearnerKind::Mlp, 1) if config.hidden.len() == 1 => Ok(Self::Mlp),
            (LearnerKind::ForwardForward, 1) => Ok(Self::ForwardForward),
            (LearnerKind::ForwardForward, _) => Ok(Self::Deep),
            (other, _) => Err(Error::invalid("The learner", "one that has code to export", format!("{other:?}"))),
        }
    }
}

/// What a sum of squares is divided by to give a goodness.
fn divisor(config: &Config) -> String {
    if config.goodness == Goodness::Mean { config.outputs } else { 1 }.to_string()
}

/// Fills each `@name@` of `template`, in one pass, so that no value is itself searched for names.
fn fill<'a>(template: &'a str, values: &[(&str, &'a str)]) -> String {
    let value = |part: &'a str| values.iter().find(|pair| pair.0 == part).map_or(part, |pair| pair.1);
    template.split('@').map(value).collect::<Vec<_>>().concat()
}

/// `text` between double quotes, as both C and Python's bytes spell it. All but plain characters become octal escapes.
fn quoted(text: &str) -> String {
    let spell = |byte: u8| match byte {
        b' ' | b'-' | b'.' | b',' | b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        _ => format!("\\{}{}{}", byte >> 6, (byte >> 3) & 7, byte & 7),
    };
    format!("\"{}\"", text.bytes().map(spell).collect::<String>())
}
