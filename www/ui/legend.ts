import { h, read, svg, type Live } from "./dom";
import { markerIcon } from "./markers";
import { theme } from "./theme";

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
