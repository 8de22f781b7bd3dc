import { computed } from "@preact/signals-core";
import type { Change } from "goodness";
import type { Reader } from "../../reader";
import { fileName } from "../../saved/store";
import { digits } from "../../strings/digits";
import { teaching as text } from "../../strings/digits-panels";
import { Bin, button, download, figure, fileDrop, h, keyed, notifyError, percent, untilChanged } from "../../ui";
import type { Child } from "../../ui";
import { fileOf, type Collection, type Drawing } from "../collection";
import { withMnist, worker } from "../engine";
import type { SavedModel } from "../kinds";
import { addModel, type Shelf } from "../shelf";
import { classKeys, gallery, mergeFiles } from "./collect";
import { DIGITS, errand, imageButton, jobStatus, lead } from "./parts";

const PAGE = 26;
/** A little more than the fullest collection. */
const MOST_BYTES = 16_000_000;

function labelButtons(reader: Reader, collection: Collection): HTMLElement {
  function add(label: number): void {
    const image = reader.image.peek();
    try {
      if (image) collection.label({ image, label });
      reader.clear();
    } catch (error) {
      notifyError(error);
    }
  }
  return classKeys(text.thisIs, DIGITS, () => !reader.image.value, add);
}

function collected(collection: Collection): HTMLElement {
  const { drawings } = collection;
  const bin = new Bin<{ file: Uint8Array; drawings: number }>(
    (all) => text.removed(all.reduce((sum, each) => sum + each.drawings, 0)),
    (all) => all.forEach(({ file }) => collection.merge(file)),
  );
  function remove(file: Uint8Array, drawings: number): void {
    collection.remove(file);
    bin.add([{ file, drawings }]);
  }
  const thumbnail = (drawing: Drawing): HTMLElement =>
    h(
      "li",
      imageButton(drawing.image, text.remove(drawing.label), () => remove(fileOf(drawing), 1)),
      h("span", { "aria-hidden": true }, drawing.label),
    );

  function add(file: Uint8Array): number {
    const before = drawings.peek().length;
    collection.merge(file);
    return drawings.peek().length - before;
  }
  const merge = (files: File[]): Promise<void> => mergeFiles(files, { bytes: MOST_BYTES, refusal: text.tooLarge }, add);

  const disabled = (): boolean => drawings.value.length === 0;
  return figure(
    { title: () => text.title(drawings.value.length), caption: () => (disabled() ? text.none : text.removeHint) },
    gallery(() => [...drawings.value].reverse(), thumbnail, PAGE, "digits-own"),
    h(
      "div.row.digits-tools",
      button({
        label: text.save,
        icon: "download",
        disabled,
        onClick: () =>
          download(fileName(collection.item.value ?? { name: digits.drawingsName }, "drawings"), collection.file.value),
      }),
      fileDrop({ id: "drawings-file", label: text.merge, hint: text.mergeHint, multiple: true, onFiles: merge }),
      button({
        label: text.removeAll,
        kind: "quiet",
        disabled,
        onClick: () => remove(collection.file.value, drawings.value.length),
      }),
    ),
  );
}

function marksTable({ base, marks }: NonNullable<SavedModel["taught"]>, name: () => string | undefined): HTMLElement {
  const { learnt, heldOut, test, leftOut } = marks;
  const row = (name: string, change: Change | undefined, digits: number): HTMLElement =>
    h(
      "tr",
      h("th", { scope: "row" }, text.counted(name, change?.images ?? 0)),
      change
        ? [change.before, change.after].map((error) => h("td", percent(1 - error, digits)))
        : h("td.muted", { colspan: 2 }, text.tooFew),
    );
  return h(
    "table.digits-marks",
    h("caption", () => text.marksCaption(base.name, name(), leftOut)),
    h(
      "tr",
      text.columns.map((name) => h("th", { scope: "col" }, name)),
    ),
    row(text.learnt, learnt, 1),
    row(text.heldOut, heldOut, 1),
    row(text.test, test, 2),
  );
}

function fineTuning(shelf: Shelf, collection: Collection): Child {
  // Always from the untaught model: one that had met the held-out drawings would flatter its score.
  const base = computed(() => shelf.present.value?.taught?.base ?? shelf.present.value);
  const tuning = errand(async () => {
    if (!base.value) return;
    const { name, file: start } = base.value;
    const sameChoice = untilChanged(shelf.chosen);
    await withMnist();
    const { file, marks } = await worker.api.teach(start, collection.file.peek());
    const taught = { base: { name, file: start }, marks };
    const { id } = await addModel(text.taughtName, text.taughtFrom(name, marks.learnt.images), { file, taught });
    if (!sameChoice.aborted) shelf.chosen.value = id;
  });
  const disabled = computed(() => tuning.busy.value || !base.value || collection.drawings.value.length === 0);
  return [
    h(
      "div.digits-bar",
      button({ label: text.tune, kind: "primary", disabled, onClick: tuning.start }),
      h("p.hint", () => text.tuneHint(base.value?.name)),
    ),
    keyed(
      () => shelf.present.value?.taught,
      (taught) => taught && marksTable(taught, () => shelf.present.value?.name),
    ),
    jobStatus(tuning, () => text.tuning),
  ];
}

export function teachPanel(reader: Reader, shelf: Shelf, collection: Collection): HTMLElement {
  const parts = [labelButtons(reader, collection), collected(collection), fineTuning(shelf, collection)];
  return h("div.stack", lead(text.sentence), parts);
}
