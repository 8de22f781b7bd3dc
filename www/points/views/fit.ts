/** Draws values over the map: the number that a learner predicts and its errors, or one neuron's output. */

import type { Prediction } from "goodness";
import type { Plot, Surface } from "../../ui";
import { coordinateOf, type Frame, placeOf } from "../data/frame";
import type { Points } from "../data/source";
import type { Grid } from "../worker";
import { contourPath, paintCells } from "./heat";

/** On a map of two columns, an error as large as the whole range of targets is this share of its height. */
export const ERROR_SCALE = 0.25;

/** From −1 at the lowest target to 1 at the highest. */
export function levelOf([low, high]: [number, number], value: number): number {
  return Math.max(-1, Math.min(1, (2 * value - low - high) / (high - low || 1)));
}

export function drawHeat(
  { context, theme }: Surface,
  plot: Plot,
  { size, values }: Grid,
  range: [number, number],
): void {
  const level = (cell: number): number => levelOf(range, values[cell]);
  paintCells(
    context,
    plot,
    size,
    theme.classes,
    (cell) => Number(level(cell) > 0),
    (cell) => 0.7 * Math.abs(level(cell)) ** 0.8,
  );
  context.strokeStyle = theme.muted;
  context.lineWidth = 0.5 * theme.scale;
  for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
    context.stroke(contourPath(plot, size, values, range[0] + share * (range[1] - range[0])));
  }
}

/** With one column, every row of the grid is the same, and its values are heights. */
export function drawCurve({ context, theme }: Surface, plot: Plot, { size, values }: Grid, frame: Frame): void {
  context.beginPath();
  values.subarray(0, size).forEach((value, step) => {
    const height = Math.max(-100, Math.min(100, coordinateOf(frame.units[1], value)));
    context.lineTo(plot.left + (plot.width * (step + 0.5)) / size, plot.y(height));
  });
  context.strokeStyle = theme.accent;
  context.lineWidth = 2.5 * theme.scale;
  context.lineJoin = "round";
  context.stroke();
}

/** A line from each point, which goes up if the answer is too high and down if it is too low. */
export function drawErrors(
  { context, theme }: Surface,
  plot: Plot,
  frame: Frame,
  points: Points,
  predictions: Prediction[],
): void {
  const [low, high] = frame.targetRange;
  const unit = frame.plane.up ? (high - low || 1) / (2 * frame.extent * ERROR_SCALE) : frame.units[1].scale;
  context.beginPath();
  for (const { position, target, answer } of predictions) {
    // The points may have been changed since the learner answered.
    if (points.targets[position] !== target) continue;
    const [x, y] = placeOf(frame, points, position);
    context.moveTo(plot.x(x), plot.y(y));
    context.lineTo(plot.x(x), plot.y(y + Math.max(-100, Math.min(100, (answer - target) / unit))));
  }
  context.strokeStyle = `${theme.bad}b0`;
  context.lineWidth = theme.scale;
  context.stroke();
}
