// The lab's settings, and the choice of what to train: a few plain choices, and the rest folded away.
import { batch, type Signal } from "@preact/signals-core";
import { mnistPresets, withFeatures, withPreset, type MnistChoices, type MnistPlan, type PresetFamily } from "goodness";
import { DISTORTIONS } from "../image-lab";
import { decimal, flag, integer, itemId, oneOf, type Field } from "../shell/fields";
import { valuesOf, type Settings } from "../shell/settings";
import { digits as text } from "../strings/digits";
import { choicesOf, count, follow, h, keyed, more, notify, numberInput, segmented, select, twoWay } from "../ui";
import type { Child, Choice } from "../ui";

const EPOCHS = [1, 2, 4, 8, 15, 30, 60, 100];

/** The core has the names, and is not yet running when this loads. */
const preset: Field<string> = {
  initial: "quick",
  parse: (name) => oneOf("", mnistPresets()).parse(name),
  format: String,
};

export const SCHEMA = {
  tab: oneOf("train", ["train", "why", "mistakes", "break", "teach", "experiment", "analogue", "files"]),
  open: itemId,
  preset,
  edges: flag(false),
  outputs: integer(0, 0, 8000),
  epochs: integer(0, 0, 1000),
  augment: oneOf("preset", ["preset", "none", "jitter", "warp"]),
  seed: integer(1, 0, 2 ** 32 - 1),
  ...DISTORTIONS,
  levels: integer(16, 2, 256),
  cellNoise: decimal(0.02, 0, 0.5),
  stuck: decimal(0, 0, 0.3),
};
export type LabSettings = Settings<typeof SCHEMA>;

export function applyChoices(settings: LabSettings, choices: Partial<MnistChoices>): void {
  const signals: Record<string, Signal<unknown>> = settings;
  batch(() => Object.entries(choices).forEach(([name, value]) => (signals[name].value = value)));
}

export function presetControls(settings: LabSettings, plan: () => MnistPlan): HTMLElement {
  const pick = (name: string): void => applyChoices(settings, withPreset(valuesOf(settings), name));
  const family = twoWay(
    () => plan().family,
    (name) => pick(mnistPresets(name)[0]),
  );
  const features = twoWay(
    () => plan().setup.model.features ?? "pixels",
    (wanted) => applyChoices(settings, withFeatures(valuesOf(settings), wanted)),
  );
  const variants = (name: PresetFamily): Child =>
    (name === "other" || name === "paper") &&
    select({
      ...text.variants[name],
      key: "preset",
      value: twoWay(() => settings.preset.value, pick),
      options: mnistPresets(name).map((value) => ({ value, label: text.variantLabel(value) })),
    });
  const hint = (): string => text.presetHint(plan().setup);
  return h(
    "div.digits-setup",
    segmented({ label: text.preset, hint, key: "preset", value: family, options: choicesOf(text.families) }),
    segmented({ ...text.inputs, key: "edges", value: features, options: choicesOf(text.features) }),
    keyed(family, variants),
  );
}

export function moreControls(
  { preset, outputs, epochs, augment, seed }: LabSettings,
  plan: () => MnistPlan,
): HTMLElement {
  const numbers = (usual: number[], now: number): Choice<number>[] =>
    [...new Set([0, ...usual, now])].map((value) => ({ value, label: value ? count(value) : text.asPreset }));
  // The menu offers no size that cannot run, but a link may ask for one.
  follow(plan, ({ canTrain }) => {
    if (canTrain) return;
    notify(text.tooManyNeurons(outputs.value));
    outputs.value = 0;
  });
  const disabled = (): boolean => preset.value === "perceptron";
  return more([
    select({ ...text.outputs, value: outputs, options: () => numbers(plan().sizes, outputs.value), disabled }),
    select({ ...text.epochs, value: epochs, options: () => numbers(EPOCHS, epochs.value) }),
    select({ ...text.augment, value: augment, options: choicesOf({ preset: text.asPreset, ...text.augments }) }),
    numberInput({ ...text.seed, value: seed, min: 0, max: 2 ** 32 - 1, step: 1 }),
  ]);
}
