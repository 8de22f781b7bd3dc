import { effect, signal, type Signal } from "@preact/signals-core";

/** The format version is part of each key, so a release never reads what a newer one wrote. */
const PREFIX = "goodness:1:";

type Store = "localStorage" | "sessionStorage";

export function recall(store: Store, key: string): string | undefined {
  try {
    return window[store].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** For conveniences only, never for users' work: where storage is full or denied they last until the page closes. */
export function remember(store: Store, key: string, value: string): void {
  try {
    window[store].setItem(PREFIX + key, value);
  } catch {
    // The caller still holds the value in memory.
  }
}

/** Forgets everything that `remember` was given. */
export function forgetAll(): void {
  for (const store of ["localStorage", "sessionStorage"] as const) {
    try {
      for (const key of Object.keys(window[store])) if (key.startsWith(PREFIX)) window[store].removeItem(key);
    } catch {
      // Storage that is denied holds nothing.
    }
  }
}

/** A signal that is kept between visits. The first of `values` is the default. */
export function preference<const T extends string>(
  key: string,
  values: readonly [T, ...T[]],
  store: Store = "localStorage",
): Signal<T> {
  const stored = recall(store, key);
  const choice = signal(values.find((value) => value === stored) ?? values[0]);
  effect(() => remember(store, key, choice.value));
  return choice;
}
