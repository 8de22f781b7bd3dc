// What is on the pad. There is one such state for the whole page, so a drawing follows its author from route to route.
import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import { digitFromStrokes } from "../platform/reader-core";
import { recall, remember } from "../ui/storage";
import type { Picture } from "./picture";

/** A fingertip rolls about this far in a tap. */
const TAP = 5;
/** As many as the core reads at once. */
export const MOST_STROKES = 1000;
const UNDO_STEPS = 40;
const PIXELS = 28 * 28;

/** What the user says that some of a picture's marks are, by their places in `Picture.marks`. */
export type Corrections = Record<number, number | "removed">;

export type Content =
  | { kind: "strokes"; strokes: Strokes }
  | { kind: "picture"; picture: Picture; corrections: Corrections }
  | { kind: "image"; image: Uint8Array; caption?: string | undefined };

const BLANK: Content = { kind: "strokes", strokes: [] };

function restore(): Content {
  try {
    const { strokes, image }: { strokes: Strokes; image?: number[] } = JSON.parse(
      recall("sessionStorage", "pad") ?? "",
    );
    if (image?.length === PIXELS) return { kind: "image", image: Uint8Array.from(image) };
    digitFromStrokes(strokes); // Throws if they are damaged.
    return { kind: "strokes", strokes: strokes.slice(0, MOST_STROKES) };
  } catch {
    return BLANK;
  }
}

// Restored on first use, since checking strokes needs the wasm to be running.
const restored = computed(restore);
const changed = signal<Content>();
const earlier = signal<Content[]>([]);

export const content = computed(() => changed.value ?? restored.value);
export const canUndo = computed(() => earlier.value.length > 0);
export const strokes: ReadonlySignal<Strokes> = computed(() =>
  content.value.kind === "strokes" ? content.value.strokes : [],
);
export const picture = computed(() => (content.value.kind === "picture" ? content.value.picture : undefined));

export function isTap(stroke: Strokes[number]): boolean {
  const [startX = 0, startY = 0] = stroke[0] ?? [];
  return stroke.every(([x = 0, y = 0]) => Math.hypot(x - startX, y - startY) < TAP);
}

/** Puts something on the pad, as a step that can be undone. */
export function show(next: Content): void {
  if (next === content.peek()) return;
  earlier.value = [...earlier.peek(), content.peek()].slice(-UNDO_STEPS);
  amend(next);
  keep();
}

export const clearPad = (): void => show(BLANK);

/** Puts a 28 × 28 on the pad, to be read as it is. */
export const showImage = (image: Uint8Array, caption: string): void => show({ kind: "image", image, caption });

/** Changes the latest step, as when its stroke grows. */
export function amend(next: Content): void {
  changed.value = next;
}

export function undo(): void {
  amend(earlier.peek().at(-1) ?? content.peek());
  earlier.value = earlier.peek().slice(0, -1);
  keep();
}

/** Saves the pad for a reload of this tab. Of a picture, only the 28 × 28 of a lone digit is saved. */
export function keep(): void {
  const now = content.peek();
  const loneMark = picture.peek()?.marks.length === 1 ? picture.peek()?.marks[0] : undefined;
  const image = now.kind === "image" ? now.image : loneMark?.image;
  remember("sessionStorage", "pad", JSON.stringify(image ? { image: [...image] } : { strokes: strokes.peek() }));
}
