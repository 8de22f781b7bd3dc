// The marks on the pad, and which of them the bars and the panels follow. The ready-made model finds them and says
// which are no digit, whichever model answers: only it has been taught that.
import { computed, signal } from "@preact/signals-core";
import type { ReadMark, Strokes } from "goodness";
import { digitFromStrokes, marksFromStrokes, readImage } from "../platform/reader-core";
import { content, isTap, show, strokes } from "./content";
import { PAD_SIDE } from "./ink";
import { shippedModel } from "./shipped";

/** A drawing with more ink than this is read when the pen lifts, so that the pen never waits. */
const LIVE = { strokes: 40, points: 4000 };

export interface Mark extends Omit<ReadMark, "digit"> {
  /** Its place among all the marks that were found, removed ones included. */
  id: number;
  isDigit: boolean;
  correction?: number | undefined;
}

export const isPenDown = signal(false);

let lastInk: Strokes = [];

const ink = computed(() => {
  const all = strokes.value;
  const isLarge = all.length > LIVE.strokes || all.reduce((sum, stroke) => sum + stroke.length, 0) > LIVE.points;
  if (!(isLarge && isPenDown.value)) lastInk = all.filter((stroke) => !isTap(stroke));
  return lastInk;
});

const numbered = ({ digit, ...mark }: ReadMark, id: number): Mark => ({ ...mark, id, isDigit: digit !== undefined });

function wholePad(image: Uint8Array | undefined, isDigit: boolean, strokes?: Strokes): Mark[] {
  const bounds: Mark["bounds"] = [0, 0, PAD_SIDE, PAD_SIDE];
  return image ? [{ id: 0, image, isDigit, bounds, line: 0, number: 0, strokes: strokes as Mark["strokes"] }] : [];
}

const drawn = computed(() => {
  const model = shippedModel().value?.model;
  if (model) return marksFromStrokes(model, ink.value).map(numbered);
  return wholePad(digitFromStrokes(ink.value), true, ink.value);
});

/** In reading order. */
export const marks = computed((): Mark[] => {
  const now = content.value;
  if (now.kind === "strokes") return drawn.value;
  if (now.kind === "image") {
    const model = shippedModel().value?.model;
    return wholePad(now.image, !model || readImage(model, now.image) !== undefined);
  }
  return now.picture.marks.map(numbered).flatMap((mark) => {
    const correction = now.corrections[mark.id];
    return correction === "removed" ? [] : [{ ...mark, correction }];
  });
});

/** A choice lasts as long as the drawing or picture that it was made in. */
const subject = computed(() => (content.value.kind === "picture" ? content.value.picture : content.value));
const choice = signal<{ subject: unknown; id: number }>();

export function choose(mark: Mark | undefined): void {
  if (mark) choice.value = { subject: subject.peek(), id: mark.id };
}

/** The mark that was tapped, or the next if that was removed. Before any tap, the one that the pen last touched. */
export const chosenMark = computed((): Mark | undefined => {
  const tapped = choice.value?.subject === subject.value ? choice.value : undefined;
  if (tapped) return marks.value.find(({ id }) => id >= tapped.id) ?? marks.value.at(-1);
  const [penX = NaN, penY = NaN] = ink.value.at(-1)?.at(-1) ?? [];
  const holdsPen = (mark: Mark): boolean =>
    !!mark.strokes?.some((stroke) => stroke.some(([x, y]) => Math.abs(x - penX) + Math.abs(y - penY) < 0.01));
  return marks.value.find(holdsPen) ?? marks.value[0];
});

/** The 28 × 28 that a model gets for the chosen mark. */
export const image = computed(() => chosenMark.value?.image);

/** Chooses the mark so many places on in reading order. */
export function chooseNext(step: number): void {
  choose(marks.peek()[marks.peek().findIndex((mark) => mark === chosenMark.peek()) + step]);
}

/** Says what the chosen mark of a picture really is, as a step that can be undone. */
export function correct(correction: number | "removed"): void {
  const [now, mark] = [content.peek(), chosenMark.peek()];
  if (now.kind !== "picture" || !mark || mark.correction === correction) return;
  choose(mark);
  show({ ...now, corrections: { ...now.corrections, [mark.id]: correction } });
}
