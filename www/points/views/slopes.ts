/** Draws the loss over one weight as a curve, and over two as a contour map. */

import type { Landscape } from "goodness";
import { descentText as text } from "../../strings/points-descent";
import { drawAxes, type Plot, significant, type Surface } from "../../ui";
import type { Place } from "../data/frame";
import { dot } from "../network/wires";
import { clipTo, contourPath, paintCells } from "./heat";
import { range } from "./parts";

const CONTOURS = 12;
/** In pixels: a shorter step gets no arrow, since the ball would hide it. */
const SHORTEST_ARROW = 9;

const inRange = (pixel: number): number => Math.max(-1e4, Math.min(1e4, pixel));
const pixelsOf = (plot: Plot, [x, y]: Place): Place => [inRange(plot.x(x)), inRange(plot.y(y))];

function drawArrow(
  { context, theme }: Surface,
  [x, y]: Place,
  [toX, toY]: Place,
  colour: string,
  dashed = false,
): void {
  const length = Math.hypot(toX - x, toY - y);
  if (length < SHORTEST_ARROW) return;
  context.save();
  context.translate(toX, toY);
  context.rotate(Math.atan2(toY - y, toX - x));
  context.strokeStyle = colour;
  context.lineWidth = (dashed ? 1.25 : 2.25) * theme.scale;
  context.stroke(new Path2D("M-7 -4.5L0 0L-7 4.5"));
  context.setLineDash(dashed ? [4, 3] : []);
  context.stroke(new Path2D(`M${-length} 0H0`));
  context.restore();
}

function drawPath(surface: Surface, pixels: Place[], colour: string): void {
  const { context, theme } = surface;
  context.beginPath();
  for (const place of pixels) context.lineTo(...place);
  context.strokeStyle = colour;
  context.lineWidth = 1.5 * theme.scale;
  context.lineJoin = "round";
  context.stroke();
  for (const [x, y] of pixels.slice(0, 40)) dot(surface, { x, y }, 2.25, colour);
}

/** The curve's height at a value of the weight, between the two nearest that were measured. */
export function heightAt({ curve, window }: Landscape, weight: number): number {
  const [low, high] = window.across;
  const step = Math.max(0, Math.min(curve.length - 1.001, ((weight - low) / (high - low)) * (curve.length - 1)));
  const below = Math.floor(step);
  return curve[below] + (step - below) * (curve[below + 1] - curve[below]);
}

export function drawLossCurve(surface: Surface, landscape: Landscape, name: string): Plot {
  const { context, theme } = surface;
  const { window, curve, here, loss, gradient, next, nextLoss, paths } = landscape;
  const [min, max] = window.across;
  const format = (value: number): string => (value < 1e5 ? significant(value) : value.toExponential(0));
  const plot = drawAxes(
    surface,
    { label: name, min, max },
    { label: text.lossAxis, min: 0, max: 1.08 * Math.max(1e-3, ...curve), format },
  );
  clipTo(context, plot);
  const line = new Path2D();
  curve.forEach((value, step) => line.lineTo(plot.left + (plot.width * step) / (curve.length - 1), plot.y(value)));
  context.strokeStyle = theme.muted;
  context.lineWidth = 2 * theme.scale;
  context.stroke(line);
  line.lineTo(plot.left + plot.width, plot.y(0));
  line.lineTo(plot.left, plot.y(0));
  context.fillStyle = `${theme.muted}18`;
  context.fill(line);

  for (const [weight] of paths[0].filter(([weight]) => weight > min && weight < max)) {
    dot(surface, { x: plot.x(weight), y: plot.y(heightAt(landscape, weight)) }, 2.5, theme.accent);
  }
  context.beginPath();
  for (const run of [-0.2 * (max - min), 0.2 * (max - min)])
    context.lineTo(...pixelsOf(plot, [here[0] + run, loss + run * gradient[0]]));
  context.strokeStyle = theme.ink;
  context.lineWidth = 1.25 * theme.scale;
  context.setLineDash([4, 3]);
  context.stroke();
  context.setLineDash([]);
  const ball = pixelsOf(plot, [here[0], loss]);
  drawArrow(surface, ball, pixelsOf(plot, [next[0], nextLoss]), theme.bad);
  dot(surface, { x: ball[0], y: ball[1] }, 7, theme.accent);
  return plot;
}

/** `colours` has one for each of the landscape's paths that is to be drawn. */
export function drawContours(
  surface: Surface,
  landscape: Landscape,
  names: string[],
  colours: (string | undefined)[],
): Plot {
  const { context, theme } = surface;
  const { window, surface: losses, here, gradient, next, paths } = landscape;
  const axis = ([min, max]: number[], label: string) => ({ label, min, max });
  const plot = drawAxes(surface, axis(window.across, names[0]), axis(window.up, names[1]), { grid: false });
  clipTo(context, plot);
  const size = Math.sqrt(losses.length);
  const [low, high] = [Math.min(...losses), Math.max(...losses)];
  // By the root of the height, so that the bottom of a bowl gets its share of the lines.
  const heights = losses.map((loss) => Math.sqrt((loss - low) / (high - low || 1)));
  paintCells(
    context,
    plot,
    size,
    [theme.muted],
    () => 0,
    (cell) => 0.5 * heights[cell],
  );
  context.strokeStyle = `${theme.muted}70`;
  context.lineWidth = 0.75 * theme.scale;
  for (const level of range(CONTOURS)) context.stroke(contourPath(plot, size, heights, (level + 0.7) / CONTOURS));

  for (const order of range(paths.length).toReversed()) {
    const colour = colours[order];
    if (colour)
      drawPath(
        surface,
        paths[order].map((place) => pixelsOf(plot, place)),
        colour,
      );
  }
  const ball = pixelsOf(plot, here);
  const [dx, dy] = [plot.x(here[0] - gradient[0]) - ball[0], plot.y(here[1] - gradient[1]) - ball[1]];
  const stretch = Math.min(1, 45 / Math.hypot(dx, dy));
  drawArrow(surface, ball, [ball[0] + stretch * dx, ball[1] + stretch * dy], theme.ink, true);
  drawArrow(surface, ball, pixelsOf(plot, next), theme.bad);
  dot(surface, { x: ball[0], y: ball[1] }, 7, theme.accent);
  return plot;
}
