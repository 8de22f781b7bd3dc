/** Painting the core's grids of cells, and its lines. */

import type { Segments, Shading } from "goodness";
import { type Box, h, type LineStyle, type Pen, rgb } from "../../ui";

/** `depth` is the strength of the deepest colour. The rest is for the lines. */
type ShadingStyle = LineStyle & { palette?: string[]; depth?: number };

/** A pixel a cell. */
export function imageOf({ size, colours, strengths }: Shading, palette: string[]): HTMLCanvasElement {
  const [parts, image] = [palette.map(rgb), new ImageData(size, colours.length / size)];
  for (let cell = 0; cell < colours.length; cell++) {
    for (let part = 0; part < 3; part++) image.data[4 * cell + part] = parts[colours[cell]][part];
    image.data[4 * cell + 3] = strengths[cell];
  }
  const canvas = h("canvas", { width: size, height: image.height });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

export function pathIn({ left, top, width, height }: Box, shares: Segments): Path2D {
  const path = new Path2D();
  for (let start = 0; start < shares.length; start += 4) {
    path.moveTo(left + width * shares[start], top + height * shares[start + 1]);
    path.lineTo(left + width * shares[start + 2], top + height * shares[start + 3]);
  }
  return path;
}

/** Fills `box` with the cells, smoothed, and draws the lines over them. */
export function drawShading(pen: Pen, box: Box, shading: Shading, style: ShadingStyle): void {
  const { context, theme } = pen;
  context.globalAlpha = style.depth ?? 1;
  context.drawImage(imageOf(shading, style.palette ?? theme.classes), box.left, box.top, box.width, box.height);
  pen.stroke(pathIn(box, shading.lines), theme.muted, style);
}
