import { computed, signal } from "@preact/signals-core";
import type { Change, Marks } from "goodness";
import type { Reader } from "../../reader";
import { teaching as text } from "../../strings/digits-panels";
import { kit } from "../../strings/shell";
import { button, download, figure, fileDrop, h, messageOf, notify, notifyError, percent } from "../../ui";
import type { Child } from "../../ui";
import { createCollection, fileOf, type Collection, type Drawing } from "../collection";
import { withMnist, worker } from "../engine";
import { job } from "../../ui/job";
import type { Shelf } from "../shelf";
import { DIGITS, imageButton, jobStatus, lead } from "./parts";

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
  const key = (digit: number): HTMLElement =>
    button({ label: String(digit), disabled: () => !reader.image.value, onClick: () => add(digit) });
  return h("fieldset", { class: "digits-keys" }, h("legend", {}, text.thisIs), h("div", {}, DIGITS.map(key)));
}

function gallery(collection: Collection): HTMLElement {
  const limit = signal(PAGE);
  const { drawings } = collection;
  function remove(file: Uint8Array, message: string): void {
    collection.remove(file);
    notify(message, { action: { label: kit.undo, run: () => collection.merge(file) } });
  }
  const thumbnail = (drawing: Drawing): HTMLElement =>
    h(
      "li",
      {},
      imageButton(drawing.image, text.remove(drawing.label), () => remove(fileOf(drawing), text.removed(1))),
      h("span", { "aria-hidden": true }, drawing.label),
    );

  async function merge(files: File[]): Promise<void> {
    for (const file of files) {
      try {
        if (file.size > MOST_BYTES) throw new Error(text.tooLarge);
        const bytes = new Uint8Array(await file.arrayBuffer());
        const before = drawings.peek().length;
        collection.merge(bytes);
        notify(text.merged(file.name, drawings.peek().length - before));
      } catch (error) {
        notifyError(`${file.name}: ${messageOf(error)}`);
      }
    }
  }

  const disabled = (): boolean => drawings.value.length === 0;
  return figure(
    { title: () => text.title(drawings.value.length), caption: () => (disabled() ? text.none : text.removeHint) },
    h("ul", { class: "digits-gallery digits-own" }, () => drawings.value.slice(-limit.value).reverse().map(thumbnail)),
    h(
      "div",
      { class: "row digits-tools" },
      () =>
        drawings.value.length > limit.value && button({ label: text.more, onClick: () => (limit.value += 4 * PAGE) }),
      button({
        label: text.save,
        icon: "download",
        disabled,
        onClick: () => download("class.drawings", collection.file.value),
      }),
      fileDrop({ id: "drawings-file", label: text.merge, hint: text.mergeHint, multiple: true, onFiles: merge }),
      button({
        label: text.removeAll,
        kind: "quiet",
        disabled,
        onClick: () => remove(collection.file.value, text.removed(drawings.value.length)),
      }),
    ),
  );
}

function marksTable({ learnt, heldOut, test }: Marks): HTMLElement {
  const row = (name: string, change: Change | undefined, digits: number): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, text.counted(name, change?.images ?? 0)),
      change
        ? [change.before, change.after].map((error) => h("td", {}, percent(1 - error, digits)))
        : h("td", { colspan: 2, class: "muted" }, text.tooFew),
    );
  return h(
    "table",
    { class: "digits-marks" },
    h(
      "tr",
      {},
      text.columns.map((name) => h("th", { scope: "col" }, name)),
    ),
    row(text.learnt, learnt, 1),
    row(text.heldOut, heldOut, 1),
    row(text.test, test, 2),
  );
}

function fineTuning(shelf: Shelf, collection: Collection): Child {
  const asked = signal<object>();
  const tuning = job(
    () => asked.value,
    async () => {
      // Always from the untaught model: one that had met the held-out drawings would flatter its score.
      const chosen = shelf.chosen.peek();
      const base = (chosen === "taught" && shelf.entryOf(chosen)?.base) || chosen;
      const start = shelf.entryOf(base);
      if (!start) throw new Error(text.noModel);
      await withMnist();
      const { file, marks } = await worker.teach(start.file, collection.file.peek());
      shelf.put("taught", { name: text.taughtName, about: text.taughtFrom(start.name), file, base });
      return marks;
    },
  );
  const disabled = computed(() => tuning.busy.value || collection.drawings.value.length === 0);
  return [
    h(
      "div",
      { class: "digits-bar" },
      button({ label: text.tune, kind: "primary", disabled, onClick: () => (asked.value = {}) }),
      h("p", { class: "hint" }, text.tuneHint),
    ),
    () => tuning.result.value && marksTable(tuning.result.value),
    jobStatus(tuning),
  ];
}

export function teachPanel(reader: Reader, shelf: Shelf): HTMLElement {
  const collection = createCollection();
  return h(
    "div",
    { class: "stack" },
    lead(text.sentence),
    labelButtons(reader, collection),
    gallery(collection),
    fineTuning(shelf, collection),
  );
}
