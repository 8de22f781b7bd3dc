// The models that can answer the pad. Each is held as a file, and only the chosen one is loaded.
import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { Model } from "goodness";
import { loadShippedModel } from "../platform/assets";
import { shippedModel, type Answerer } from "../reader";
import { digits as text } from "../strings/digits";
import { follow, notifyError, onCleanup } from "../ui";
import { keep, recall } from "./store";
import type { Trainer } from "./trainer";

const SLOTS = ["trained", "earlier", "opened", "taught"] as const;
type Slot = (typeof SLOTS)[number];
export type Source = Slot | "shipped";

export interface Entry {
  name: string;
  /** How it was made, for the menu. */
  about?: string;
  file: Uint8Array;
  /** For a fine-tuned model, the one that it started from. */
  base?: Source;
  /** For a trained model, a number that all the models of its run share. */
  run?: number;
}

export interface Shelf {
  entries: ReadonlySignal<Partial<Record<Slot, Entry>>>;
  chosen: Signal<Source>;
  answerer: ReadonlySignal<Answerer | undefined>;
  /** The model that is answering, and its file. */
  model: ReadonlySignal<Model | undefined>;
  file: ReadonlySignal<Uint8Array | undefined>;
  entryOf: (source: Source) => Entry | undefined;
  /** Stores a model and lets it answer. */
  put: (slot: Slot, entry: Entry) => void;
}

/** The model in `file`, on the main thread. Each is freed when the next takes its place. */
export function loaded(file: ReadonlySignal<Uint8Array | undefined>): ReadonlySignal<Model | undefined> {
  const model = signal<Model>();
  function replace(bytes?: Uint8Array): void {
    // The old one goes first, so that the new one can take its room. Nobody sees the gap.
    batch(() => {
      model.peek()?.free();
      model.value = undefined;
      if (bytes) model.value = Model.load(bytes);
    });
  }
  follow(file, (bytes) => {
    try {
      replace(bytes);
    } catch (error) {
      notifyError(error);
    }
  });
  onCleanup(replace);
  return model;
}

const setAside = (entry: Entry): Entry => ({ ...entry, name: text.earlierName });

/** The stored model may be another tab's, which this one has never seen, so it is moved aside in the store itself. */
function keepTrained(entry: Entry | undefined): void {
  if (!entry) return;
  void keep("trained", entry, (replaced) => replaced.run !== entry.run && ["earlier", setAside(replaced)]);
}

/** The lab's models, and its trainer's run, all of which outlast a reload. */
export function createShelf(trainer: Trainer): Shelf {
  const entries = signal<Partial<Record<Slot, Entry>>>({});
  const chosen = signal<Source>("shipped");
  const shipped = shippedModel();
  const shippedEntry = signal<Entry>();
  // Once the reader has the shipped model, its file is here too.
  follow(shipped, (arrived) => {
    if (arrived) void loadShippedModel().then((file) => (shippedEntry.value = { name: arrived.name, file }));
  });
  const entryOf = (source: Source): Entry | undefined =>
    source === "shipped" ? shippedEntry.value : entries.value[source];

  const entry = computed(() => entryOf(chosen.value));
  const file = computed(() => entry.value?.file);
  const model = loaded(file);
  const answerer = computed(() => entry.value && model.value && { model: model.value, name: entry.value.name });

  function place(slot: Slot, entry: Entry): void {
    entries.value = { ...entries.peek(), [slot]: entry };
  }

  function put(slot: Slot, entry: Entry): void {
    batch(() => (place(slot, entry), (chosen.value = slot)));
    void keep(slot, entry);
  }

  // The first model of a new run moves the last run's model aside, so that one click on Train loses nothing.
  follow(trainer.file, (file) => {
    if (!file) return;
    const last = entries.peek().trained;
    const isFirst = trainer.status.peek()?.curve.length === 1;
    batch(() => {
      if (isFirst && last) place("earlier", setAside(last));
      const run = isFirst ? Math.random() : last?.run;
      place("trained", { name: text.trainedName, about: text.describe(trainer.setup.peek()), file, run });
      if (isFirst || trainer.status.peek()?.progress.done) chosen.value = "trained";
    });
  });

  async function restore(): Promise<void> {
    const [run, choice, ...found] = await Promise.all([
      recall<Trainer["kept"]["value"]>("run"),
      recall<Source>("chosen"),
      ...SLOTS.map((slot) => recall<Entry>(slot)),
    ]);
    const untouched = Object.keys(entries.peek()).length === 0;
    batch(() => {
      SLOTS.forEach((slot, index) => found[index] && !entries.peek()[slot] && place(slot, found[index]));
      if (untouched && choice && choice !== "shipped" && entries.peek()[choice]) chosen.value = choice;
      trainer.kept.value ??= run;
    });
    // Only changes are written, so that a tab that merely opens cannot undo another's work.
    let [storedRun, storedChoice] = [run, untouched ? chosen.peek() : choice];
    follow(chosen, (now) => now !== storedChoice && void keep("chosen", (storedChoice = now)));
    follow(trainer.kept, (now) => {
      if (now === storedRun) return;
      void keep("run", (storedRun = now));
      // By the next microtask the same snapshot's model is on the shelf too.
      if (now) queueMicrotask(() => keepTrained(entries.peek().trained));
    });
  }
  void restore();

  return { entries, chosen, answerer, entryOf, put, file, model };
}
