import type { Explanation } from "goodness";
import { count, percent, significant } from "../ui/format";

const signed = (value: number): string => `${value > 0 ? "+" : ""}${significant(value, 2)}`;
const drawings = (number: number): string => `${count(number)} ${number === 1 ? "drawing" : "drawings"}`;

/** Where in the square a pixel lies. */
function place(pixel: number): string {
  const third = (at: number): number => Math.floor((3 * at) / 28);
  return `${["top", "middle", "bottom"][third(pixel / 28)]} ${["left", "centre", "right"][third(pixel % 28)]}`;
}

export const why = {
  empty: "Draw a digit, and this panel shows why the model chose its answer over the next best.",
  sentence: ({ winner, runnerUp, lead, rest }: Explanation) =>
    `${winner} beats ${runnerUp} by ${significant(lead, 2)}. Your ink gives ${signed(lead - rest)} of that lead, ` +
    `and the rest, ${signed(rest)}, comes from weights that see no pixel, such as the biases.`,
  maps: { pixels: "Your ink", weights: "Any ink" },
  mapSummary: (found: Explanation, part: "pixels" | "weights") =>
    `Ink counts most for ${found.winner} at the ${place(found[part].indexOf(Math.max(...found[part])))}, ` +
    `and most for ${found.runnerUp} at the ${place(found[part].indexOf(Math.min(...found[part])))}.`,
  countsFor: (winner?: number) => `For ${winner ?? "the winner"}`,
  countsAgainst: (runnerUp?: number) => (runnerUp === undefined ? "Against it" : `For ${runnerUp}`),
  loudest: (winner?: number) => `Outputs that speak most for ${winner ?? "the winner"}`,
  voice: (output?: number) => (output === undefined ? "No output" : `The weights of output ${output + 1}`),
  number: (output: number) => `#${output + 1}`,
  share: (share?: number) => (share === undefined ? "" : signed(share)),
  method:
    "Nothing here is guessed. Each tile is one row of the matrix, with its share of the lead. " +
    "“Any ink” adds up all the rows, each as loudly as it speaks for this drawing; “Your ink” is that map times your pixels.",
};

export const mistakes = {
  sentence: (error?: number) =>
    error === undefined
      ? "The model is reading 10,000 test images that it did not train on."
      : `Of 10,000 test images, this model misreads ${count(error * 10_000)} (${percent(error, 2)}). Pick a cell to see which. Would you have read them rightly?`,
  axes: "Each row is a true digit, and each column is the model's answer. Right answers lie on the diagonal.",
  cell: (truth: number, answer: number, images: number) => `${images} of digit ${truth} read as ${answer}`,
  all: "All mistakes",
  some: ({ truth, answer }: { truth: number; answer: number }) => `${truth} read as ${answer}`,
  send: (truth: number, answer: number) => `Send to the pad: ${truth} read as ${answer}`,
  sendHint: "True digit → answer. Pick an image to send it to the pad.",
  caption: (row: number, truth: number) => `MNIST test image ${count(row + 1)}, labelled ${truth}`,
  more: "Show more",
};

export const breaking = {
  sentence:
    "A model knows only what it was shown. Spoil your digit until the learners misread it, then mend them by training on spoilt images too.",
  right: { label: "Shift right", hint: "Slides the digit sideways." },
  down: { label: "Shift down", hint: "Slides it up or down." },
  turn: { label: "Rotate", hint: "Turns it clockwise." },
  thicken: { label: "Thicken", hint: "A fatter or thinner pen." },
  noise: { label: "Noise", hint: "Scatters specks over it." },
  centre: { label: "Fit and centre", hint: "Off, your drawing is only shrunk." },
  pixels: (pixels: number) => `${significant(pixels)} px`,
  spoilt: "What the learners get",
  drawFirst: "Draw a digit to spoil",
  trainedOn: "Trained on",
  rivals: { perceptron: "Perceptron", quick: "Forward-Forward", mlp: "MLP" },
  rows: { none: "Plain images", jitter: "Jittered images", warp: "Warped images" },
  mend: { jitter: "Mend: retrain with jitter", warp: "Mend: retrain with warps" },
  wrong: (error: number) => (isNaN(error) ? "" : `${percent(error)} wrong`),
  tableHint:
    "Large: the answer for your digit (? marks a close call). Small: the error on 1,000 test images, spoilt by the same sliders.",
  training: "Training the learners on 60,000 images…",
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
  more: "Show more",
  save: "Save drawings",
  merge: "Merge files",
  mergeHint: "Adds drawings saved on other devices, each only once.",
  merged: (name: string, added: number) => `${name}: ${added ? `added ${drawings(added)}` : "nothing new"}.`,
  tooLarge: "a drawings file is at most 16 MB, and this is larger",
  tune: "Fine-tune",
  tuneHint: "A copy of the model learns the drawings, mixed with MNIST so that it does not forget.",
  noModel: "There is no model to teach yet. Train or open one first.",
  taughtName: "your fine-tuned model",
  taughtFrom: (base: string) => `from ${base}`,
  columns: ["Read rightly", "Before", "After"],
  counted: (name: string, images: number) => `${name} (${count(images)})`,
  learnt: "Drawings that it trained on",
  heldOut: "Drawings kept back as a fair test",
  test: "MNIST test images",
  tooFew: "Needs four of one digit",
};

export const analogue = {
  sentence:
    "One matrix could be a grid of tiny resistors, called memristors. Pixels go in as voltages, each weight is a pair of cells, and the currents add themselves up. This simulation asks how bad the cells can be.",
  diagram: "Three input wires cross two pairs of output wires, with a cell at each crossing.",
  levels: { label: "Levels", hint: "Values that a cell can hold." },
  noise: { label: "Noise", hint: "How far a cell misses its level." },
  stuck: { label: "Stuck cells", hint: "Cells fixed off or fully on." },
  chart: "Accuracy",
  accuracy: "Read rightly",
  simulated: "Simulated",
  yours: "Your chip",
  empty: "Measuring…",
  onChip: "read rightly on your simulated chip",
  exact: "with exact weights",
  method:
    "Measured on 1,000 test images, for one random chip. Each plot varies one fault and leaves the other two as you set them. Wire resistance and drift are not simulated.",
};

export const files = {
  sentence: (parameters?: number) =>
    `A model is only a list of numbers${parameters ? `; this one has ${count(parameters)}` : ""}. Take it with you, or run it somewhere else.`,
  open: {
    label: "Open a model",
    hint: "A .safetensors file for 28 × 28 digits, from this page or the native trainer.",
  },
  opened: (name: string) => `${name} is now answering.`,
  tooLarge: "a model file is at most 160 MB here, and this is larger",
  model: { label: "Save the model", hint: "A .safetensors file. It opens here, in the native trainer and in PyTorch." },
  numpy: {
    label: "NumPy script",
    hint: "Python, with the exact weights inside. It reads a picture of one digit. It needs NumPy and Pillow.",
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
