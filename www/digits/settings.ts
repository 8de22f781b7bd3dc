import { computed } from "@preact/signals-core";
import { canBuild, presets, type FitOptions, type ModelOptions } from "goodness";
import { decimal, flag, integer, itemId, oneOf, type Values } from "../shell/fields";

const PAPER_ROWS = ["", "-jitter"].flatMap((jitter) => [125, 500, 2000, 8000].map((size) => `paper-${size}${jitter}`));
/** The presets behind each of the Train panel's choices. */
export const FAMILIES = {
  quick: ["quick", "sprint"],
  accurate: ["accurate", "precise"],
  other: ["perceptron", "mlp", "deep"],
  paper: PAPER_ROWS,
};
/** The presets that have a twin which is tuned for edges. */
export const ON_EDGES: Record<string, string | undefined> = { quick: "sprint", accurate: "precise" };
type Family = keyof typeof FAMILIES;
const PRESETS = Object.values(FAMILIES).flat();

export const familyOf = (preset: string): Family =>
  (Object.keys(FAMILIES) as Family[]).find((family) => FAMILIES[family].includes(preset)) ?? "quick";

export const AUGMENTS = ["none", "jitter", "warp"] as const;
export const TABS = ["train", "why", "mistakes", "break", "teach", "experiment", "analogue", "files"] as const;

export const DISTORTIONS = {
  right: integer(0, -8, 8),
  down: integer(0, -8, 8),
  turn: integer(0, -90, 90),
  thicken: decimal(0, -1, 3),
  noise: decimal(0, 0, 0.6),
  centre: flag(true),
};

/** The switches of the Experiment panel, as a project has them at first. */
export const SWITCHES = {
  learner: oneOf("forward-forward", ["forward-forward", "mlp", "perceptron"]),
  edges: flag(true),
  warps: flag(true),
};
export type Switches = Values<typeof SWITCHES>;

/** `outputs` and `epochs` of 0, and `augment` of "preset", leave the choice to the preset. */
export const SCHEMA = {
  tab: oneOf("train", TABS),
  open: itemId,
  preset: oneOf<string>("quick", PRESETS),
  /** Gives a preset that reads pixels edges instead. */
  edges: flag(false),
  outputs: integer(0, 0, 8000),
  epochs: integer(0, 0, 1000),
  augment: oneOf("preset", ["preset", ...AUGMENTS]),
  seed: integer(1, 0, 2 ** 32 - 1),
  ...DISTORTIONS,
  levels: integer(16, 2, 256),
  cellNoise: decimal(0.02, 0, 0.5),
  stuck: decimal(0, 0, 0.3),
};

/** Everything that decides a run. */
export interface Setup {
  model: ModelOptions;
  fit: FitOptions;
}

const allPresets = computed(presets);

type Choices = Pick<Values<typeof SCHEMA>, "preset"> & Partial<Values<typeof SCHEMA>>;

export function setupOf({ preset, edges, outputs, epochs, augment = "preset", seed = 1 }: Choices): Setup {
  const found = allPresets.value.find(({ name }) => name === preset);
  if (!found) throw new Error(`Unknown preset: ${preset}`);
  const { model, fit } = found;
  return {
    // A perceptron has one output a digit, whatever is asked.
    model: {
      ...model,
      seed,
      ...(outputs && model.learner !== "perceptron" && { outputs }),
      ...(edges && { features: "edges" as const }),
    },
    fit: { ...fit, ...(epochs && { epochs }), ...(augment !== "preset" && { augment }) },
  };
}

export const canTrain = ({ model }: Setup): boolean => canBuild(model);

/** The settings that give `setup`, or the nearest to it if the presets have changed since it was saved. */
export function choicesFor(setup: Setup): Choices {
  const { model, fit } = setup;
  const candidates = PRESETS.map((preset) => {
    const usual = setupOf({ preset });
    const outputs = model.outputs === usual.model.outputs ? 0 : (model.outputs ?? 0);
    const epochs = fit.epochs === usual.fit.epochs ? 0 : (fit.epochs ?? 0);
    const augment = fit.augment === usual.fit.augment ? "preset" : (fit.augment ?? "none");
    const edges = model.features !== usual.model.features && model.features === "edges";
    const choices = { preset, edges, outputs, epochs, augment, seed: model.seed ?? 1 } as const;
    const isKin = (["learner", "recipe", "depth"] as const).every((key) => model[key] === usual.model[key]);
    const isExact = JSON.stringify(setupOf(choices)) === JSON.stringify(setup);
    const changes = [edges, outputs, epochs, augment !== "preset"].filter(Boolean).length;
    return { choices, distance: (isKin ? 0 : 100) + (isExact ? 0 : 10) + changes };
  });
  return candidates.reduce((best, each) => (each.distance < best.distance ? each : best)).choices;
}

/** The row of the paper's table that is most like `setup`: varied images or not, then the nearest size. */
export function paperRow({ model, fit }: Setup): { outputs: number; jitter: boolean; error: number } {
  const jitter = fit.augment !== "none";
  const distance = (outputs: number): number => Math.abs(Math.log(outputs / (model.outputs ?? 1)));
  return allPresets.value
    .filter((row) => PAPER_ROWS.includes(row.name) && (row.fit.augment !== "none") === jitter)
    .map((row) => ({ outputs: row.model.outputs ?? 0, jitter, error: row.paperError ?? NaN }))
    .reduce((best, row) => (distance(row.outputs) < distance(best.outputs) ? row : best));
}
