import { type Signal, signal } from "@preact/signals-core";
import { follow } from "./dom";

/** A signal for a control: it shows what `get` gives, and hands any other value that it is given to `set`. */
export function twoWay<T>(get: () => T, set: (value: T) => void): Signal<T> {
  const shown = signal(get());
  let latest = shown.peek();
  follow<T>(get, (value) => (shown.value = latest = value));
  follow(shown, (value) => {
    if (value === latest) return;
    set(value);
    shown.value = latest = get();
  });
  return shown;
}
