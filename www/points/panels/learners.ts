/** Choosing the learners, and their settings. */

import type { Signal } from "@preact/signals-core";
import type { Config } from "goodness";
import { controlText as words } from "../../strings/points-controls";
import { wordsFor } from "../../strings/points-learners";
import { type Child, h, hideable, keyed, numberInput, segmented, select, slider, twoWay, uniqueId } from "../../ui";
import type { Lab } from "../lab";
import { ACTIVATIONS, FEATURES, type LearnerName, learnerNames, MAX_SEED } from "../settings";
import { modelOptions, resolve, usesGoodness } from "../setup";

/** A tick box for each of `all`. The last `least` ticks cannot be taken away. */
function tickBoxes<T extends string>(
  key: "learners" | "features",
  value: Signal<T[]>,
  all: readonly T[],
  labelOf: (item: T) => string,
  least: number,
): HTMLElement {
  const id = uniqueId();
  const box = (item: T): HTMLElement => {
    const input = h("input", { type: "checkbox", checked: () => value.value.includes(item) });
    input.addEventListener("change", () => {
      const next = all.filter((other) => (other === item ? input.checked : value.value.includes(other)));
      if (next.length >= least) value.value = next;
      else input.checked = true;
    });
    return h("label", {}, input, labelOf(item));
  };
  const { label, hint } = words[key];
  const group = h(
    "fieldset",
    { class: "points-ticks", "aria-describedby": id },
    h("legend", {}, label),
    all.map(box),
    h("p", { class: "hint", id }, hint),
  );
  return hideable(key, label, group);
}

export const learnerPicker = ({ settings }: Lab): HTMLElement =>
  tickBoxes("learners", settings.learners, learnerNames(), (name) => wordsFor(name).name, 1);

const hasGradients = (name: LearnerName): boolean => name !== "perceptron";

/** A view that shows only while a learner that it `suits` takes part. */
const onlyFor = (lab: Lab, suits: (name: LearnerName) => boolean, view: () => Child): Child =>
  keyed(
    () => lab.settings.learners.value.some(suits),
    (applies) => applies && view(),
  );

/** A control's options for a setting that shows the learner's usual value until it is given one. */
function usual<T>(
  lab: Lab,
  key: keyof typeof words.usual,
  setting: Signal<T | undefined>,
  pick: (config: Config) => T,
) {
  const name = (): LearnerName => lab.lanes.value.find(({ name }) => hasGradients(name))?.name ?? "forward-forward";
  const fallback = (): T => pick(resolve(modelOptions(lab.settings, name(), lab.source.value.classNames.length)));
  return {
    ...words.usual[key],
    key,
    value: twoWay(
      () => setting.value ?? fallback(),
      (value) => (setting.value = value),
    ),
  };
}

const labelled = <T extends string>(values: readonly T[]): { value: T; label: string }[] =>
  values.map((value) => ({ value, label: words.choices[value] }));

export function outputsControl(lab: Lab): Child {
  return onlyFor(lab, hasGradients, () =>
    slider({
      ...usual(lab, "outputs", lab.settings.outputs, (config) => config.outputs),
      values: [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256],
    }),
  );
}

/** The settings that few need. */
export function learnerControls(lab: Lab): Child {
  const { settings } = lab;
  const loss = usual(lab, "loss", settings.loss, (config) => config.loss);
  return [
    tickBoxes("features", settings.features, FEATURES, (feature) => words.featureNames[feature], 0),
    onlyFor(
      lab,
      (name) => name === "deep",
      () => slider({ ...words.depth, value: settings.depth, min: 2, max: 4 }),
    ),
    onlyFor(lab, usesGoodness, () => [
      segmented({ ...loss, options: labelled(["contrast", "threshold"] as const) }),
      numberInput({
        ...usual(lab, "theta", settings.theta, (config) => config.threshold),
        ...{ min: 0, max: 1000, disabled: () => loss.value.value !== "threshold" },
      }),
      segmented({
        ...usual(lab, "goodness", settings.goodness, (config) => config.goodness),
        options: labelled(["mean", "sum"] as const),
      }),
    ]),
    onlyFor(lab, hasGradients, () => [
      select({
        ...usual(lab, "activation", settings.activation, (config) => config.activation),
        options: labelled(ACTIVATIONS),
      }),
      slider({
        ...usual(lab, "rate", settings.rate, (config) => config.rate),
        values: [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.02, 0.03, 0.05, 0.1, 0.3, 1, 3, 10, 30, 100],
      }),
      slider({
        ...usual(lab, "batch", settings.batch, (config) => config.batchSize),
        values: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024],
      }),
      slider({
        ...usual(lab, "decay", settings.decay, (config) => config.weightDecay),
        values: [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10],
      }),
      segmented({
        ...usual(lab, "optimiser", settings.optimiser, (config) => config.optimiser),
        options: labelled(["adam", "sgd"] as const),
      }),
    ]),
    onlyFor(
      lab,
      (name) => !hasGradients(name),
      () => [
        slider({ ...words.constant, value: settings.constant, values: [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1, 10] }),
        numberInput({ ...words.threshold, value: settings.threshold, min: -100, max: 100 }),
      ],
    ),
    slider({ ...words.steps, value: settings.steps, values: [100, 300, 1000, 2000, 4000, 10_000, 30_000, 100_000] }),
    numberInput({ ...words.seed, value: settings.seed, min: 0, max: MAX_SEED, step: 1 }),
  ];
}
