// Teach it: the class's own drawings, and a copy of the model that has learnt them.
import { computed, signal } from "@preact/signals-core";
import { drawingsFile, mergeDrawings, readDrawings, removeDrawings, type Change, type DigitDrawing } from "goodness";
import { classKeys, errand, gallery, jobStatus, lead, mergeFiles, thumbnail } from "../image-lab";
import { clearPad, padImage } from "../reader";
import { changeItem, fileName, itemsOf, readItem, type Item } from "../saved/store";
import { digits } from "../strings/digits";
import { teaching as text } from "../strings/digits-panels";
import { Bin, button, dataTable, download, figure, fileDrop, follow, h, job, notifyError } from "../ui";
import { percent, tableRow, when, type Child } from "../ui";
import { drawingsKind, drawingsWork, type SavedModel } from "./kinds";
import { addModel, type Shelf } from "./shelf";
import { mnist } from "./trainer";

/** The same in every tab, so that tabs which each start a collection share one. */
const FIRST_ID = "drawings";
const PAGE = 26;
/** A little more than the fullest collection. */
const LIMIT = { bytes: 16_000_000, refusal: text.tooLarge };

/** Every change is applied to whatever is stored at that moment, so tabs cannot undo each other. */
export class Collection {
  /** The id of the collection to show. Without one, it is the newest. */
  readonly wanted = signal<string>();
  readonly item = computed(
    () => itemsOf(drawingsKind).find(({ id }) => id === this.wanted.value) ?? itemsOf(drawingsKind).at(0),
  );
  readonly file = signal(drawingsFile([]));
  readonly drawings = computed(() => readDrawings(this.file.value));
  /** Changes are shown at once. The store is read again only when it has them all. */
  private readonly unsaved = signal(0);

  constructor() {
    const stored = job(
      () => (this.unsaved.value > 0 ? undefined : (this.item.value?.revision ?? "none")),
      async () => {
        const entry = this.item.value && (await readItem(drawingsKind, this.item.value.id));
        // Merging checks the file, so a damaged one is reported and left as it is.
        return entry ? mergeDrawings(drawingsFile([]), entry.content) : drawingsFile([]);
      },
    );
    follow(stored.result, (found) => {
      // Drawing the same gallery again would swallow a click that is under way.
      const shown = this.file.value;
      if (found && (found.length !== shown.length || found.some((byte, at) => byte !== shown[at])))
        this.file.value = found;
    });
    follow(stored.problem, (problem) => problem && notifyError(problem));
  }

  /** Throws, and changes nothing, if `how` does. */
  change(how: (file: Uint8Array) => Uint8Array): void {
    this.file.value = how(this.file.peek());
    this.unsaved.value++;
    changeItem(drawingsKind, this.item.peek()?.id ?? FIRST_ID, (old = drawingsFile([])) => drawingsWork(how(old)))
      .catch(notifyError)
      .finally(() => this.unsaved.value--);
  }

  /** Adds drawings, or corrects their labels. Returns whether it could. */
  label(drawings: DigitDrawing[]): boolean {
    try {
      const file = drawingsFile(drawings);
      this.change((now) => mergeDrawings(removeDrawings(now, file), file));
      return true;
    } catch (error) {
      notifyError(error);
      return false;
    }
  }
}

function collected(collection: Collection): HTMLElement {
  const { drawings, item, file } = collection;
  function add(other: Uint8Array): number {
    const before = drawings.peek().length;
    collection.change((now) => mergeDrawings(now, other));
    return drawings.peek().length - before;
  }
  const bin = new Bin<DigitDrawing>(
    (all) => text.removed(all.length),
    (all) => add(drawingsFile(all)),
  );
  function remove(some: DigitDrawing[]): void {
    collection.change((now) => removeDrawings(now, drawingsFile(some)));
    bin.add(some);
  }
  const deleter = (one: DigitDrawing): HTMLElement =>
    thumbnail(one.image, one.label, text.remove(one.label), () => remove([one]));
  const save = (): void => download(fileName(item.value ?? { name: digits.drawingsName }, "drawings"), file.value);
  const onFiles = (files: File[]): Promise<void> => mergeFiles(files, LIMIT, add);

  const disabled = (): boolean => drawings.value.length === 0;
  return figure(
    { title: () => text.title(drawings.value.length), caption: () => (disabled() ? text.none : text.removeHint) },
    gallery(drawings, deleter, PAGE, "digits-own"),
    h(
      "div.row.digits-tools",
      button({ label: text.save, icon: "download", disabled, onClick: save }),
      fileDrop({ id: "drawings-file", label: text.merge, hint: text.mergeHint, multiple: true, onFiles }),
      button({ label: text.removeAll, kind: "quiet", disabled, onClick: () => remove([...drawings.value].reverse()) }),
    ),
  );
}

function marksTable({ base, marks }: NonNullable<SavedModel["taught"]>, name: () => string | undefined): HTMLElement {
  function row(images: string, change: Change | undefined, places: number): HTMLElement {
    const heading = text.counted(images, change?.images ?? 0);
    if (!change) return tableRow([heading, h("td.muted", { colspan: 2 }, text.tooFew)]);
    return tableRow([heading, percent(1 - change.before, places), percent(1 - change.after, places)]);
  }
  const rows = [row(text.learnt, marks.learnt, 1), row(text.heldOut, marks.heldOut, 1), row(text.test, marks.test, 2)];
  return dataTable("digits-marks", text.columns, rows, () => text.marksCaption(base.name, name(), marks.leftOut));
}

function fineTuning({ present, adopt }: Shelf, collection: Collection): Child {
  const taught = computed(() => present.value?.taught);
  // Always from the untaught model: one that had met the held-out drawings would flatter its score.
  const base = computed(() => taught.value?.base ?? present.value);
  async function tune(name: string, start: Uint8Array): Promise<Item> {
    const { file, marks } = await (await mnist()).teach(start, collection.file.peek());
    const content = { file, taught: { base: { name, file: start }, marks } };
    return addModel(text.taughtName, text.taughtFrom(name, marks.learnt.images), content);
  }
  const tuning = errand(async () => base.value && adopt(tune(base.value.name, base.value.file)));
  const disabled = (): boolean => tuning.busy.value || !base.value || collection.drawings.value.length === 0;
  return [
    h(
      "div.digits-bar",
      button({ label: text.tune, kind: "primary", disabled, onClick: tuning.start }),
      h("p.hint", () => text.tuneHint(base.value?.name)),
    ),
    when(taught, (now) => marksTable(now, () => present.value?.name)),
    jobStatus(tuning, text.tuning),
  ];
}

export function teachPanel(shelf: Shelf, collection: Collection): HTMLElement {
  function keep(digit: string): void {
    const image = padImage.peek();
    if (image && collection.label([{ image, label: Number(digit) }])) clearPad();
  }
  const keys = classKeys(text.thisIs, [..."0123456789"], () => !padImage.value, keep);
  return h("div.stack", lead(text.sentence), keys, collected(collection), fineTuning(shelf, collection));
}
