//! A C header for a microcontroller: all weights constant, and no heap.

use super::boards::{array_bytes, footprint, widest};
use super::template::{choose_lines, fill};
use super::{common_values, encoding, facts, layers, quoted, reads_images};
use crate::table::CLIP;
use crate::{Activation, Matrix, Model, Result};

/// `model` as a header that defines `digits_scores` and `digits_classify`, or if it reads no images, `model_scores`
/// and `model_classify`. For regression, `predict` takes the place of `classify`.
pub fn c_header(model: &Model, name: &str) -> Result<String> {
    let config = model.config();
    let activation = match config.activation {
        Activation::Relu => "z > 0 ? z : 0",
        Activation::LeakyRelu => "z > 0 ? z : z / 100",
        Activation::Tanh => "tanhf(z)",
        Activation::Sigmoid => "1 / (1 + expf(-z))",
        Activation::Sine => "sinf(z)",
        Activation::Linear => "z",
    };
    let prefix = if reads_images(model) { "digits" } else { "model" };
    let (mut arrays, mut table) = (String::with_capacity(5 * model.parameter_count()), String::new());
    for (index, matrix) in layers(model)?.iter().enumerate() {
        let inputs = if index == 0 { config.feature_count() } else { matrix.inputs };
        write_layer(&mut arrays, prefix, index, matrix, inputs, reads_images(model));
        let scale = if reads_images(model) { format!(" {prefix}_scale_{index},") } else { String::new() };
        let outputs = matrix.outputs;
        table += &format!("    {{{inputs}, {outputs}, {prefix}_weight_{index},{scale} {prefix}_bias_{index}}},\n");
    }
    let names: Vec<String> = model.class_names().iter().map(|name| quoted(name)).collect();
    let footprint = footprint(model);
    let boards: Vec<&str> = footprint.boards.iter().filter(|board| board.fits).map(|board| board.name).collect();
    let sample = match model.encoding() {
        Some(_) => "const double sample[MODEL_COLUMNS]",
        None if reads_images(model) => "const uint8_t sample[784]",
        None => "const float sample[MODEL_INPUTS]",
    };
    let mut values = vec![
        ("name", quoted(name)),
        ("flash", footprint.flash.to_string()),
        ("ram", footprint.ram.to_string()),
        ("boards", if boards.is_empty() { "a computer".into() } else { boards.join(", ") }),
        ("bytes", array_bytes(model).to_string()),
        ("outputs", widest(model).max(1).to_string()),
        ("names", names.join(", ")),
        ("sample", sample.into()),
        ("activation", activation.into()),
        ("arrays", arrays),
        ("table", table),
    ];
    values.extend(common_values(config));
    if let Some(encoding) = model.encoding() {
        values.extend([
            ("columns", encoding.columns.len().to_string()),
            ("encode", encoding::c_statements(encoding)),
            ("clip", CLIP.to_string()),
            ("centre", format!("{:?}", encoding.target.centre)),
            ("scale", format!("{:?}", encoding.target.scale)),
        ]);
    }
    let template = choose_lines(include_str!("header.h.in"), &facts(model));
    let template = template.replace("model_", &format!("{prefix}_"));
    Ok(fill(&template.replace("MODEL_", &format!("{}_", prefix.to_ascii_uppercase())), &values))
}

/// Past the first `inputs` of a row come its label weights, which are few and large, and so stay floats.
/// With `as_bytes`, each row is scaled so that its largest weight is ±127.
fn write_layer(text: &mut String, prefix: &str, index: usize, matrix: &Matrix, inputs: usize, as_bytes: bool) {
    let (rows, labels): (Vec<&[f32]>, Vec<&[f32]>) =
        matrix.weight.chunks(matrix.inputs).map(|row| row.split_at(inputs)).unzip();
    let mut floats = vec![("bias", matrix.bias.clone()), ("label", labels.concat())];
    if as_bytes {
        let scales: Vec<f32> =
            rows.iter().map(|row| row.iter().fold(0.0, |most, w| w.abs().max(most)) / 127.0).collect();
        let bytes =
            rows.iter().zip(&scales).flat_map(|(row, scale)| row.iter().map(move |w| (w / scale).round() as i8));
        write_array(text, &format!("int8_t {prefix}_weight_{index}"), bytes.map(|byte| byte.to_string()), 24);
        floats.push(("scale", scales));
    } else {
        floats.push(("weight", rows.concat()));
    }
    for (part, numbers) in floats.iter().filter(|(_, numbers)| !numbers.is_empty()) {
        write_array(text, &format!("float {prefix}_{part}_{index}"), numbers.iter().map(|n| format!("{n:?}f")), 8);
    }
}

fn write_array(text: &mut String, declaration: &str, numbers: impl Iterator<Item = String>, a_line: usize) {
    *text += &format!("static const {declaration}[] GOODNESS_FLASH = {{");
    for (index, number) in numbers.enumerate() {
        text.extend([if index % a_line == 0 { "\n    " } else { "" }, &number, ","]);
    }
    *text += "\n};\n";
}
