import { h, read, type Child, type Live } from "./dom";
import { download, downloadCsv, type Table } from "./download";
import { icon } from "./icons";
import { legend, type LegendItem, readingOf } from "./legend";
import { Pen, type PenOptions, penCanvas } from "./pen";
import { theme } from "./theme";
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

/** In a saved picture, in pixels: its margin, a row of words, and a legend's key. */
const MARGIN = 16;
const ROW = 24;
const KEY = 22;

const exportsOf = new WeakMap<Element, () => FigureExport>();

/** The exports of the figures that are on show inside `root`, for one menu in place of buttons on each. */
export function exportsIn(root: Element): FigureExport[] {
  const shown = [...root.querySelectorAll<HTMLElement>("figure")].filter(({ offsetWidth }) => offsetWidth > 0);
  return shown.flatMap((element) => exportsOf.get(element)?.() ?? []);
}

/** One canvas of the canvases inside `picture` as they are laid out, with a title above and the legend below. */
function flattened(title: string, picture: HTMLElement, items: LegendItem[]): HTMLCanvasElement {
  const [box, canvas, { font, paper, ink, scale }] = [picture.getBoundingClientRect(), h("canvas"), theme.value];
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const pen = new Pen(context, theme.value, box.width, box.height);

  context.font = font;
  let [x, y] = [0, box.height + ROW / 2];
  const placed = items.map((item) => {
    const label = [item.label, readingOf(item)].join(" ").trim();
    const width = KEY + pen.widthOf(label) + MARGIN;
    if (x > 0 && x + width > box.width) [x, y] = [0, y + ROW];
    x += width;
    return { item, label, x: x - width, y };
  });

  canvas.width = (box.width + 2 * MARGIN) * devicePixelRatio;
  canvas.height = (y + ROW + 2 * MARGIN) * devicePixelRatio;
  pen.fill({ left: 0, top: 0, width: canvas.width, height: canvas.height }, paper);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(MARGIN, MARGIN + ROW);
  for (const part of picture.querySelectorAll("canvas")) {
    const { left, top, width, height } = part.getBoundingClientRect();
    context.imageSmoothingEnabled = part.width >= width;
    if (width > 0) context.drawImage(part, left - box.left, top - box.top, width, height);
  }

  context.font = `bold ${font}`;
  pen.write(title, [0, -ROW * 0.7], ink, box.width, "left");
  context.font = font;
  for (const { item, label, x, y } of placed) {
    pen.write(label, [x + KEY, y], ink, undefined, "left");
    if ("marker" in item) pen.marker(item.marker, [x + 8, y], 5, item.hollow);
    else if (item.filled) pen.fill({ left: x, top: y - 6, width: 16, height: 12 }, item.colour);
    else pen.stroke(`M${x} ${y}h16`, item.colour, { width: 2.5 / scale, dash: item.dashed ? [4, 2] : [] });
  }
  return canvas;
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

/** A figure of one canvas. */
export const penFigure = (options: FigureOptions & PenOptions): HTMLElement => figure(options, penCanvas(options));
