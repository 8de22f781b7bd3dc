// The choice of what to train: a few plain choices, and the rest folded away.
import { batch, computed } from "@preact/signals-core";
import { valuesOf, type Settings } from "../../shell/settings";
import { digits as text } from "../../strings/digits";
import { choicesOf, count, follow, h, keyed, more, notify, numberInput, segmented, select, twoWay } from "../../ui";
import type { Child, Choice } from "../../ui";
import { AUGMENTS, canTrain, FAMILIES, familyOf, ON_EDGES, setupOf, type SCHEMA } from "../settings";

const NEURONS = [8, 16, 32, 64, 128, 256, 512, 1000, 2000, 4000, 8000];
const EPOCHS = [1, 2, 4, 8, 15, 30, 60, 100];

type LabSettings = Settings<typeof SCHEMA>;

export function presetControls(settings: LabSettings): HTMLElement {
  const { preset, edges, outputs, epochs, augment } = settings;
  function use(name: string, onEdges: boolean): void {
    batch(() => {
      preset.value = (onEdges && ON_EDGES[name]) || name;
      edges.value = onEdges && !ON_EDGES[name];
    });
  }
  const features = twoWay(
    () => setupOf(valuesOf(settings)).model.features ?? "pixels",
    (wanted) =>
      use(Object.keys(ON_EDGES).find((name) => ON_EDGES[name] === preset.value) ?? preset.value, wanted === "edges"),
  );
  /** A set-up that is picked should be just what its name says. */
  function pick(name: string): void {
    batch(() => {
      use(name, features.peek() === "edges");
      outputs.value = 0;
      epochs.value = 0;
      augment.value = "preset";
    });
  }
  const family = twoWay(
    () => familyOf(preset.value),
    (name) => pick(FAMILIES[name][0]),
  );
  const variants = (name: typeof family.value): Child =>
    (name === "other" || name === "paper") &&
    select({
      ...text.variants[name],
      key: "preset",
      value: twoWay(() => preset.value, pick),
      options: FAMILIES[name].map((value) => ({ value, label: text.variantLabel(value) })),
    });
  return h(
    "div.digits-setup",
    segmented({
      label: text.preset,
      hint: () => text.presetHint(setupOf(valuesOf(settings))),
      key: "preset",
      value: family,
      options: choicesOf(text.families),
    }),
    segmented({ ...text.inputs, key: "edges", value: features, options: choicesOf(text.features) }),
    keyed(() => family.value, variants),
  );
}

export function moreControls(settings: LabSettings): HTMLElement {
  const { preset, outputs, epochs, augment, seed } = settings;
  const fits = (outputs: number): boolean => canTrain(setupOf({ preset: preset.value, outputs }));
  const numbers = (usual: number[], now: number): Choice<number>[] =>
    [...new Set([0, ...usual, now])].map((value) => ({ value, label: value ? count(value) : text.asPreset }));
  // The menu offers no size that cannot run, but a link may ask for one.
  follow(
    () => fits(outputs.value),
    (isFine) => {
      if (isFine) return;
      notify(text.tooManyNeurons(outputs.value));
      outputs.value = 0;
    },
  );
  return more([
    select({
      ...text.outputs,
      value: outputs,
      options: () => numbers(NEURONS.filter(fits), outputs.value),
      disabled: () => preset.value === "perceptron",
    }),
    select({ ...text.epochs, value: epochs, options: () => numbers(EPOCHS, epochs.value) }),
    select({
      ...text.augment,
      value: augment,
      options: [
        { value: "preset", label: text.asPreset },
        ...AUGMENTS.map((value) => ({ value, label: text.augments[value] })),
      ],
    }),
    numberInput({ ...text.seed, value: seed, min: 0, max: 2 ** 32 - 1, step: 1 }),
  ]);
}
