//! From flags, a preset and a `--from` model to the model that a run starts with.

use std::path::PathBuf;

use anyhow::{Context, Result};
use goodness::data::PIXELS;
use goodness::preset::{Preset, presets};
use goodness::{Config, FitOptions, LearnerKind, Model, ModelOptions};

use crate::files;

#[derive(clap::Args)]
pub struct Options {
    /// Start from a named set-up (see `goodness presets`); other options override it
    #[arg(long, short, value_name = "NAME")]
    pub preset: Option<String>,
    /// Start from this model's weights and settings, such as one saved by the page
    #[arg(long, value_name = "FILE", conflicts_with = "preset")]
    pub from: Option<PathBuf>,
    #[command(flatten, next_help_heading = "The run")]
    pub fit: FitOptions,
    /// The way to learn [default: forward-forward; for a table's number or with its --hidden, mlp]
    #[arg(long, value_name = "LEARNER", help_heading = "The model")]
    pub learner: Option<LearnerKind>,
    #[command(flatten, next_help_heading = "The model")]
    pub model: ModelOptions,
}

pub fn image_presets() -> Vec<Preset> {
    presets().into_iter().filter(|preset| preset.model.inputs == PIXELS).collect()
}

impl Options {
    /// The model to start from, and how to run. A `--from` model keeps its own inputs and classes.
    pub fn first_model(&self, inputs: usize, classes: usize) -> Result<(Model, FitOptions)> {
        let Some(path) = &self.from else {
            let (options, fit) = self.over(&ModelOptions::new(LearnerKind::ForwardForward, inputs, classes))?;
            return Ok((Model::new(&options)?, fit));
        };
        let saved = files::read_model(path)?;
        let adapt = || anyhow::Ok(saved.with_options(&self.over_saved(saved.config())?)?);
        Ok((adapt().context("the options do not suit the --from model")?, self.fit))
    }

    /// Whether these options would leave a checkpoint's as they are.
    pub fn agree_with(&self, config: &Config, plan: &FitOptions) -> Result<bool> {
        let (options, fit) = self.over(&(*config).into())?;
        Ok(Config::new(&options)? == *config && fit.or(plan) == *plan)
    }

    /// The flags, laid over the preset, laid over `base`.
    fn over(&self, base: &ModelOptions) -> Result<(ModelOptions, FitOptions)> {
        let (mut learner, mut options, mut fit) = (self.learner, self.model.clone(), self.fit);
        if let Some(name) = &self.preset {
            let preset = image_presets().into_iter().find(|preset| preset.name == *name);
            let preset = preset.with_context(|| format!("there is no preset named {name}; see `goodness presets`"))?;
            learner = learner.or(Some(preset.model.learner));
            options = options.or(&preset.model);
            fit = fit.or(&preset.fit);
        }
        // `outputs` and `hidden` both give an MLP's size, so the flag for one replaces the other too.
        let hidden =
            options.hidden.or(base.hidden.filter(|_| options.outputs.is_none_or(|own| Some(own) == base.outputs)));
        let (learner, inputs, classes) = (learner.unwrap_or(base.learner), base.inputs, base.classes);
        Ok((ModelOptions { learner, inputs, classes, hidden, ..options.or(base) }, fit))
    }

    /// The flags, laid over a saved model's settings. A flag brings its own defaults with it: `--recipe` all of the
    /// recipe's, and `--optimiser`, say, a rate that suits that optimiser.
    fn over_saved(&self, saved: &Config) -> Result<ModelOptions> {
        let all = ModelOptions::from(*saved);
        // What the weights mean, as against how they are trained.
        let network = ModelOptions {
            task: all.task,
            outputs: all.outputs,
            hidden: all.hidden,
            features: all.features,
            depth: all.depth,
            scoring: all.scoring,
            activation: all.activation,
            goodness: all.goodness,
            seed: all.seed,
            ..ModelOptions::new(saved.learner, saved.inputs, saved.classes)
        };
        if self.model.recipe.is_some() {
            return Ok(self.over(&network)?.0);
        }
        let choices = ModelOptions { recipe: all.recipe, optimiser: all.optimiser, loss: all.loss, ..network };
        let old_defaults = serde_json::to_value(Config::new(&choices)?)?;
        let new_defaults = serde_json::to_value(Config::new(&self.over(&choices)?.0)?)?;
        let mut settings = serde_json::to_value(all)?;
        for (name, default) in new_defaults.as_object().into_iter().flatten() {
            if *default != old_defaults[name] {
                settings[name] = default.clone();
            }
        }
        Ok(self.over(&serde_json::from_value(settings)?)?.0)
    }
}
