// The points lab's wording, where it takes more than the compiled messages to fill in.
import type { Activation } from "goodness";
import type { LearnerName } from "../points/settings";
import { associator } from "./compiled/associator";
import { controlText as controls } from "./compiled/controlText";
import { learners } from "./compiled/learners";
import { points } from "./compiled/points";
import { seedText as seeds } from "./compiled/seedText";
import { tableText as table } from "./compiled/tableText";
import { updateText as update } from "./compiled/updateText";
import { verdicts as results } from "./compiled/verdicts";

export { descentText } from "./compiled/descentText";
export { goodnessText } from "./compiled/goodnessText";
export { mapPlaces } from "./compiled/mapPlaces";
export { networkText } from "./compiled/networkText";
export { scoreText } from "./compiled/scoreText";

export const text = {
  ...points,
  mapSummary: (count: number, classes: string[], score?: string) =>
    classes.length > 0 ? points.classMapSummary(count, classes, score) : points.numberMapSummary(count, score),
  curveName: (isTest: boolean, run: string) => points.curveName(isTest, run || undefined),
  traits: { ...points.traits, neurons: (widths: number[]) => points.traits.neurons(widths, widths.length) },
};

/** The core names the shapes and the choices. */
export const controlText: typeof controls & Record<"shapes" | "choices", Record<string, string>> = controls;

interface LearnerWords {
  name: string;
  short: string;
  /** How it gets from its neurons to an answer. There are 0 classes if the target is a number. */
  how: (classes: number) => string;
}

/** A learner that has no wording goes by its name in the library. */
export function wordsFor(learner: LearnerName): LearnerWords {
  const words: Partial<Record<LearnerName, LearnerWords>> = learners;
  return words[learner] ?? { name: learner, short: learner, how: learners.howOthers };
}

export const updateText = {
  ...update,
  gradientLegend: update.gradientLegend as Record<string, string>,
  activated: (activation: Activation, y: string) =>
    activation === "linear" ? `y = z = ${y}` : `y = ${update.functions[activation]}(z) = ${y}`,
  columns(rate: string, passes: number): string[] {
    const { from, x, weight, gradient, step, newWeight } = update.columns;
    return [from, x(passes), weight, gradient, step(rate), newWeight];
  },
};

export const verdicts = {
  ...results,
  changes: { ...results.changes, hidden: (widths: number[]) => results.changes.hidden(widths, widths.length) },
};

export const seedText = {
  ...seeds,
  spreadCaption: (first: number, count: number) => seeds.spreadCaption(first, first + count - 1),
};

export const tableText = {
  ...table,
  showing: (shown: number, all: number) => table.showing(shown, all, shown < all),
  range: (low: string, high: string) => (low === high ? low : table.range(low, high)),
};

export const associatorText = {
  ...associator,
  learnt: (mistakes: number[]) =>
    associator.learnt(mistakes.length > 12 ? [...mistakes.slice(0, 10), "…", 0] : mistakes),
};
