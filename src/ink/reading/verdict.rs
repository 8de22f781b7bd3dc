//! What a model makes of a piece of ink.

use crate::error::within;
use crate::ink::piece::Piece;
use crate::ink::strokes::Digit;
use crate::math::scalar::argmax;
use crate::{Inputs, Model, Result};

/// The doubt of ink that is no digit. Evidence from the layout is weighed against this.
pub(super) const MOST_DOUBT: f64 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct Verdict {
    /// `None` if the goodness is under θ with every label.
    pub digit: Option<u8>,
    /// −ln of the probability of the best label: 0 for a digit that is beyond doubt.
    pub doubt: f64,
}

impl Verdict {
    pub fn of_image(model: &Model, image: &Digit) -> Result<Self> {
        let scores = model.goodness(Inputs::Bytes(image))?;
        let label = argmax(&scores);
        let threshold = threshold(model);
        let odds: f32 = scores.iter().chain(&threshold).map(|score| (score - scores[label]).exp()).sum();
        Ok(Self {
            digit: threshold.is_none_or(|threshold| scores[label] >= threshold).then_some(label as u8),
            doubt: f64::from(odds.ln()).min(MOST_DOUBT),
        })
    }
}

/// A piece of ink with its verdict.
pub(super) struct Judged {
    pub piece: Piece,
    pub verdict: Verdict,
}

impl Judged {
    pub fn new(model: &Model, piece: Piece) -> Result<Self> {
        Ok(Self { verdict: Verdict::of_image(model, &piece.image())?, piece })
    }
}

/// θ, if the model has learnt to keep what is no digit under it. Other models take every mark for a digit.
fn threshold(model: &Model) -> Option<f32> {
    let config = model.config();
    config.learns_no_class().then_some(config.threshold as f32)
}

pub(super) fn check_reads_digits(model: &Model) -> Result<()> {
    within("The number of inputs of a model that reads digits", model.config().inputs, 784..=784)?;
    within("The number of classes of a model that reads digits", model.config().classes, 10..=10).map(drop)
}
