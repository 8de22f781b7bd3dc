/** The table's first rows, under a menu for each column's kind. */

import { signal } from "@preact/signals-core";
import type { Column, Table } from "goodness";
import { tableText as text } from "../../strings/points-table";
import { button, h } from "../../ui";
import { type ColumnKind, kindsOf } from "./choices";
import type { Tables } from "./store";

const PAGE = 50;
const NO_CATEGORY = 65535;

/** What the cell says, if anything, is struck out. */
const gap = (written: string): HTMLElement => (written ? h("s", written) : h("em", text.gap));

export function rowsView(tables: Tables, asRead: Table): HTMLElement {
  const now = (): Table => tables.current.value?.table ?? asRead;
  const role = (position: number): string => (now().target === position ? "target" : now().columns[position]?.kind);
  const available = asRead.columns[0].preview.length;
  const shown = signal(Math.min(PAGE, available));

  function heading(column: Column, position: number): HTMLElement {
    const option = (kind: ColumnKind): HTMLElement =>
      h("option", { value: kind, disabled: () => kind === "unused" && role(position) === "target" }, text.kinds[kind]);
    const kind = (): string => now().columns[position]?.kind;
    const menu = h("select", { "aria-label": text.kindOf(column.name), value: kind }, kindsOf(column).map(option));
    menu.addEventListener("change", async () => {
      const kinds = now().columns.map((each, at) => (at === position ? (menu.value as ColumnKind) : each.kind));
      await tables.choose({ kinds });
      menu.value = kind(); // It may have been refused.
    });
    const name = h("span", column.name, () => role(position) === "target" && h("small", text.target));
    return h("th", { scope: "col", class: () => role(position) }, name, menu);
  }

  function cell({ kind, numbers, codes, preview }: Column, position: number, row: number): HTMLElement {
    const isGap = kind === "number" ? Number.isNaN(numbers[row]) : kind === "category" && codes[row] === NO_CATEGORY;
    return h("td", { class: `${kind} ${role(position)}` }, isGap ? gap(preview[row]) : preview[row]);
  }

  const row = (index: number): HTMLElement =>
    h(
      "tr",
      h("th", { scope: "row" }, asRead.lines[index]),
      now().columns.map((column, position) => cell(column, position, index)),
    );
  const showMore = (): number => (shown.value = Math.min(shown.value + PAGE, available));
  return h(
    "div.table-rows",
    h(
      "div.table-scroll",
      { tabindex: 0, role: "region", "aria-label": text.rows },
      h(
        "table",
        h("thead", h("tr", h("th", { scope: "col" }, text.row), asRead.columns.map(heading))),
        h("tbody", () => Array.from({ length: shown.value }, (_, index) => row(index))),
      ),
    ),
    h(
      "div.row",
      h("p.hint", () => text.showing(shown.value, asRead.rowCount)),
      () => shown.value < available && button({ label: text.showMore, kind: "quiet", onClick: showMore }),
    ),
  );
}
