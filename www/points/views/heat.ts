/** Painting numbers on a grid as colour. */

import { rgb } from "../../ui";

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const scratch = document.createElement("canvas");

/** Fills `box` with `size` × `size` cells, smoothed. Each has one of `colours`, at a strength from 0 to 1. */
export function paintCells(
  context: CanvasRenderingContext2D,
  box: Box,
  size: number,
  colours: string[],
  colourOf: (cell: number) => number,
  strengthOf: (cell: number) => number,
): void {
  const palette = colours.map(rgb);
  const image = new ImageData(size, size);
  for (let cell = 0; cell < size * size; cell++) {
    const colour = palette[colourOf(cell)];
    for (let part = 0; part < 3; part++) image.data[4 * cell + part] = colour[part];
    image.data[4 * cell + 3] = 255 * strengthOf(cell);
  }
  scratch.width = scratch.height = size;
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  context.drawImage(scratch, box.left, box.top, box.width, box.height);
}
