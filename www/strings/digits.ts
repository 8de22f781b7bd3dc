import type { Progress } from "goodness";
import type { Status } from "../digits/mnist-run";
import type { Setup } from "../digits/settings";
import { digits as words } from "./compiled/digits";

/** A rough length of time. */
function about(seconds: number): string {
  if (seconds < 90) return words.seconds(Math.max(1, seconds));
  return seconds < 5400 ? words.minutes(seconds / 60) : words.hours(seconds / 3600);
}

function learnerOf({ learner, depth = 1, outputs = 0, recipe }: Setup["model"]): string {
  const { perceptron, mlp, forwardForward } = words.setupLearners;
  if (learner === "perceptron") return perceptron;
  return learner === "mlp" ? mlp(outputs) : forwardForward(recipe === "paper", depth, outputs);
}

const describe = ({ model, fit: { epochs = 1, augment = "none" } }: Setup): string =>
  words.setup(learnerOf(model), model.features === "edges", epochs, augment);

export const digits = {
  ...words,
  aboutRun(setup: Setup, { progress, curve }: Status): string {
    if (progress.done) return words.finishedRun(describe(setup), curve.at(-1)?.error ?? NaN);
    return words.unfinishedRun(describe(setup), Math.floor((100 * progress.step) / progress.totalSteps) / 100);
  },
  menuLabel: (name: string, about?: string) => (about ? words.menuLabel(name, about) : name),
  presetHint: (setup: Setup) => words.presetHint(describe(setup)),
  variantLabel(name: string): string {
    const [, neurons, jitter] = name.split("-");
    return (words.learners as Record<string, string>)[name] ?? words.variantLabel(neurons, Boolean(jitter));
  },
  directions: words.directions.map((words, index) => ({ arrow: "→↘↓↙←↖↑↗"[index], words })),
  ready: (seconds?: number) => words.ready(seconds === undefined ? undefined : about(seconds)),
  underWay: (running: boolean, { epoch, epochs }: Progress, secondsLeft: number) =>
    words.underWay(running, Math.floor(epoch) + 1, epochs, about(secondsLeft)),
  clock: (seconds: number) => (seconds >= 90 ? about(seconds) : isNaN(seconds) ? "–" : words.clock(seconds)),
  paperRow: ({ outputs, jitter, error }: { outputs: number; jitter: boolean; error: number }) =>
    words.paperRow(outputs, jitter, error),
  tilesTitle: (shown: number, neurons?: number, model?: string) =>
    neurons && model ? words.tilesTitle(model, shown, neurons, shown < neurons) : words.weights,
};
