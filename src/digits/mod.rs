//! What the digit lab does with a model: train it, explain it, break it, teach it, and build it elsewhere.

pub mod crossbar;
pub mod distort;
pub mod drawings;
pub mod explain;
pub mod fix;
pub mod mnist;
pub mod run;
pub mod score;
pub mod setup;
pub mod teach;
pub mod tiles;

use rand::{Rng, RngExt};

use crate::data::PIXELS;
/// Its former path, which still works.
#[doc(hidden)]
pub use crate::export;
use crate::{Dataset, Error, Inputs, Model, Result};

/// The ten digits.
pub const CLASSES: usize = 10;

/// One 28 × 28 image, row by row: 0 is paper and 255 is ink.
pub type Image = [u8; PIXELS];

/// Checks that `pixels` is exactly one image.
pub fn image(pixels: &[u8]) -> Result<&Image> {
    pixels.try_into().map_err(|_| Error::invalid("image", "784 pixels", pixels.len()))
}

/// The rows of a data set of images.
fn images_of(dataset: &Dataset) -> Result<&[Image]> {
    match (dataset.inputs(), dataset.width()) {
        (Inputs::Bytes(pixels), PIXELS) => Ok(pixels.as_chunks().0),
        _ => Err(Error::invalid("The data set", "28 × 28 images, as bytes", "something else")),
    }
}

/// Refuses a model that was made for other data than digits.
pub fn check_reads_digits(model: &Model) -> Result<()> {
    let (inputs, classes) = (model.config().inputs, model.config().classes);
    if (inputs, classes) == (PIXELS, CLASSES) {
        return Ok(());
    }
    let cause = format!("it has {inputs} inputs and {classes} classes, and digits need {PIXELS} and {CLASSES}");
    Err(Error::unreadable("model as a digit reader", cause))
}

/// Opens a model file, if it reads digits and no image can make its scores overflow.
pub fn load_model(file: &[u8]) -> Result<Model> {
    let model = Model::load(file)?;
    check_reads_digits(&model)?;
    if model.layers().iter().flat_map(|layer| layer.weight.iter().chain(&layer.bias)).any(|w| w.abs() > 1e9) {
        return Err(Error::unreadable("model as a digit reader", "it has weights beyond a billion"));
    }
    Ok(model)
}

/// Makes a field reach JavaScript as a `Uint8Array`.
pub(crate) fn as_bytes<S: serde::Serializer>(bytes: &[u8], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// Bell-shaped noise with mean 0 and standard deviation 1: the sum of the four bytes of one random word.
fn bell(random: &mut impl Rng) -> f32 {
    const MEAN: f32 = 510.0;
    const DEVIATION: f32 = 147.8;
    let sum: u16 = random.random::<u32>().to_le_bytes().map(u16::from).iter().sum();
    (f32::from(sum) - MEAN) * DEVIATION.recip()
}
