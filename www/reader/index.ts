// The reader: a pad for ink or a picture, and a model's answer to it.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import { reader as text } from "../strings/reader";
import { button, h } from "../ui";
import { bars, headline } from "./answer";
import { BLANK, canUndo, content, image, show, strokes, undo } from "./content";
import { isEmpty, pad } from "./pad";
import { openPicture, pictureInputs } from "./picture-input";
import "./reader.css";
import { nextSample } from "./samples";
import type { Answerer } from "./shipped";
import { steps } from "./steps";
import { answerFrom, type Answer } from "./verdict";

export { PAD_SIDE } from "./content";
export { shippedModel, type Answerer } from "./shipped";
export type { Answer } from "./verdict";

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

export function createReader(answerer: ReadonlySignal<Answerer | undefined>): Reader {
  const scores = computed(() => image.value && answerer.value?.model.goodness(image.value));
  const answer = computed(() => scores.value && answerFrom(scores.value));
  const clear = (): void => show(BLANK);

  const element = h("div", { class: "reader" });
  element.append(
    h(
      "div",
      { class: "reader-layout" },
      h(
        "div",
        { class: "reader-sheet" },
        pad(),
        h("p", { class: "reader-invitation", "aria-hidden": true, hidden: () => !isEmpty() }, text.padInvitation),
        turnButton(),
      ),
      headline(answer, answerer),
      h(
        "div",
        { class: "reader-tools" },
        h(
          "div",
          { class: "row" },
          button({ label: text.clear, onClick: clear }),
          button({ label: text.undo, icon: "undo", onClick: undo, disabled: () => !canUndo.value }),
          button({ label: text.sample, onClick: () => show({ kind: "strokes", strokes: nextSample() }) }),
        ),
        h("div", { class: "row" }, pictureInputs(element), h("p", { class: "hint" }, text.pictureHint)),
      ),
      bars(scores, answer, answerer),
      steps(),
    ),
  );
  const showImage: Reader["showImage"] = (pixels, caption) => show({ kind: "image", image: pixels.slice(), caption });
  return { element, image, strokes, scores, answer, showImage, clear };
}

/** A phone held flat over a desk cannot tell which way is up, and often guesses wrong. */
function turnButton(): HTMLElement {
  const turn = (): void => {
    const now = content.peek();
    if (now.kind === "picture") void openPicture(now.picture.file, now.picture.quarterTurns + 3);
  };
  const hidden = (): boolean => content.value.kind !== "picture";
  return h("div", { class: "reader-turn", hidden }, button({ label: text.turn, icon: "reset", onClick: turn }));
}
