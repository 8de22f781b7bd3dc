import type { Progress } from "goodness";
import type { Setup } from "../digits/settings";
import { count, fixed, percent } from "../ui/format";

const PRESET_NAMES: Record<string, string> = {
  quick: "Quick Forward-Forward",
  accurate: "Accurate Forward-Forward: under 1% error",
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
  if (learner === "mlp") return `MLP${outputs ? `, ${count(outputs)} hidden units` : ""}`;
  const size = depth > 1 ? `${depth} layers of ${count(outputs)}` : `${count(outputs)} outputs`;
  return `Forward-Forward${recipe === "paper" ? " as in the paper" : ""}, ${size}`;
}

function describe({ model, fit: { epochs = 1, augment = "none" } }: Setup): string {
  const varied = { none: "", jitter: " with jitter", warp: " with warps" }[augment];
  return `${learnerOf(model)}, ${count(epochs)} ${epochs === 1 ? "epoch" : "epochs"}${varied}`;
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
    analogue: "Analogue",
    files: "Files",
  },
  answering: { label: "Model", hint: "The one that answers the pad, and that the panels look into." },
  describe,
  menuLabel: (name: string, about?: string) => (about ? `${name} (${about})` : name),
  trainedName: "your own model",
  earlierName: "your earlier model",
  shareNote: "The link holds the settings, but not your models or drawings. Save those as files to pass them on.",

  preset: "Set-up",
  presetHint: (setup: Setup) => `${describe(setup).replace(/^./, (first) => first.toUpperCase())}.`,
  presetLabel(name: string, seconds?: number): string {
    const [, outputs, jitter] = name.split("-");
    const label = PRESET_NAMES[name] ?? `The paper: ${outputs} outputs${jitter ? ", jitter" : ""}`;
    return seconds === undefined ? label : `${label} · about ${about(seconds)}`;
  },
  asPreset: "As in the set-up",
  outputs: { label: "Outputs", hint: "Rows of the matrix. More read better and train more slowly." },
  epochs: { label: "Epochs", hint: "How many times it sees each of the 60,000 images." },
  augment: { label: "Vary the images", hint: "A slightly different image each time is harder to learn by heart." },
  augments: { none: "Not at all", jitter: "Jitter: small shifts", warp: "Warps: turn, stretch and bend" },
  seed: { label: "Seed", hint: "Picks the first weights and the order of the images." },

  loadingMnist: "Fetching MNIST's 70,000 digits",
  downloadFailed: "MNIST could not be fetched. Check the connection and try again; the pad still works.",
  ready: (seconds?: number) =>
    `60,000 handwritten digits${seconds === undefined ? "" : `: about ${about(seconds)} on this device`}`,
  underWay: (running: boolean, { epoch, epochs }: Progress, secondsLeft: number) =>
    `${running ? "Epoch" : "Paused in epoch"} ${Math.floor(epoch) + 1} of ${epochs}, about ${about(secondsLeft)} left`,
  finished: (images: number) => `Finished, after seeing ${count(images)} images`,
  working: "Measuring…",
  wasReset: "The run was cleared. Its model is still in the Model menu.",
  crashed: "Training stopped unexpectedly, perhaps for lack of memory. Your saved models and drawings are safe.",
  notKept:
    "This browser's storage is full or switched off. Your models and drawings last until you close the page, so save them as files.",

  testError: (images: number) => `error on ${count(images)} unseen images`,
  trainingTime: "training time",
  clock: (seconds: number) => (seconds >= 90 ? about(seconds) : isNaN(seconds) ? "–" : `${fixed(seconds, 1)} s`),
  speed: "images a second",
  curveTitle: "Test error",
  curveEmpty: "Press Train to see the error fall",
  epochAxis: "Epochs",
  errorAxis: "Misread",
  thisRun: "This run",
  earlierRun: "The run before",
  paperRow: ({ outputs, jitter, error }: { outputs: number; jitter: boolean; error: number }) =>
    `The paper, ${outputs} outputs${jitter ? " with jitter" : ""}: ${percent(error)}`,

  tilesTitle: (shown: number, outputs?: number) =>
    outputs ? `What ${shown < outputs ? `${shown} of its` : "its"} ${count(outputs)} outputs look for` : "Weights",
  tilesSummary: "Each tile shows one output's 784 weights, laid out like the pixels that they multiply.",
  tilesPositive: "Ink here raises the output",
  tilesNegative: "Ink here lowers it",
};
