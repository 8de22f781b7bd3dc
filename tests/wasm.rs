//! The core's tests again, under wasm-bindgen-test. The two wasm builds have their own kernels and rounding.
#![cfg(target_arch = "wasm32")]

#[path = "core"]
mod core {
    pub mod arguments;
    pub mod edges;
    pub mod fast_path;
    pub mod files;
    pub mod gradients;
    pub mod networks;
    pub mod perceptron;
    pub mod promises;
    pub mod reference;
    pub mod runs;
    pub mod samples;
}
