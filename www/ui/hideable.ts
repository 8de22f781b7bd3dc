import { signal, type Signal } from "@preact/signals-core";
import { watch } from "./dom";

/** The keys of the controls that are hidden now. */
export const hiddenKeys = signal<readonly string[]>([]);

/** A control for one of these signals is hidden by its key, unless it names another. */
export const settingKeys = new WeakMap<Signal<unknown>, string>();

/** Marks an element as one that a teacher can hide, and hides it while `hiddenKeys` says so. */
export function hideable<E extends HTMLElement>(key: string, label: string, element: E): E {
  Object.assign(element.dataset, { key, label });
  watch(() => element.classList.toggle("withheld", hiddenKeys.value.includes(key)));
  return element;
}
