// The class's own drawings. Every change is applied to whatever is stored at that moment, so tabs cannot undo each other.
import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { mergeDrawings, readDrawings, removeDrawings, writeDrawings } from "goodness";
import { update } from "idb-keyval";
import { notifyError } from "../ui";
import { database, keyFor, recall, warnNotKept } from "./store";

export interface Drawing {
  image: Uint8Array;
  label: number;
}

export interface Collection {
  file: ReadonlySignal<Uint8Array>;
  drawings: ReadonlySignal<Drawing[]>;
  /** Adds one drawing, or corrects its label. */
  label: (drawing: Drawing) => void;
  /** Adds what is new in a drawings file. Throws, and changes nothing, if it cannot be read. */
  merge: (file: Uint8Array) => void;
  remove: (file: Uint8Array) => void;
}

type Change = (file: Uint8Array) => Uint8Array;

export const fileOf = ({ image, label }: Drawing): Uint8Array => writeDrawings(image, Uint8Array.of(label));

export function createCollection(): Collection {
  const empty = writeDrawings(new Uint8Array(), new Uint8Array());
  const file = signal(empty);
  const otherTabs = new BroadcastChannel(keyFor("drawings"));
  /** Changes that are shown but not yet stored. If storing fails they wait for the next try. */
  let unsaved: Change[] = [];
  let queue = Promise.resolve();

  const applied = (changes: Change[], stored = empty): Uint8Array => changes.reduce((now, each) => each(now), stored);

  async function refresh(): Promise<void> {
    const stored = await recall<Uint8Array>("drawings");
    // Merging checks the file, so a damaged one is reported and left as it is.
    if (stored) file.value = applied(unsaved, mergeDrawings(empty, stored));
  }

  async function save(): Promise<void> {
    const changes = [...unsaved];
    if (changes.length === 0) return;
    try {
      await update<Uint8Array>(keyFor("drawings"), (stored) => applied(changes, stored), database);
    } catch {
      return warnNotKept();
    }
    unsaved = unsaved.slice(changes.length);
    otherTabs.postMessage("changed");
    await refresh();
  }

  function inTurn(step: () => Promise<void>): void {
    queue = queue.then(step).catch((error: unknown) => void notifyError(error));
  }

  function change(how: Change): void {
    file.value = how(file.peek());
    unsaved.push(how);
    inTurn(save);
  }

  otherTabs.addEventListener("message", () => inTurn(refresh));
  inTurn(refresh);

  const drawings = computed(() => {
    const [images, labels] = readDrawings(file.value);
    return Array.from(labels, (label, row) => ({ label, image: images.subarray(784 * row, 784 * (row + 1)) }));
  });
  return {
    file,
    drawings,
    label: (drawing) => change((now) => mergeDrawings(removeDrawings(now, fileOf(drawing)), fileOf(drawing))),
    merge: (other) => change((now) => mergeDrawings(now, other)),
    remove: (other) => change((now) => removeDrawings(now, other)),
  };
}
