//! One small HTML file that recognises a project's symbols. It holds the weights, and the few lines that use them.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::layers;
use crate::{Matrix, Model, Result};

/// All that the page says, but for the names of its classes.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PageWords {
    pub language: String,
    pub title: String,
    pub invitation: String,
    pub clear: String,
    pub none_of_these: String,
}

/// `model` is one that the drawings page has trained.
pub fn web_page(model: &Model, words: &PageWords) -> Result<String> {
    let config = model.config();
    let neurons = |(depth, layer): (usize, &Matrix)| {
        let inputs = if depth == 0 { config.feature_count() } else { layer.inputs };
        layer.weight.chunks(layer.inputs).zip(&layer.bias).map(|(row, &bias)| neuron(row, inputs, bias)).collect()
    };
    let data = json!({
        "words": words,
        "names": model.class_names(),
        "learner": config.learner,
        "features": config.features,
        "threshold": config.threshold,
        "layers": layers(model)?.iter().enumerate().map(neurons).collect::<Vec<Value>>(),
    });
    // With no "<" left in it, the user's words cannot end the script.
    Ok(include_str!("page.html").replace("@model@", &data.to_string().replace('<', "\\u003c")))
}

/// Each of the first `inputs` weights is rounded to one byte. Label weights are few and large, and stay exact.
fn neuron(row: &[f32], inputs: usize, bias: f32) -> Value {
    let (weights, labels) = row.split_at(inputs);
    let scale = weights.iter().fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs())) / 127.0;
    let bytes: Vec<u8> = weights.iter().map(|weight| (128.0 + (weight / scale).round()) as u8).collect();
    json!({ "bytes": base64(&bytes), "scale": scale, "bias": bias, "labels": labels })
}

/// Without the padding, which a browser's `atob` does not need.
fn base64(bytes: &[u8]) -> String {
    BASE64_STANDARD_NO_PAD.encode(bytes)
}

#[cfg(test)]
#[test]
fn base64_of_any_length() {
    assert_eq!([&b"M"[..], b"Ma", b"Man", &[251, 255, 0, 1]].map(base64), ["TQ", "TWE", "TWFu", "+/8AAQ"]);
}
