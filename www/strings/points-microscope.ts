/** Wording for the views that look inside a learner. */

import { count } from "../ui/format";

const score = (isGoodness: boolean): string => (isGoodness ? "goodness" : "score");

export const microscopeText = {
  point: (x: string, y: string): string => `The point (${x}, ${y})`,
  scaledPoint: (real: string, x: string, y: string): string => `The point ${real}, scaled to (${x}, ${y}),`,
  wins: "wins",
  withLabel: "With the label",
  layer: (number: number): string => `Layer ${number}`,
  whichLayer: "Layer",
  normalised: "Its inputs u are the outputs of the layer before, scaled to length 1.",
  softmax: "Softmax turns its sums into the probabilities p.",
  sumFor: (output: string): string => `sum for ${output}`,
  activations: { relu: "relu", "leaky-relu": "leaky", tanh: "tanh", sigmoid: "σ", sine: "sin", linear: "" },
  sign: "sign",
  rules: {
    relu: "relu(z) is z above zero, and 0 below.",
    "leaky-relu": "leaky(z) is z above zero, and z / 100 below.",
    tanh: "tanh squeezes each sum to within ±1.",
    sigmoid: "σ turns any sum into a number from 0 to 1.",
    sine: "sin takes its angle in radians.",
    linear: "With no activation, each output is its sum.",
  },
  signRule: (threshold: string): string => `sign(z) is +1 if z is at least ${threshold}, and −1 if not.`,
  editable: "Numbers are rounded to three places. Type over any weight to change it.",
  tooManyWeights: "This layer has too many weights to list. Choose fewer outputs to see and edit them.",
  weightOf: (input: string, output: string): string => `Weight of ${input} in ${output}`,
  bias: "bias",
  sum: "sum",
  output: "output",
  square: "square",

  update: "The last update",
  noUpdate:
    "Press Step to train on one point and see what it changes, or Next mistake to skip to a point that is wrong.",
  noMistake: "Every training point is right, so there is no mistake to show. Step still takes one point at a time.",
  belongsTo: "belongs to",
  passed: (points: number): string =>
    points === 0 ? "" : `On the way to it, ${count(points)} ${points === 1 ? "point was" : "points were"} right.`,
  nodeFor: "The node for",
  nodeRight: (output: string): string => `The output y is ${output}, as it should be: d − y is 0, and nothing changes.`,
  nodeWrong: (output: string, target: string): string =>
    `The output y is ${output}, but the target d is ${target}. So every weight moves:`,
  formerLine: "The ring marks the point, and a dashed line where the boundary lay before.",
  highestWins: "The highest wins",
  allNodesRight: "Every node gave the right output, so nothing changes.",
  weight: "weight",
  before: "before",
  after: "after",
  change: "change",
  deltaRule: "Δw = c × (d − y) × x",
  label: "label",
  roleColumn: "role",
  role: (isGoodOrBad: boolean, isTrue: boolean): string =>
    isGoodOrBad ? (isTrue ? "good data" : "bad data") : isTrue ? "true" : "wrong",
  rose: "↑ rose",
  fell: "↓ fell",
  momentum: "Adam also carries on in the direction of earlier steps.",
  deltas: "Δw in the first layer",

  scoreMaps: (isGoodness: boolean): string => (isGoodness ? "Goodness with each label" : "Score of each class"),
  scoreMapOf: (isGoodness: boolean, name: string): string => `Map of the ${score(isGoodness)} of ${name}.`,
  scoreMapsCaption: (isGoodness: boolean, low?: string, high?: string): string =>
    `The same plane as the large map. Only the differences decide. The ${score(isGoodness)} runs from ${low} (no colour) to ${high} (full colour).`,
  pointsAxis: "Points",
  scoreHistogram: (isGoodness: boolean) => ({
    title: isGoodness ? "Good and bad data" : "True and wrong classes",
    axis: isGoodness ? "Goodness" : "Score",
    good: "With the true label",
    bad: "With the best wrong label",
  }),
  leadHistogram: (isGoodness: boolean) => ({
    title: "The true label's lead",
    axis: `True label's ${score(isGoodness)} less the best wrong one's`,
    good: "Read rightly",
    bad: "Misread",
  }),
  contrastNote: "The contrast loss only asks that each point's own lead is large, so the two heaps may still overlap.",
  histogramSummary: (name: string, points: number, mean: string): string =>
    points === 0 ? `${name}: none.` : `${name}: ${count(points)} points, around ${mean}.`,

  outputMaps: "What each output responds to",
  outputsCaption: "Each tile is the same plane as the large map. A blank tile is an output that stays silent.",
  outputsSummary: (outputs: number): string =>
    `${outputs} small maps, one an output. The microscope gives their numbers.`,
  below: "Below zero",
  above: "Above zero",
};
