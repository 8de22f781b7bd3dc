//! The small functions that losses are made of.

/// ln(1 + eˣ): a smooth max(0, x). Written so that eˣ cannot overflow.
pub fn softplus(x: f32) -> f32 {
    x.max(0.0) + decay(x.abs()).ln_1p()
}

/// 1 / (1 + e⁻ˣ), the derivative of [`softplus`].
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

/// The loss −ln p\[label\], where p = softmax(scores). `scores` becomes its derivative: p, less 1 at `label`.
pub fn cross_entropy(scores: &mut [f32], label: usize) -> f32 {
    let best = argmax(scores);
    let behind = scores[best] - scores[label];
    softmax(scores);
    // By way of the likeliest class, since p[label] itself may round to zero.
    let loss = behind - scores[best].ln();
    scores[label] -= 1.0;
    loss
}

/// The place of the highest score; the first, in a tie.
pub fn argmax(scores: &[f32]) -> usize {
    (1..scores.len()).fold(0, |best, place| if scores[place] > scores[best] { place } else { best })
}

/// The place of the highest score other than the one at `except`.
pub fn argmax_except(scores: &[f32], except: usize) -> usize {
    let others = (0..scores.len()).filter(|&place| place != except);
    others.reduce(|best, place| if scores[place] > scores[best] { place } else { best }).unwrap_or_default()
}

/// e⁻ˣ, cut to zero below 10⁻¹³ so that nothing made from it is ever a slow, subnormal number.
fn decay(x: f32) -> f32 {
    if x > 30.0 { 0.0 } else { (-x).exp() }
}
