// Drawing on a canvas, one call a mark. Line widths and dots grow with the theme's scale.
import type { Surface } from "./canvas";

export type Place = [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A path, its text as in SVG, or the places that it joins. */
type Outline = Path2D | string | Place[];

export interface LineStyle {
  width?: number;
  dash?: number[];
  alpha?: number;
}

function pathOf(outline: Outline): Path2D {
  if (!Array.isArray(outline)) return typeof outline === "string" ? new Path2D(outline) : outline;
  const path = new Path2D();
  for (const place of outline) path.lineTo(...place);
  return path;
}

export function rectangle({ left, top, width, height }: Box, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(left, top, width, height, radius);
  return path;
}

export const square = ([x, y]: Place, side: number): Box => ({
  left: x - side / 2,
  top: y - side / 2,
  width: side,
  height: side,
});

export function circle([x, y]: Place, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function stroke({ context, theme }: Surface, outline: Outline, colour: string, style: LineStyle = {}): void {
  const { width = 1, dash = [], alpha = 1 } = style;
  context.strokeStyle = colour;
  context.lineWidth = width * theme.scale;
  context.lineJoin = "round";
  context.lineCap = dash.length > 0 ? "butt" : "round";
  context.setLineDash(dash);
  context.globalAlpha = alpha;
  context.stroke(pathOf(outline));
  context.globalAlpha = 1;
}

export function fill({ context }: Surface, outline: Outline, colour: string, alpha = 1): void {
  context.fillStyle = colour;
  context.globalAlpha = alpha;
  context.fill(pathOf(outline));
  context.globalAlpha = 1;
}

/** It has a rim of paper, which sets it off from lines and other dots. */
export function dot(surface: Surface, at: Place, radius: number, colour: string): void {
  const outline = circle(at, radius * surface.theme.scale);
  fill(surface, outline, colour);
  stroke(surface, outline, surface.theme.paper);
}

/** Words that are wider than `room` are squeezed. */
export function write(
  { context }: Surface,
  words: string,
  at: Place,
  colour: string,
  room?: number,
  align: CanvasTextAlign = "center",
): void {
  context.fillStyle = colour;
  context.textAlign = align;
  context.textBaseline = "middle";
  context.fillText(words, ...at, room);
}
