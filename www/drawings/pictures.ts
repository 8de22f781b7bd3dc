// Examples from pictures. The drawings that were found are shown in rows, to be checked before they are added.
import { computed, signal, type Signal } from "@preact/signals-core";
import type { FoundRow, LabelledDrawing, Strokes, TracedPicture } from "goodness";
import { tracePicture } from "../reader/picture";
import { drawings as text } from "../strings/drawings";
import { reader as readerText } from "../strings/reader";
import { button, dialog, fileDrop, h, job, messageOf, notify, select, toggle, when } from "../ui";
import { classChoices, sketch } from "./classes";
import { project } from "./project";

interface Row {
  /** Empty if the row is left out. */
  label: Signal<string>;
  drawings: { strokes: Strokes; isKept: Signal<boolean> }[];
}

const editable = ({ label, drawings }: FoundRow): Row => ({
  label: signal(label),
  drawings: drawings.map((strokes) => ({ strokes, isKept: signal(true) })),
});

type Question = { files: File[]; quarterTurns: number; isOne: boolean };

async function find(asked: Question, until: AbortSignal): Promise<{ rows: Row[]; refused: string[] }> {
  const pictures: TracedPicture[] = [];
  const refused = [];
  for (const file of asked.files) {
    try {
      const lines = await tracePicture(file, asked.quarterTurns, asked.isOne, until);
      if (lines.length === 0) throw new Error(text.nothingFound(file.name));
      pictures.push({ name: file.name, lines });
    } catch (error) {
      until.throwIfAborted();
      refused.push(messageOf(error));
    }
  }
  return { rows: project().rowsOf(pictures).map(editable), refused };
}

function rowView({ label, drawings }: Row, index: number): HTMLElement {
  const options = [...classChoices(), { value: "", label: text.leaveOut }];
  const thumbnails = drawings.map(({ strokes, isKept }, place) => {
    const props = {
      type: "button",
      "aria-label": text.foundDrawing(place + 1, index + 1),
      "aria-pressed": () => isKept.value && label.value !== "",
      on: { click: () => (isKept.value = !isKept.value) },
    };
    return h("li", h("button.digits-pick", props, sketch(strokes)));
  });
  return h(
    "div.drawings-found",
    select({ label: text.rowClass(index + 1), hint: "", value: label, options }),
    h("ul.digits-gallery.drawings-gallery", thumbnails),
  );
}

function review(files: File[], add: (found: LabelledDrawing[]) => void): HTMLElement {
  const quarterTurns = signal(0);
  const isOne = signal(false);
  const { result, busy } = job(() => ({ files, quarterTurns: quarterTurns.value, isOne: isOne.value }), find);
  const kept = computed(() =>
    (result.value?.rows ?? []).flatMap(({ label, drawings }) =>
      drawings.flatMap(({ strokes, isKept }) => (label.value && isKept.value ? [{ label: label.value, strokes }] : [])),
    ),
  );
  const label = (): string => text.addFound(kept.value.length);
  const disabled = (): boolean => busy.value || kept.value.length === 0;
  const turn = (): number => (quarterTurns.value = (quarterTurns.value + 3) % 4);
  return h(
    "div.stack.drawings-review",
    { "aria-busy": busy },
    h("p.hint", { role: "status" }, () => (busy.value ? readerText.opening : text.picturesHint)),
    when(result, ({ refused, rows }) => [refused.map((cause) => h("p", { role: "alert" }, cause)), rows.map(rowView)]),
    toggle({ ...text.isOne, value: isOne }),
    h(
      "div.row",
      button({ label, kind: "primary", disabled, onClick: () => add(kept.value) }),
      button({ label: readerText.turn, icon: "reset", onClick: turn }),
    ),
  );
}

/** `keep` returns how many of the drawings were new, or nothing if they were refused. */
export function pictureInput(keep: (found: LabelledDrawing[]) => number | undefined): HTMLElement {
  const files = signal<File[]>([]);
  function add(found: LabelledDrawing[]): void {
    const added = keep(found);
    if (added === undefined) return;
    notify(text.added(added));
    element.close();
  }
  const { element, open } = dialog(text.pictures, () => review(files.value, add));
  function onFiles(chosen: File[]): void {
    files.value = chosen;
    open();
  }
  const input = fileDrop({ ...text.openPictures, id: "example-pictures", accept: "image/*", multiple: true, onFiles });
  return h("div", input, element);
}
