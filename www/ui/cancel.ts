// The page's one way to drop work that is no longer wanted: whatever is slow takes an AbortSignal.
import { computed, effect, untracked } from "@preact/signals-core";
import { read, type Live } from "./dom";

export const isAbort = (error: unknown): boolean => error instanceof DOMException && error.name === "AbortError";

/** Settles as `work` does, unless `signal` aborts first. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Aborts as soon as `value` is no longer what it is now. */
export function untilChanged(value: Live<unknown>): AbortSignal {
  const controller = new AbortController();
  const present = computed(() => read(value));
  const first = present.peek();
  const stopWatching = effect(() => {
    if (Object.is(present.value, first)) return;
    stopWatching();
    untracked(() => controller.abort());
  });
  return controller.signal;
}

/** For work of which only the latest request counts. */
export class Latest {
  private controller = new AbortController();

  /** The signal of the request now under way. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Aborts the last request, and returns the signal of a new one. */
  start(): AbortSignal {
    this.abort();
    return this.signal;
  }

  abort(): void {
    const last = this.controller;
    this.controller = new AbortController();
    last.abort();
  }
}
