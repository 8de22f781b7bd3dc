/** Wording for the points lab's page. */

import { count } from "../ui/format";
import { some } from "./counts";

export const text = {
  title: "Points lab",

  associator: "Pattern associator",

  coordinates: ["x₁", "x₂"],
  className: (label: number): string => `Class ${label}`,
  testPoints: "Test points",
  summary: (points: number, classes: number, tests: number, skipped: number): string =>
    `${some(points, "point")}, ${classes} classes${tests > 0 ? `; ${count(tests)} for testing` : ""}.` +
    (skipped > 0 ? ` ${some(skipped, "row")} skipped.` : ""),
  someDrawn: (drawn: number): string => `All are used; about ${count(drawn)} are drawn.`,
  reading: "Reading the table…",
  mapSummary: (points: number, classes: string[], accuracy?: number): string =>
    `${some(points, "point")} of ${classes.join(", ")}, over a map of the class that the learner gives each place.` +
    (accuracy === undefined
      ? ""
      : ` ${Math.round(100 * accuracy)}% of the training points lie in their own class's region.`),
  mapKeys: "Map. Arrow keys move the cursor, faster with Shift. Enter uses the chosen tool.",
  classColumn: "class",
  splitColumn: "split",
  training: "training",
  test: "test",

  tooManyEdits: (added: number, erased: number): string =>
    `The lab keeps up to ${count(added)} points placed by hand, and ${count(erased)} erased ones.`,
  editsDropped: "The data has changed, and your own changes to the points went with it.",
  crashed: "A learner stopped unexpectedly and lost its weights. Your points and settings are safe: train it again.",

  nextMistake: "Next mistake",
  tenSeeds: "Ten seeds",
  testAccuracy: "Test accuracy",
  trainAccuracy: "Training accuracy",
  steps: "Steps",
  parameters: "Parameters",
  trainingTime: "Training time",
  milliseconds: (value: string): string => `${value} ms`,
  seconds: (value: string): string => `${value} s`,

  inspector: "Look inside",
  lookInto: "Learner to look into",
  tabs: {
    curves: "Curves",
    microscope: "Microscope",
    update: "Update",
    goodness: "Goodness",
    outputs: "Outputs",
    seeds: "Seeds",
  },
  saveModel: "Save this model",
  rewind: "Rewind",
  rewindHint: "to any step",
  atStep: (step: string): string => `step ${step}`,

  accuracy: "Accuracy",
  loss: "Loss",
  stepAxis: "Step (log scale)",
  rightAxis: "Points right",
  lossAxis: "Training loss",
  trainingPoints: "Training points",
  testCurve: "Test points",

  runSeeds: "Run ten seeds",
  stopSeeds: "Stop",
  runsDone: (done: number, all: number): string => `${done} of ${all} runs`,
  spread: "Spread over ten seeds",
  spreadCaption: (first: number, seeds: number): string =>
    `One dot a run, from seed ${first} on the left to seed ${first + seeds - 1}. The points and their split stay the same.`,
  spreadSummary: "Each run's accuracy, by learner. The table below gives the range.",
  spreadColumns: ["Worst", "Median", "Best"],
  learnerAxis: "Learner",
  seedColumn: "Seed",
  millisecondsColumn: "Training time (ms)",
};
