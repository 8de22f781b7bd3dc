import { significant } from "./format";
import type { Box, Pen, Place } from "./pen";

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
export interface Plot extends Box {
  /** A pixel far outside is brought nearer, since a canvas drops a line that is too long. */
  at: (place: Place) => Place;
  placeAt: (pixel: Place) => Place;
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

type Span = Pick<Axis, "min" | "max" | "log">;

const shareOf = ({ min, max, log }: Span, value: number): number =>
  log ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min || 1);
const valueAt = ({ min, max, log }: Span, share: number): number =>
  log ? min * (max / min) ** share : min + share * (max - min);

export function plotOf({ left, top, width, height }: Box, across: Span, up: Span): Plot {
  const near = (share: number): number => clamp(share, -30, 30);
  const at = ([x, y]: Place): Place => [
    left + width * near(shareOf(across, x)),
    top + height * near(1 - shareOf(up, y)),
  ];
  const placeAt = ([x, y]: Place): Place => [valueAt(across, (x - left) / width), valueAt(up, 1 - (y - top) / height)];
  return { left, top, width, height, at, placeAt };
}

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** Draws labelled axes round a surface's edge. `square` keeps the plot as wide as high; `clip` keeps later marks in it. */
export function drawAxes(pen: Pen, xAxis: Axis, yAxis: Axis, { grid = true, square = false, clip = false } = {}): Plot {
  const { context, theme } = pen;
  const unit = 12 * theme.scale;
  const text = (axis: Axis, tick: number): string => axis.format?.(tick) ?? significant(tick, 6);

  const top = unit * 0.7;
  let height = pen.height - top - unit * 3.1;
  const yTicks = yAxis.ticks ?? roundTicks(yAxis, clamp(height / (unit * 3), 2, 5));
  const tickWidth = Math.max(unit * 2.2, ...yTicks.map((tick) => pen.widthOf(text(yAxis, tick))));
  const left = Math.ceil(tickWidth + unit * 2);
  let width = pen.width - left - unit;
  if (square) width = height = Math.min(width, height);
  const [plot, bottom] = [plotOf({ left, top, width, height }, xAxis, yAxis), top + height];

  for (const tick of yTicks) {
    const [, y] = plot.at([xAxis.min, tick]);
    if (grid) pen.fill({ left, top: Math.round(y), width, height: 1 }, theme.grid);
    pen.write(text(yAxis, tick), [left - unit / 2, y], theme.muted, undefined, "right");
  }
  pen.fill({ left, top: Math.round(bottom), width, height: 1 }, theme.line);
  for (const tick of xAxis.ticks ?? roundTicks(xAxis, clamp(width / (unit * 7), 2, 6))) {
    const [x] = plot.at([tick, yAxis.min]);
    pen.fill({ left: Math.round(x), top: bottom, width: 1, height: 4 }, theme.line);
    const lastCentre = pen.width - pen.widthOf(text(xAxis, tick)) / 2;
    pen.write(text(xAxis, tick), [Math.min(x, lastCentre), bottom + unit * 1.1], theme.muted);
  }
  pen.write(xAxis.label, [left + width / 2, bottom + unit * 2.4], theme.muted, width);
  context.save();
  context.rotate(-Math.PI / 2);
  pen.write(yAxis.label, [-(top + height / 2), unit * 0.7], theme.muted, pen.height);
  context.restore();
  if (clip) pen.clip(plot);
  return plot;
}
