import { svg } from "./dom";
import type { Theme } from "./theme";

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

/** Draws a class's marker. A hollow one marks a test point. */
export function drawMarker(
  context: CanvasRenderingContext2D,
  theme: Theme,
  label: number,
  x: number,
  y: number,
  radius = 4,
  hollow = false,
): void {
  const [path, colour] = [paths[shapeOf(label)], theme.classes[label]];
  if (!path || !colour) return;
  const size = (radius * theme.scale) / 5;
  context.save();
  context.translate(x, y);
  context.scale(size, size);
  context.fillStyle = hollow ? theme.paper : colour;
  context.strokeStyle = hollow ? colour : theme.paper;
  context.lineWidth = hollow ? 1.8 : 1;
  context.lineJoin = "round";
  context.fill(path);
  context.stroke(path);
  context.restore();
}

/** A class's marker, to stand in a line of text. */
export function markerIcon(label: number, hollow = false): SVGElement {
  return svg(
    "svg.marker",
    { viewBox: "-8 -8 16 16", style: `color: var(--class-${label % SHAPES.length})`, "aria-hidden": true },
    svg("path", { d: SHAPES[shapeOf(label)], fill: hollow ? "none" : "currentColor", stroke: "currentColor" }),
  );
}
