// The models that can answer the pad: the ready-made one, and every one in the store. Only the chosen one is loaded.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { loaded } from "../image-lab";
import { loadShippedModel } from "../platform/assets";
import { shippedModel } from "../reader";
import { addItem, items, itemsOf, listed, readItem, unusedName, type Entry, type Item } from "../saved/store";
import { digits as text } from "../strings/digits";
import { follow, job, read, recall, remember, stable, twoWay, untilChanged, type Live } from "../ui";
import { CHOICE, modelKind, runKind, type SavedModel } from "./kinds";
import type { Trainer } from "./trainer";

/** Stands where a saved model has its id. */
export const SHIPPED = "shipped";

interface NamedModel extends SavedModel {
  id: string;
  /** What figures call it. This says so if it is only part-trained. */
  name: string;
}

export const savedModels = (): Item[] => itemsOf(modelKind, runKind);

/** Saves a new model, with a number after its name if that is taken. */
export function addModel(name: string, about: string, content: SavedModel): Promise<Item> {
  const isTaken = items.peek().some((item) => item.name === name);
  const numbered = isTaken ? unusedName((number) => text.numbered(name, number + 1)) : name;
  return addItem({ kind: modelKind, name: numbered, about, content });
}

const readModel = async (id: string): Promise<Entry<SavedModel> | undefined> =>
  (await readItem(modelKind, id)) ?? readItem(runKind, id);

export type Shelf = ReturnType<typeof createShelf>;

export function createShelf(trainer: Trainer) {
  const shipped = signal<NamedModel>();
  // Once the reader has the ready-made model, its file is here too.
  follow(shippedModel(), async (arrived) => {
    if (arrived) shipped.value = { id: SHIPPED, name: arrived.name, file: await loadShippedModel() };
  });

  // A tab keeps its own choice, and a new tab starts with the last that any made.
  const wanted = signal(recall("sessionStorage", CHOICE));
  function choose(id: string): void {
    wanted.value = id;
    remember("sessionStorage", CHOICE, id);
    remember("localStorage", CHOICE, id);
  }
  /** The id of the model that answers. */
  const chosen = twoWay(() => savedModels().find(({ id }) => id === wanted.value)?.id ?? SHIPPED, choose);

  /** Any model, by its id, once it has been read. */
  function modelOf(id: Live<string>): ReadonlySignal<NamedModel | undefined> {
    const item = computed(() => savedModels().find((each) => each.id === read(id)));
    // A run of this tab's is ahead of what it has stored.
    const live = computed(() => trainer.runs.value.find(({ itemId }) => itemId === read(id))?.now.value);
    const stored = job(
      () => (live.value ? undefined : item.value?.revision),
      () => readModel(read(id)),
    ).result;
    return computed(() => {
      if (read(id) === SHIPPED) return shipped.value;
      if (!item.value) return undefined;
      const { name, kind, revision } = item.value;
      const content = live.value ?? (stored.value?.item.revision === revision ? stored.value.content : undefined);
      const isDone = live.value ? live.value.status.progress.done : kind === modelKind.name;
      return content && { ...content, id: read(id), name: isDone ? name : text.partTrained(name) };
    });
  }

  /** The chosen model, and the same loaded on the main thread. */
  const present = modelOf(chosen);
  const model = loaded(() => present.value?.file);
  const about = stable(() => present.value && { name: present.value.name, isFineTuned: !!present.value.taught });
  const answerer = computed(() => model.value && about.value && { model: model.value, ...about.value });

  // The model of a run takes over the pad when Train is pressed, as soon as it has been saved.
  follow(trainer.begun, (begun) => {
    const id = computed(() => begun?.run.itemId);
    follow(id, (id) => id && choose(id));
  });

  /** Chooses the model that is being made, unless the user has chosen another meanwhile. */
  async function adopt(making: Promise<Item>): Promise<string> {
    const sameChoice = untilChanged(chosen);
    const { id } = await making;
    if (!sameChoice.aborted) chosen.value = id;
    return id;
  }

  /** Chooses a saved model, and shows its run with the settings that it had. */
  async function open(id: string): Promise<void> {
    const entry = await readModel(id);
    if (!entry) return;
    batch(() => {
      trainer.open(entry, true);
      choose(id);
    });
  }

  async function restore(): Promise<void> {
    await listed;
    const id = (wanted.value ??= recall("localStorage", CHOICE));
    const entry = id ? await readModel(id) : undefined;
    if (entry && trainer.runs.peek().length === 0) trainer.open(entry, false);
  }
  void restore();

  return { chosen, present, model, answerer, modelOf, adopt, open };
}
