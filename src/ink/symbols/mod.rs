//! A recogniser for any symbols, from a few drawings of each and nothing else.
//!
//! ```
//! use goodness::symbols::{Examples, LabelledDrawing, classify};
//! use goodness::{LearnerKind, ModelOptions};
//!
//! let line = |to: [f64; 2]| vec![vec![[0.0, 0.0], to]];
//! let drawings = [LabelledDrawing::new("-", line([9.0, 0.0])), LabelledDrawing::new("|", line([0.0, 9.0]))];
//! let examples = Examples::to_learn(&drawings)?;
//! let (mut model, images, fit) = examples.plan(&ModelOptions::new(LearnerKind::ForwardForward, 784, 2), true)?;
//! model.fit(&images, &fit)?;
//! assert_eq!(classify(&model, &line([1.0, 30.0]))?, Some("|"));
//! # Ok::<(), goodness::Error>(())
//! ```

mod examples;
mod file;
mod mirror;
mod outline;
pub mod project;
pub mod sketch;

pub use examples::Examples;
pub use file::{LabelledDrawing, MAX_CLASSES, MAX_DRAWINGS, MAX_STROKES, read_file};
pub use outline::Outline;

use super::strokes::Stroke;
use crate::data::PIXELS;
use crate::digits::Image;
use crate::math::scalar::argmax;
use crate::{Error, Inputs, LearnerKind, Loss, Model, Result};

/// The name of the likeliest class, or `None` if the drawing is blank.
pub fn classify<'a>(model: &'a Model, strokes: &[Stroke]) -> Result<Option<&'a str>> {
    if model.config().inputs != PIXELS || model.class_names().is_empty() {
        return Err(Error::invalid("The model", "one that learnt from named drawings", "some other"));
    }
    let Some(outline) = Outline::new(strokes)? else { return Ok(None) };
    let scores = model.goodness(Inputs::Bytes(&outline.image()))?;
    Ok(Some(&model.class_names()[argmax(&scores)]))
}

/// The likeliest class, or `None` for "none of these": the goodness is under θ with every label.
pub fn recognise(model: &Model, image: &Image) -> Result<Option<usize>> {
    let scores = model.goodness(Inputs::Bytes(image))?;
    let best = argmax(&scores);
    Ok((!can_refuse(model) || f64::from(scores[best]) >= model.config().threshold).then_some(best))
}

/// Only Forward-Forward's softmax loss learns what belongs to no class.
fn can_refuse(model: &Model) -> bool {
    model.config().learner == LearnerKind::ForwardForward && model.config().loss == Loss::Softmax
}
