// The marks on the pad, which of them the bars and the panels follow, and a model's answers to them. The ready-made
// model finds them and says which are no digit, whichever model answers: only it has been taught that.
import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import type { ReadMark, Strokes } from "goodness";
import { loadShippedModel } from "../platform/assets";
import { digitFromStrokes, loadReaderModel, marksFromStrokes, readImage } from "../platform/reader-core";
import { startReaderCore, type LoadedModel, type ReaderModel } from "../platform/reader-core";
import { reader as text } from "../strings/reader";
import { content, isTap, picture, show, strokes } from "./content";
import { PAD_SIDE } from "./ink";
import { answerFrom } from "./verdict";

export const NO_DIGIT = "?";
/** A drawing with more ink than this is read when the pen lifts, so that the pen never waits. */
const LIVE = { strokes: 40, points: 4000 };

/** A model on the main thread. Its name completes the line "Answering: ". */
export interface Answerer {
  model: ReaderModel;
  name: string;
  /** The user may have taught it that an odd mark is a digit, so it answers those too, beside the warning. */
  isFineTuned?: boolean;
}

const shipped = signal<Answerer & { model: LoadedModel }>();
let asked = false;

export const shippedFailed = signal(false);

/** The digit lab has its own copy of the model, so the name has to tell. A saved model might take that name too. */
export const isShipped = (answerer: Answerer | undefined): boolean =>
  answerer?.name === text.shippedName &&
  JSON.stringify(answerer.model.config) === JSON.stringify(shipped.value?.model.config);

export async function loadShipped(): Promise<void> {
  try {
    const [file] = await Promise.all([loadShippedModel(), startReaderCore()]);
    shipped.value = { model: loadReaderModel(file), name: text.shippedName };
  } catch {
    shippedFailed.value = true;
  }
}

/** The model that comes with the page, once it has arrived. The first call starts the download. */
export function shippedModel(): ReadonlySignal<(Answerer & { model: LoadedModel }) | undefined> {
  if (!asked) void loadShipped();
  asked = true;
  return shipped;
}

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
const subject = computed(() => picture.value ?? content.value);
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
export const padImage = computed(() => chosenMark.value?.image);
/** Its strokes, from 0 to `PAD_SIDE`. There are none while the pad shows a picture or an image. */
export const padStrokes = computed((): Strokes => chosenMark.value?.strokes ?? []);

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

export type Reading = ReturnType<typeof createReading>;

/** One model's answers to the marks. */
export function createReading(answerer: ReadonlySignal<Answerer | undefined>) {
  // Correcting one mark of a page must not score all the others again.
  const scored = computed(() => ({ model: answerer.value?.model, known: new WeakMap<Uint8Array, Float32Array>() }));
  function scoresOf({ image }: Mark): Float32Array | undefined {
    const { model, known } = scored.value;
    if (model && !known.has(image)) known.set(image, model.goodness(image));
    return known.get(image);
  }
  function labelOf(mark: Mark): string[] {
    const scores = scoresOf(mark);
    if (!scores) return [];
    const isDigit = mark.isDigit || answerer.value?.isFineTuned;
    return [String(mark.correction ?? (isDigit ? answerFrom(scores).digit : NO_DIGIT))];
  }
  /** For each mark: the user's correction, `NO_DIGIT`, or the model's answer. Empty until there is a model. */
  const labels = computed(() => marks.value.flatMap(labelOf));
  /** For the chosen mark. */
  const scores = computed(() => chosenMark.value && scoresOf(chosenMark.value));
  const answer = computed(() => scores.value && answerFrom(scores.value));
  return { answerer, labels, scores, answer };
}
