/** What the points lab says about how a run went. */

import type { Basis } from "goodness";
import { count } from "../ui/format";

const POINTS = {
  test: "the test points",
  training: "the training points",
  "cross-validation": "the points left out in cross-validation",
};

export const verdicts = {
  ready: "Untrained. Press Train.",
  training: "Training…",
  paused: "Paused.",
  stepping: "Trying single steps. Train takes them back, and goes on with the run.",
  checking: "The run has ended. Checking the result…",
  noPoints: "There is nothing to learn from yet. Tap or paint on the map.",
  waiting: "Waiting for points. Tap or paint on the map, and it will learn as you go.",

  finished: "Finished:",
  settled: "Settled: the rule has nothing left to change.",
  notSettled: "Not settled: mistakes still move the weights.",
  cycle: (steps: number, isPlane: boolean): string =>
    `The weights have entered a cycle of ${count(steps)} steps, which would repeat for ever. ` +
    `${isPlane ? "No straight line" : "No weighted sum of these inputs"} splits each class from the rest.`,
  diverged: (step: number): string =>
    `The weights blew up, so training stopped at step ${count(step)}, the last with usable numbers.`,

  right: (share: string, basis: Basis): string => `${share} of ${POINTS[basis]} are right.`,
  fits: (explained: string, error: string, basis: Basis): string =>
    `R² is ${explained} on ${POINTS[basis]}, with a typical error of ${error}.`,
  rough: (points: number, low: string, high: string): string =>
    `That is rough: with ${count(points)} points, it could be ${low} to ${high}.`,
  guessing: (share: string): string => `always guessing the commonest class (${share})`,
  guessingMean: (error: string): string => `always guessing the mean (error ${error})`,
  likeGuessing: (guessing: string): string => `It is not clearly better than ${guessing}.`,
  betterThanGuessing: (guessing: string): string => `It beats ${guessing}.`,
  overfit: (train: string): string => `Overfitted: the training points score ${train}.`,
  weakClass: (name: string, share: string): string => `But of ${name}, only ${share} are.`,
  untested: "None is held out, so this says nothing about new points.",

  better: (change: string, score: string): string => `A second run ${change} scored ${score}.`,
  noneBetter: "Runs with other settings did not do clearly better.",
  changes: {
    activation: (name: string): string => `with the ${name} activation`,
    loss: (name: string): string => `with the ${name.toLowerCase()} loss`,
    optimiser: (name: string): string => `with the ${name} optimiser`,
    rate: (rate: string): string => `with a learning rate of ${rate}`,
    decay: (decay: string): string => (decay === "0" ? "with no weight decay" : `with weight decay ${decay}`),
    l1: (l1: string): string => (l1 === "0" ? "with no L1" : `with L1 ${l1}`),
    hidden: (widths: number[]): string =>
      `with ${widths.length === 1 ? "one hidden layer of " : ""}${widths.join(" + ")} neurons`,
    outputs: (neurons: string): string => `with ${neurons} neurons`,
    batch: (size: string): string => `with batches of ${size}`,
    steps: (steps: string): string => `of ${steps} steps`,
    backpropagation: "with a hidden layer and backpropagation",
    "no-hand-weights": "without the weights that you set",
    "all-neurons-on": "with every neuron on",
  },
};
