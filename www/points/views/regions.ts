/** Draws where each class wins, and the boundaries between them. */

import type { Surface } from "../../ui";
import type { Grid, Snapshot } from "../worker";
import { borderPath, type Box, paintCells } from "./heat";

/** Each cell's best class, and its lead over the next best. */
function rank({ size, values }: Grid): { winners: Uint8Array; leads: Float32Array } {
  const classes = values.length / size ** 2;
  const [winners, leads] = [new Uint8Array(size ** 2), new Float32Array(size ** 2)];
  for (let cell = 0; cell < size ** 2; cell++) {
    let [best, second] = [-Infinity, -Infinity];
    for (let label = 0; label < classes; label++) {
      const score = values[cell * classes + label];
      second = Math.max(second, Math.min(best, score));
      if (score > best) winners[cell] = label;
      best = Math.max(best, score);
    }
    leads[cell] = best - second;
  }
  return { winners, leads };
}

/** Joins the places where one winner's lead gives way to another's. */
function traceBoundary({ size, values }: Grid, winners: Uint8Array, box: Box): Path2D {
  const classes = values.length / size ** 2;
  return borderPath(box, size, winners, (from, to) => {
    const lead = (cell: number): number =>
      values[cell * classes + winners[from]] - values[cell * classes + winners[to]];
    return lead(from) / (lead(from) - lead(to));
  });
}

/** An untrained learner's regions are a mere guess, and are drawn faintly. */
export function drawRegions({ context, theme }: Surface, box: Box, { map: grid, step }: Snapshot): void {
  const { winners, leads } = rank(grid);
  // Colour fades where the call is close, compared with the usual lead on this map.
  const close = leads.reduce((sum, lead) => sum + lead, 0) / leads.length / 6 || 1;
  const deepest = (theme.dark ? 0.36 : 0.3) * (step === 0 ? 0.4 : 1);
  const strength = (cell: number): number => deepest * (0.2 + (0.8 * leads[cell]) / (leads[cell] + close));
  paintCells(context, box, grid.size, theme.classes, (cell) => winners[cell], strength);
  context.save();
  context.strokeStyle = theme.muted;
  context.lineWidth = 1.25 * theme.scale;
  context.lineCap = "round";
  context.stroke(traceBoundary(grid, winners, box));
  context.restore();
}
