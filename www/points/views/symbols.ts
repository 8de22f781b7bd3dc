/** What the numbers of a layer are called. */

import type { Config } from "goodness";
import { microscopeText as text } from "../../strings/points-microscope";
import type { Lane } from "../lane";
import { range } from "./parts";

export const subscript = (index: number): string => String(index).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[+digit]);

export interface LayerSymbols {
  inputs: string[];
  outputs: string[];
  /** The function between a sum and an output, if each output has one of its own. */
  activation?: string;
}

const FEATURE_SYMBOLS = { product: ["x₁x₂"], squares: ["x₁²", "x₂²"], sines: ["sin πx₁", "sin πx₂"] };

export const isForwardForward = ({ learner }: Config): boolean => learner === "forward-forward";

/** One entry a layer. */
export function symbolsOf(lane: Lane): LayerSymbols[] {
  const config = lane.config.value;
  const { classes, outputs, depth } = config;
  const numbered = (letter: string, length: number, from = 1): string[] =>
    range(length).map((index) => letter + subscript(index + from));
  const data = ["x₁", "x₂", ...lane.setup.value.features.flatMap((feature) => FEATURE_SYMBOLS[feature])];
  const activation = text.activations[config.activation];

  if (config.learner === "perceptron") {
    return [{ inputs: data, outputs: classes === 2 ? ["y"] : numbered("y", classes, 0), activation: text.sign }];
  }
  if (config.learner === "mlp") {
    const hidden = numbered("h", outputs);
    return [
      { inputs: data, outputs: hidden, activation },
      { inputs: hidden, outputs: numbered("p", classes, 0) },
    ];
  }
  const first = [...data, ...(classes === 2 ? ["ℓ"] : numbered("ℓ", classes, 0))];
  return range(depth).map((layer) => ({
    inputs: layer === 0 ? first : numbered("u", outputs),
    outputs: numbered("y", outputs),
    activation,
  }));
}
