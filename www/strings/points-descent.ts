/** Wording for the pictures of gradient descent. */

import { some } from "./counts";

export const descentText = {
  intro:
    "Training is gradient descent: each step moves the weights a little way downhill on the loss. Drag the ball, then train.",
  perceptron:
    "The perceptron rule is not gradient descent. Its loss counts mistakes, so it is flat between jumps, and has no slope " +
    "to follow. Choose Backpropagation or Forward-Forward to see a loss that has one.",
  noPoints: "With no training points there is no loss to draw.",
  stepDown: "One step",
  curve: "Training loss for one weight",
  map: "Training loss for two weights",
  curveSummary: "The training loss as the first weight changes. The line below gives its numbers.",
  mapSummary: "A contour map of the training loss as both weights change, with the path of each run.",
  ball: (weights: number): string =>
    `The ball: ${weights > 1 ? "both weights" : "the first weight"}. Move it with the arrow keys.`,
  lossAxis: "Training loss",
  slope: "Slope",
  downhill: "Downhill",
  nextStep: "Next step",
  earlierValues: "Its values so far",
  path: "Path so far",
  first: { label: "First weight", hint: "Across, on both plots." },
  second: { label: "Second weight", hint: "Up, on the map. More grey is more loss." },
  reading: (weight: string, loss: string, slope: string, next: string): string =>
    `The first weight is ${weight}. There the loss is ${loss}, and its slope, the gradient, is ${slope}. The next step takes the weight to ${next}.`,
  measuredOn: (points: number): string => `The loss is the mean over ${some(points, "training point")}.`,
  othersHeld: "All other weights are held as they are now, so the landscape changes as they learn.",
  steps: {
    sgd: (batch: number): string =>
      `A step adds up the gradients of a batch of up to ${some(batch, "point")}, and multiplies by the rate.`,
    adam: (batch: number): string =>
      `A step looks at up to ${some(batch, "point")}, and Adam remembers earlier gradients, so it need not point straight downhill.`,
  },
  deep: "Each layer follows a loss of its own. This is their mean.",
};
