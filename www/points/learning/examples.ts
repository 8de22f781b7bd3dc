/** Set-ups worth trying. Whatever one leaves out takes its default. */

import { parseQuery } from "../../shell/fields";
import { controlText } from "../../strings/points-controls";
import { select, twoWay } from "../../ui";
import { assignUndoably, type LabSettings, type LabValues, labValues, SCHEMA } from "../settings";

const truthTable = { data: "xor", count: 4, noise: 0 };

const EXAMPLES = {
  spiral: {},
  layers: { data: "circles", learners: ["mlp"], hidden: [5, 3], activation: "tanh" },
  neuron: { data: "line" },
  descent: {
    data: "line",
    test: 0.4,
    preset: "downhill",
    view: "descent",
    weights: [
      { learner: "mlp", layer: 0, neuron: 0, input: 0, value: -1.2 },
      { learner: "mlp", layer: 0, neuron: 0, value: -1 },
    ],
  },
  curve: { data: "curve", hidden: [6], activation: "tanh" },
  backAndForward: { data: "xor", learners: ["deep", "mlp"], outputs: 4, hidden: [4, 4], view: "update" },
  race: { learners: ["forward-forward", "deep", "mlp", "perceptron"] },
  // The first seed happens to get all four right before any training.
  xor2: { ...truthTable, preset: "xor-2", seed: 2 },
  xor4: { ...truthTable, preset: "xor-4", seed: 3 },
  line: { data: "blobs", count: 40, noise: 0.3, sample: 11, learners: ["perceptron"] },
  cycle: { ...truthTable, learners: ["perceptron"] },
  product: { data: "xor", learners: ["perceptron"], features: ["product"] },
  linear: { data: "xor", activation: "linear" },
  threshold: { loss: "threshold" },
  overfit: { data: "moons", count: 80, noise: 0.35, test: 0.5, outputs: 128 },
  arms: { classes: 5, turns: 0.75, outputs: 64 },
} satisfies Record<string, Partial<LabValues>>;

type Example = keyof typeof EXAMPLES;

/** It names the present set-up, if that is among them. */
export function exampleMenu(settings: LabSettings): HTMLElement {
  const names = Object.keys(EXAMPLES) as Example[];
  function valuesOf(name: Example): LabValues {
    const { table, columns, speed, pairs, spare } = labValues(settings);
    return { ...parseQuery(SCHEMA, "").values, table, columns, speed, pairs, spare, ...EXAMPLES[name] };
  }
  const isPresent = (name: Example): boolean =>
    JSON.stringify({ ...valuesOf(name), view: settings.view.value }) === JSON.stringify(labValues(settings));
  const value = twoWay<Example | "own">(
    () => names.find(isPresent) ?? "own",
    (name) => name !== "own" && assignUndoably(settings, valuesOf(name)),
  );
  const options = (["own", ...names] as const).map((value) => ({ value, label: controlText.exampleNames[value] }));
  return select({ ...controlText.examples, key: "examples", options, value });
}
