/** What the points lab says about each learner. One that is not listed goes by its name in the library. */

import type { LearnerName } from "../points/settings";

interface LearnerWords {
  name: string;
  short: string;
  /** How it gets from its neurons to an answer. There are 0 classes if the target is a number. */
  how: (classes: number) => string;
}

const WORDS: Partial<Record<LearnerName, LearnerWords>> = {
  "forward-forward": {
    name: "Forward-Forward",
    short: "FF",
    how: () =>
      "The label is an input too. The neurons' outputs are squared and added up to give the goodness, and the label " +
      "with the highest goodness wins. (The paper calls these neurons outputs.)",
  },
  deep: {
    name: "Deep Forward-Forward",
    short: "Deep FF",
    how: () =>
      "The label is an input too. The squared outputs of every layer add up to the goodness, and the " +
      "label with the highest goodness wins.",
  },
  mlp: {
    name: "Backpropagation",
    short: "Backprop",
    how: (classes) =>
      classes > 0
        ? "The last layer gives each class a probability, and the highest wins."
        : "The last neuron's sum is the prediction.",
  },
  perceptron: {
    name: "Perceptron",
    short: "Perceptron",
    how: (classes) =>
      classes === 2
        ? "The one neuron outputs +1 for the second class, and −1 for the first."
        : "Each class has a neuron, and the highest sum wins.",
  },
};

export function wordsFor(learner: LearnerName): LearnerWords {
  return WORDS[learner] ?? { name: learner, short: learner, how: () => "The highest score wins." };
}
