import { batch, signal, type ReadonlySignal } from "@preact/signals-core";
import { Model } from "goodness";
import { follow, notifyError, onCleanup, type Live } from "../ui";

/** The model in `file`, on the main thread. Each is freed when the next takes its place. */
export function loaded(file: Live<Uint8Array | undefined>): ReadonlySignal<Model | undefined> {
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
