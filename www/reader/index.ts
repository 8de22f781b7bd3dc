// The reader: a pad for ink or a picture, and a model's answer to it.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import { reader as text } from "../strings/reader";
import { button, dialog, h, lazy, notifyError } from "../ui";
import { headline } from "./answer";
import { bars } from "./bars";
import { BLANK, canUndo, content, show, undo } from "./content";
import { chosenMark, image } from "./marks";
import { isEmpty, pad } from "./pad";
import { pictureInputs, turn } from "./picture-input";
import { createReading, type Reading } from "./reading";
import "./reader.css";
import { nextSample } from "./samples";
import type { Answerer } from "./shipped";
import { steps } from "./steps";
import type { Answer } from "./verdict";

export { shippedModel, type Answerer } from "./shipped";
export type { Answer } from "./verdict";

/** Takes the digits of a picture, once the user has checked them. */
export type Collect = (drawings: { image: Uint8Array; label: number }[]) => void;

/** Of several marks, its signals follow the one that the user has chosen. */
export interface Reader {
  /** It holds fixed ids, so only one reader may be in the document at a time. */
  element: HTMLElement;
  /** The 28 × 28 that the model gets. */
  image: ReadonlySignal<Uint8Array | undefined>;
  /** From 0 to `PAD_SIDE`; empty while the pad shows a picture or an image. */
  strokes: ReadonlySignal<Strokes>;
  scores: ReadonlySignal<Float32Array | undefined>;
  answer: ReadonlySignal<Answer | undefined>;
  /** Puts a 28 × 28 on the pad, to be read as it is. */
  showImage: (image: Uint8Array, caption?: string) => void;
  clear: () => void;
}

export function createReader(answerer: ReadonlySignal<Answerer | undefined>, collect?: Collect): Reader {
  const reading = createReading(answerer);
  const strokes = computed(() => chosenMark.value?.strokes ?? []);
  const clear = (): void => show(BLANK);

  const element = h("div.reader");
  element.append(
    h(
      "div.reader-layout",
      h(
        "div.reader-sheet",
        pad(reading),
        h("p.reader-invitation", { "aria-hidden": true, hidden: () => !isEmpty() }, text.padInvitation),
      ),
      headline(reading),
      h(
        "div.reader-tools",
        h(
          "div.row",
          button({ label: text.clear, onClick: clear }),
          button({ label: text.undo, icon: "undo", onClick: undo, disabled: () => !canUndo.value }),
          button({ label: text.sample, onClick: () => show({ kind: "strokes", strokes: nextSample() }) }),
        ),
        h("div.row", pictureInputs(element), collect && sheetButton()),
        pictureTools(reading, collect),
      ),
      bars(reading),
      steps(),
    ),
  );
  const showImage: Reader["showImage"] = (pixels, caption) => show({ kind: "image", image: pixels.slice(), caption });
  return { element, image, strokes, scores: reading.scores, answer: reading.answer, showImage, clear };
}

function sheetButton(): HTMLElement {
  const print = (): Promise<void> =>
    import("./sheet").then(
      ({ printSheet }) => printSheet(),
      () => notifyError(text.notLoaded),
    );
  return button({ label: text.printSheet, onClick: print });
}

/** What can be done with a picture or, until there is one, how to get one onto the pad. */
function pictureTools(reading: Reading, collect: Collect | undefined): HTMLElement {
  const hasPicture = (): boolean => content.value.kind === "picture";
  const close = (): void => check.element.close();
  const check = dialog(text.check, () => lazy(import("./editor"), ({ editor }) => editor(reading, collect, close)));
  function turnPicture(): void {
    const now = content.peek();
    if (now.kind === "picture") turn(now.picture);
  }
  return h(
    "div.reader-picture-tools",
    h("p.hint", { hidden: hasPicture }, text.pictureHint),
    h(
      "div.row",
      { hidden: () => !hasPicture() },
      button({ label: text.turn, icon: "reset", onClick: turnPicture }),
      button({ label: text.check, onClick: check.open }),
    ),
    check.element,
  );
}
