import { type Signal, signal } from "@preact/signals-core";
import { follow, watch } from "./dom";

/** A signal for a control: it shows what `get` gives, and hands any other value that it is given to `set`. */
export function twoWay<T>(get: () => T, set: (value: T) => void): Signal<T> {
  const shown = signal(get());
  let latest = shown.peek();
  watch(() => (shown.value = latest = get()));
  follow(shown, (value) => {
    if (value === latest) return;
    set(value);
    shown.value = latest = get();
  });
  return shown;
}
