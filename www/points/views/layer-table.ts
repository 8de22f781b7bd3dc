/** One layer as a table: a row an output, with its weights to edit and what they give. */

import { computed } from "@preact/signals-core";
import type { LayerTrace, PlainMatrix } from "goodness";
import { microscopeText as text } from "../../strings/points-microscope";
import { h } from "../../ui";
import { figureOf, scroller, weightsOf } from "./parts";
import type { LayerSymbols } from "./symbols";

export interface LayerTableOptions {
  title: string;
  symbols: LayerSymbols;
  matrix: () => PlainMatrix | undefined;
  trace: () => LayerTrace | undefined;
  showsSquares: boolean;
  /** Called as a weight is about to be typed over. */
  onFocus(): void;
  /** The bias counts as the input after the last. */
  onEdit(output: number, input: number, value: number): void;
}

/** A table with more boxes than this is too slow to follow training, and too large to read. */
const MOST_WEIGHTS = 1100;
const LARGEST_WEIGHT = 10_000;

export function layerTable(options: LayerTableOptions): HTMLElement {
  const { title, symbols, matrix, trace, showsSquares } = options;
  const fits = (symbols.inputs.length + 1) * symbols.outputs.length <= MOST_WEIGHTS;
  const columns = fits ? [...symbols.inputs, text.bias] : [];

  function row(name: string, output: number): HTMLElement {
    const values = computed(() => (matrix() ? weightsOf(matrix()!, output) : []));
    const box = (column: string, input: number): HTMLElement => {
      const shown = computed(() => values.value[input]?.toFixed(3).replace("-0.000", "0.000") ?? "");
      const label = text.weightOf(column, name);
      const limits = { min: -LARGEST_WEIGHT, max: LARGEST_WEIGHT, step: "any", required: true };
      const style = computed(() => `min-width: ${Math.max(7, shown.value.length)}.4ch`);
      const field = h("input", { type: "number", ...limits, value: shown, style, "aria-label": label });
      field.addEventListener("focus", options.onFocus);
      field.addEventListener("change", () => {
        if (field.reportValidity()) options.onEdit(output, input, field.valueAsNumber);
      });
      field.addEventListener("blur", () => field.validity.valid || (field.value = shown.value));
      return h("td", {}, field);
    };
    const result = (value: () => number | undefined): HTMLElement => h("td", {}, () => figureOf(value()));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      columns.map(box),
      result(() => trace()?.sums[output]),
      result(() => trace()?.outputs[output]),
      showsSquares && result(() => trace() && trace()!.outputs[output] ** 2),
    );
  }

  const heading = (label: string, value?: () => string): HTMLElement =>
    h("th", { scope: "col" }, label, value && h("span", { class: "muted" }, value));
  const given = (input: number) => () => `× ${figureOf(input < symbols.inputs.length ? trace()?.inputs[input] : 1)}`;
  const head = h(
    "tr",
    {},
    h("td"),
    columns.map((column, input) => heading(column, given(input))),
    [text.sum, text.output, ...(showsSquares ? [text.square] : [])].map((label) => heading(label)),
  );
  const table = h("table", { class: "points-table" }, h("thead", {}, head), h("tbody", {}, symbols.outputs.map(row)));
  return h("div", {}, scroller(title, table), !fits && h("p", { class: "hint" }, text.tooManyWeights));
}
