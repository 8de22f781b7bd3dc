/** Wording for the pattern associator. */

export const text = {
  title: "The perceptron rule as a memory",
  intro:
    "Give each output its own neuron, and the same rule learns to answer one pattern with another. Tap cells to switch " +
    "them between +1 (filled) and −1. Teach it the pairs, then distort an input and see what comes back.",
  pairs: "1. Pairs to learn",
  teach: "2. Teach",
  recall: "3. Recall",
  layout: { label: "Patterns", hint: "Rows of eight cells, or small pictures." },
  layouts: { row: "8 → 8", grid: "5 × 5 → 5 × 5" },
  input: (pair: number): string => `Input ${pair}`,
  target: (pair: number): string => `Target ${pair}`,
  cell: (number: number): string => `Cell ${number}`,
  addPair: "Add a pair",
  removePair: "Remove the last",
  practise: { label: "Practise with noise", hint: "Also shows each input with every single cell flipped." },
  learn: "Learn the pairs",
  untaught: "Not taught yet: every weight is 0.",
  learnt: (mistakes: number[]): string =>
    `Learnt. Wrong outputs in each pass: ${mistakes.length > 12 ? [...mistakes.slice(0, 10), "…", 0].join(", ") : mistakes.join(", ")}.`,
  learntWithoutNoise:
    "Learnt: every pair comes back right. But some noisy copies clash with each other, so one flipped cell may be enough to give a wrong answer.",
  notLearnt: (passes: number, mistakes: number): string =>
    `Still ${mistakes} wrong outputs after ${passes} passes. These pairs cannot all be learnt by one layer in so many passes.`,
  weights: "Weights",
  weightsSummary: "The weights: a row an output, a column an input.",
  inputAxis: "Input",
  outputAxis: "Output",
  negative: "Negative",
  positive: "Positive",
  startFrom: "Input to start from",
  cue: "Given",
  answer: "Recalled",
  flip: "Flip a cell at random",
  mend: "Undo the flips",
  outcome: (flipped: number, wrong: number, cells: number, pair: number): string =>
    `${flipped} of ${cells} inputs flipped. ` +
    (wrong === 0 ? `Target ${pair} comes back whole.` : `${wrong} of ${cells} outputs differ from target ${pair}.`),
};
