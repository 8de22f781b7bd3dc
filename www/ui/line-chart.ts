import { computed } from "@preact/signals-core";
import { drawAxes, type Axis, type Plot } from "./axes";
import { sharpCanvas, type Surface } from "./canvas";
import { read, type Live } from "./dom";
import { figure, type FigureOptions } from "./figure";
import { significant } from "./format";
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
  points: [x: number, y: number][];
}

function fit(axis: OpenAxis, values: number[], headroom: number): Axis {
  const shown = axis.log ? values.filter((value) => value > 0) : values;
  const low = shown.reduce((a, b) => Math.min(a, b), shown[0] ?? (axis.log ? 0.01 : 0));
  const high = shown.reduce((a, b) => Math.max(a, b), shown[0] ?? 1);
  const min = axis.min ?? (axis.log ? low / (1 + 3 * headroom) : Math.min(0, low));
  const max = axis.max ?? high + (high - min) * headroom;
  return { ...axis, min, max: max > min ? max : axis.log ? min * 10 : min + 1 };
}

function drawLine({ context, theme }: Surface, plot: Plot, { points, colour, dashed }: Line): void {
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = 1.75 * theme.scale;
  context.lineJoin = "round";
  context.setLineDash(dashed ? [5, 4] : []);
  context.beginPath();
  // Values beyond the axis, and zero on a log scale, run along its edge.
  const row = (y: number): number => Math.max(plot.top, Math.min(plot.top + plot.height, plot.y(y)));
  for (const [x, y] of points) context.lineTo(plot.x(x), row(y));
  context.stroke();
  const last = points.at(-1);
  if (!last) return;
  context.beginPath();
  context.arc(plot.x(last[0]), row(last[1]), (points.length === 1 ? 4.5 : 2.5) * theme.scale, 0, 2 * Math.PI);
  context.fill();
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
      points: Array.from(x, (each, at): [number, number] => [each, y[at] ?? NaN]).filter(([, y]) => isFinite(y)),
    })),
  );
  const reference = computed(() => read(options.reference));

  function draw(surface: Surface): void {
    const { context, theme } = surface;
    const points = lines.value.flatMap((line) => line.points);
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    if (reference.value) ys.push(reference.value.y);
    const plot = drawAxes(surface, fit(read(options.x), xs, 0), fit(read(options.y), ys, 0.05), {
      grid: points.length > 0,
    });
    context.strokeStyle = context.fillStyle = theme.muted;
    context.setLineDash([2, 3]);
    if (reference.value) context.stroke(new Path2D(`M${plot.left} ${plot.y(reference.value.y)}h${plot.width}`));
    context.textAlign = "center";
    if (points.length === 0) {
      const [x, y] = [plot.left + plot.width / 2, plot.top + plot.height * 0.4];
      context.fillText(options.empty ?? words.noCurves, x, y, plot.width);
    }
    for (const line of lines.value) drawLine(surface, plot, line);
  }

  return figure(
    {
      ...options,
      legend: () => [
        ...lines.value,
        ...(reference.value ? [{ label: reference.value.label, colour: theme.value.muted, dashed: true }] : []),
      ],
      table: () => [
        [words.curveColumn, read(options.x).label, read(options.y).label],
        ...lines.value.flatMap(({ label, points }) => points.map((point) => [label, ...point])),
      ],
    },
    sharpCanvas({
      label: () => [`${read(options.title)}.`, ...lines.value.map((line) => summary(line, read(options.y)))].join(" "),
      class: "chart",
      aspect: options.aspect ?? 2,
      draw,
    }),
  );
}
