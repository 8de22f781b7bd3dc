import { h, read, type Child, type Live } from "./dom";
import { downloadCsv, type Table } from "./download";
import { icon } from "./icons";
import { legend, type LegendItem } from "./legend";
import { downloadPng } from "./png";
import { words } from "./words";

export interface FigureOptions {
  title: Live<string>;
  /** The stem of saved files' names. Without it the figure has no save buttons. */
  name?: string;
  legend?: Live<LegendItem[]>;
  /** A sentence under the picture. */
  caption?: Child;
  /** The numbers behind the picture, header first, for "CSV". */
  table?: () => Table;
}

function saveButton(format: string, title: Live<string>, click: () => void): HTMLElement {
  const label = (): string => words.saveAs(read(title), format);
  return h("button", { type: "button", class: "save", "aria-label": label, on: { click } }, icon("download"), format);
}

/** A titled frame round one or more canvases. */
export function figure(options: FigureOptions, ...content: Child[]): HTMLElement {
  const { title, name, legend: items, caption, table } = options;
  const picture = h("div", { class: "figure-picture" }, content);
  return h(
    "figure",
    { class: "figure" },
    h(
      "div",
      { class: "figure-head" },
      h("span", { class: "figure-title" }, title),
      name && saveButton("PNG", title, () => downloadPng(`${name}.png`, read(title), picture, read(items ?? []))),
      name && table && saveButton("CSV", title, () => downloadCsv(`${name}.csv`, table())),
    ),
    picture,
    items && legend(items),
    caption && h("figcaption", {}, caption),
  );
}
