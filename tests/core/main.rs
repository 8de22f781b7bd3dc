//! Tests of the core. `tests/wasm.rs` runs most of them again on both wasm builds.

mod arguments;
mod defaults;
mod edges;
mod example;
mod fast_path;
mod files;
mod gradients;
mod networks;
mod perceptron;
mod promises;
mod pytorch;
mod readers;
mod reference;
mod runs;
mod samples;
