/** Wording for one update, worked through. */

import type { Activation } from "goodness";
import { count } from "../ui/format";

const FUNCTIONS = {
  relu: "ReLU",
  "leaky-relu": "leaky ReLU",
  tanh: "tanh",
  sigmoid: "sigmoid",
  sine: "sin",
  linear: "",
};
const GRADIENT_SIZE = "Gradient of a weight, wider if larger";

export const updateText = {
  title: (learner: string): string => `One update: ${learner}`,
  noUpdate:
    "Press Step to train on one point, and see every number. It takes the point that you pick, or else the next.",
  noMistake: "Every training point is right, so there is no mistake to show. Step still takes one point at a time.",
  trainedOn: (point: string): string => `Trained on the point ${point}, with the target `,
  passed: (points: number): string =>
    points === 0 ? "" : `On the way to it, ${count(points)} ${points === 1 ? "point was" : "points were"} right.`,
  compare: (learner: string): string => `Put ${learner} beside it`,

  stages: "Part of the update",
  forward: "Forward pass",
  trueLabel: "True label",
  wrongLabel: "Wrong label",
  gradients: "Gradients",
  changes: "Changes",
  gradientLegend: {
    mlp: `${GRADIENT_SIZE}. The numbers are each neuron's δ.`,
    "forward-forward": `${GRADIENT_SIZE}. The layer raises its goodness g with the true label, and lowers it with a wrong one.`,
    deep: `${GRADIENT_SIZE}. Each layer learns from its own goodness g, and sends nothing back.`,
    perceptron: "Change of a weight, wider if larger",
  } as Record<string, string>,

  oneNeuron: "z is a neuron's sum, and y its output. One neuron of each layer is worked out: tap another to see it.",
  scaled: "The table's numbers are scaled before they go in.",
  activated: (activation: Activation, y: string): string =>
    activation === "linear" ? `y = z = ${y}` : `y = ${FUNCTIONS[activation]}(z) = ${y}`,
  outputs: {
    classification: (y: string): string => `y = its probability by softmax = ${y}`,
    regression: (y: string): string => `y = z = ${y}`,
  },
  sign: (y: string): string => `y = ${y}`,
  goodnessOf: (layer?: number): string => (layer ? `goodness of layer ${layer}` : "goodness"),

  lossTitle: "Loss",
  loss: "loss",
  losses: {
    squared: "The loss says how wrong the answer is: (prediction − target)².",
    crossEntropy: (name: string): string =>
      `The loss says how wrong the answer is: −ln of the probability of ${name}, the true class.`,
    contrast: "The loss is small when the goodness g is higher with the true label than with the wrong one.",
    threshold: "The loss is small when the goodness g is above θ with the true label, and below θ with the wrong one.",
    softplus: "softplus(a) is ln(1 + eᵃ).",
    deep: "Each layer has a loss of its own. This is their mean.",
  },

  descent: "Gradients and new weights",
  descentHint:
    "A weight's gradient says how fast the loss rises as the weight rises. It is δ × x, where δ says the same of the " +
    "neuron's sum. The weight then moves the other way: new weight = weight − rate × gradient.",
  deltas: {
    class: "δ = probability − target. The target is 1 for the true class, and 0 for the others.",
    number: "δ = 2 × (prediction − target).",
    hidden:
      "δ = [weight × δ, added over the next layer's neurons] × the activation's slope. This carries the error back.",
    local: (share: string): string =>
      `δ = (how fast this layer's loss rises with g) × 2 × y × the activation's slope${share}. The gradient adds up δ × x over the passes.`,
  },
  weights: "The neuron's weights",
  columns: (rate: string, passes: number): string[] => [
    "from",
    passes > 1 ? "x in each pass" : "x",
    "weight",
    "gradient",
    `${rate} × gradient`,
    "new weight",
  ],
  isOff: "This neuron is off, so its weights do not change.",
  lossAfter: (before: string, after: string): string =>
    `With the new weights, the loss on this point goes from ${before} to ${after}.`,
  takenBack:
    "Step always uses this plain rule. It is only a try-out: Train goes on from the weights as they were before you stepped.",

  rule: "The perceptron rule",
  neuronRight: (output: string): string =>
    `The output y is ${output}, as it should be: d − y is 0, and nothing changes.`,
  neuronWrong: (output: string, target: string): string =>
    `The output y is ${output}, but the target d is ${target}. So every weight moves:`,
  ruleColumns: ["from", "weight", "Δw = c × (d − y) × x", "new weight"],
  formerLine: "On the map, the ring marks the point, and a dashed line where the boundary lay before.",
};
