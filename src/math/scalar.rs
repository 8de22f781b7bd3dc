//! The small functions that losses are made of.

/// ln(1 + eˣ): a smooth max(0, x). Written so that eˣ cannot overflow.
pub fn softplus(x: f32) -> f32 {
    x.max(0.0) + decay(x.abs()).ln_1p()
}

/// 1 / (1 + e⁻ˣ), the slope of [`softplus`].
pub fn sigmoid(x: f32) -> f32 {
    let small = decay(x.abs());
    (if x >= 0.0 { 1.0 } else { small }) / (1.0 + small)
}

/// Turns scores into probabilities, in place.
pub fn softmax(scores: &mut [f32]) {
    let best = scores[argmax(scores)];
    scores.iter_mut().for_each(|score| *score = decay(best - *score));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

/// The place of the highest score; the first, in a tie.
pub fn argmax(scores: &[f32]) -> usize {
    (1..scores.len()).fold(0, |best, place| if scores[place] > scores[best] { place } else { best })
}

/// e⁻ˣ, cut to zero below 10⁻¹³ so that nothing made from it is ever a slow, subnormal number.
fn decay(x: f32) -> f32 {
    if x > 30.0 { 0.0 } else { (-x).exp() }
}
