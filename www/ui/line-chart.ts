import { computed } from "@preact/signals-core";
import { clamp, drawAxes, type Axis } from "./axes";
import { read, type Live } from "./dom";
import { type FigureOptions, penFigure } from "./figure";
import { significant } from "./format";
import type { Pen, Place } from "./pen";
import { theme } from "./theme";
import { words } from "./words";

export interface Series {
  label: string;
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** By default the class colours, in order. */
  colour?: string;
  dashed?: boolean;
  /** The present value, for the legend. Five characters fit without moving anything. */
  reading?: string;
}

/** An end that is left out follows the data. */
type OpenAxis = Omit<Axis, "min" | "max"> & { min?: number; max?: number };

export interface LineChartOptions extends Omit<FigureOptions, "legend" | "table"> {
  x: Live<OpenAxis>;
  y: Live<OpenAxis>;
  series: Live<Series[]>;
  /** A level to compare with, such as a published result. */
  reference?: Live<{ label: string; y: number } | undefined>;
  /** Shown while there is nothing to plot. */
  empty?: string;
  aspect?: number;
}

interface Line extends Omit<Series, "x" | "y"> {
  colour: string;
  points: Place[];
}

function fit(axis: OpenAxis, values: number[], headroom: number): Axis {
  const shown = axis.log ? values.filter((value) => value > 0) : values;
  const low = shown.reduce((a, b) => Math.min(a, b), shown[0] ?? (axis.log ? 0.01 : 0));
  const high = shown.reduce((a, b) => Math.max(a, b), shown[0] ?? 1);
  const min = axis.min ?? (axis.log ? low / (1 + 3 * headroom) : Math.min(0, low));
  const max = axis.max ?? high + (high - min) * headroom;
  return { ...axis, min, max: max > min ? max : axis.log ? min * 10 : min + 1 };
}

function summary({ label, points }: Line, { format = significant }: OpenAxis): string {
  const [first, last] = [points[0], points.at(-1)];
  return first && last ? words.curveSummary(label, format(first[1]), format(last[1])) : "";
}

/** Curves on labelled axes, in a figure with a legend, a text summary and buttons to save it. */
export function lineChart(options: LineChartOptions): HTMLElement {
  const lines = computed(() =>
    read(options.series).map(({ x, y, colour, ...rest }, index): Line => ({
      ...rest,
      colour: colour ?? theme.value.classes[index] ?? theme.value.ink,
      points: Array.from(x, (each, at): Place => [each, y[at] ?? NaN]).filter(([, y]) => isFinite(y)),
    })),
  );
  const reference = computed(() => read(options.reference));

  function draw(pen: Pen): void {
    const { muted } = pen.theme;
    const all = lines.value.flatMap((line) => line.points);
    const [xs, ys] = [all.map(([x]) => x), all.map(([, y]) => y)];
    const level = reference.value?.y;
    const [across, up] = [fit(read(options.x), xs, 0), fit(read(options.y), ys.concat(level ?? []), 0.05)];
    const { at, left, top, width, height } = drawAxes(pen, across, up, { grid: all.length > 0 });
    if (level !== undefined) pen.stroke([at([across.min, level]), at([across.max, level])], muted, { dash: [2, 3] });
    if (all.length === 0)
      pen.write(options.empty ?? words.noCurves, [left + width / 2, top + height * 0.4], muted, width);
    for (const { points, colour, dashed } of lines.value.filter(({ points }) => points.length > 0)) {
      // Values beyond the axis, and zero on a log scale, run along its edge.
      const pixels = points.map(([x, y]) => at([x, clamp(y, up.min, up.max)]));
      pen.stroke(pixels, colour, { width: 1.75, dash: dashed ? [5, 4] : [] });
      pen.fill(pen.circle(pixels[pixels.length - 1], pixels.length === 1 ? 4.5 : 2.5), colour);
    }
  }

  const legend = () =>
    reference.value ? [...lines.value, { ...reference.value, colour: theme.value.muted, dashed: true }] : lines.value;
  const table = () => [
    [words.curveColumn, read(options.x).label, read(options.y).label],
    ...lines.value.flatMap(({ label, points }) => points.map((point) => [label, ...point])),
  ];
  const label = (): string =>
    [`${read(options.title)}.`, ...lines.value.map((line) => summary(line, read(options.y)))].join(" ");
  return penFigure({ aspect: 2, ...options, legend, table, label, class: "chart", draw });
}
