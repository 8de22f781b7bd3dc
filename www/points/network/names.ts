/** What the parts of a network are called. */

import type { Plan, Weight } from "goodness";
import { networkText as text } from "../../strings/points-network";

export const hasGoodness = (plan: Plan): boolean => plan.config.learner === "forward-forward";

/** Forward-Forward has no output layer: the goodness of its hidden neurons is the answer. */
export const hiddenLayers = (plan: Plan): number => plan.layers.length - (hasGoodness(plan) ? 0 : 1);

/** The class that an output neuron speaks for. A lone one speaks for the second class, or gives a number. */
export function classOfOutput(plan: Plan, neuron: number): number | undefined {
  if (plan.config.task === "regression") return undefined;
  return plan.layers[plan.layers.length - 1][1] === 1 ? 1 : neuron;
}

export function neuronName(plan: Plan, classNames: string[], layer: number, neuron: number): string {
  if (layer < hiddenLayers(plan)) return text.neuron(neuron + 1, hiddenLayers(plan) > 1 ? layer + 1 : undefined);
  return text.output(plan.layers[layer][1] > 1 ? classNames[neuron] : undefined);
}

/** An input of any layer: past the first, a neuron of the layer before. Undefined is the bias. */
export function inputName(plan: Plan, classNames: string[], layer: number, input: number | undefined): string {
  if (input === undefined) return text.bias;
  if (layer > 0) return text.neuron(input + 1);
  const label = input - plan.inputNames.length;
  return plan.inputNames[input] ?? text.labelInput(classNames.length > 2 ? classNames[label] : undefined);
}

export function weightName(plan: Plan, classNames: string[], { layer, neuron, input }: Weight): string {
  const to = neuronName(plan, classNames, layer, neuron);
  return input === undefined ? text.biasOf(to) : text.wire(inputName(plan, classNames, layer, input), to);
}
