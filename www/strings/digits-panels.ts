import type { Distortion, Explanation } from "goodness";
import { count, percent, significant } from "../ui/format";
import { some } from "./counts";

const signed = (value: number): string => `${value > 0 ? "+" : ""}${significant(value, 2)}`;
const drawings = (number: number): string => some(number, "drawing");
const capital = (words: string): string => words.replace(/^./, (first) => first.toUpperCase());

/** Where in the image an input lies: a pixel, or a place in one of the 7 × 7 edge maps. */
function place(values: number[], value: number): string {
  const side = values.length === 784 ? 28 : 7;
  const input = values.indexOf(value) % side ** 2;
  const third = (at: number): number => Math.floor((3 * at) / side);
  return `${["top", "middle", "bottom"][third(input / side)]} ${["left", "centre", "right"][third(input % side)]}`;
}

export const why = {
  empty: "Draw on the pad, and this panel shows why the model chose its answer over the next best.",
  sentence: (winner: string, runnerUp: string, { lead, rest }: Explanation) =>
    `${winner} beats ${runnerUp} by ${significant(lead, 2)}. Your ink gives ${signed(lead - rest)} of that lead, ` +
    `and the rest, ${signed(rest)}, comes from weights that see no ink, such as the biases.`,
  maps: {
    pixels: { inputs: "Your ink", weights: "Any ink" },
    edges: { inputs: "Your edges", weights: "Any edge" },
  },
  mapSummary: (winner: string, runnerUp: string, values: number[]) =>
    `Ink counts most for ${winner} at the ${place(values, Math.max(...values))}, ` +
    `and most for ${runnerUp} at the ${place(values, Math.min(...values))}.`,
  countsFor: (winner?: string) => `For ${winner ?? "the winner"}`,
  countsAgainst: (runnerUp?: string) => (runnerUp === undefined ? "Against it" : `For ${runnerUp}`),
  strongest: (winner?: string) => `Neurons that count most for ${winner ?? "the winner"}`,
  weightsOf: (neuron?: number) => (neuron === undefined ? "No neuron" : `The weights of neuron ${neuron + 1}`),
  number: (neuron: number) => `#${neuron + 1}`,
  share: (share?: number) => (share === undefined ? "" : signed(share)),
  method: {
    pixels:
      "Each tile shows one neuron's weights, and its share of the lead. “Any ink” adds up the weights of all the " +
      "neurons, each by how much it counts for this drawing. “Your ink” is that map times your pixels.",
    edges:
      "This model reads edges, so each picture is a ring of eight maps: the left one is for the left sides of strokes, " +
      "the top one for their tops, and so on. “Any edge” adds up the weights of all the neurons, each by how much it " +
      "counts for this drawing. “Your edges” is that times the edges in your drawing.",
  },
};

export const mistakes = {
  sentence: (model = "the model", error?: number) =>
    error === undefined
      ? `${capital(model)} is reading 10,000 test images that it did not train on.`
      : `Of 10,000 test images, ${model} misreads ${count(error * 10_000)} (${percent(error, 2)}). Pick a cell to see which. Can you read them?`,
  axes: "Each row is a true class, and each column is the model's answer. Right answers lie on the diagonal.",
  cell: (truth: string, answer: string, images: number) => `${images} of class ${truth} read as ${answer}`,
  matrix: "Confusion matrix",
  all: "All mistakes",
  some: (truth: string, answer: string) => `${truth} read as ${answer}`,
  send: (truth: string, answer: string) => `Send to the pad: ${truth} read as ${answer}`,
  sendHint: "True class → answer. Pick an image to send it to the pad.",
  caption: (row: number, truth?: number) => `MNIST test image ${count(row + 1)}, labelled ${truth}`,
  more: "Show more",
};

export const breaking = {
  sentence:
    "A model knows only what it was shown. Distort your drawing until the model misreads it. Then fix the model, by training it on distorted images too.",
  right: { label: "Shift right", hint: "Slides the drawing sideways." },
  down: { label: "Shift down", hint: "Slides it up or down." },
  turn: { label: "Rotate", hint: "Turns it clockwise." },
  thicken: { label: "Thicken", hint: "A fatter or thinner pen." },
  noise: { label: "Noise", hint: "Scatters specks over it." },
  centre: { label: "Fit and centre", hint: "Off, your drawing is only shrunk." },
  pixels: (pixels: number) => `${significant(pixels)} px`,
  distorted: "What the models get",
  drawFirst: "Draw on the pad first",
  columns: ["Model", "Your drawing", "Error, plain", "Error, distorted"],
  tableHint:
    "Errors are on 1,000 test images, plain and distorted by the sliders. A ? marks a close call. Choose another model in the Model menu to add it.",
  fix: "Fix it",
  fixHint: (model = "the model") => `Trains a copy of ${model} on training images distorted like this.`,
  fixNeedsDistortion: "Move a slider first.",
  fixedName: "My fixed model",
  fixedFrom(model: string, { right, down, turn, thicken, noise }: Distortion): string {
    const amounts = [
      right && `${significant(right)} px right`,
      down && `${significant(down)} px down`,
      turn && `${significant(turn)}° rotation`,
      thicken && `${significant(thicken)} px thicker`,
      noise && `${percent(noise, 0)} noise`,
    ];
    return `from ${model}, fixed for ${amounts.filter(Boolean).join(", ")}`;
  },
  compare: "Add other learners",
  learners: { perceptron: "Perceptron", mlp: "MLP" },
  training: "Training…",
};

export const teaching = {
  sentence: "Does it misread your handwriting? Draw a digit, say what it is, and teach the model.",
  thisIs: "The digit on the pad is a",
  title: (number: number) => (number ? `The class's ${drawings(number)}` : "The class's drawings"),
  none: "None yet. They stay in this browser; save and merge files to pool several devices.",
  removeHint: "Pick a drawing to delete it. They stay in this browser; save and merge files to pool several devices.",
  remove: (label: number) => `Delete this ${label}`,
  removeAll: "Delete all",
  removed: (number: number) => `Deleted ${drawings(number)}.`,
  save: "Save drawings",
  merge: "Merge files",
  mergeHint: "Adds drawings saved on other devices, each only once.",
  /** Each of `refused` is a file's name and the cause. */
  merged(files: number, added: number, refused: string[]): string {
    const read = refused.length > 0 ? `${files - refused.length} of ${some(files, "file")}` : some(files, "file");
    const summary = `Merged ${read}: ${added ? `added ${drawings(added)}` : "nothing new"}.`;
    return [...(refused.length < files ? [summary] : []), ...refused].join("\n");
  },
  tooLarge: "a drawings file is at most 16 MB, and this is larger",
  tune: "Fine-tune",
  tuneHint: (model = "the model") =>
    `A copy of ${model} learns the drawings, mixed with MNIST so that it does not forget.`,
  tuning: "Fine-tuning…",
  taughtName: "My fine-tuned model",
  taughtFrom: (base: string, learnt: number) => `from ${base}, with ${drawings(learnt)}`,
  marksCaption: (base: string, model = "this model", leftOut = 0) =>
    `Before is ${base}, and after is ${model}. The drawings are those that were there when it was fine-tuned.` +
    (leftOut ? ` It left out ${some(leftOut, "test image")}: a model must not learn from its own test.` : ""),
  columns: ["Read correctly", "Before", "After"],
  counted: (name: string, images: number) => `${name} (${count(images)})`,
  learnt: "Drawings that it trained on",
  heldOut: "Drawings kept back as a fair test",
  test: "MNIST test images",
  tooFew: "Needs four of one digit",
};

export const experiments = {
  sentence:
    "How much does the data matter? Each point is a new model, trained on only that many examples of each class.",
  chart: "Error against the number of examples",
  examples: "Examples of each class, at most",
  error: "Error",
  train: "Training error",
  test: "Test error",
  ofShort: (name?: string) => `Test error on ${name}`,
  last: (point?: { size: number; train: number; test: number }) =>
    point
      ? `With up to ${some(point.size, "example")} of each class: training error ${percent(point.train)}, test error ${percent(point.test)}. ` +
        "Training error is measured against the labels that the model was given."
      : "",
  short: { label: "Leave a class short", hint: "That class gets only one example." },
  noClass: "No class",
  wrong: { label: "Wrong labels", hint: "This share of the examples gets another class's label." },
  measuring: "Measuring…",
  mnist: "Each model is tested on all 10,000 test images. It has 128 neurons, or with the perceptron rule 10.",
  warps: { label: "Warps", hint: "Trains on bent and turned copies of each example." },
  edges: { label: "Edges", hint: "Gives the model edges, from hand-designed detectors, in place of pixels." },
  learner: { label: "Learner", hint: "The rule that changes the weights." },
  learners: { "forward-forward": "Forward-Forward", mlp: "Backpropagation (MLP)", perceptron: "Perceptron rule" },
};

export const analogue = {
  sentence:
    "One matrix could be a grid of tiny resistors, called memristors. Inputs go in as voltages, each weight is a pair of cells, and the currents add themselves up. This simulation asks how bad the cells can be.",
  diagram: "Three input wires cross two pairs of output wires, with a cell at each crossing.",
  levels: { label: "Levels", hint: "Values that a cell can hold." },
  noise: { label: "Noise", hint: "How far a cell misses its level." },
  stuck: { label: "Stuck cells", hint: "Cells fixed off or fully on." },
  chart: "Accuracy",
  accuracy: "Read correctly",
  simulated: "Simulated",
  yours: "Your chip",
  empty: "Measuring…",
  onChip: "read correctly on your simulated chip",
  exact: "with exact weights",
  method: (model = "the model") =>
    `Measured with ${model} on 1,000 test images, for one random chip. Each plot varies one fault and leaves the other two as you set them. Wire resistance and drift are not simulated.`,
  edges: "This model reads edges. They are found exactly, before the chip: only its matrix is simulated.",
};

export const files = {
  sentence: (model?: string, parameters?: number) =>
    `A model is only a list of numbers${model && parameters ? `: ${model} has ${count(parameters)}` : ""}. Take it with you, or run it somewhere else.`,
  open: {
    label: "Open a model",
    hint: "A .safetensors file for 28 × 28 digits, from this page or the native trainer.",
  },
  opened: "opened from a file",
  tooLarge: "a model file is at most 160 MB here, and this is larger",
  model: {
    label: "Save the model",
    hint: "A .safetensors file. It opens in the library, the native trainer and PyTorch.",
  },
  numpy: {
    label: "NumPy script",
    hint: "Python, with the exact weights inside. It reads a picture of one digit or symbol. It needs NumPy and Pillow.",
  },
  c: { label: "C header", hint: "For a microcontroller, such as an Arduino. Each weight is rounded to one byte." },
};

const kilobytes = (bytes: number): string =>
  `${bytes < 10_240 ? significant(bytes / 1024, 2) : count(bytes / 1024)} KB`;

export const boards = {
  size: (flash: number, ram: number) =>
    `With a short program, this model needs about ${kilobytes(flash)} of flash memory and ${kilobytes(ram)} of RAM.`,
  verdict: (board: string, fits: boolean) => `${board}: ${fits ? "fits" : "too large"}`,
  trainSmall: "Train a model for the Uno R3",
};
