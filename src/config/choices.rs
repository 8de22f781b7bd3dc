//! The settings that are a choice among names.

use crate::choice::choice;

choice! {
    /// A way to learn.
    LearnerKind {
        /// One matrix that judges a sample together with a label; several, if `depth` says so
        ForwardForward,
        /// Layers of neurons, trained by backpropagation
        Mlp,
        /// Rosenblatt's rule
        Perceptron,
    }
}

impl LearnerKind {
    pub const ALL: &[Self] = &[Self::ForwardForward, Self::Mlp, Self::Perceptron];
}

choice! {
    /// What a model answers with.
    Task {
        /// A class
        Classification,
        /// A number; only the MLP can
        Regression,
    }
}

choice! {
    /// A set of defaults for Forward-Forward.
    Recipe {
        /// Contrast loss, hard wrong labels and AdamW on a schedule
        Fast,
        /// Karlsson's: threshold loss, uniform wrong labels and Adam at 0.0003
        Paper,
    }
}

choice! {
    /// How squared outputs become one goodness g.
    Goodness {
        /// Their mean
        Mean,
        /// Their sum
        Sum,
    }
}

choice! {
    /// What Forward-Forward minimises.
    Loss {
        /// softplus(g_bad − g_good)
        Contrast,
        /// softplus(θ − g_good) + softplus(g_bad − θ)
        Threshold,
        /// Cross-entropy over the g of every label, with θ as the score of "none of these"
        Softmax,
        /// The contrast loss, and a fifth of softplus(θ − g_good); for "none of these", a fifth of softplus(g_bad − θ)
        Reject,
    }
}

choice! {
    /// The layers whose goodness deep Forward-Forward adds up to classify.
    Scoring {
        /// Every layer
        AllLayers,
        /// All but the first, as in Hinton's paper
        LaterLayers,
    }
}

choice! {
    /// How the label of the bad data is drawn.
    WrongLabel {
        /// By the softmax of the wrong labels' present goodness
        Softmax,
        /// Each as likely as another
        Uniform,
    }
}

choice! {
    /// How the rate changes over a whole run. Single steps always use the full rate.
    Schedule {
        /// A short warm-up, then a straight line down to zero
        Linear,
        /// No change
        Constant,
    }
}

impl Schedule {
    /// The share of the rate that `step`, counted from 0, gets in a run of `total_steps`.
    pub fn share_of_rate(self, step: u64, total_steps: u64) -> f64 {
        const WARM_UP: f64 = 0.03;
        let elapsed = (step as f64 + 0.5) / total_steps as f64;
        match self {
            Self::Constant => 1.0,
            Self::Linear => f64::min(elapsed / WARM_UP, (1.0 - elapsed) / (1.0 - WARM_UP)).max(0.0),
        }
    }
}
