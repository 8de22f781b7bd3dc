//! A trained digit reader as source code that needs nothing of ours.

mod c;
mod numpy;

pub use c::c_header;
pub use numpy::numpy_script;

use crate::{Config, Goodness, LearnerKind};

/// The four ways from weights to scores.
#[derive(Clone, Copy)]
enum Family {
    Perceptron,
    Mlp,
    ForwardForward,
    Deep,
}

impl Family {
    fn of(config: &Config) -> Self {
        match config.learner {
            LearnerKind::Perceptron => Self::Perceptron,
            LearnerKind::Mlp => Self::Mlp,
            LearnerKind::ForwardForward if config.depth > 1 => Self::Deep,
            LearnerKind::ForwardForward => Self::ForwardForward,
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
