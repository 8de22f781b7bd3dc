/** Wording for the points lab's page. */

import { count } from "../ui/format";
import { some } from "./counts";

export const text = {
  title: "Points lab",
  result: "Result",
  associator: "Pattern associator",
  learners: "Learners",

  coordinates: ["x₁", "x₂"],
  onlyCoordinate: "x",
  className: (label: number): string => `Class ${label}`,
  classColumn: "class",
  numberColumn: "y",
  splitColumn: "split",
  training: "training",
  test: "test",
  gap: "missing",
  summary: (points: number, classes: number, tests: number): string =>
    `${some(points, "point")}${classes > 0 ? `, ${classes} classes` : ""}${tests > 0 ? `; ${count(tests)} for testing` : ""}.`,
  someDrawn: (drawn: number): string => `All are used; about ${count(drawn)} are drawn.`,

  testPoints: "Test points",
  squareTestPoints: "Squares are test points",
  prediction: "Prediction",
  error: "Error",
  held: (values: string): string => `The colours are for ${values}.`,
  mapSummary: (points: number, classes: string[], score?: string): string =>
    classes.length > 0
      ? `${some(points, "point")} of ${classes.join(", ")}, over a map of the class that the learner gives each place.` +
        (score ? ` ${score} of the training points are right.` : "")
      : `${some(points, "point")}, with the learner's prediction and its errors.` +
        (score ? ` R² on the training points is ${score}.` : ""),
  mapKeys: "Map. Arrow keys move the cursor, faster with Shift. Enter uses the chosen tool.",

  paintedKind: "Painted points",
  paintedName: (dataSet?: string): string => (dataSet ? `${dataSet}, changed by hand` : "My points"),
  paintedAbout: (added: number, erased: number): string =>
    `${some(added, "point")} painted${erased > 0 ? `, ${count(erased)} erased` : ""}`,
  tooManyEdits: (added: number, erased: number): string =>
    `The lab keeps up to ${count(added)} points placed by hand, and ${count(erased)} erased ones.`,
  tooManyWeights: (most: number): string => `The lab keeps up to ${count(most)} weights set by hand.`,
  editsDropped: "The data has changed. The points that you painted are kept in Saved.",
  weightsDropped: "The weights that you set by hand have been taken away.",
  crashed: "A learner stopped unexpectedly and lost its weights. Your points and settings are safe: train it again.",

  stats: {
    classes: { test: "Test accuracy", train: "Training accuracy" },
    numbers: { test: "Test error", train: "Training error" },
    guessing: "Guessing",
    steps: "Steps",
  },

  inspector: "Look inside",
  lookInto: "Learner to look into",
  tabs: { network: "Network", update: "One update", descent: "Gradient descent", test: "Test", table: "Table" },
  nextMistake: "Next mistake",
  tenSeeds: "Ten seeds",
  goodnessFold: "Goodness of the training points",
  timings: "Size and time",
  timingColumns: ["Learner", "Weights and biases", "Training time (s)"],
  rewind: "Rewind",
  rewindHint: "Goes back to any step of the run.",
  atStep: (step: string): string => `step ${step}`,

  export: "Export",
  exportHint: "The figures listed are those on the screen. Open another tab to export its figures.",
  allPoints: "The points, each marked training or test",
  modelOf: (learner: string): string => `The model: ${learner}`,
  saveAs: (title: string, format: string): string => `Save ${title} as ${format}`,

  accuracy: "Accuracy",
  explained: "Fit (R²)",
  loss: "Loss",
  noCurves: "Press Train to draw the curves.",
  stepAxis: "Step (log scale)",
  rightAxis: "Points right",
  explainedAxis: "R²",
  lossAxis: "How wrong",
  curveName: (isTest: boolean, run: string): string => `${isTest ? "Test" : "Training"}${run ? `, ${run}` : " points"}`,
  /** What tells one run from another. */
  traits: {
    rate: (rate: string): string => `rate ${rate}`,
    neurons: (widths: number[]): string => (widths.length > 0 ? `${widths.join(" + ")} neurons` : "no hidden layer"),
    inputs: (inputs: number): string => some(inputs, "input"),
    decay: (decay: string): string => `decay ${decay}`,
    l1: (l1: string): string => `L1 ${l1}`,
    batch: (size: number): string => `batch ${size}`,
    loss: (loss: string): string => `${loss} loss`,
    goodness: (goodness: string): string => `${goodness} of squares`,
    threshold: (theta: string): string => `θ ${theta}`,
    schedule: { linear: "falling rate", constant: "constant rate" },
    steps: (steps: number): string => some(steps, "step"),
    seed: (seed: number): string => `seed ${seed}`,
  },
};
