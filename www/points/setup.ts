/** From the lab's settings to one learner's. */

import { type ModelOptions, presets, type Setup } from "goodness";
import type { Source } from "./data/source";
import { FEATURES, type LabSettings, type LearnerName } from "./settings";

export const usesGoodness = (name: LearnerName): boolean => name === "forward-forward" || name === "deep";

function ownOptions(settings: LabSettings, name: LearnerName): Partial<ModelOptions> {
  if (name === "perceptron") return { rate: settings.constant.value, threshold: settings.threshold.value };
  const shared = {
    activation: settings.activation.value,
    optimiser: settings.optimiser.value,
    rate: settings.rate.value,
    schedule: settings.schedule.value,
    weightDecay: settings.decay.value,
    l1: settings.l1.value,
    batchSize: settings.batch.value,
  };
  if (!usesGoodness(name)) {
    const outputs = settings.outputs.value;
    // A line needs only one neuron.
    const usual = settings.data.value === "line" ? [] : undefined;
    return { ...shared, hidden: settings.hidden.value ?? (outputs ? [outputs] : usual) };
  }
  return {
    ...shared,
    outputs: settings.outputs.value,
    depth: name === "deep" ? settings.depth.value : 1,
    loss: settings.loss.value,
    goodness: settings.goodness.value,
    threshold: settings.theta.value,
  };
}

/** Every step is the same plain step on all the points, so that the path shows the rate and nothing else. */
const DOWNHILL = { optimiser: "sgd", schedule: "constant", rate: 0.001, batchSize: 128 } as const;
const DOWNHILL_STEPS = 30;

function presetOptions(preset: string | undefined, name: LearnerName): Partial<ModelOptions> | undefined {
  if (!preset || name === "perceptron") return undefined;
  if (preset === "downhill") return DOWNHILL;
  const model = presets().find((other) => other.name === preset)?.model;
  // A rival gets the preset's size, and otherwise its own best settings.
  return usesGoodness(name) ? model : { outputs: model?.outputs };
}

export function setupOf(settings: LabSettings, name: LearnerName, source: Source): Setup {
  const preset = settings.preset.value;
  const given = Object.entries(ownOptions(settings, name)).filter(([, value]) => value !== undefined);
  const isTable = settings.data.value === "table" && source.targets.length > 0;
  return {
    options: {
      ...presetOptions(preset, name),
      ...Object.fromEntries(given),
      learner: name === "deep" ? "forward-forward" : name,
      inputs: source.encoding.columns.length,
      seed: settings.seed.value,
    },
    encoding: source.encoding,
    // In one fixed order, however the link lists them.
    features: FEATURES.filter((feature) => settings.features.value.includes(feature)),
    classNames: source.classNames,
    steps: settings.steps.value ?? (preset === "downhill" ? DOWNHILL_STEPS : undefined),
    tableRows: isTable ? source.heldOut.reduce((rows, mark) => rows + 1 - mark, 0) : undefined,
  };
}
