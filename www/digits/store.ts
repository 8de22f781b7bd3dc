// Models, the run and drawings, kept in IndexedDB. Where it is full or denied, they last until the page closes.
import { get, set } from "idb-keyval";
import { digits as text } from "../strings/digits";
import { notifyError } from "../ui";

/** The format version is part of each key, so a release never reads what a newer one wrote. */
export const keyFor = (name: string): string => `goodness:1:digits:${name}`;

let warned = false;

/** Says once that nothing can be kept, since a long run would say so at every checkpoint. */
export function warnNotKept(): void {
  if (!warned) notifyError(text.notKept);
  warned = true;
}

export async function recall<T>(name: string): Promise<T | undefined> {
  try {
    return await get<T>(keyFor(name));
  } catch {
    return undefined;
  }
}

export async function keep(name: string, value: unknown): Promise<void> {
  try {
    await set(keyFor(name), value);
  } catch {
    warnNotKept();
  }
}
