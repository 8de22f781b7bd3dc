//! From the few choices on the Train panel to everything that decides a run, and back.

use serde::{Deserialize, Serialize};

use crate::preset::{Preset, presets};
use crate::{Augment, Config, Error, Features, FitOptions, LearnerKind, ModelOptions, Result};

/// The presets that have a twin which is tuned for edges.
const TWINS: [(&str, &str); 2] = [("quick", "sprint"), ("accurate", "precise")];
/// The numbers of neurons on offer.
const SIZES: [usize; 11] = [8, 16, 32, 64, 128, 256, 512, 1000, 2000, 4000, 8000];

/// A group of presets that the panel shows as one choice.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PresetFamily {
    Quick,
    Accurate,
    Other,
    Paper,
}

impl PresetFamily {
    fn of(preset: &str) -> Option<Self> {
        match preset {
            "quick" | "sprint" => Some(Self::Quick),
            "accurate" | "precise" => Some(Self::Accurate),
            "perceptron" | "mlp" | "deep" => Some(Self::Other),
            _ => preset.starts_with("paper-").then_some(Self::Paper),
        }
    }

    pub fn presets(self) -> Vec<String> {
        offered().map(|preset| preset.name).filter(|name| Self::of(name) == Some(self)).collect()
    }
}

/// The presets that the lab can train.
pub fn offered() -> impl Iterator<Item = Preset> {
    presets().into_iter().filter(|preset| PresetFamily::of(&preset.name).is_some())
}

/// An [`Augment`], or whichever the preset has.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AugmentChoice {
    Preset,
    None,
    Jitter,
    Warp,
}

const AUGMENTS: [(AugmentChoice, Augment); 3] = [
    (AugmentChoice::None, Augment::None),
    (AugmentChoice::Jitter, Augment::Jitter),
    (AugmentChoice::Warp, Augment::Warp),
];

/// The Train panel's settings. `outputs` and `epochs` of 0 leave the choice to the preset.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MnistChoices {
    pub preset: String,
    /// Gives a preset that reads pixels edges instead.
    pub edges: bool,
    pub outputs: usize,
    pub epochs: u32,
    pub augment: AugmentChoice,
    pub seed: u32,
}

/// Everything that decides a run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MnistSetup {
    pub model: ModelOptions,
    pub fit: FitOptions,
}

/// A row of the paper's table of results.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PaperRow {
    pub outputs: usize,
    pub jitter: bool,
    pub error: f64,
}

/// What the Train panel shows of some choices.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MnistPlan {
    pub setup: MnistSetup,
    pub family: PresetFamily,
    /// The row to compare the run with.
    pub paper: PaperRow,
    /// The usual numbers of neurons, as far as they can be trained.
    pub sizes: Vec<usize>,
    pub can_train: bool,
}

impl MnistChoices {
    /// A preset just as it is.
    pub fn new(preset: &str) -> Self {
        Self { preset: preset.into(), edges: false, outputs: 0, epochs: 0, augment: AugmentChoice::Preset, seed: 1 }
    }

    pub fn setup(&self) -> Result<MnistSetup> {
        let preset = offered().find(|preset| preset.name == self.preset);
        let names = || offered().map(|preset| preset.name).collect::<Vec<_>>().join(", ");
        Ok(self.applied_to(preset.ok_or_else(|| Error::invalid("preset", names(), &self.preset))?))
    }

    fn applied_to(&self, Preset { mut model, mut fit, .. }: Preset) -> MnistSetup {
        model.seed = Some(self.seed);
        // A perceptron has one output a digit, whatever is asked.
        if self.outputs > 0 && model.learner != LearnerKind::Perceptron {
            model.outputs = Some(self.outputs);
        }
        if self.edges {
            model.features = Some(Features::Edges);
        }
        if self.epochs > 0 {
            fit.epochs = Some(self.epochs);
        }
        fit.augment = AUGMENTS.iter().find(|pair| pair.0 == self.augment).map(|pair| pair.1).or(fit.augment);
        MnistSetup { model, fit }
    }

    pub fn plan(&self) -> Result<MnistPlan> {
        let setup = self.setup()?;
        let can_train =
            |outputs| Self { outputs, ..self.clone() }.setup().and_then(|at| Config::new(&at.model)).is_ok();
        Ok(MnistPlan {
            family: PresetFamily::of(&self.preset).unwrap_or(PresetFamily::Quick),
            paper: setup.paper_row(),
            sizes: SIZES.into_iter().filter(|&size| can_train(size)).collect(),
            can_train: can_train(self.outputs),
            setup,
        })
    }

    /// The same, on other inputs.
    pub fn with_features(self, features: Features) -> Self {
        let edges = features == Features::Edges;
        match TWINS.iter().find(|twins| self.preset == twins.0 || self.preset == twins.1) {
            Some(twins) => Self { preset: if edges { twins.1 } else { twins.0 }.into(), edges: false, ..self },
            None => Self { edges, ..self },
        }
    }

    /// A preset that is picked should be just what its name says, so only the inputs and the seed carry over.
    pub fn with_preset(&self, preset: &str) -> Result<Self> {
        let features = self.setup()?.model.features.unwrap_or(Features::Pixels);
        Ok(Self { seed: self.seed, ..Self::new(preset) }.with_features(features))
    }

    fn changes(&self) -> usize {
        let changed = [self.edges, self.outputs > 0, self.epochs > 0, self.augment != AugmentChoice::Preset];
        changed.into_iter().map(usize::from).sum()
    }
}

impl MnistSetup {
    /// The choices that give this set-up, or the nearest to it if the presets have changed since it was saved.
    pub fn choices(&self) -> MnistChoices {
        let kin = |model: &ModelOptions| (model.learner, model.recipe, model.depth);
        let mut best = (MnistChoices::new(TWINS[0].0), None);
        for preset in offered() {
            let choices = self.changes_from(&preset);
            let is_stranger = kin(&preset.model) != kin(&self.model);
            let distance = (is_stranger, choices.applied_to(preset) != *self, choices.changes());
            if best.1.is_none_or(|least| distance < least) {
                best = (choices, Some(distance));
            }
        }
        best.0
    }

    fn changes_from(&self, usual: &Preset) -> MnistChoices {
        let Self { model, fit } = self;
        let augment = fit.augment.filter(|_| fit.augment != usual.fit.augment);
        MnistChoices {
            preset: usual.name.clone(),
            edges: model.features == Some(Features::Edges) && model.features != usual.model.features,
            outputs: model.outputs.filter(|_| model.outputs != usual.model.outputs).unwrap_or(0),
            epochs: fit.epochs.filter(|_| fit.epochs != usual.fit.epochs).unwrap_or(0),
            augment: AUGMENTS.iter().find(|pair| Some(pair.1) == augment).map_or(AugmentChoice::Preset, |pair| pair.0),
            seed: model.seed.unwrap_or(1),
        }
    }

    /// The row that is most like this set-up: varied images or not, then the nearest size.
    fn paper_row(&self) -> PaperRow {
        let is_varied = |fit: &FitOptions| fit.augment != Some(Augment::None);
        let jitter = is_varied(&self.fit);
        let distance = |row: &PaperRow| (row.outputs as f64 / self.model.outputs.unwrap_or(1) as f64).ln().abs();
        offered()
            .filter(|preset| is_varied(&preset.fit) == jitter)
            .filter_map(|row| Some(PaperRow { outputs: row.model.outputs?, jitter, error: row.paper_error? }))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .expect("the paper has rows with jitter and without")
    }
}
