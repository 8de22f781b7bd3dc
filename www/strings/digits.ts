import type { Progress } from "goodness";
import type { Status } from "../digits/mnist-run";
import type { Setup } from "../digits/settings";
import { count, fixed, percent } from "../ui/format";
import { some } from "./counts";

const LEARNERS: Record<string, string> = {
  perceptron: "Perceptron rule",
  mlp: "Backpropagation (MLP)",
  deep: "Deep Forward-Forward",
};

/** A rough length of time. */
function about(seconds: number): string {
  if (seconds < 90) return `${count(Math.max(1, seconds))} s`;
  return seconds < 5400 ? `${count(seconds / 60)} min` : `${fixed(seconds / 3600, 1)} h`;
}

function learnerOf({ learner, depth = 1, outputs = 0, recipe }: Setup["model"]): string {
  if (learner === "perceptron") return "perceptron";
  if (learner === "mlp") return `MLP${outputs ? `, ${count(outputs)} hidden neurons` : ""}`;
  const size = depth > 1 ? `${depth} layers of ${count(outputs)}` : `${count(outputs)} neurons`;
  return `Forward-Forward${recipe === "paper" ? " as in the paper" : ""}, ${size}`;
}

function describe({ model, fit: { epochs = 1, augment = "none" } }: Setup): string {
  const varied = { none: "", jitter: " with jitter", warp: " with warps" }[augment];
  const inputs = model.features === "edges" ? ", on hand-designed edges" : "";
  return `${learnerOf(model)}${inputs}, ${count(epochs)} ${epochs === 1 ? "epoch" : "epochs"}${varied}`;
}

export const digits = {
  title: "Draw a digit, and a matrix reads it",
  tabsLabel: "What to do with the model",
  tabs: {
    train: "Train",
    why: "Why?",
    mistakes: "Mistakes",
    break: "Break it",
    teach: "Teach it",
    experiment: "Experiment",
    analogue: "Analogue",
    files: "Files",
  },
  answering: { label: "Model", hint: "The model that reads the pad. The panels show this model too." },
  kinds: { model: "Digit model", run: "Unfinished run", drawings: "Digit drawings" },
  aboutRun(setup: Setup, { progress, curve }: Status): string {
    if (progress.done) return `${describe(setup)}, ${percent(curve.at(-1)?.error ?? NaN, 2)} test error`;
    return `part-trained, ${Math.floor((100 * progress.step) / progress.totalSteps)}% done: ${describe(setup)}`;
  },
  aboutDrawings: (drawings: number) => some(drawings, "drawing"),
  menuLabel: (name: string, about?: string) => (about ? `${name} (${about})` : name),
  modelName: (number: number) => `My model ${number}`,
  numbered: (name: string, number: number) => `${name} (${number})`,
  partTrained: (name: string) => `${name} (part-trained)`,
  oldRunName: "your paused run",
  drawingsName: "Class drawings",
  shareNote: "The link holds the settings, but not your models or drawings. Save those as files to pass them on.",

  preset: "Set-up",
  presetHint: (setup: Setup) => `${describe(setup).replace(/^./, (first) => first.toUpperCase())}.`,
  families: { quick: "Quick", accurate: "Accurate", other: "Other learners", paper: "The paper" },
  variants: {
    other: { label: "Learner", hint: "Other ways to learn from the same images." },
    paper: { label: "Row of the paper's table", hint: "The paper's own method, which is slow." },
  },
  variantLabel(name: string): string {
    const [, neurons, jitter] = name.split("-");
    return LEARNERS[name] ?? `${neurons} neurons${jitter ? ", jitter" : ""}`;
  },
  inputs: { label: "Inputs", hint: "What the model gets." },
  features: { pixels: "Pixels", edges: "Edges" },
  edgesTitle: "The eight edge maps of your digit",
  edgesEmpty: "Draw a digit to see its eight edge maps",
  edgesCaption:
    "Each map shows where paper turns to ink, going the way of its arrow. People designed these detectors: they learn nothing, and they are not part of the paper's method.",
  directions: [
    { arrow: "→", words: "Left edges" },
    { arrow: "↘", words: "Top left edges" },
    { arrow: "↓", words: "Top edges" },
    { arrow: "↙", words: "Top right edges" },
    { arrow: "←", words: "Right edges" },
    { arrow: "↖", words: "Bottom right edges" },
    { arrow: "↑", words: "Bottom edges" },
    { arrow: "↗", words: "Bottom left edges" },
  ],
  asPreset: "As in the set-up",
  outputs: {
    label: "Neurons",
    hint: "Each is one row of the matrix. More read better, but train more slowly. The paper calls them outputs.",
  },
  tooManyNeurons: (neurons: number) =>
    `With ${count(neurons)} neurons this network is too large to train, so it has its usual number.`,
  epochs: { label: "Epochs", hint: "How many times it sees each of the 60,000 images." },
  augment: { label: "Vary the images", hint: "A slightly different image each time is harder to memorise." },
  augments: { none: "Not at all", jitter: "Jitter: small shifts", warp: "Warps: turn, stretch and bend" },
  seed: { label: "Seed", hint: "Picks the first weights and the order of the images." },

  loadingMnist: "Fetching MNIST's 70,000 digits",
  downloadFailed: "MNIST could not be fetched. Check the connection and try again; the pad still works.",
  ready: (seconds?: number) =>
    `60,000 handwritten digits${seconds === undefined ? "" : `: about ${about(seconds)} on this device`}`,
  underWay: (running: boolean, { epoch, epochs }: Progress, secondsLeft: number) =>
    `${running ? "Epoch" : "Paused in epoch"} ${Math.floor(epoch) + 1} of ${epochs}, about ${about(secondsLeft)} left`,
  finished: (images: number) => `Finished, after seeing ${count(images)} images`,
  carryOn: "Continue",
  working: "Measuring…",
  wasReset: "The results were cleared. Your models are still on the Saved page.",
  crashed: "Training stopped unexpectedly, perhaps for lack of memory. Your saved models and drawings are safe.",

  testError: (images: number) => `error on ${count(images)} unseen images`,
  trainingTime: "training time",
  clock: (seconds: number) => (seconds >= 90 ? about(seconds) : isNaN(seconds) ? "–" : `${fixed(seconds, 1)} s`),
  speed: "images a second",
  curveTitle: "Test error",
  curveEmpty: "Press Train to see the error fall",
  epochAxis: "Epochs",
  errorAxis: "Error",
  thisRun: "This run",
  paperRow: ({ outputs, jitter, error }: { outputs: number; jitter: boolean; error: number }) =>
    `The paper, ${outputs} neurons${jitter ? " with jitter" : ""}: ${percent(error)}`,

  tilesTitle: (shown: number, neurons?: number, model?: string) =>
    neurons && model
      ? `The weights of ${model}: ${shown < neurons ? `${shown} of ` : ""}${count(neurons)} neurons`
      : "Weights",
  tilesSummary:
    "Each tile shows one neuron's weights, laid out like the pixels or the eight edge maps that they multiply.",
  tilesPositive: "Ink here raises the neuron's sum",
  tilesNegative: "Ink here lowers it",
};
