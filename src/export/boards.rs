//! How much room the C header needs, and which boards have it.

use serde::Serialize;

use super::{Family, finds_edges, reads_images};
use crate::Model;

/// Flash for the header's code, the maths library, and a short sketch that uses `Serial`.
const FLASH_FOR_CODE: usize = 5500;
/// RAM for such a sketch and for its calls.
const RAM_FOR_CODE: usize = 400;
/// Flash for the statement that works out one of a table's inputs.
const FLASH_TO_ENCODE: usize = 120;
const FLASH_FOR_EDGES: usize = 1200;
const FLOAT: usize = 4;

/// Each board's name, and the bytes of flash and of RAM that it leaves to a program.
const BOARDS: [(&str, usize, usize); 4] = [
    ("Arduino Uno R3", 32_256, 2048),
    ("Arduino Uno R4", 245_760, 30_000),
    ("ESP32", 1_000_000, 6000),
    ("Raspberry Pi Pico", 2_000_000, 200_000),
];

/// What a small program with the C header needs, at most.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Footprint {
    /// Bytes of program memory
    pub flash: usize,
    /// Bytes of working memory, with one sample
    pub ram: usize,
    /// Smallest first
    pub boards: Vec<Board>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Board {
    pub name: &'static str,
    pub fits: bool,
}

pub fn footprint(model: &Model) -> Footprint {
    let config = model.config();
    let working_floats = match Family::of(config) {
        Family::Sums => 2 * widest(model),
        Family::ForwardForward => 0,
        Family::Deep => 3 * widest(model),
    };
    let (sample, preparation) = match model.encoding() {
        Some(encoding) => (8 * encoding.columns.len() + FLOAT * config.inputs, FLASH_TO_ENCODE * config.inputs),
        None if finds_edges(config) => (config.inputs + config.feature_count() + 8 * FLOAT, FLASH_FOR_EDGES),
        None if reads_images(model) => (config.inputs, 0),
        None => (FLOAT * config.inputs, 0),
    };
    // An 8-bit board copies text to its RAM.
    let names: usize = model.class_names().iter().map(|name| name.len() + 5).sum();
    let ram = RAM_FOR_CODE + sample + names + FLOAT * (working_floats + config.classes);
    let flash = FLASH_FOR_CODE + preparation + names + array_bytes(model);
    let board = |(name, most_flash, most_ram)| Board { name, fits: flash <= most_flash && ram <= most_ram };
    Footprint { flash, ram, boards: BOARDS.map(board).into() }
}

/// The most neurons in a layer that feeds another, or in Forward-Forward's one layer.
pub(super) fn widest(model: &Model) -> usize {
    let config = model.config();
    match Family::of(config) {
        Family::Sums => config.hidden.iter().copied().max().unwrap_or(0),
        Family::ForwardForward | Family::Deep => config.outputs,
    }
}

/// The size of the header's arrays, found without writing them.
pub(super) fn array_bytes(model: &Model) -> usize {
    let config = model.config();
    let (weight, scale) = if reads_images(model) { (1, FLOAT) } else { (FLOAT, 0) };
    let (widths, label_weights) = match Family::of(config) {
        Family::Sums => ([&config.hidden[..], &[config.classes]].concat(), 0),
        Family::ForwardForward | Family::Deep => (vec![config.outputs; config.depth], config.outputs * config.classes),
    };
    let (mut bytes, mut inputs) = (FLOAT * label_weights, config.feature_count());
    for outputs in widths {
        bytes += outputs * (inputs * weight + scale + FLOAT);
        inputs = outputs;
    }
    bytes
}
