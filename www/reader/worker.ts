// Decodes and reads a picture, off the main thread. The browser applies the camera's rotation; Rust finds the ink.
import { drawingsFromPicture, marksFromPicture, Model } from "goodness";
import { freeing } from "../platform/freeing";
import type { Framing } from "./picture";

/** Larger pictures are shrunk to this many pixels a side: a digit a fiftieth of the page high still gets 30. */
const WORKING_SIDE = 1600;

function framed(source: ImageBitmap, { quarterTurns, crop }: Framing): OffscreenCanvasRenderingContext2D | null {
  const [fullWidth, fullHeight] = quarterTurns % 2 ? [source.height, source.width] : [source.width, source.height];
  const [width, height] = [crop[2] * fullWidth, crop[3] * fullHeight];
  const scale = Math.min(1, WORKING_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.max(1, Math.floor(scale * width)), Math.max(1, Math.floor(scale * height)));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return null;
  // The default samples too few pixels, and thin strokes fall between them.
  // eslint-disable-next-line goodness/oldest-browsers -- Firefox ignores it.
  context.imageSmoothingQuality = "medium";
  context.scale(scale, scale);
  context.translate((0.5 - crop[0]) * fullWidth, (0.5 - crop[1]) * fullHeight);
  context.rotate((quarterTurns * Math.PI) / 2);
  context.drawImage(source, -source.width / 2, -source.height / 2);
  return context;
}

/** Gives what `use` makes of the picture's pixels, or the reason that there are none. */
async function withPixels<T>(
  picture: Blob | ImageBitmap,
  framing: Framing,
  use: (pixels: ImageData, canvas: OffscreenCanvas) => T,
): Promise<T | "notAPicture" | "noMemory"> {
  // This also refuses a file that is cut short.
  const source = await createImageBitmap(picture).catch(() => undefined);
  if (!source) return "notAPicture";
  const context = framed(source, framing);
  source.close();
  if (!context) return "noMemory";
  return use(context.getImageData(0, 0, context.canvas.width, context.canvas.height), context.canvas);
}

export const api = {
  /** Calling this starts the worker. */
  prepare(): void {},

  read: (picture: Blob | ImageBitmap, framing: Framing, modelFile: Uint8Array) =>
    withPixels(picture, framing, (pixels, canvas) => ({
      marks: freeing(Model.load(modelFile), (model) => marksFromPicture(model, pixels)),
      preview: canvas.transferToImageBitmap(),
    })),

  trace: (picture: Blob | ImageBitmap, framing: Framing, isOne: boolean) =>
    withPixels(picture, framing, (pixels) => drawingsFromPicture(pixels, isOne)),
};
