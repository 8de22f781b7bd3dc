/** The weights that were set by hand, and their form in a link. */

import type { Weight } from "goodness";
import type { Field } from "../shell/fields";

export interface HandWeight extends Weight {
  learner: string;
  value: number;
}

export const MOST_HAND_WEIGHTS = 500;
export const LARGEST_WEIGHT = 1000;

export const isSameWeight = (a: Weight, b: Weight): boolean =>
  a.layer === b.layer && a.neuron === b.neuron && a.input === b.input;

function parseOne(text: string): HandWeight | undefined {
  const [, learner, layer, neuron, input, value] = /^([a-z-]+)\.(\d)\.(\d+)\.(\d+|b)_([-\d.e]+)$/.exec(text) ?? [];
  if (!(Math.abs(Number(value)) <= LARGEST_WEIGHT)) return undefined;
  return { learner, layer: +layer, neuron: +neuron, input: input === "b" ? undefined : +input, value: +value };
}

/** As in `mlp.0.2.1_-0.5`: the learner, the layer, the neuron, the input (or b for the bias), and the value. */
export const handWeightsField: Field<HandWeight[]> = {
  initial: [],
  format: (weights) =>
    weights
      .map(({ learner, layer, neuron, input = "b", value }) => `${learner}.${layer}.${neuron}.${input}_${value}`)
      .join(","),
  parse(text) {
    const weights = text.split(",").map(parseOne);
    return weights.length <= MOST_HAND_WEIGHTS && weights.every((weight) => weight !== undefined) ? weights : undefined;
  },
};
