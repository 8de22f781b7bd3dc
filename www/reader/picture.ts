// From a file to the digits, or the drawings, that it shows.
import type { ReadMark, Strokes } from "goodness";
import { loadShippedModel } from "../platform/assets";
import { reader as text } from "../strings/reader";
import { spawn } from "../worker/client";
import type { api } from "./worker";

const MOST_MEGAPIXELS = 51;
const MOST_MEGABYTES = 200;

/** x, y, width and height. */
export type Rectangle = [number, number, number, number];

/** The part of a file's picture that is read. */
export interface Framing {
  /** Clockwise. */
  quarterTurns: number;
  /** In shares of the turned picture's sides. */
  crop: Rectangle;
}

export interface Picture {
  file: File;
  framing: Framing;
  /** The part that was read. The marks are measured in its pixels. */
  preview: ImageBitmap;
  marks: ReadMark[];
}

const worker = spawn<typeof api>("reader");

export const prepare = (): Promise<void> => worker.api.prepare();

/** Rejects, in words for the user, if the file is no picture, is too large or shows no writing. */
export async function readPicture(file: File, framing: Framing, signal: AbortSignal): Promise<Picture> {
  const source = await sourceOf(file);
  const model = await loadShippedModel().catch(() => Promise.reject(new Error(text.loadFailed)));
  const read = await worker.until(signal).read(source, framing, model);
  if (typeof read === "string") throw new Error(text[read](file.name));
  if (read.marks.length === 0) throw new Error(text.noInk(file.name));
  return { file, framing, ...read };
}

/** The drawings in a picture, row by row. Rejects as `readPicture` does, but an empty page only gives no rows. */
export async function tracePicture(
  file: File,
  quarterTurns: number,
  isOne: boolean,
  signal: AbortSignal,
): Promise<Strokes[][]> {
  const rows = await worker.until(signal).trace(await sourceOf(file), { quarterTurns, crop: [0, 0, 1, 1] }, isOne);
  if (typeof rows === "string") throw new Error(text[rows](file.name));
  return rows;
}

/** Checks the file, and gives what the worker can decode. */
async function sourceOf(file: File): Promise<Blob | ImageBitmap> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(text.tooManyBytes(file.name, MOST_MEGABYTES));
  const image = new Image();
  try {
    // Loading reads only the header, so a huge picture is refused before any memory is spent on it.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }));
  } catch {
    throw new Error((await isHeic(file)) ? text.heic(file.name) : text.notAPicture(file.name));
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const megapixels = (image.width * image.height) / 1e6;
  if (!megapixels) throw new Error(text.notAPicture(file.name));
  if (megapixels > MOST_MEGAPIXELS)
    throw new Error(text.tooManyPixels(file.name, Math.ceil(megapixels), MOST_MEGAPIXELS));
  // A worker cannot draw SVG.
  return file.type === "image/svg+xml" ? createImageBitmap(image) : file;
}

/** People rename these files to .jpg in the hope that it helps, so the contents count too. */
async function isHeic(file: File): Promise<boolean> {
  return /\.hei[cf]$/i.test(file.name) || /^ftyp(hei|hev|mif1)/.test(await file.slice(4, 12).text());
}
