/** What the points lab says about each learner. One that is not listed goes by its name in the library. */

import type { LearnerName } from "../points/settings";

interface LearnerWords {
  name: string;
  short: string;
  /** The legend of its loss curve. */
  loss: string;
  /** Completes "The point (x, y) …". */
  scores: (classes: number) => string;
  /** What one gradient step is after. */
  step: string;
  /** Why it draws only straight boundaries with a linear activation. */
  linear: string;
}

const EITHER_FORWARD_FORWARD = {
  step: "The step aims to raise the goodness with the true label against that with a wrong one.",
  linear: "The squares of the inputs cancel when two labels are compared",
};

const WORDS: Partial<Record<LearnerName, Partial<LearnerWords>>> = {
  "forward-forward": {
    name: "Forward-Forward",
    short: "FF",
    scores: () => "is tried with each label. The highest goodness g wins.",
    ...EITHER_FORWARD_FORWARD,
  },
  deep: {
    name: "Deep Forward-Forward",
    short: "Deep FF",
    scores: () => "is tried with each label. The goodness of all its layers is added up, and the highest wins.",
    ...EITHER_FORWARD_FORWARD,
  },
  mlp: {
    name: "Backpropagation",
    short: "Backprop",
    loss: "Backpropagation (cross-entropy)",
    scores: () => "gets a sum for each class from the last layer. The highest wins.",
    step: "The error is passed back through both layers, to raise the true class's sum against the others.",
    linear: "Two linear layers add up to one",
  },
  perceptron: {
    name: "Perceptron",
    loss: "Perceptron (mistakes a point)",
    scores: (classes) =>
      classes === 2
        ? "gets one sum. What it has above the threshold counts for the second class, and against the first."
        : "gets a sum from each class's node. The highest wins.",
  },
};

export function wordsFor(learner: LearnerName): LearnerWords {
  const name = WORDS[learner]?.name ?? learner;
  return {
    name,
    short: name,
    loss: name,
    scores: () => "gets a score for each class. The highest wins.",
    step: "The step aims to raise the true class's score against the others.",
    linear: "A weighted sum of weighted sums is one weighted sum",
    ...WORDS[learner],
  };
}
