import type { MnistSetup, MnistStatus, ModelOptions, PaperRow, Progress, WeightTiles } from "goodness";
import { digits as words } from "./compiled/digits";

/** A rough length of time. */
function about(seconds: number): string {
  if (seconds < 90) return words.seconds(Math.max(1, seconds));
  return seconds < 5400 ? words.minutes(seconds / 60) : words.hours(seconds / 3600);
}

function learnerOf({ learner, depth = 1, outputs = 0, recipe }: ModelOptions): string {
  const { perceptron, mlp, forwardForward } = words.setupLearners;
  if (learner === "perceptron") return perceptron;
  return learner === "mlp" ? mlp(outputs) : forwardForward(recipe === "paper", depth, outputs);
}

const describe = ({ model, fit: { epochs = 1, augment = "none" } }: MnistSetup): string =>
  words.setup(learnerOf(model), model.features === "edges", epochs, augment);

export const digits = {
  ...words,
  aboutRun(setup: MnistSetup, { progress, curve }: MnistStatus): string {
    if (progress.done) return words.finishedRun(describe(setup), curve.at(-1)?.error ?? NaN);
    return words.unfinishedRun(describe(setup), Math.floor((100 * progress.step) / progress.totalSteps) / 100);
  },
  menuLabel: (name: string, about?: string) => (about ? words.menuLabel(name, about) : name),
  presetHint: (setup: MnistSetup) => words.presetHint(describe(setup)),
  variantLabel(name: string): string {
    const [, neurons, jitter] = name.split("-");
    return (words.learners as Record<string, string>)[name] ?? words.variantLabel(neurons, Boolean(jitter));
  },
  ready: (seconds?: number) => words.ready(seconds === undefined ? undefined : about(seconds)),
  underWay: (running: boolean, { epoch, epochs }: Progress, secondsLeft: number) =>
    words.underWay(running, Math.floor(epoch) + 1, epochs, about(secondsLeft)),
  clock: (seconds: number) => (seconds >= 90 ? about(seconds) : isNaN(seconds) ? "–" : words.clock(seconds)),
  paperRow: ({ outputs, jitter, error }: PaperRow) => words.paperRow(outputs, jitter, error),
  tilesTitle(weights?: WeightTiles, model?: string): string {
    if (!weights || !model) return words.weights;
    return words.tilesTitle(model, weights.tiles.length, weights.neurons, weights.tiles.length < weights.neurons);
  },
};
