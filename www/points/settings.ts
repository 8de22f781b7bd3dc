/** Everything that a link to the points lab can hold. */

import { type LearnerKind, learnerKinds, pointShapes } from "goodness";
import { decimal, type Field, integer, oneOf, someOf, type Values } from "../shell/fields";
import type { Settings } from "../shell/settings";
import { pairsField } from "./associator/patterns";
import { editsField, MAX_CLASSES } from "./data/edits";
import { EMPTY_SETS } from "./data/source";
import { handWeightsField } from "./hand-weights";
import { CHOICE_FIELDS } from "./table/choices";
import { packedField } from "./table/packed";

export const ACTIVATIONS = ["leaky-relu", "relu", "tanh", "sigmoid", "sine", "linear"] as const;
export const FEATURES = ["product", "squares", "sines"] as const;
export const SPEEDS = ["slow", "normal", "full"] as const;
export const VIEWS = ["network", "update", "descent", "test", "table"] as const;
export const MAX_LAYERS = 6;
/** The sizes that a layer's buttons go through. A link may give any up to the last. */
export const WIDTHS = [1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 24, 32, 48, 64, 128, 256];
export const MAX_SEED = 999_999_999;

export type ViewName = (typeof VIEWS)[number];
export type LearnerName = LearnerKind | "deep";

/** The library's learners. Deep Forward-Forward is only a setting there, but here it races as a learner of its own. */
export function learnerNames(): LearnerName[] {
  return learnerKinds().flatMap((kind): LearnerName[] => (kind === "forward-forward" ? [kind, "deep"] : [kind]));
}

const learners: Field<LearnerName[]> = {
  initial: ["forward-forward"],
  parse: (text) => someOf([], learnerNames(), 1).parse(text),
  format: String,
};

/** A setting that takes the usual value for the data set or the learner until it is given one. */
function usual<T>({ parse, format }: Field<T>): Field<T | undefined> {
  return { initial: undefined, parse, format: (value) => (value === undefined ? "" : format(value)) };
}

/** A word that `isKnown` accepts. */
function word(initial: string, isKnown: (word: string) => boolean): Field<string> {
  return { initial, parse: (text) => (isKnown(text.toLowerCase()) ? text.toLowerCase() : undefined), format: String };
}

const hidden: Field<number[]> = {
  initial: [],
  parse(text) {
    const widths = text === "none" ? [] : text.split(",").map(integer(1, 1, 256).parse);
    return widths.length <= MAX_LAYERS && widths.every((width) => width !== undefined) ? widths : undefined;
  },
  format: (widths) => widths.join(",") || "none",
};

export const SCHEMA = {
  /** A built-in data set, an empty one or "table". */
  data: word("spiral", (name) => [...EMPTY_SETS, "table", ...pointShapes().map((shape) => shape.name)].includes(name)),
  count: usual(integer(0, 4, 100_000)),
  classes: integer(2, 2, MAX_CLASSES),
  noise: usual(decimal(0, 0, 0.5)),
  turns: decimal(1.5, 0.25, 4),
  test: decimal(0.25, 0, 0.9),
  /** The seed of the points and of their split. */
  sample: integer(1, 0, MAX_SEED),
  /** The key under which this browser keeps the open table. */
  table: word("", (key) => /^[a-z0-9]{1,20}$/.test(key)),
  ...CHOICE_FIELDS,
  /** A small table itself. The page stores it under `table`, and takes it out of the link. */
  file: usual(packedField),
  points: editsField,

  learners,
  features: someOf([], FEATURES),
  /** Gives the usual values, until the data changes. */
  preset: usual(oneOf("xor-2", ["xor-2", "xor-4", "downhill"])),
  outputs: usual(integer(1, 1, 256)),
  /** Backpropagation's hidden layers, in place of one of `outputs` neurons. */
  hidden: usual(hidden),
  depth: integer(2, 2, MAX_LAYERS),
  activation: usual(oneOf("relu", ACTIVATIONS)),
  loss: usual(oneOf("contrast", ["contrast", "threshold"])),
  goodness: usual(oneOf("mean", ["mean", "sum"])),
  theta: usual(decimal(0, 0, 1000)),
  optimiser: usual(oneOf("adam", ["adam", "sgd"])),
  schedule: usual(oneOf("linear", ["linear", "constant"])),
  rate: usual(decimal(0, 0.00001, 100)),
  decay: usual(decimal(0, 0, 10)),
  l1: usual(decimal(0, 0, 10)),
  batch: usual(integer(1, 1, 1024)),
  steps: usual(integer(10, 10, 1_000_000)),
  /** The perceptron's learning constant c, and the sum at which its nodes fire. */
  constant: decimal(0.1, 0.001, 10),
  threshold: decimal(0, -100, 100),
  seed: integer(1, 0, MAX_SEED),
  weights: handWeightsField,
  view: oneOf("network", VIEWS),
  speed: oneOf("normal", SPEEDS),
  /** What the pattern associator is to learn. */
  pairs: pairsField,
  /** Its pairs in the layout that is not on show. */
  spare: usual(pairsField),
};

export type LabSettings = Settings<typeof SCHEMA>;
export type LabValues = Values<typeof SCHEMA>;
