/** Small pieces that several views share. */

import { type Signal, signal } from "@preact/signals-core";
import type { PlainMatrix } from "goodness";
import { text } from "../../strings/points";
import { type Child, choices, fixed, h, markerIcon, numberList, percent, type Plot, significant } from "../../ui";
import type { Place } from "../data/frame";
import { cellOf } from "../data/rows";
import type { Lab } from "../lab";
import { weightIn } from "../network/wires";

/** A sum with more terms than this is written with a gap. */
const MOST_TERMS = 9;

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A number for checking by calculator. */
export function figureOf(value: number | undefined, digits = 3): string {
  if (value === undefined) return "–";
  return Math.abs(value) < 1e5 ? fixed(value, digits) : value.toExponential(2).replace("-", "−");
}

/** The same, in brackets if it is negative. */
export function factor(value: number, digits = 3): string {
  const words = figureOf(value, digits);
  return words.startsWith("−") ? `(${words})` : words;
}

/** Accuracy, or R² for a number. */
export const scoreWords = (lab: Lab, value: number | undefined): string =>
  lab.hasNumbers.value ? figureOf(value, 2) : percent(value ?? NaN);

/** A line may break before a plus. */
export function sumOf(terms: string[]): string {
  const shown = terms.length > MOST_TERMS ? [...terms.slice(0, 3), "…", ...terms.slice(-2)] : terms;
  return shown.map((term) => term.replaceAll(" ", "\u00a0")).join(" +\u00a0");
}

/** As in “0.500 × 1.000 + (−1.250) × 0.300 + 0.100”. */
export function weightedSum(layer: PlainMatrix, neuron: number, inputs: number[], digits = 3): string {
  const product = (x: number, input: number): string =>
    `${factor(weightIn(layer, { neuron, input }), digits)} × ${factor(x, digits)}`;
  return sumOf([...inputs.map(product), factor(layer.bias[neuron], digits)]);
}

/** The fewest decimal places that write all of `values` exactly, or else `most`. */
export function placesFor(values: number[], most = 3): number {
  const fits = (digits: number): boolean => values.every((value) => Math.abs(value - +value.toFixed(digits)) < 1e-6);
  return range(most).find(fits) ?? most;
}

/** Some of a point's columns, as in “x₁ = 0.25, x₂ = −0.8”. */
export function pointWords(lab: Lab, row: number[], columns = range(row.length)): string {
  const { encoding } = lab.source.value;
  const words = columns.slice(0, 6).map((column) => {
    const cell = cellOf(lab.source.value, column, row[column]);
    return `${encoding.columns[column].name} = ${typeof cell === "number" ? significant(cell, Math.abs(cell) < 10 ? 3 : 6) : cell || text.gap}`;
  });
  return numberList([...words, ...(columns.length > words.length ? ["…"] : [])]);
}

export function classTag(lab: Lab, label: number): HTMLElement {
  return h("span.points-class", markerIcon(label), () => lab.source.value.classNames[label]);
}

export function classChoices(lab: Lab, label: string, value: Signal<number>): HTMLElement {
  return choices(label, value, () =>
    lab.source.value.classNames.map((_, label) => ({ value: label, label: classTag(lab, label) })),
  );
}

/** A box that scrolls, and that the keyboard can reach to do so. */
export function scroller(label: string, content: Child): HTMLElement {
  return h("div.points-scroller", { role: "group", "aria-label": label, tabindex: 0 }, content);
}

/** The first cell of each row is its heading. */
export function table(label: string, head: string[], rows: Child[][]): HTMLElement {
  const columns = head.map((title) => h("th", { scope: "col" }, title));
  const row = ([name, ...cells]: Child[]): HTMLElement =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", cell)),
    );
  return scroller(label, h("table.points-table", h("thead", h("tr", columns)), h("tbody", rows.map(row))));
}

export interface HandleOptions {
  /** It says where the handle is, and is read out again after each move. */
  label: () => string;
  plot: () => Plot | undefined;
  /** In the plot's own units. */
  place: () => Place | undefined;
  move(place: Place): void;
  onRelease?: () => void;
}

/** Something on a plot to drag, or to move with the arrow keys. Its parent has the size of the plot's canvas. */
export function handle({ label, plot, place, move, onRelease }: HandleOptions): HTMLElement {
  function moveTo(x: number, y: number): void {
    const { left = 0, top = 0, width = 0, height = 0, dataX, dataY } = plot() ?? {};
    const within = (pixel: number, start: number, length: number): number =>
      Math.max(start, Math.min(start + length, pixel));
    if (dataX && dataY) move([dataX(within(x, left, width)), dataY(within(y, top, height))]);
  }
  function pixels(): Place | undefined {
    const [frame, at] = [plot(), place()];
    return frame && at && [frame.x(at[0]), frame.y(at[1])];
  }
  const hasFocus = signal(false);
  const element: HTMLElement = h(
    "button.points-handle",
    {
      type: "button",
      "aria-live": () => (hasFocus.value ? "polite" : "off"),
      style: () => (pixels() ? `left: ${pixels()![0]}px; top: ${pixels()![1]}px` : "visibility: hidden"),
      on: {
        focus: () => (hasFocus.value = true),
        blur: () => (hasFocus.value = false),
        pointerdown: (event) => element.setPointerCapture(event.pointerId),
        pointermove(event) {
          const { left, top } = element.parentElement!.getBoundingClientRect();
          if (element.hasPointerCapture(event.pointerId)) moveTo(event.clientX - left, event.clientY - top);
        },
        lostpointercapture: () => onRelease?.(),
        keyup: () => onRelease?.(),
        keydown(event) {
          const [at, arrow] = [pixels(), ARROWS[event.key]];
          if (!at || !arrow) return;
          event.preventDefault();
          const stride = (plot()?.width ?? 0) / 40;
          moveTo(at[0] + stride * arrow[0], at[1] - stride * arrow[1]);
        },
      },
    },
    h("span.visually-hidden", label),
  );
  return element;
}
