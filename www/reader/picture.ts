// From a file to a digit. The browser decodes the picture, camera rotation included; Rust finds the ink.
import type { FoundDigit } from "goodness";
import { digitFromPicture } from "../platform/reader-core";
import { reader as text } from "../strings/reader";

const MOST_MEGAPIXELS = 51;
const MOST_MEGABYTES = 200;
/** Larger pictures are shrunk to this many pixels a side: a digit a fiftieth of the page high still gets 30. */
const WORKING_SIDE = 1600;
const PREVIEW_SIDE = 640;
const CROP_SIDE = 160;

type Region = FoundDigit["region"];

export interface Picture {
  file: File;
  quarterTurns: number;
  found: FoundDigit;
  /** A small copy of the whole picture, and where on it the digit is. */
  preview: HTMLCanvasElement;
  region: Region;
  crop: HTMLCanvasElement;
}

/** Rejects, in words for the user, if the file is no picture, is too large or shows no digit. */
export async function readPicture(file: File, quarterTurns = 0): Promise<Picture> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(text.tooManyBytes(file.name, MOST_MEGABYTES));
  const source = await decode(file);
  const context = copy(source, [0, 0, source.width, source.height], WORKING_SIDE, quarterTurns);
  if (source instanceof ImageBitmap) source.close();
  const { width, height } = context.canvas;
  const found = digitFromPicture(context.getImageData(0, 0, width, height));
  if (!found) throw new Error(text.noInk(file.name));

  const preview = copy(context.canvas, [0, 0, width, height], PREVIEW_SIDE).canvas;
  const region = found.region.map((value) => (value * preview.width) / width) as Region;
  return { file, quarterTurns, found, preview, region, crop: copy(context.canvas, found.region, CROP_SIDE).canvas };
}

async function decode(file: File): Promise<ImageBitmap | HTMLImageElement> {
  const image = new Image();
  try {
    // Loading reads only the header, so a huge picture is refused before any memory is spent on it.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }));
  } catch {
    throw new Error(text.notAPicture(file.name));
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const megapixels = (image.width * image.height) / 1e6;
  if (!megapixels) throw new Error(text.notAPicture(file.name));
  if (megapixels > MOST_MEGAPIXELS)
    throw new Error(text.tooManyPixels(file.name, Math.ceil(megapixels), MOST_MEGAPIXELS));
  if (file.type === "image/svg+xml") return image;
  // This decodes off the main thread, and refuses a file that is cut short.
  return createImageBitmap(file).catch(() => Promise.reject(new Error(text.notAPicture(file.name))));
}

/** Copies part of an image to a new canvas of at most `longestSide`. */
function copy(
  source: CanvasImageSource,
  part: Region,
  longestSide: number,
  quarterTurns = 0,
): CanvasRenderingContext2D {
  const scale = Math.min(1, longestSide / Math.max(part[2], part[3]));
  const [width, height] = [Math.ceil(part[2] * scale), Math.ceil(part[3] * scale)];
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = quarterTurns % 2 ? [height, width] : [width, height];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(text.noMemory);
  // The default samples too few pixels, and thin strokes fall between them.
  // eslint-disable-next-line goodness/oldest-browsers -- Firefox ignores it.
  context.imageSmoothingQuality = "medium";
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((quarterTurns * Math.PI) / 2);
  context.drawImage(source, ...part, -width / 2, -height / 2, width, height);
  return context;
}
