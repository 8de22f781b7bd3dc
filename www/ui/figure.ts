import { h, read, type Child, type Live } from "./dom";
import { download, downloadCsv, type Table } from "./download";
import { icon } from "./icons";
import { legend, type LegendItem } from "./legend";
import { flattened } from "./png";
import { words } from "./words";

export interface FigureOptions {
  title: Live<string>;
  /** The stem of saved files' names. Without it the figure has no save buttons, and a menu lists it instead. */
  name?: string;
  legend?: Live<LegendItem[]>;
  /** A sentence under the picture. */
  caption?: Child;
  /** The numbers behind the picture, header first, for "CSV". */
  table?: () => Table;
}

/** The ways to save one thing. */
export interface FigureExport {
  title: string;
  formats: { format: string; save: () => void }[];
  /** If it is a picture. */
  draw?: () => HTMLCanvasElement;
}

const exportsOf = new WeakMap<Element, () => FigureExport>();

/** The exports of the figures that are on show inside `root`, for one menu in place of buttons on each. */
export function exportsIn(root: Element): FigureExport[] {
  const shown = [...root.querySelectorAll<HTMLElement>("figure")].filter(({ offsetWidth }) => offsetWidth > 0);
  return shown.flatMap((element) => exportsOf.get(element)?.() ?? []);
}

function saveButton(format: string, title: Live<string>, click: () => void): HTMLElement {
  const label = (): string => words.saveAs(read(title), format);
  return h("button.save", { type: "button", "aria-label": label, on: { click } }, icon("download"), format);
}

/** A titled frame round one or more canvases. */
export function figure(options: FigureOptions, ...content: Child[]): HTMLElement {
  const { title, name, legend: items, caption, table } = options;
  const picture = h("div.figure-picture", content);
  const stem = (): string =>
    name ??
    read(title)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()
      .replaceAll(" ", "-");
  const draw = (): HTMLCanvasElement => flattened(read(title), picture, read(items ?? []));
  const png = {
    format: "PNG",
    save: () => draw().toBlob((blob) => blob && download(`${stem()}.png`, blob, blob.type)),
  };
  const csv = table ? [{ format: "CSV", save: () => downloadCsv(`${stem()}.csv`, table()) }] : [];
  const element = h(
    "figure.figure",
    h(
      "div.figure-head",
      h("span.figure-title", title),
      name && [png, ...csv].map(({ format, save }) => saveButton(format, title, save)),
    ),
    picture,
    items && legend(items),
    caption && h("figcaption", caption),
  );
  exportsOf.set(element, () =>
    picture.querySelector("canvas")
      ? { title: read(title), formats: [png, ...csv], draw }
      : { title: read(title), formats: csv },
  );
  return element;
}
