import { presets, type FitOptions, type ModelOptions } from "goodness";
import { decimal, flag, integer, oneOf, type Values } from "../shell/fields";

const PAPER_ROWS = ["", "-jitter"].flatMap((jitter) => [125, 500, 2000, 8000].map((size) => `paper-${size}${jitter}`));
export const PRESETS = ["quick", "accurate", "perceptron", "mlp", "deep", ...PAPER_ROWS];
export const AUGMENTS = ["none", "jitter", "warp"] as const;
export const TABS = ["train", "why", "mistakes", "break", "teach", "analogue", "files"] as const;

/** `outputs` and `epochs` of 0, and `augment` of "preset", leave the choice to the preset. */
export const SCHEMA = {
  tab: oneOf("train", TABS),
  preset: oneOf<string>("quick", PRESETS),
  outputs: integer(0, 0, 8000),
  epochs: integer(0, 0, 1000),
  augment: oneOf("preset", ["preset", ...AUGMENTS]),
  seed: integer(1, 0, 2 ** 32 - 1),
  right: integer(0, -8, 8),
  down: integer(0, -8, 8),
  turn: integer(0, -90, 90),
  thicken: decimal(0, -1, 3),
  noise: decimal(0, 0, 0.6),
  centre: flag(true),
  levels: integer(16, 2, 256),
  cellNoise: decimal(0.02, 0, 0.5),
  stuck: decimal(0, 0, 0.3),
};

/** Everything that decides a run. */
export interface Setup {
  model: ModelOptions;
  fit: FitOptions;
}

type Choices = Pick<Values<typeof SCHEMA>, "preset"> & Partial<Values<typeof SCHEMA>>;

export function setupOf({ preset, outputs, epochs, augment = "preset", seed = 1 }: Choices): Setup {
  const found = presets().find(({ name }) => name === preset);
  if (!found) throw new Error(`Unknown preset: ${preset}`);
  const { model, fit } = found;
  return {
    // A perceptron has one output a digit, whatever is asked.
    model: { ...model, seed, ...(outputs && model.learner !== "perceptron" && { outputs }) },
    fit: { ...fit, ...(epochs && { epochs }), ...(augment !== "preset" && { augment }) },
  };
}

/** The row of the paper's table that is most like `setup`: varied images or not, then the nearest size. */
export function paperRow({ model, fit }: Setup): { outputs: number; jitter: boolean; error: number } {
  const jitter = fit.augment !== "none";
  const distance = (outputs: number): number => Math.abs(Math.log(outputs / (model.outputs ?? 1)));
  return presets()
    .filter((row) => PAPER_ROWS.includes(row.name) && (row.fit.augment !== "none") === jitter)
    .map((row) => ({ outputs: row.model.outputs ?? 0, jitter, error: row.paperError ?? NaN }))
    .reduce((best, row) => (distance(row.outputs) < distance(best.outputs) ? row : best));
}
