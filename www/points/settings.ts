/** Everything that a link to the points lab can hold, and how to replace much of it at once. */

import { batch, type Signal } from "@preact/signals-core";
import { type LearnerKind, learnerKinds, pointShapes, readEdits, type Weight } from "goodness";
import { decimal, type Field, integer, oneOf, someOf, type Values } from "../shell/fields";
import { type Settings, valuesOf } from "../shell/settings";
import { text } from "../strings/points";
import { notifyUndo, untilChanged } from "../ui";
import { pairsField } from "./associator/patterns";
import { CHOICE_FIELDS } from "./table/kind";

/** The two data sets that start empty: one for classes, and one for a number. */
export const EMPTY_SETS = ["blank", "sketch"];
export const ACTIVATIONS = ["leaky-relu", "relu", "tanh", "sigmoid", "sine", "linear"] as const;
export const FEATURES = ["product", "squares", "sines"] as const;
export const SPEEDS = ["slow", "normal", "full"] as const;
export const VIEWS = ["network", "update", "descent", "test", "table"] as const;
export const MAX_LAYERS = 6;
/** The sizes that a layer's buttons go through. A link may give any up to the last. */
export const WIDTHS = [1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 24, 32, 48, 64, 128, 256];
export const MAX_SEED = 999_999_999;
/** In a built-in set, and among points placed by hand. */
export const MAX_CLASSES = 6;
export const MOST_HAND_WEIGHTS = 500;
export const LARGEST_WEIGHT = 1000;
/** Mail programs and class sites pass on links with a table of about this length. */
export const LONGEST_FILE = 8000;

export type LearnerName = LearnerKind | "deep";
export type HandWeight = Weight & { learner: string; value: number };

/** The library's learners. Deep Forward-Forward is only a setting there, but here it races as a learner of its own. */
export function learnerNames(): LearnerName[] {
  return learnerKinds().flatMap((kind): LearnerName[] => (kind === "forward-forward" ? [kind, "deep"] : [kind]));
}

/** A setting that is written as it stands. */
function plain<T>(initial: T, parse: Field<T>["parse"]): Field<T> {
  return { initial, parse, format: String };
}

/** A setting that takes the usual value for the data set or the learner until it is given one. */
function usual<T>({ parse, format }: Field<T>): Field<T | undefined> {
  return { initial: undefined, parse, format: (value) => (value === undefined ? "" : format(value)) };
}

/** A word that `isKnown` accepts. */
function word(initial: string, isKnown: (word: string) => boolean): Field<string> {
  return plain(initial, (text) => (isKnown(text.toLowerCase()) ? text.toLowerCase() : undefined));
}

const hidden: Field<number[]> = {
  initial: [],
  parse(text) {
    const widths = text === "none" ? [] : text.split(",").map(integer(1, 1, 256).parse);
    return widths.length <= MAX_LAYERS && widths.every((width) => width !== undefined) ? widths : undefined;
  },
  format: (widths) => widths.join(",") || "none",
};

/** As in `mlp.0.2.1_-0.5`: the learner, the layer, the neuron, the input (or b for the bias), and the value. */
function parseWeight(text: string): HandWeight | undefined {
  const [, learner, layer, neuron, input, value] =
    /^([a-z-]+)\.(\d)\.(\d{1,9})\.(\d{1,9}|b)_([-\d.e]+)$/.exec(text) ?? [];
  if (!(Math.abs(Number(value)) <= LARGEST_WEIGHT)) return undefined;
  return { learner, layer: +layer, neuron: +neuron, input: input === "b" ? undefined : +input, value: +value };
}

const weights: Field<HandWeight[]> = {
  initial: [],
  parse(text) {
    const all = text.split(",").map(parseWeight);
    return all.length <= MOST_HAND_WEIGHTS && all.every((weight) => weight !== undefined) ? all : undefined;
  },
  format: (all) =>
    all
      .map(({ learner, layer, neuron, input = "b", value }) => `${learner}.${layer}.${neuron}.${input}_${value}`)
      .join(),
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
  file: usual(plain("", (text) => (text.length <= LONGEST_FILE ? text : undefined))),
  /** The points that were added and erased by hand, in the core's short form. */
  points: plain("", (text) => readEdits(text).text),

  learners: plain<LearnerName[]>(["forward-forward"], (text) => someOf([], learnerNames(), 1).parse(text)),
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
  weights,
  view: oneOf("network", VIEWS),
  speed: oneOf("normal", SPEEDS),
  /** What the pattern associator is to learn. */
  pairs: pairsField,
  /** Its pairs in the layout that is not on show. */
  spare: usual(pairsField),
};

export type LabSettings = Settings<typeof SCHEMA>;
export type LabValues = Values<typeof SCHEMA>;

const KEYS = Object.keys(SCHEMA) as (keyof LabValues)[];

export const labValues = (settings: LabSettings): LabValues => valuesOf<typeof SCHEMA>(settings);

/** Sets several settings at once. */
export function assign(settings: LabSettings, values: Partial<LabValues>): void {
  batch(() => {
    for (const key of KEYS) if (key in values) (settings[key] as Signal<unknown>).value = values[key];
  });
}

/**
 * The same. If that drops points or weights that were set by hand, it offers the way back, until there is newer work
 * that going back would destroy.
 */
export function assignUndoably(settings: LabSettings, values: Partial<LabValues>): void {
  const before = labValues(settings);
  assign(settings, values);
  const changed = KEYS.filter((key) => settings[key].value !== before[key]);
  const hasDropped = (key: "points" | "weights"): boolean => changed.includes(key) && before[key].length > 0;
  if (!hasDropped("points") && !hasDropped("weights")) return;
  const { data, table, points, weights } = settings;
  notifyUndo(
    hasDropped("points") ? text.editsDropped : text.weightsDropped,
    () => assign(settings, Object.fromEntries(changed.map((key) => [key, before[key]]))),
    untilChanged(() => [data.value, table.value, points.value, SCHEMA.weights.format(weights.value)].join()),
  );
}

/** Goes to other data, and drops all that belonged to the last. */
export function chooseData(settings: LabSettings, values: Partial<LabValues>): void {
  assignUndoably(settings, { count: undefined, noise: undefined, preset: undefined, points: "", ...values });
}
