// Drawing on a canvas, one call a mark. Line widths and dots grow with the theme's scale.
import { type CanvasOptions, sharpCanvas, type Surface } from "./canvas";
import { markerPath } from "./legend";
import type { Theme } from "./theme";

export type Place = [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A path, its text as in SVG, the places that it joins, or a box with corners of any radius. */
type Outline = Path2D | string | Place[] | (Box & { radius?: number });

export interface LineStyle {
  width?: number;
  dash?: number[];
  alpha?: number;
}

function pathOf(outline: Outline): Path2D {
  if (outline instanceof Path2D) return outline;
  if (typeof outline === "string") return new Path2D(outline);
  const path = new Path2D();
  if (Array.isArray(outline)) for (const place of outline) path.lineTo(...place);
  else path.roundRect(outline.left, outline.top, outline.width, outline.height, outline.radius);
  return path;
}

export const square = ([x, y]: Place, side: number): Box => ({
  left: x - side / 2,
  top: y - side / 2,
  width: side,
  height: side,
});

export class Pen implements Surface {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly theme: Theme,
    readonly width: number,
    readonly height: number,
  ) {}

  stroke(outline: Outline, colour: string, { width = 1, dash = [], alpha = 1 }: LineStyle = {}): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width * this.theme.scale;
    context.lineJoin = "round";
    context.lineCap = dash.length > 0 ? "butt" : "round";
    context.setLineDash(dash);
    context.globalAlpha = alpha;
    context.stroke(pathOf(outline));
    context.globalAlpha = 1;
  }

  fill(outline: Outline, colour: string, alpha = 1): void {
    this.context.fillStyle = colour;
    this.context.globalAlpha = alpha;
    this.context.fill(pathOf(outline));
    this.context.globalAlpha = 1;
  }

  /** Keeps later marks inside. */
  clip(outline: Outline): void {
    this.context.clip(pathOf(outline));
  }

  circle([x, y]: Place, radius: number): Path2D {
    const path = new Path2D();
    path.arc(x, y, radius * this.theme.scale, 0, 2 * Math.PI);
    return path;
  }

  /** It has a rim of paper, which sets it off from lines and other dots. */
  dot(at: Place, radius: number, colour: string): void {
    const outline = this.circle(at, radius);
    this.fill(outline, colour);
    this.stroke(outline, this.theme.paper);
  }

  /** A class's marker. A hollow one marks a test point. */
  marker(label: number, at: Place, radius: number, hollow = false): void {
    const { context, theme } = this;
    const size = (radius * theme.scale) / 5;
    context.save();
    context.transform(size, 0, 0, size, ...at);
    context.fillStyle = hollow ? theme.paper : theme.classes[label];
    context.strokeStyle = hollow ? theme.classes[label] : theme.paper;
    context.lineWidth = hollow ? 1.8 : 1;
    context.lineJoin = "round";
    context.fill(markerPath(label));
    context.stroke(markerPath(label));
    context.restore();
  }

  /** Words that are wider than `room` are squeezed. */
  write(words: string, at: Place, colour: string, room?: number, align: CanvasTextAlign = "center"): void {
    this.context.fillStyle = colour;
    this.context.textAlign = align;
    this.context.textBaseline = "middle";
    this.context.fillText(words, ...at, room);
  }

  widthOf(words: string): number {
    return this.context.measureText(words).width;
  }
}

export type PenOptions = Omit<CanvasOptions, "draw"> & { draw: (pen: Pen) => void };

/** A sharp canvas that is drawn with a pen. */
export function penCanvas({ draw, ...options }: PenOptions): HTMLCanvasElement {
  const drawOn = ({ context, theme, width, height }: Surface): void => draw(new Pen(context, theme, width, height));
  return sharpCanvas({ ...options, draw: drawOn });
}
