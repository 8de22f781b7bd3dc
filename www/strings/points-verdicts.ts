/** What the points lab says about how a run went. */

import { count, percent, significant } from "../ui/format";

export const verdicts = {
  ready: "Untrained. The colours show the class that it would give each place.",
  training: "Training…",
  paused: "Paused.",
  noPoints: "There is nothing to learn from yet. Choose Add, then tap or paint on the map.",
  finished: (train: number): string => `Finished: ${percent(train)} of the training points are right.`,
  settled: "Settled: every training point is right, so the rule has nothing left to change.",
  cycle: (steps: number, hasFeatures: boolean): string =>
    `The weights have entered a cycle: they are just what they were ${count(steps)} steps ago, so the same mistakes ` +
    `will come round for ever. ${hasFeatures ? "No weighted sum of these inputs" : "No straight line"} parts each class from the rest.`,
  restless: (mistakes: number): string =>
    `Not settled: its last pass through the points made ${count(mistakes)} ${mistakes === 1 ? "mistake" : "mistakes"}, ` +
    "and each moves the weights. The rule settles only if a straight cut parts each class from the rest.",
  diverged: (step: number, rate: number, decay: number): string =>
    `The weights blew up, so training stopped at step ${count(step)}, the last with usable numbers. ` +
    (rate * decay > 2
      ? "The rate times the weight decay is above 2, which overshoots zero further at every step."
      : `The rate, ${significant(rate)}, is too high.`),
  linear: (why: string, hasFeatures: boolean): string =>
    `A linear activation cannot do this. ${why}, ` +
    `so every boundary is ${hasFeatures ? "a weighted sum of the inputs" : "a straight line"}.`,
  rateTooHigh: (growth: number, usual: number): string =>
    "The rate is too high: the steps overshot, and the loss " +
    (growth > 1.5 ? `rose to ${significant(growth, 2)} times its first value. ` : "never got low. ") +
    `Try ${significant(usual)}.`,
  rateTooLow: (usual: number): string =>
    `The rate is so low that the run ended before the weights got far. Try ${significant(usual)}.`,
  dead: (dead: number, outputs: number): string =>
    `${dead} of ${outputs} outputs ${dead === 1 ? "is" : "are"} dead: the sum is below zero on every point, where the ` +
    "activation is flat or nearly so. Try a lower rate, more outputs or another seed.",
  convex:
    "The threshold loss wants all good data above one θ and all bad data below it. With this activation goodness is " +
    "bowl-shaped, so one level cannot follow a winding boundary. Try the contrast loss.",
  outOfReach: (most: number, theta: number): string =>
    `θ is out of reach. These outputs stay within ±1, so goodness cannot pass ${most}, yet good data has to pass ` +
    `${significant(theta)}. Lower θ, or add up more squares.`,
  overfit: (train: number, test: number): string =>
    `Overfitted: ${percent(train, 0)} of the training points are right, but only ${percent(test, 0)} of the test ` +
    "points. Try more points, fewer outputs or some weight decay.",
  stalled: (train: number, hasMuchDecay: boolean): string =>
    `It ended with ${percent(train, 0)} of the training points right. ` +
    (hasMuchDecay
      ? "The weight decay is strong: try less."
      : "Unless the classes overlap, more outputs or another run may help."),
};
