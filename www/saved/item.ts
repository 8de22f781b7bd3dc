/** One sort of thing that can be kept. A feature defines its own, and lists it in `index.ts`. */
export interface Kind<Content> {
  /** Stored with each item, so it never changes. */
  name: string;
  label: string;
  /** The `#/…` that opens the item. */
  link(item: Item, content: Content): string;
  toFile(content: Content, item: Item): File | Promise<File>;
}

/** Something to keep. `content` is anything that IndexedDB takes but a Blob, which Safari's private mode refuses. */
export interface Work<Content> {
  kind: Kind<Content>;
  /** Only for a new item: after that, the name is its owner's. */
  name: string;
  /** One line on what it holds, such as "150 rows". */
  about: string;
  content: Content;
}

/** What a list shows of an item. Its content is stored apart, and read only when it is needed. */
export interface Item {
  id: string;
  kind: string;
  name: string;
  about: string;
  /** When the content last changed, in milliseconds since 1970. */
  changed: number;
  /** Differs for each content, so a tab can tell that another has written. */
  revision: string;
  /** Roughly. */
  bytes: number;
}

export interface Entry<Content = unknown> {
  item: Item;
  content: Content;
}

/** Lower-case letters and digits, so that it fits in a link. */
export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

function sizeOf(value: unknown): number {
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || !value) return 8;
  return Object.values(value).reduce((sum: number, each) => sum + sizeOf(each), 0);
}

/** `work` as a new item, or as the next revision of `old`. */
export function entryOf<Content>(work: Work<Content>, id: string, old?: Item): Entry<Content> {
  const { kind, name, about, content } = work;
  const item = { id, kind: kind.name, name: old?.name ?? name, about, changed: Date.now(), revision: newId() };
  return { item: { ...item, bytes: sizeOf(content) }, content };
}

/** The item's name, as the name of a file on any system. */
export function fileName({ name }: Pick<Item, "name">, extension: string): string {
  const stem = name.toLowerCase().endsWith(`.${extension}`) ? name.slice(0, -extension.length - 1) : name;
  const safe = stem.replace(/[\s\p{Cc}\\/:*?"<>|]+/gu, " ").trim();
  return `${[...safe].slice(0, 60).join("") || "goodness"}.${extension}`;
}
