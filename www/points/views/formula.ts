/** A small model written out as equations, with its real numbers. */

import type { LayerTrace, PlainMatrix } from "goodness";
import { microscopeText as text } from "../../strings/points-microscope";
import { h } from "../../ui";
import { figureOf, weightsOf } from "./parts";
import type { LayerSymbols } from "./symbols";

/** The most outputs in a layer that is still written out. */
export const MOST_WRITTEN = 6;

/** As in “0.500·x₁ − 1.250·x₂ + 0.100”. A line may break before a sign. */
export function weightedSum(matrix: PlainMatrix, output: number, factors: string[]): string {
  const terms = weightsOf(matrix, output).map((value, input) => {
    const size = figureOf(Math.abs(value)) + (input < matrix.inputs ? `·${factors[input]}` : "");
    return input === 0 ? (value < 0 ? "−" : "") + size : `${value < 0 ? "−" : "+"}\u00a0${size}`;
  });
  return terms.join(" ");
}

export function layerFormula(
  symbols: LayerSymbols,
  matrix: () => PlainMatrix | undefined,
  trace: () => LayerTrace | undefined,
): HTMLElement[] {
  const { inputs, outputs, activation } = symbols;
  const apply = (argument: string): string => (activation ? `${activation}(${argument})` : argument);
  return outputs.map((name, output) => {
    const left = activation === undefined ? text.sumFor(name) : name;
    const general = (): string => `${left} = ${apply(matrix() ? weightedSum(matrix()!, output, inputs) : "…")}`;
    const worked = (): string => {
      const [sum, result] = [figureOf(trace()?.sums[output]), figureOf(trace()?.outputs[output])];
      return activation ? `= ${apply(sum)} = ${result}` : `= ${sum}`;
    };
    return h("p", { class: "points-formula" }, h("span", {}, general), " ", h("span", { class: "muted" }, worked));
  });
}

/** As in “g = (0.400² + 0.900²) / 2 = 0.485”. */
export function goodnessFormula(trace: LayerTrace | undefined, isMean: boolean): string {
  if (!trace) return "g = …";
  const squares = trace.outputs.map((y) => (y < 0 ? `(${figureOf(y)})²` : `${figureOf(y)}²`));
  const sum = (squares.length > MOST_WRITTEN ? [...squares.slice(0, 2), "…", squares.at(-1)] : squares).join(" + ");
  return `g = ${isMean ? `(${sum}) / ${squares.length}` : sum} = ${figureOf(trace.goodness)}`;
}
