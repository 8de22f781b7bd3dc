/** What the numbers of a layer are called. */

import { microscopeText as text } from "../../strings/points-microscope";
import { significant } from "../../ui";
import type { Lane } from "../lane";
import { layerWidths } from "../setup";
import { range } from "./parts";

export const subscript = (index: number): string => String(index).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[+digit]);

export interface LayerSymbols {
  inputs: string[];
  outputs: string[];
  /** The function between a sum and an output, if each output has one of its own. */
  activation?: string;
  /** That function, in words. */
  rule?: string;
  /** What else happens on the way into or out of the layer. */
  note?: string;
}

const FEATURE_SYMBOLS = { product: ["x₁x₂"], squares: ["x₁²", "x₂²"], sines: ["sin πx₁", "sin πx₂"] };

/** One entry a layer. */
export function symbolsOf(lane: Lane): LayerSymbols[] {
  const config = lane.config.value;
  const { classes, outputs, depth } = config;
  const numbered = (letter: string, length: number, from = 1): string[] =>
    range(length).map((index) => letter + subscript(index + from));
  const data = ["x₁", "x₂", ...lane.setup.value.features.flatMap((feature) => FEATURE_SYMBOLS[feature])];
  const activated = { activation: text.activations[config.activation], rule: text.rules[config.activation] };

  switch (config.learner) {
    case "forward-forward": {
      const first = [...data, ...(classes === 2 ? ["ℓ"] : numbered("ℓ", classes, 0))];
      return range(depth).map((layer) => ({
        ...(layer === 0 ? { inputs: first } : { inputs: numbered("u", outputs), note: text.normalised }),
        outputs: numbered("y", outputs),
        ...activated,
      }));
    }
    case "mlp": {
      const hidden = numbered("h", outputs);
      return [
        { inputs: data, outputs: hidden, ...activated },
        { inputs: hidden, outputs: numbered("p", classes, 0), note: text.softmax },
      ];
    }
    case "perceptron": {
      const nodes = classes === 2 ? ["y"] : numbered("y", classes, 0);
      const rule = text.signRule(significant(config.threshold));
      return [{ inputs: data, outputs: nodes, activation: text.sign, rule }];
    }
    default: {
      // Of any other learner, the lab knows only how large its layers are.
      const names = [data, ...layerWidths(config).map((width) => numbered("y", width))];
      return names.slice(1).map((outputs, layer) => ({ inputs: names[layer], outputs }));
    }
  }
}
