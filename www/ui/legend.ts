// Legends, and the markers that tell classes apart.
import { h, read, svg, type Live } from "./dom";
import { theme } from "./theme";

/** One outline a class, of radius about 5, so that classes differ in shape as well as in colour. */
const SHAPES = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M0-6.2 6 4.4H-6z",
  "M-4.4-4.4h8.8v8.8h-8.8z",
  "M0-6.2 6.2 0 0 6.2-6.2 0z",
  "M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4z",
  "M0 6.2 6-4.4H-6z",
  "M0-7 2-2.6l4.7.4-3.5 3.3 1 4.6L0 3.3l-4.2 2.4 1-4.6-3.5-3.3L-2-2.6z",
  "M-5.5-3-3-5.5l3 3 3-3L5.5-3l-3 3 3 3L3 5.5l-3-3-3 3L-5.5 3l3-3z",
  "M6.2 0-4.4 6V-6z",
  "M-6.5-2.8h13v5.6h-13z",
];
/** Past ten classes the colours come round again, each with another shape than it had. */
const shapeOf = (label: number): number => (label + 3 * Math.floor(label / SHAPES.length)) % SHAPES.length;
const paths = SHAPES.map((shape) => new Path2D(shape));

export const markerPath = (label: number): Path2D => paths[shapeOf(label)];

/** A class's marker, to stand in a line of text. */
export function markerIcon(label: number, hollow = false): SVGElement {
  return svg(
    "svg.marker",
    { viewBox: "-8 -8 16 16", style: `color: var(--class-${label % SHAPES.length})`, "aria-hidden": true },
    svg("path", { d: SHAPES[shapeOf(label)], fill: hollow ? "none" : "currentColor", stroke: "currentColor" }),
  );
}

/** A class's marker, or a line or filled swatch in any CSS colour that a canvas also knows. */
export type LegendItem =
  | { label: string; marker: number; hollow?: boolean }
  | { label: string; colour: string; dashed?: boolean; filled?: boolean; reading?: string };

export const readingOf = (item: LegendItem): string | undefined => ("reading" in item ? item.reading : undefined);

/** The key to a picture of signed numbers. */
export const signLegend = (positive: string, negative: string): LegendItem[] => [
  { label: positive, colour: theme.value.classes[1], filled: true },
  { label: negative, colour: theme.value.classes[0], filled: true },
];

function key(item: LegendItem): SVGElement {
  if ("marker" in item) return markerIcon(item.marker, item.hollow);
  return svg(
    "svg.marker",
    { viewBox: "0 0 16 16", "aria-hidden": true },
    svg("path", {
      d: "M1 8h14",
      stroke: item.colour,
      "stroke-width": item.filled ? 12 : 2.5,
      "stroke-dasharray": item.dashed && "4 2",
    }),
  );
}

export function legend(items: Live<LegendItem[]>): HTMLElement {
  const entry = (item: LegendItem): HTMLElement =>
    h("span", key(item), item.label, readingOf(item) && [" ", h("span.legend-reading", readingOf(item))]);
  return h("div.legend", () => read(items).map(entry));
}
