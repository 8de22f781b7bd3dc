/** A pattern as a block of cells. */

import { signal } from "@preact/signals-core";
import { text } from "../../strings/points-associator";
import { h } from "../../ui";
import { range } from "../views/parts";
import { flipped, isOn, type Layout, LAYOUTS } from "./patterns";

export interface CellOptions {
  label: string;
  layout: Layout;
  /** Undefined while there is nothing to show. */
  pattern: () => number | undefined;
  /** Cells that differ from this pattern are marked. */
  expected?: () => number;
  /** Without it the cells cannot be switched. */
  onChange?: (pattern: number) => void;
}

export function cellBlock({ label, layout, pattern, expected, onChange }: CellOptions): HTMLElement {
  const { columns, cells } = LAYOUTS[layout];
  const on = (cell: number): boolean => isOn(pattern() ?? 0, cell);
  const classOf = (cell: number) => (): string =>
    `${on(cell) ? "on" : ""} ${expected && pattern() !== undefined && on(cell) !== isOn(expected(), cell) ? "odd" : ""}`;
  // The block is one stop for Tab; the arrow keys move within it.
  const stop = signal(0);
  const parts = range(cells).map((cell) =>
    onChange
      ? h("button", {
          type: "button",
          class: classOf(cell),
          "aria-label": text.cell(cell + 1),
          "aria-pressed": () => on(cell),
          tabindex: () => (stop.value === cell ? 0 : -1),
          on: { click: () => onChange(flipped(pattern() ?? 0, cell)), focus: () => (stop.value = cell) },
        })
      : h("span", { class: classOf(cell) }),
  );
  const keydown = (event: KeyboardEvent): void => {
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (stride === undefined) return;
    event.preventDefault();
    parts[stop.value + stride]?.focus();
  };
  const attributes = { role: onChange ? "group" : "img", "aria-label": label, style: `--columns: ${columns}` };
  return h("div.points-cells", { ...attributes, on: { keydown } }, parts);
}
