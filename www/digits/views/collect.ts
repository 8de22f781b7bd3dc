// Collecting labelled drawings, whether the classes are the ten digits or a project's own.
import { signal } from "@preact/signals-core";
import { mistakes, teaching } from "../../strings/digits-panels";
import { button, h, keyed, Latest, messageOf, notify, read, type Child, type Live } from "../../ui";

/** A button for each class, which says what the drawing on the pad is. */
export function classKeys(
  legend: Live<string>,
  names: Live<string[]>,
  disabled: Live<boolean>,
  keep: (place: number) => void,
): HTMLElement {
  const key = (label: string, place: number): HTMLElement => button({ label, disabled, onClick: () => keep(place) });
  const keys = keyed(
    () => JSON.stringify(read(names)),
    () => read(names).map(key),
  );
  return h("fieldset.digits-keys", h("legend", legend), h("div", keys));
}

/** The first `page` of some drawings, and more on request. */
export function gallery<T>(all: () => T[], thumbnail: (item: T) => Child, page: number, kind = ""): HTMLElement {
  const limit = signal(page);
  const more = (): Child =>
    all().length > limit.value &&
    button({ label: mistakes.more, kind: "quiet", onClick: () => (limit.value += 4 * page) });
  const list = h("ul", { class: `digits-gallery ${kind}` }, () => all().slice(0, limit.value).map(thumbnail));
  return h("div", list, more);
}

const merging = new Latest();

/** Hands each file to `add`, which returns how many of its drawings were new, or throws. Then gives one summary. */
export async function mergeFiles(
  files: File[],
  limit: { bytes: number; refusal: string },
  add: (content: Uint8Array, name: string) => number,
): Promise<void> {
  const until = merging.start();
  const refused = [];
  let added = 0;
  for (const file of files) {
    try {
      if (file.size > limit.bytes) throw new Error(limit.refusal);
      added += add(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch (error) {
      refused.push(`${file.name}: ${messageOf(error)}`);
    }
  }
  notify(teaching.merged(files.length, added, refused), { kind: refused.length > 0 ? "error" : "info", until });
}
