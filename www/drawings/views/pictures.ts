// Examples from pictures. The drawings that were found are shown in rows, to be checked before they are added.
import { computed, signal, type Signal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import { tracePicture } from "../../reader/picture";
import { drawings as text } from "../../strings/drawings";
import { reader as readerText } from "../../strings/reader";
import { button, dialog, fileDrop, h, job, keyed, messageOf, select, toggle, type Child } from "../../ui";
import { classFor } from "../project";
import { sketch } from "../sketch";

type Found = { label: string; strokes: Strokes };

interface Row {
  /** Empty if the row is left out. */
  label: Signal<string>;
  drawings: { strokes: Strokes; isKept: Signal<boolean> }[];
}

interface Question {
  files: File[];
  classes: string[];
  quarterTurns: number;
  isOne: boolean;
}

async function find(asked: Question, until: AbortSignal): Promise<{ rows: Row[]; refused: string[] }> {
  const { files, classes, quarterTurns, isOne } = asked;
  const rows: Row[] = [];
  const refused = [];
  // Files of one drawing each share a row for their class, or there would be a menu for every file.
  const shared = new Map<string, Row>();
  for (const file of files) {
    try {
      const lines = await tracePicture(file, quarterTurns, isOne, until);
      if (lines.length === 0) throw new Error(text.nothingFound(file.name));
      for (const [place, line] of lines.entries()) {
        const label = classFor(file.name, classes) ?? classes[place] ?? "";
        const isAlone = lines.flat().length === 1;
        const row = (isAlone && shared.get(label)) || { label: signal(label), drawings: [] };
        row.drawings.push(...line.map((strokes) => ({ strokes, isKept: signal(true) })));
        if (isAlone) shared.set(label, row);
        if (!rows.includes(row)) rows.push(row);
      }
    } catch (error) {
      until.throwIfAborted();
      refused.push(messageOf(error));
    }
  }
  return { rows, refused };
}

function rowView({ label, drawings }: Row, number: number, classes: string[]): Child {
  const options = [...classes.map((name) => ({ value: name, label: name })), { value: "", label: text.leaveOut }];
  const thumbnails = drawings.map(({ strokes, isKept }, place) => {
    const props = {
      type: "button",
      class: "digits-pick",
      "aria-label": text.foundDrawing(place + 1, number),
      "aria-pressed": () => isKept.value && label.value !== "",
      on: { click: () => (isKept.value = !isKept.value) },
    };
    return h("li", h("button", props, sketch(strokes)));
  });
  return h(
    "div.drawings-found",
    select({ label: text.rowClass(number), hint: "", value: label, options }),
    h("ul.digits-gallery.drawings-gallery", thumbnails),
  );
}

function review(files: File[], classes: string[], add: (found: Found[]) => void): HTMLElement {
  const quarterTurns = signal(0);
  const isOne = signal(false);
  const { result, busy } = job(() => ({ files, classes, quarterTurns: quarterTurns.value, isOne: isOne.value }), find);
  const kept = computed(() =>
    (result.value?.rows ?? []).flatMap(({ label, drawings }) =>
      drawings.flatMap(({ strokes, isKept }) => (label.value && isKept.value ? [{ label: label.value, strokes }] : [])),
    ),
  );
  return h(
    "div.stack.drawings-review",
    { "aria-busy": busy },
    h("p.hint", { role: "status" }, () => (busy.value ? readerText.opening : text.picturesHint)),
    keyed(
      () => result.value,
      (found) => [
        found?.refused.map((cause) => h("p", { role: "alert" }, cause)),
        found?.rows.map((row, place) => rowView(row, place + 1, classes)),
      ],
    ),
    toggle({ ...text.isOne, value: isOne }),
    h(
      "div.row",
      button({
        label: () => text.addFound(kept.value.length),
        kind: "primary",
        disabled: () => busy.value || kept.value.length === 0,
        onClick: () => add(kept.value),
      }),
      button({
        label: readerText.turn,
        icon: "reset",
        onClick: () => (quarterTurns.value = (quarterTurns.value + 3) % 4),
      }),
    ),
  );
}

/** `keep` returns whether the drawings were added. */
export function pictureInput(classes: () => string[], keep: (found: Found[]) => boolean): HTMLElement {
  const files = signal<File[]>([]);
  const add = (found: Found[]): unknown => keep(found) && element.close();
  const content = keyed(
    () => files.value,
    (chosen) => review(chosen, classes(), add),
  );
  const { element, open } = dialog(text.pictures, () => content);
  function onFiles(chosen: File[]): void {
    files.value = chosen;
    open();
  }
  const input = fileDrop({ ...text.openPictures, id: "example-pictures", accept: "image/*", multiple: true, onFiles });
  return h("div", input, element);
}
