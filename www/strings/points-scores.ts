/** Wording for the views that measure a learner. */

import type { Basis } from "goodness";
import { count } from "../ui/format";

const bases = { test: "test points", training: "training points", "cross-validation": "points, by cross-validation" };

export const scoreText = {
  bases,
  whichPoints: "Points to score",
  choices: { "cross-validation": "Cross-validation", test: "Test", training: "Training" },
  intro: {
    test: "Test points are never trained on, so they show how the learner will do on new points.",
    training: "The learner has seen these points, so it may do better on them than on new ones.",
    "cross-validation":
      "There are few test points. So five fresh runs each left out a fifth of all the points, and were tested on it.",
  },
  noPoints: "There are no such points.",
  classSummary: (basis: Basis, points: number, right: string): string =>
    `Of ${count(points)} ${bases[basis]}, ${right} are right.`,
  rough: (low: string, high: string): string => `On new points, expect ${low} to ${high}.`,
  guessing: (name: string, right: string): string => `Always guessing the commonest class, ${name}, gets ${right}.`,
  numberSummary: (basis: Basis, points: number, error: string, guessing: string, explained: string): string =>
    `On ${count(points)} ${bases[basis]}, the typical error (root mean square) is ${error}. Always guessing the mean gives ` +
    `${guessing}. R² is ${explained}, where 1 is no error and 0 is no better than that guess.`,

  confusionName: "Confusion matrix",
  confusion: (basis: Basis): string => `Confusion matrix of the ${bases[basis]}`,
  confusionCaption:
    "Each row counts the points of one class by the answer that they got. Right answers lie on the diagonal.",
  trueClass: "True class",
  answered: "The learner's answer",
  answeredAs: (name: string): string => `Predicted ${name}`,
  classScore: "Right",
  againstTargets: (basis: Basis): string => `Predictions for the ${bases[basis]}`,
  trueNumber: (name: string): string => `True ${name}`,
  pointsColumn: "Points",
  noError: "Where a perfect prediction lies",
  error: "Error",
};

export const seedText = {
  hint: "Repeats the run from ten sets of starting weights, to show how much of a result is luck.",
  runSeeds: "Run ten seeds",
  stopSeeds: "Stop",
  runsDone: (done: number, all: number): string => `${done} of ${all} runs`,
  measure: (isTest: boolean, hasNumbers: boolean): string =>
    `${isTest ? "Test" : "Training"} ${hasNumbers ? "R²" : "accuracy"}`,
  spread: "Spread over ten seeds",
  spreadCaption: (first: number, seeds: number): string =>
    `One dot a run, from seed ${first} on the left to seed ${first + seeds - 1}. The points and their split stay the same.`,
  spreadSummary: "Each run's score, by learner. The table below gives the range.",
  spreadColumns: ["Worst", "Median", "Best"],
  learnerAxis: "Learner",
  seedColumn: "Seed",
  millisecondsColumn: "Training time (ms)",
};

export const goodnessText = {
  pointsAxis: "Training points",
  scores: {
    title: "Goodness of the training points",
    axis: "Goodness",
    good: "With the true label (good data)",
    bad: "With the best wrong label (bad data)",
  },
  leads: {
    title: "The true label's lead, on the training points",
    axis: "Goodness with the true label, less that with the best wrong one",
    good: "Right",
    bad: "Wrong",
  },
  contrastNote: "The contrast loss only asks that each point's own lead is large, so the two heaps may still overlap.",
  histogramSummary: (name: string, points: number, mean: string): string =>
    points === 0 ? `${name}: none.` : `${name}: ${count(points)} points, around ${mean}.`,
};
