/** Small pieces that several views share. */

import { computed, type Signal, untracked } from "@preact/signals-core";
import { type Child, fixed, h, type Live, markerIcon, read, uniqueId } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";

/** A number for checking by calculator. */
export function figureOf(value: number | undefined, digits = 3): string {
  if (value === undefined) return "–";
  return Math.abs(value) < 1e5 ? fixed(value, digits) : value.toExponential(2).replace("-", "−");
}

/** A view that is built again when `key` changes, and for nothing else that it reads. */
export function keyed<T>(key: () => T, view: (key: T) => Child): () => Child {
  const present = computed(key);
  return () => {
    const value = present.value;
    return untracked(() => view(value));
  };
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

/** A row of choices with no visible heading, for toolbars. */
export function choices<T>(label: string, value: Signal<T>, options: Live<{ value: T; label: Child }[]>): HTMLElement {
  const name = uniqueId();
  const choice = (option: { value: T; label: Child }): HTMLElement => {
    const [checked, change] = [() => value.value === option.value, () => (value.value = option.value)];
    return h("label", {}, h("input", { type: "radio", name, checked, on: { change } }), h("span", {}, option.label));
  };
  return h("fieldset", { class: "segments", "aria-label": label }, () => read(options).map(choice));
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
