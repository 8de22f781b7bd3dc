/** The words on the lesson's own controls and figures. */
export const figures = {
  ownLine: "Your line",
  handle: (number: number): string => `Handle ${number} of your line. Move it with the arrow keys.`,
  mistakes: (count: number): string =>
    count === 0
      ? "No mistakes: the line splits them."
      : `${count} ${count === 1 ? "point is" : "points are"} on the wrong side.`,
  nextMistake: "Next mistake",
  puzzle: { label: "Puzzle", hint: "Which corners are orange.", choices: { and: "AND", or: "OR", xor: "XOR" } },
  trail: {
    title: "The weights so far",
    columns: ["row", "w₁", "w₂", "b", "same as"],
    repeats: (row: number): string => `row ${row}`,
  },
  network: "The network: each neuron is one row of the matrix",
  activation: { label: "Activation", hint: "On: negative sums become zero. Off: sums pass unchanged." },
  outputs: { label: "Outputs", hint: "Rows of the matrix. The rival gets as many." },
  slide: { label: "Slide the test digits", hint: "Moves every test digit to the right." },
  pixels: (count: number): string => `${count} px`,
  jitter: { label: "Jitter", hint: "Moves each training digit a little, at random." },
  withoutJitter: "Trained without jitter",
  withJitter: "Trained with jitter",
  untrained: "not trained yet",
  misread: " of 1,000 misread",
  readAs: (digit: number, answer: number): string => `${digit}, read as ${answer}`,
  loss: {
    label: "Loss",
    hint: "What Forward-Forward’s training aims for.",
    choices: { contrast: "Contrast", threshold: "Threshold" },
  },
};
