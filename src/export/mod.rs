//! A trained model as source code that needs nothing of ours.

mod boards;
mod c;
mod encoding;
mod page;
mod python;
mod template;

pub use boards::{Footprint, footprint};
pub use c::c_header;
pub use page::{PageWords, web_page};
pub use python::python_script;

use crate::data::edges::{FAINT, FULL_SCALE};
use crate::data::{Features, PIXELS};
use crate::{Config, Goodness, Inputs, LearnerKind, Matrix, Model, Result, Task};

/// The ways from weights to scores.
#[derive(Clone, Copy, PartialEq)]
enum Family {
    /// An MLP or a perceptron: the last layer's sums are the scores.
    Sums,
    ForwardForward,
    Deep,
}

impl Family {
    fn of(config: &Config) -> Self {
        match config.learner {
            LearnerKind::Mlp | LearnerKind::Perceptron => Self::Sums,
            LearnerKind::ForwardForward if config.depth == 1 => Self::ForwardForward,
            LearnerKind::ForwardForward => Self::Deep,
        }
    }
}

fn reads_images(model: &Model) -> bool {
    model.config().inputs == PIXELS && model.encoding().is_none()
}

fn finds_edges(config: &Config) -> bool {
    match config.features {
        Features::Pixels => false,
        Features::Edges => true,
    }
}

/// The numbers that both templates need.
fn common_values(config: &Config) -> Vec<(&'static str, String)> {
    // What a sum of squares is divided by to give a goodness.
    let divisor = if config.goodness == Goodness::Mean { config.outputs } else { 1 };
    vec![
        ("inputs", config.inputs.to_string()),
        ("classes", config.classes.to_string()),
        ("divisor", divisor.to_string()),
        ("threshold", format!("{:?}", config.threshold)),
        ("full-scale", format!("{FULL_SCALE:?}")),
        ("faint", format!("{FAINT:?}")),
    ]
}

/// What the templates ask about a model.
fn facts(model: &Model) -> Vec<(&'static str, bool)> {
    let (config, family) = (model.config(), Family::of(model.config()));
    vec![
        ("images", reads_images(model)),
        // Named classes were learnt from whole drawings, which are prepared in another way than digits.
        ("symbols", reads_images(model) && !model.class_names().is_empty()),
        ("edges", finds_edges(config)),
        ("table", model.encoding().is_some()),
        ("numbers", model.encoding().is_none() && !reads_images(model)),
        ("threshold", reads_images(model) && config.learns_no_class()),
        ("regression", config.task == Task::Regression),
        ("names", !model.class_names().is_empty()),
        ("sums", family == Family::Sums),
        ("forward-forward", family == Family::ForwardForward),
        ("deep", family == Family::Deep),
        ("first-layer-counts", config.scores_with_layer(0)),
        ("layers", family == Family::Deep || !config.hidden.is_empty()),
    ]
}

/// The model's layers, with a label input or a node for every class. In the model, two classes share one.
fn layers(model: &Model) -> Result<Vec<Matrix>> {
    let (config, mut layers) = (model.config(), model.layers());
    let Matrix { outputs, inputs, weight, bias } = &mut layers[0];
    match config.learner {
        LearnerKind::ForwardForward if config.classes == 2 => {
            let with_class_0 = |row: &[f32]| [&row[..row.len() - 1], &[0.0, row[row.len() - 1]]].concat();
            *weight = weight.chunks(*inputs).flat_map(with_class_0).collect();
            *inputs += 1;
        }
        LearnerKind::Perceptron if config.classes == 2 => {
            *weight = weight.iter().map(|w| -w).chain(weight.iter().copied()).collect();
            // The scores of a blank sample are the biases, with the threshold taken into account.
            *bias = model.goodness(Inputs::Floats(&vec![0.0; config.inputs]))?;
            *outputs = 2;
        }
        _ => {}
    }
    Ok(layers)
}

/// `text` between double quotes, as both C and Python's bytes spell it. All but plain characters become octal escapes.
fn quoted(text: &str) -> String {
    let spell = |byte: u8| match byte {
        b' ' | b'-' | b'.' | b',' | b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        _ => format!("\\{}{}{}", byte >> 6, (byte >> 3) & 7, byte & 7),
    };
    format!("\"{}\"", text.bytes().map(spell).collect::<String>())
}
