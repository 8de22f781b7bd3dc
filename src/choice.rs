//! How a setting that is a choice among names is declared.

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
