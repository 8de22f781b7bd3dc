import type { Strokes } from "goodness";
import { PAD_SIDE } from "../reader/ink";
import { svg } from "../ui";

/** The strokes in the middle of a pad. Those of a file or a picture come in any unit. */
export function onPad(strokes: Strokes): Strokes {
  const axes = [0, 1].map((axis) => strokes.flat().map((point) => point[axis]));
  const low = axes.map((values) => values.reduce((a, b) => Math.min(a, b)));
  const size = axes.map((values, axis) => values.reduce((a, b) => Math.max(a, b)) - low[axis]);
  const scale = (0.75 * PAD_SIDE) / (Math.max(...size) || 1);
  const place = (value: number, axis: number): number => PAD_SIDE / 2 + scale * (value - low[axis] - size[axis] / 2);
  return strokes.filter((stroke) => stroke.length > 0).map((stroke) => stroke.map((point) => point.map(place)));
}

/** A small picture of a drawing. */
export function sketch(strokes: Strokes): SVGElement {
  // A tap is a line of no length, which a round cap turns into a dot.
  const d = onPad(strokes).map((stroke) => `M${stroke.join("L")}h0`);
  const props = { class: "drawings-sketch", viewBox: `0 0 ${PAD_SIDE} ${PAD_SIDE}`, "aria-hidden": true };
  return svg("svg", props, svg("path", { d: d.join("") }));
}
