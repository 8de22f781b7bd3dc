/** Painting numbers on a grid as colour, and drawing lines between its cells. */

import { rgb } from "../../ui";

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

type OfCell = (cell: number) => number;

/** A pixel a cell, in reading order. Each has one of `colours`, at a strength from 0 to 1. */
export function cellImage(
  width: number,
  height: number,
  colours: string[],
  colourOf: OfCell,
  strengthOf: OfCell,
): HTMLCanvasElement {
  const palette = colours.map(rgb);
  const image = new ImageData(width, height);
  for (let cell = 0; cell < width * height; cell++) {
    const colour = palette[colourOf(cell)];
    for (let part = 0; part < 3; part++) image.data[4 * cell + part] = colour[part];
    image.data[4 * cell + 3] = 255 * strengthOf(cell);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

/** Fills `box` with `size` × `size` such cells, smoothed. */
export function paintCells(
  context: CanvasRenderingContext2D,
  box: Box,
  size: number,
  colours: string[],
  colourOf: OfCell,
  strengthOf: OfCell,
): void {
  context.drawImage(cellImage(size, size, colours, colourOf, strengthOf), box.left, box.top, box.width, box.height);
}

/**
 * Marching squares: the line between cells of different `sides`. `shareOf` says how far from one such cell's centre to
 * its neighbour's the line crosses.
 */
export function borderPath(
  box: Box,
  size: number,
  sides: Uint8Array,
  shareOf: (from: number, to: number) => number,
): Path2D {
  const path = new Path2D();
  const crossing = (from: number, to: number): [number, number] => {
    const share = shareOf(from, to) || 0;
    const between = (a: number, b: number): number => (a + share * (b - a) + 0.5) / size;
    return [
      box.left + box.width * between(from % size, to % size),
      box.top + box.height * between(Math.floor(from / size), Math.floor(to / size)),
    ];
  };
  for (let cell = 0; cell < size * (size - 1); cell++) {
    const here = sides[cell];
    const isPlain = here === sides[cell + 1] && here === sides[cell + size] && here === sides[cell + size + 1];
    if (isPlain || cell % size === size - 1) continue;
    const corners = [cell, cell + 1, cell + size + 1, cell + size];
    const crossings = corners.flatMap((from, side) => {
      const to = corners[(side + 1) % 4];
      return sides[from] === sides[to] ? [] : [crossing(from, to)];
    });
    crossings.forEach((place, index) => (index === 0 ? path.moveTo(...place) : path.lineTo(...place)));
  }
  return path;
}

/** The line along which a grid's values equal `level`. */
export function contourPath(box: Box, size: number, values: ArrayLike<number>, level: number): Path2D {
  const sides = Uint8Array.from(values, (value) => Number(value > level));
  return borderPath(box, size, sides, (from, to) => (level - values[from]) / (values[to] - values[from]));
}

export function clipTo(context: CanvasRenderingContext2D, { left, top, width, height }: Box): void {
  context.clip(new Path2D(`M${left} ${top}h${width}v${height}H${left}z`));
}
