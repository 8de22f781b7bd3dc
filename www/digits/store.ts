// Models, the run and drawings, kept in IndexedDB. Where it is full or denied, they last until the page closes.
import { createStore, get, promisifyRequest } from "idb-keyval";
import { digits as text } from "../strings/digits";
import { notifyError } from "../ui";

/** The format version is part of each key, so a release never reads what a newer one wrote. */
export const keyFor = (name: string): string => `goodness:1:digits:${name}`;

export const database = createStore("keyval-store", "keyval");

let warned = false;

/** Says once that nothing can be kept, since a long run would say so at every checkpoint. */
export function warnNotKept(): void {
  if (!warned) notifyError(text.notKept);
  warned = true;
}

export async function recall<T>(name: string): Promise<T | undefined> {
  try {
    return await get<T>(keyFor(name), database);
  } catch {
    return undefined;
  }
}

/** `rescue` may give a name and a value under which to keep what is replaced. Both are written, or neither. */
export async function keep<T>(name: string, value: T, rescue?: (replaced: T) => [string, T] | false): Promise<void> {
  try {
    await database("readwrite", (store) => {
      if (rescue) {
        const replaced = store.get(keyFor(name));
        replaced.onsuccess = () => {
          const rescued = replaced.result && rescue(replaced.result);
          if (rescued) store.put(rescued[1], keyFor(rescued[0]));
        };
      }
      store.put(value, keyFor(name));
      return promisifyRequest(store.transaction);
    });
  } catch {
    warnNotKept();
  }
}
