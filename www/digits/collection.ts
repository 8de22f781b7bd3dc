// The class's own drawings. Every change is applied to whatever is stored at that moment, so tabs cannot undo each other.
import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { mergeDrawings, readDrawings, removeDrawings, writeDrawings } from "goodness";
import { changeItem, itemsOf, readItem, type Item } from "../saved/store";
import { follow, job, notifyError } from "../ui";
import { drawingsKind, drawingsWork } from "./kinds";

export interface Drawing {
  image: Uint8Array;
  label: number;
}

export interface Collection {
  item: ReadonlySignal<Item | undefined>;
  file: ReadonlySignal<Uint8Array>;
  drawings: ReadonlySignal<Drawing[]>;
  /** Adds drawings, or corrects their labels. */
  label: (...drawings: Drawing[]) => void;
  /** Adds what is new in a drawings file. Throws, and changes nothing, if it cannot be read. */
  merge: (file: Uint8Array) => void;
  remove: (file: Uint8Array) => void;
}

/** The same in every tab, so that tabs which each start a collection share one. */
const FIRST_ID = "drawings";

export function fileOf(...drawings: Drawing[]): Uint8Array {
  const images = new Uint8Array(784 * drawings.length);
  drawings.forEach(({ image }, row) => images.set(image, 784 * row));
  const labels = Uint8Array.from(drawings, ({ label }) => label);
  return writeDrawings(images, labels);
}

/** The collection with the `wanted` id, or else the newest. */
export function createCollection(wanted: ReadonlySignal<string | undefined>): Collection {
  const empty = writeDrawings(new Uint8Array(), new Uint8Array());
  const item = computed(
    () => itemsOf(drawingsKind).find(({ id }) => id === wanted.value) ?? itemsOf(drawingsKind).at(0),
  );
  const file = signal(empty);
  /** Changes are shown at once. The store is read again only when it has them all. */
  const unsaved = signal(0);

  const stored = job(
    () => (unsaved.value > 0 ? undefined : (item.value?.revision ?? "none")),
    async () => {
      const entry = item.value && (await readItem(drawingsKind, item.value.id));
      // Merging checks the file, so a damaged one is reported and left as it is.
      return mergeDrawings(empty, entry?.content ?? empty);
    },
  );
  follow(stored.result, (found) => {
    // Drawing the same gallery again would swallow a click that is under way.
    const shown = file.peek();
    if (found && (found.length !== shown.length || found.some((byte, at) => byte !== shown[at]))) file.value = found;
  });
  follow(stored.problem, (problem) => problem && notifyError(problem));

  function change(how: (file: Uint8Array) => Uint8Array): void {
    file.value = how(file.peek());
    unsaved.value++;
    changeItem(drawingsKind, item.peek()?.id ?? FIRST_ID, (old = empty) => drawingsWork(how(old)))
      .catch(notifyError)
      .finally(() => unsaved.value--);
  }

  const drawings = computed(() => {
    const [images, labels] = readDrawings(file.value);
    return Array.from(labels, (label, row) => ({ label, image: images.subarray(784 * row, 784 * (row + 1)) }));
  });
  return {
    item,
    file,
    drawings,
    label: (...some) => change((now) => mergeDrawings(removeDrawings(now, fileOf(...some)), fileOf(...some))),
    merge: (other) => change((now) => mergeDrawings(now, other)),
    remove: (other) => change((now) => removeDrawings(now, other)),
  };
}
