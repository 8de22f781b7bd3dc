import type { Surface } from "./canvas";
import { significant } from "./format";

export interface Axis {
  label: string;
  min: number;
  max: number;
  log?: boolean;
  format?: (value: number) => string;
  /** Where to put the ticks, if not at round numbers. */
  ticks?: number[];
}

/** The rectangle inside a pair of axes, with the maps between data and CSS pixels. */
export interface Plot {
  left: number;
  top: number;
  width: number;
  height: number;
  x: (value: number) => number;
  y: (value: number) => number;
  dataX: (pixel: number) => number;
  dataY: (pixel: number) => number;
}

/** About `wanted` round numbers inside the axis. */
function roundTicks({ min, max, log }: Axis, wanted: number): number[] {
  if (!(max > min) || !Number.isFinite(max - min)) return [];
  if (log && max / min >= 4) {
    const [low, high] = [Math.floor(Math.log10(min)), Math.ceil(Math.log10(max))];
    const decades = Math.log10(max / min);
    const multiples = decades * 3 <= wanted + 2 ? [1, 2, 5] : decades * 2 <= wanted + 1 ? [1, 3] : [1];
    const stride = Math.ceil(decades / (wanted + 1));
    return Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, index) => 10 ** (low + index * stride))
      .flatMap((power) => multiples.map((multiple) => multiple * power))
      .filter((tick) => tick >= min && tick <= max);
  }
  const rough = (max - min) / wanted;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power * 1.4 >= rough) ?? 10);
  const first = Math.ceil(min / step - 1e-9);
  return Array.from({ length: Math.floor(max / step + 1e-9) - first + 1 }, (_, index) => (first + index) * step);
}

type Mapping = (value: number) => number;

function mappings({ min, max, log }: Axis, start: number, length: number): [Mapping, Mapping] {
  const [warp, unwarp] = log ? [Math.log, Math.exp] : [Number, Number];
  const span = warp(max) - warp(min) || 1;
  return [
    (value) => start + ((warp(value) - warp(min)) / span) * length,
    (pixel) => unwarp(warp(min) + ((pixel - start) / length) * span),
  ];
}

/** Draws labelled axes round the edge of a surface. `square` keeps the plot as wide as it is high. */
export function drawAxes(surface: Surface, xAxis: Axis, yAxis: Axis, { grid = true, square = false } = {}): Plot {
  const { context, theme } = surface;
  const unit = 12 * theme.scale;
  const text = (axis: Axis, tick: number): string => axis.format?.(tick) ?? significant(tick, 6);

  const top = unit * 0.7;
  let height = surface.height - top - unit * 3.1;
  const yTicks = yAxis.ticks ?? roundTicks(yAxis, Math.max(2, Math.min(5, height / (unit * 3))));
  const tickWidth = Math.max(unit * 2.2, ...yTicks.map((tick) => context.measureText(text(yAxis, tick)).width));
  const left = Math.ceil(tickWidth + unit * 2);
  let width = surface.width - left - unit;
  if (square) width = height = Math.min(width, height);
  const xTicks = xAxis.ticks ?? roundTicks(xAxis, Math.max(2, Math.min(6, width / (unit * 7))));
  const [x, dataX] = mappings(xAxis, left, width);
  const [y, dataY] = mappings(yAxis, top + height, -height);

  context.save();
  context.fillStyle = theme.grid;
  if (grid) for (const tick of yTicks) context.fillRect(left, Math.round(y(tick)), width, 1);
  context.fillStyle = theme.line;
  context.fillRect(left, Math.round(top + height), width, 1);
  for (const tick of xTicks) context.fillRect(Math.round(x(tick)), top + height, 1, 4);

  context.fillStyle = theme.muted;
  context.textBaseline = "middle";
  context.textAlign = "right";
  for (const tick of yTicks) context.fillText(text(yAxis, tick), left - unit / 2, y(tick));
  context.textAlign = "center";
  for (const tick of xTicks) {
    const lastCentre = surface.width - context.measureText(text(xAxis, tick)).width / 2;
    context.fillText(text(xAxis, tick), Math.min(x(tick), lastCentre), top + height + unit * 1.1);
  }
  context.fillText(xAxis.label, left + width / 2, top + height + unit * 2.4, width);
  context.rotate(-Math.PI / 2);
  context.fillText(yAxis.label, -(top + height / 2), unit * 0.7, surface.height);
  context.restore();
  return { left, top, width, height, x, y, dataX, dataY };
}
