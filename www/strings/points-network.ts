/** Wording for the picture of a network. */

import { count } from "../ui/format";
import { some } from "./counts";

export const networkText = {
  title: (learner: string): string => `The network: ${learner}`,
  summary: (inputs: number, widths: number[]): string =>
    `A network with ${some(inputs, "input")}, and layers of ${widths.join(", ")} neurons.`,
  keys: "Neurons. The arrow keys move between them, and Enter opens one's weights.",
  caption:
    "A neuron multiplies each input by a weight, and adds them to its bias. Each square is a small copy of the map, and " +
    "shows what one neuron outputs there.",
  howItAnswers: "How it gets to an answer",
  labelHint: "A goodness square is coloured where its label wins. Tap one to see the neurons with that label.",
  tapHint: "Tap a neuron or a wire. Or pick a point on the map, and watch its numbers flow through.",
  answer: (point: string, answer: string): string => `For ${point}, the answer is ${answer}.`,
  positive: "Positive",
  negative: "Negative",
  wires: "Wire: a weight, wider if larger",
  dots: "Dot: a bias",

  columns: {
    inputs: (): string => "Inputs",
    hidden: (neurons: number): string => some(neurons, "neuron"),
    outputs: (neurons: number): string => (neurons > 1 ? "Outputs" : "Output"),
    sum: (_: number, isMean: boolean): string => (isMean ? "Square, mean" : "Square, add"),
    scores: (): string => "Goodness",
  },
  sumSymbol: (isMean: boolean): string => (isMean ? "mean y²" : "Σ y²"),
  signOutput: "+1 or −1",
  folded: (nodes: number): string => `${count(nodes)} more`,
  turnFold: (nodes: number): string => `${count(nodes)} more: show the next`,
  showLabel: (name: string): string => `Show the neurons with the label ${name}`,
  off: "off",
  errorGoesBack: "The error travels back",
  ownLoss: "Own loss",
  ownLossOf: (good: string, bad: string): string => `Own loss: g ${good} ↑, ${bad} ↓`,

  neuron: (number: number, layer?: number): string => (layer ? `layer ${layer} neuron ${number}` : `neuron ${number}`),
  output: (className?: string): string => (className === undefined ? "the output" : `the output for ${className}`),
  labelInput: (className?: string): string => (className === undefined ? "label" : `label: ${className}`),
  bias: "bias",
  biasOf: (neuron: string): string => `bias of ${neuron}`,
  wire: (from: string, to: string): string => `weight from ${from} to ${to}`,
  mapOf: (neuron: string): string => `What ${neuron} responds to`,

  layers: "Layers",
  neurons: "Neurons",
  extraInputs: "Extra inputs",
  hiddenLayers: (layers: number): string => (layers === 0 ? "No hidden layer" : some(layers, "hidden layer")),
  noHiddenLayer: "A perceptron has no hidden layer.",
  moreLayers: "Add a layer",
  fewerLayers: "Remove a layer",
  moreNeurons: (layer: number): string => `More neurons in layer ${layer}`,
  fewerNeurons: (layer: number): string => `Fewer neurons in layer ${layer}`,

  close: "Close",
  dragWeight: "Drag the weight",
  weightHint:
    "The neuron multiplies this input by the weight. Type a number, move the slider, or drag the wire sideways.",
  biasHint: "The neuron adds its bias to its sum, whatever the inputs are. Type a number, or move the slider.",
  seeLoss: "See its loss curve",
  weightsIn: "Its weights and bias",
  pickToSee: "Pick a point on the map to see this neuron's sum.",
  sumAndOutput: (terms: string, sum: string, output: string): string =>
    `sum = ${terms} =\u00a0${sum}, output\u00a0=\u00a0${output}`,
  rules: {
    relu: "ReLU outputs the sum if it is positive, and 0 if not.",
    "leaky-relu": "Leaky ReLU outputs the sum if it is positive, and a hundredth of it if not.",
    tanh: "tanh squeezes the sum to between −1 and 1.",
    sigmoid: "The sigmoid squeezes the sum to between 0 and 1.",
    sine: "The output is the sine of the sum, in radians.",
    linear: "With no activation, the output is the sum.",
  },
  outputRules: {
    classification: "Softmax turns the last layer's sums into probabilities, which add up to 1.",
    regression: "The last neuron has no activation: its output is its sum.",
  },
  signRule: (threshold: string): string => `The output is +1 if the sum is at least ${threshold}, and −1 if not.`,
  scaledInputs: "Its inputs are the last layer's outputs, scaled to length 1.",
  switch: { label: "Neuron is on", hint: "When it is off, its output is 0." },
  activationCurve: "The activation: the neuron's output for each sum.",
  sumAxis: "Sum",
  outputAxis: "Output",
  handWeights: (weights: number): string =>
    `You have set ${some(weights, "weight")}. Every new run starts with your values.`,
  forget: "Forget them",
};
