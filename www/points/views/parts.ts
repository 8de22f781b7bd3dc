/** Small pieces that several views share. */

import type { Signal } from "@preact/signals-core";
import type { PlainMatrix } from "goodness";
import { type Child, choices, fixed, h, keyed, markerIcon } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";

/** A number for checking by calculator. */
export function figureOf(value: number | undefined, digits = 3): string {
  if (value === undefined) return "–";
  return Math.abs(value) < 1e5 ? fixed(value, digits) : value.toExponential(2).replace("-", "−");
}

/** One output's weights, then its bias. */
export function weightsOf({ inputs, weight, bias }: PlainMatrix, output: number): number[] {
  return [...weight.slice(output * inputs, (output + 1) * inputs), bias[output]];
}

/** A view of the learner that is being looked into, built again for each new model. */
export function ofLane(lab: Lab, view: (lane: Lane) => Child): () => Child {
  return keyed(
    () => lab.lane.value.setup.value,
    () => view(lab.lane.value),
  );
}

export function classTag(lab: Lab, label: number): HTMLElement {
  return h("span", { class: "points-class" }, markerIcon(label), () => lab.source.value.classNames[label]);
}

export function classChoices(lab: Lab, label: string, value: Signal<number>): HTMLElement {
  return choices(label, value, () =>
    lab.source.value.classNames.map((_, label) => ({ value: label, label: classTag(lab, label) })),
  );
}

/** A box that scrolls, and that the keyboard can reach to do so. */
export function scroller(label: string, content: Child): HTMLElement {
  return h("div", { class: "points-scroller", role: "group", "aria-label": label, tabindex: 0 }, content);
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The first cell of each row is its heading. */
export function table(label: string, head: string[], rows: Child[][]): HTMLElement {
  const columns = head.map((title) => h("th", { scope: "col" }, title));
  const row = ([name, ...cells]: Child[]): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    );
  return scroller(
    label,
    h("table", { class: "points-table" }, h("thead", {}, h("tr", {}, columns)), h("tbody", {}, rows.map(row))),
  );
}
