//! A C header for a microcontroller: one byte a weight, all constant, and no heap.

use super::{Family, divisor, fill, quoted};
use crate::data::PIXELS;
use crate::digits::check_reads_digits;
use crate::{Activation, Matrix, Model, Result};

const PERCEPTRON: &str = "    for (int digit = 0; digit < 10; digit++) scores[digit] = digits_first_sum(digit, image);";

const MLP: &str = "    float hidden[DIGITS_OUTPUTS];
    for (int j = 0; j < DIGITS_OUTPUTS; j++) hidden[j] = digits_activation(digits_first_sum(j, image));
    for (int digit = 0; digit < 10; digit++) scores[digit] = digits_later_sum(1, digit, hidden);";

const FORWARD_FORWARD: &str = "    for (int digit = 0; digit < 10; digit++) scores[digit] = 0;
    for (int j = 0; j < DIGITS_OUTPUTS; j++) {
        /* The image's part of the sum is the same for all ten labels. */
        float sum = digits_first_sum(j, image);
        for (int digit = 0; digit < 10; digit++) {
            float y = digits_activation(sum + digits_label_0[10 * j + digit]);
            scores[digit] += y * y / DIVISOR;
        }
    }";

const DEEP: &str = "    float sums[DIGITS_OUTPUTS], x[DIGITS_OUTPUTS], y[DIGITS_OUTPUTS];
    for (int j = 0; j < DIGITS_OUTPUTS; j++) sums[j] = digits_first_sum(j, image);
    for (int digit = 0; digit < 10; digit++) {
        scores[digit] = 0;
        for (size_t layer = 0; layer < sizeof digits_layers / sizeof *digits_layers; layer++) {
            float squares = 0;
            for (int j = 0; j < DIGITS_OUTPUTS; j++) {
                y[j] = digits_activation(layer ? digits_later_sum(layer, j, x) : sums[j] + digits_label_0[10 * j + digit]);
                squares += y[j] * y[j];
            }
            /* The first layer's goodness does not count, and the next layer gets only a direction. */
            if (layer) scores[digit] += squares / DIVISOR;
            for (int j = 0; j < DIGITS_OUTPUTS; j++) x[j] = y[j] / (sqrtf(squares) + 1e-8f);
        }
    }";

/// `model` as a header that defines `digits_scores` and `digits_classify`.
pub fn c_header(model: &Model, name: &str) -> Result<String> {
    check_reads_digits(model)?;
    let config = model.config();
    let activation = match config.activation {
        Activation::Relu => "z > 0 ? z : 0",
        Activation::LeakyRelu => "z > 0 ? z : z / 100",
        Activation::Tanh => "tanhf(z)",
        Activation::Sigmoid => "1 / (1 + expf(-z))",
        Activation::Sine => "sinf(z)",
        Activation::Linear => "z",
    };
    let scores = match Family::of(config)? {
        Family::Perceptron => PERCEPTRON,
        Family::Mlp => MLP,
        Family::ForwardForward => FORWARD_FORWARD,
        Family::Deep => DEEP,
    };
    let (mut arrays, mut layers) = (String::with_capacity(5 * model.parameter_count()), String::new());
    for (depth, matrix) in model.layers().iter().enumerate() {
        write_layer(&mut arrays, depth, matrix);
        layers += &format!("    {{digits_weight_{depth}, digits_scale_{depth}, digits_bias_{depth}}},\n");
    }
    let values = [
        ("name", &*quoted(name)),
        ("outputs", &config.outputs.to_string()),
        ("activation", activation),
        ("scores", &scores.replace("DIVISOR", &divisor(config))),
        ("arrays", &arrays),
        ("layers", &layers),
    ];
    Ok(fill(include_str!("header.h.in"), &values))
}

/// Each row is scaled so that its largest weight is ±127. Label weights are few and large, so they stay floats.
fn write_layer(text: &mut String, depth: usize, matrix: &Matrix) {
    let width = if depth == 0 { PIXELS } else { matrix.inputs };
    let rows = || matrix.weight.chunks(matrix.inputs).map(|row| row.split_at(width));
    let scales: Vec<f32> = rows().map(|(row, _)| row.iter().fold(0f32, |most, w| most.max(w.abs())) / 127.0).collect();
    let bytes = rows().zip(&scales).flat_map(|((row, _), scale)| row.iter().map(move |w| (w / scale).round() as i8));
    let labels: Vec<f32> = rows().flat_map(|(_, labels)| labels).copied().collect();

    write_array(text, &format!("int8_t digits_weight_{depth}"), bytes.map(|byte| byte.to_string()), 24);
    for (part, numbers) in [("scale", &scales), ("bias", &matrix.bias), ("label", &labels)] {
        if !numbers.is_empty() {
            write_array(text, &format!("float digits_{part}_{depth}"), numbers.iter().map(|n| format!("{n:?}f")), 8);
        }
    }
}

fn write_array(text: &mut String, declaration: &str, numbers: impl Iterator<Item = String>, a_line: usize) {
    *text += &format!("static const {declaration}[] = {{");
    for (index, number) in numbers.enumerate() {
        text.extend([if index % a_line == 0 { "\n    " } else { "" }, &number, ","]);
    }
    *text += "\n};\n";
}
