//! The settings that are a choice among names.

/// An enum that JavaScript, model files and the command line all spell in kebab-case.
macro_rules! choice {
    ($(#[$about:meta])* $name:ident { $($variants:tt)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($variants)* }
    };
}
pub(crate) use choice;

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
