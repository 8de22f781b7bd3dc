// The reader: a pad for ink or a picture, and a model's answer to it.
import type { ReadonlySignal } from "@preact/signals-core";
import type { DigitDrawing } from "goodness";
import { reader as text } from "../strings/reader";
import { button, dialog, h, lazy, notifyError } from "../ui";
import { bars, headline, steps } from "./answer";
import { canUndo, clearPad, picture, show, undo } from "./content";
import { isEmpty, pad } from "./pad";
import { pictureInputs, turn } from "./picture-input";
import "./reader.css";
import { createReading, type Answerer, type Reading } from "./reading";
import { nextSample } from "./samples";

export { clearPad, showImage } from "./content";
export { padImage, padStrokes, shippedModel } from "./reading";

/** Takes the digits of a picture, once the user has checked them. */
export type Collect = (drawings: DigitDrawing[]) => void;

/** It holds fixed ids, so only one reader may be in the document at a time. */
export function createReader(answerer: ReadonlySignal<Answerer | undefined>, collect?: Collect): HTMLElement {
  const reading = createReading(answerer);
  const element = h("div.reader");
  const invitation = h("p.reader-invitation", { "aria-hidden": true, hidden: () => !isEmpty() }, text.padInvitation);
  const tools = h(
    "div.reader-tools",
    h(
      "div.row",
      button({ label: text.clear, onClick: clearPad }),
      button({ label: text.undo, icon: "undo", onClick: undo, disabled: () => !canUndo.value }),
      button({ label: text.sample, onClick: () => show({ kind: "strokes", strokes: nextSample() }) }),
    ),
    h("div.row", pictureInputs(element), collect && button({ label: text.printSheet, onClick: printSheet })),
    pictureTools(reading, collect),
  );
  const sheet = h("div.reader-sheet", pad(reading), invitation);
  element.append(h("div.reader-layout", sheet, headline(reading), tools, bars(reading), steps()));
  return element;
}

function printSheet(): Promise<void> {
  return import("./sheet").then(
    (code) => code.printSheet(),
    () => notifyError(text.notLoaded),
  );
}

/** What can be done with a picture or, until there is one, how to get one onto the pad. */
function pictureTools(reading: Reading, collect: Collect | undefined): HTMLElement {
  const close = (): void => check.element.close();
  const check = dialog(text.check, () => lazy(import("./editor"), ({ editor }) => editor(reading, collect, close)));
  return h(
    "div.reader-picture-tools",
    h("p.hint", { hidden: () => !!picture.value }, text.pictureHint),
    h(
      "div.row",
      { hidden: () => !picture.value },
      button({ label: text.turn, icon: "reset", onClick: turn }),
      button({ label: text.check, onClick: check.open }),
    ),
    check.element,
  );
}
