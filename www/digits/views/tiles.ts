// Rows of the first matrix, each laid out like the pixels, or the edge maps, that it is multiplied with.
import { computed } from "@preact/signals-core";
import type { Matrix, Model } from "goodness";
import { digits as text } from "../../strings/digits";
import { figure, type Live, read, rgb, sharpCanvas, signLegend, type Surface } from "../../ui";
import "./views.css";

export const DIRECTIONS = 8;
export const MAP_SIDE = 7;
/**
 * The column and row of each direction's map in a ring. The first direction is brightness that rises to the right,
 * which is the left side of a stroke.
 */
const RING = ["01", "00", "10", "20", "21", "22", "12", "02"].map((place) => [...place].map(Number));

const scratch = document.createElement("canvas");

/** A first layer, and how many of its inputs are not the label's. */
export type FirstLayer = Matrix & { features: number };

export function firstLayer(model: Model | undefined): FirstLayer | undefined {
  return (
    model && { ...model.layers()[0], features: model.config.features === "edges" ? DIRECTIONS * MAP_SIDE ** 2 : 784 }
  );
}

export function rowOf({ weight, inputs, features }: FirstLayer, output: number): Float32Array {
  return weight.subarray(output * inputs, output * inputs + features);
}

/** The values as a square grid, row by row. Edge maps go in a ring, with NaN in the gaps. */
function square(values: number[]): number[] {
  if (values.length !== DIRECTIONS * MAP_SIDE ** 2) return values;
  const step = MAP_SIDE + 1;
  const side = 3 * step - 1;
  const grid = Array<number>(side * side).fill(NaN);
  values.forEach((value, index) => {
    const [column, row] = RING[Math.floor(index / MAP_SIDE ** 2)];
    grid[(row * step + (Math.floor(index / MAP_SIDE) % MAP_SIDE)) * side + column * step + (index % MAP_SIDE)] = value;
  });
  return grid;
}

/** Well beyond the values' spread. */
function usualFull(values: number[]): number {
  const lit = values.filter((value) => value !== 0);
  return 2.5 * Math.sqrt(lit.reduce((sum, value) => sum + value * value, 0) / lit.length);
}

/** Paints pixels, or edges, as a square: orange above zero and blue below, at full strength from `full` on. */
export function paintSigned(
  { context, theme }: Surface,
  values: ArrayLike<number>,
  x: number,
  y: number,
  side: number,
  full = usualFull(Array.from(values)),
): void {
  const [negative, positive, gap] = [theme.classes[0], theme.classes[1], theme.line].map(rgb);
  const grid = square(Array.from(values));
  scratch.width = scratch.height = Math.sqrt(grid.length) || 1;
  const image = new ImageData(scratch.width, scratch.height);
  grid.forEach((value, cell) => {
    image.data.set(isNaN(value) ? gap : value > 0 ? positive : negative, 4 * cell);
    image.data[4 * cell + 3] = isNaN(value) ? 255 : (255 * Math.abs(value)) / full;
  });
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  context.fillStyle = theme.panel;
  context.fillRect(x, y, side, side);
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, x, y, side, side);
}

/** The first `columns` × `rows` neurons of a model's first matrix. */
export function weightTiles(
  model: Live<Model | undefined>,
  name: Live<string | undefined>,
  { columns = 12, rows = 2 } = {},
): HTMLElement {
  const matrix = computed(() => firstLayer(read(model)));
  const shown = (): number => Math.min(columns * rows, matrix.value?.outputs ?? columns * rows);
  const title = (): string => text.tilesTitle(shown(), matrix.value?.outputs, read(name));

  function draw(surface: Surface): void {
    const gap = 3;
    // A narrow screen gives the canvas a taller shape, and so fewer columns.
    const across = Math.round(Math.sqrt((columns * rows * surface.width) / surface.height));
    const step = Math.min(
      (surface.width + gap) / across,
      (surface.height + gap) / Math.ceil((columns * rows) / across),
    );
    for (let output = 0; output < shown(); output++) {
      const [x, y] = [(output % across) * step, Math.floor(output / across) * step];
      paintSigned(surface, matrix.value ? rowOf(matrix.value, output) : [], x, y, step - gap);
    }
  }

  return figure(
    { title, name: "weights", legend: () => signLegend(text.tilesPositive, text.tilesNegative) },
    sharpCanvas({ label: text.tilesSummary, class: "digits-tiles", aspect: columns / rows, draw }),
  );
}
