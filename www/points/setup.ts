/** From the lab's settings to one learner's. */

import { type Config, type Feature, Model, type ModelOptions, presets } from "goodness";
import { freeing } from "../platform/freeing";
import { FEATURES, type LabSettings, type LearnerName } from "./settings";

/** All that a worker needs to start a learner. */
export interface Setup {
  options: ModelOptions;
  features: Feature[];
  steps: number;
  extent: number;
}

export const usesGoodness = (name: LearnerName): boolean => name === "forward-forward" || name === "deep";

function ownOptions(settings: LabSettings, name: LearnerName): Partial<ModelOptions> {
  if (name === "perceptron") return { rate: settings.constant.value, threshold: settings.threshold.value };
  const shared = {
    outputs: settings.outputs.value,
    activation: settings.activation.value,
    optimiser: settings.optimiser.value,
    rate: settings.rate.value,
    weightDecay: settings.decay.value,
    batchSize: settings.batch.value,
  };
  if (!usesGoodness(name)) return shared;
  const depth = name === "deep" ? settings.depth.value : 1;
  const { loss, goodness, theta } = settings;
  return { ...shared, depth, loss: loss.value, goodness: goodness.value, threshold: theta.value };
}

export function modelOptions(settings: LabSettings, name: LearnerName, classes: number): ModelOptions {
  const preset = settings.preset.value && presets().find((preset) => preset.name === settings.preset.value)?.model;
  const given = Object.entries(ownOptions(settings, name)).filter(([, value]) => value !== undefined);
  return {
    // A rival gets the preset's size, and otherwise its own best settings.
    ...(preset && name !== "perceptron" && (usesGoodness(name) ? preset : { outputs: preset.outputs })),
    ...Object.fromEntries(given),
    learner: name === "deep" ? "forward-forward" : name,
    inputs: 2,
    classes,
    seed: settings.seed.value,
  };
}

/** In one fixed order, however the link lists them. */
export function chosenFeatures(settings: LabSettings): Feature[] {
  return FEATURES.filter((feature) => settings.features.value.includes(feature));
}

/** The options with the library's defaults filled in. */
export function resolve(options: ModelOptions): Config {
  return freeing(new Model(options), (model) => model.config);
}

/** The number of outputs in each layer. */
export function layerWidths(options: ModelOptions): number[] {
  return freeing(new Model(options), (model) => model.layers().map((layer) => layer.outputs));
}
