/** Set-ups worth trying. Whatever one leaves out takes its default. */

import type { LabValues } from "./settings";

const truthTable = { data: "xor", count: 4, noise: 0 };

export const EXAMPLES = {
  spiral: {},
  race: { learners: ["forward-forward", "deep", "mlp", "perceptron"] },
  xor2: { ...truthTable, preset: "xor-2" },
  xor4: { ...truthTable, preset: "xor-4" },
  line: { data: "blobs", count: 40, noise: 0.3, sample: 11, learners: ["perceptron"] },
  cycle: { ...truthTable, learners: ["perceptron"] },
  product: { data: "xor", learners: ["perceptron"], features: ["product"] },
  linear: { data: "xor", activation: "linear" },
  threshold: { loss: "threshold" },
  overfit: { data: "moons", count: 80, noise: 0.35, test: 0.5, outputs: 128 },
  arms: { classes: 5, turns: 0.75, outputs: 64 },
} satisfies Record<string, Partial<LabValues>>;
