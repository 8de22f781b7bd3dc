// Rows of the first matrix, each drawn as the 28 × 28 picture that it is multiplied with.
import { computed } from "@preact/signals-core";
import type { Matrix, Model } from "goodness";
import { digits as text } from "../../strings/digits";
import { figure, type Live, read, rgb, sharpCanvas, signLegend, type Surface } from "../../ui";
import "./views.css";

const scratch = Object.assign(document.createElement("canvas"), { width: 28, height: 28 });

export function rowOf({ weight, inputs }: Matrix, output: number): Float32Array {
  return weight.subarray(output * inputs, output * inputs + 784);
}

/** Paints 784 numbers as a square: orange above zero and blue below, at full strength well beyond their spread. */
export function paintSigned(
  { context, theme }: Surface,
  values: ArrayLike<number>,
  x: number,
  y: number,
  side: number,
): void {
  const [negative, positive] = theme.classes.slice(0, 2).map(rgb);
  const numbers = Array.from(values);
  const lit = numbers.filter((value) => value !== 0);
  const full = 2.5 * Math.sqrt(lit.reduce((sum, value) => sum + value * value, 0) / lit.length);
  const image = new ImageData(28, 28);
  numbers.forEach((value, pixel) => {
    image.data.set(value > 0 ? positive : negative, 4 * pixel);
    image.data[4 * pixel + 3] = (255 * Math.abs(value)) / full;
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
  const matrix = computed(() => read(model)?.layers()[0]);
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
