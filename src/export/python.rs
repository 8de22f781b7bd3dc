//! A Python script with the exact weights inside it.

use super::template::{choose_lines, fill};
use super::{common_values, encoding, facts, layers, quoted};
use crate::table::CLIP;
use crate::{Activation, Matrix, Model, Result};

/// `model` as a script that defines `scores` and `classify` (or `predict`), and answers the files that it is run on.
pub fn python_script(model: &Model, name: &str) -> Result<String> {
    let config = model.config();
    let activation = match config.activation {
        Activation::Relu => "np.maximum(z, 0)",
        Activation::LeakyRelu => "np.maximum(z, z / 100)",
        Activation::Tanh => "np.tanh(z)",
        Activation::Sigmoid => "(1 + np.tanh(z / 2)) / 2  # The sigmoid, in a form that cannot overflow.",
        Activation::Sine => "np.sin(z)",
        Activation::Linear => "z",
    };
    // The text is twice the size of the model, so it is given its room once.
    let mut weights = String::with_capacity(8 * model.parameter_count() + 1000);
    layers(model)?.iter().for_each(|matrix| write_layer(&mut weights, matrix));
    let mut values = vec![
        ("name", text(name)),
        ("names", list(model.class_names())),
        ("activation", activation.into()),
        ("weights", weights),
    ];
    values.extend(common_values(config));
    if let Some(encoding) = model.encoding() {
        values.extend([
            ("columns", encoding::python_columns(encoding)),
            ("derived", encoding::python_derived(encoding)),
            ("clip", CLIP.to_string()),
            ("target", text(&encoding.target.name)),
            ("centre", format!("{:?}", encoding.target.centre)),
            ("scale", format!("{:?}", encoding.target.scale)),
        ]);
    }
    let template = include_str!("script.py.in").replace("@include pictures\n", include_str!("pictures.py.in"));
    let template = template.replace("@include symbols\n", include_str!("symbols.py.in"));
    let template = template.replace("@include tables\n", include_str!("tables.py.in"));
    Ok(fill(&choose_lines(&template, &facts(model)), &values))
}

/// A Python string that can hold nothing but `words`.
pub(super) fn text(words: &str) -> String {
    let literal = quoted(words);
    if words.is_ascii() { literal } else { format!("b{literal}.decode()") }
}

pub(super) fn list(names: &[String]) -> String {
    format!("[{}]", names.iter().map(|name| text(name)).collect::<Vec<_>>().join(", "))
}

fn write_layer(script: &mut String, Matrix { outputs, weight, bias, .. }: &Matrix) {
    let digits = |byte: u8| [byte >> 4, byte & 15].map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)]));
    *script += &format!("    unpack({outputs}");
    for numbers in [weight, bias] {
        *script += ", \"";
        script.extend(numbers.iter().flat_map(|number| number.to_le_bytes()).flat_map(digits));
        *script += "\"";
    }
    *script += "),\n";
}
