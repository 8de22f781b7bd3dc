import { signal, type ReadonlySignal } from "@preact/signals-core";
import { loadShippedModel } from "../platform/assets";
import { loadReaderModel, startReaderCore, type LoadedModel, type ReaderModel } from "../platform/reader-core";
import { reader as text } from "../strings/reader";

/** A model on the main thread. Its name completes the line "Answering: ". */
export interface Answerer {
  model: ReaderModel;
  name: string;
  /** The user may have taught it that an odd mark is a digit, so it answers those too, beside the warning. */
  isFineTuned?: boolean;
}

const shipped = signal<Answerer & { model: LoadedModel }>();
let asked = false;

export const shippedFailed = signal(false);

/** The digit lab has its own copy of the model, so the name has to tell. A saved model might take that name too. */
export const isShipped = (answerer: Answerer | undefined): boolean =>
  answerer?.name === text.shippedName &&
  JSON.stringify(answerer.model.config) === JSON.stringify(shipped.value?.model.config);

export async function loadShipped(): Promise<void> {
  try {
    const [file] = await Promise.all([loadShippedModel(), startReaderCore()]);
    shipped.value = { model: loadReaderModel(file), name: text.shippedName };
  } catch {
    shippedFailed.value = true;
  }
}

/** The model that comes with the page, once it has arrived. The first call starts the download. */
export function shippedModel(): ReadonlySignal<(Answerer & { model: LoadedModel }) | undefined> {
  if (!asked) void loadShipped();
  asked = true;
  return shipped;
}
