//! A Python script with the exact weights inside it.

use super::{Family, divisor, fill, quoted};
use crate::digits::check_reads_digits;
use crate::{Activation, Matrix, Model, Result};

const PERCEPTRON: &str = "    return sums(LAYERS[0], x)";

const MLP: &str = "    return sums(LAYERS[1], activation(sums(LAYERS[0], x)))";

const FORWARD_FORWARD: &str = "    # Row k is the image followed by label k. Its goodness is the score of digit k.
    x = np.hstack([np.tile(x, (10, 1)), np.eye(10)])
    y = activation(sums(LAYERS[0], x))
    return (y**2).sum(axis=1) / DIVISOR";

const DEEP: &str =
    "    # Row k is the image followed by label k. Every layer but the first adds to the score of digit k.
    x = np.hstack([np.tile(x, (10, 1)), np.eye(10)])
    y = activation(sums(LAYERS[0], x))
    goodness = 0
    for layer in LAYERS[1:]:
        length = np.linalg.norm(y, axis=1, keepdims=True)
        y = activation(sums(layer, y / (length + 1e-8)))
        goodness += (y**2).sum(axis=1) / DIVISOR
    return goodness";

/// `model` as a script that defines `scores` and `classify`, and reads the image files that it is run on.
pub fn numpy_script(model: &Model, name: &str) -> Result<String> {
    check_reads_digits(model)?;
    let config = model.config();
    let activation = match config.activation {
        Activation::Relu => "np.maximum(z, 0)",
        Activation::LeakyRelu => "np.maximum(z, z / 100)",
        Activation::Tanh => "np.tanh(z)",
        Activation::Sigmoid => "(1 + np.tanh(z / 2)) / 2",
        Activation::Sine => "np.sin(z)",
        Activation::Linear => "z",
    };
    let scores = match Family::of(config)? {
        Family::Perceptron => PERCEPTRON,
        Family::Mlp => MLP,
        Family::ForwardForward => FORWARD_FORWARD,
        Family::Deep => DEEP,
    };
    // The text is twice the size of the model, so it is given its room once.
    let mut layers = String::with_capacity(8 * model.parameter_count() + 1000);
    model.layers().into_iter().for_each(|matrix| write_layer(&mut layers, &matrix));
    let (name, scores) = (quoted(name), scores.replace("DIVISOR", &divisor(config)));
    let values = [("name", name.as_str()), ("activation", activation), ("scores", &scores), ("layers", &layers)];
    Ok(fill(include_str!("script.py.in"), &values))
}

fn write_layer(text: &mut String, Matrix { outputs, weight, bias, .. }: &Matrix) {
    let digits = |byte: u8| [byte >> 4, byte & 15].map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)]));
    *text += &format!("    unpack({outputs}");
    for numbers in [weight, bias] {
        *text += ", \"";
        text.extend(numbers.iter().flat_map(|number| number.to_le_bytes()).flat_map(digits));
        *text += "\"";
    }
    *text += "),\n";
}
