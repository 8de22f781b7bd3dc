// The one place where work is kept. Nothing leaves it unless its owner deletes it.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { beforeReload } from "../platform/reload";
import { go } from "../shell/router";
import { saved as text } from "../strings/saved";
import { Bin, forgetAll, notify, notifyError, untilChanged } from "../ui";
import { deleteEntry, getEntry, getItem, getItems, keysFrom, OURS, putEntry, putItem, transaction } from "./database";
import { entryOf, newId, type Entry, type Item, type Kind, type Work } from "./item";
import { migrate } from "./migrate";

export { fileName, type Entry, type Item, type Kind, type Work } from "./item";

/** An entry that the browser would not take. `replaces` is the stored revision that it grew from. */
type Unstored = Entry & { replaces: string | undefined };

const stored = signal<Item[]>([]);
const unstored = signal<Record<string, Unstored | undefined>>({});
const waiting = computed(() => Object.values(unstored.value).filter((entry) => entry !== undefined));
const otherTabs = new BroadcastChannel(`${OURS}saved`);

/** Everything that this browser keeps, newest first. It follows the changes of every tab. */
export const items: ReadonlySignal<Item[]> = computed(() =>
  [...stored.value.filter(({ id }) => !unstored.value[id]), ...waiting.value.map(({ item }) => item)].sort(
    (a, b) => b.changed - a.changed,
  ),
);

export function itemsOf(...kinds: { name: string }[]): Item[] {
  return items.value.filter((item) => kinds.some(({ name }) => name === item.kind));
}

/** The first of `name(1)`, `name(2)` and so on that no item has. */
export function unusedName(name: (number: number) => string): string {
  const taken = new Set(items.peek().map((item) => item.name));
  let number = 1;
  while (taken.has(name(number))) number++;
  return name(number);
}

/** Whether the item lasts only until the page closes, since storage is full or switched off. */
export const isUnstored = ({ id }: Item): boolean => unstored.value[id] !== undefined;

const readList = (): Promise<Item[]> => transaction("readonly", getItems).catch(() => stored.peek());

async function refresh(): Promise<void> {
  stored.value = await readList();
}

/** Resolves once `items` is complete. */
export const listed: Promise<void> = migrate().then(refresh);

let queue: Promise<unknown> = listed;

/** This tab's reads and writes happen in the order that they were asked for. */
function inTurn<T>(step: () => Promise<T>): Promise<T> {
  const result = queue.then(step);
  queue = result.catch(() => undefined);
  return result;
}

/** Shows this tab and the others what has been written. The items with these ids no longer wait in memory. */
async function announce(...ids: string[]): Promise<void> {
  otherTabs.postMessage("changed");
  const list = await readList();
  batch(() => {
    stored.value = list;
    for (const id of ids) unstored.value = { ...unstored.peek(), [id]: undefined };
  });
}

async function find(id: string): Promise<Entry | undefined> {
  return unstored.peek()[id] ?? transaction("readonly", (store) => getEntry(store, id)).catch(() => undefined);
}

const asCopy = ({ item, content }: Entry): Entry => ({ item: { ...item, id: newId() }, content });

/** Stores what `make` makes of the entry with this id, as it is at that moment. If that fails, memory holds it. */
async function write(id: string, make: (old: Entry | undefined) => Entry): Promise<Item> {
  const held = unstored.peek()[id];
  try {
    const item = await transaction("readwrite", async (store) => {
      const old = await getEntry(store, id);
      const isOvertaken = held && old && old.item.revision !== held.replaces;
      const entry = isOvertaken ? asCopy(make(held)) : make(held ?? old);
      putEntry(store, entry);
      return entry.item;
    });
    await announce(id);
    return item;
  } catch {
    const old = await find(id);
    const entry = make(old);
    hold({ ...entry, replaces: held ? held.replaces : old?.item.revision });
    return entry.item;
  }
}

/** Nothing is ever deleted to make room: the user is asked. */
function hold(entry: Unstored): void {
  const isNews = !unstored.peek()[entry.item.id];
  unstored.value = { ...unstored.peek(), [entry.item.id]: entry };
  if (!isNews) return;
  const action = { label: text.makeRoom, run: () => go("#/saved") };
  notify(text.noRoom, { kind: "error", action, until: untilChanged(() => waiting.value.length > 0) });
}

async function storeWaiting(): Promise<void> {
  for (const entry of waiting.peek()) await write(entry.item.id, () => entry);
}

/** The item with this id and its content, if there is one of this kind. */
export async function readItem<Content>(kind: Kind<Content>, id: string): Promise<Entry<Content> | undefined> {
  const entry = await inTurn(() => find(id));
  return entry?.item.kind === kind.name ? (entry as Entry<Content>) : undefined;
}

export function addItem<Content>(work: Work<Content>, id = newId()): Promise<Item> {
  return inTurn(() => write(id, (old) => entryOf(work, old ? newId() : id)));
}

/** Applies `change` to whatever is stored at that moment, so that tabs cannot undo each other. Rejects if it throws. */
export function changeItem<Content>(
  kind: Kind<Content>,
  id: string,
  change: (old: Content | undefined) => Omit<Work<Content>, "kind">,
): Promise<Item> {
  const make = (old?: Entry): Entry => entryOf({ ...change(old?.content as Content | undefined), kind }, id, old?.item);
  return inTurn(() => write(id, make));
}

export function renameItem(id: string, name: string): Promise<void> {
  return inTurn(async () => {
    const held = unstored.peek()[id];
    if (held) return hold({ ...held, item: { ...held.item, name } });
    await transaction("readwrite", async (store) => {
      const item = await getItem(store, id);
      if (item) putItem(store, { ...item, name });
    }).catch(() => notifyError(text.notChanged));
    await announce();
  });
}

const bin = new Bin<Entry>(
  (entries) => text.deleted(entries.map(({ item }) => item.name)),
  (entries) => entries.map((entry) => inTurn(() => write(entry.item.id, (old) => (old ? asCopy(entry) : entry)))),
);

/** Deletes items, and offers to undo it. */
export function deleteItems(ids: string[]): Promise<void> {
  return inTurn(async () => {
    const entries = (await Promise.all(ids.map(find))).filter((entry) => entry !== undefined);
    const removal = transaction("readwrite", async (store) => ids.forEach((id) => deleteEntry(store, id)));
    await removal.catch(() => undefined);
    await announce(...ids);
    if (items.peek().some(({ id }) => ids.includes(id))) return notifyError(text.notChanged);
    if (entries.length > 0) bin.add(entries);
    await storeWaiting();
  });
}

/** The page is loaded afresh, so that nothing of the last user's is left in memory or in the address either. */
function startAfresh(): void {
  unstored.value = {};
  history.replaceState(null, "", "#/saved");
  forgetAll();
  location.reload();
}

/** For a shared computer: deletes every item and preference, in every open tab, for good. */
export function clearDevice(): Promise<void> {
  return inTurn(async () => {
    await transaction("readwrite", async (store) => void store.delete(keysFrom(OURS))).catch(() => undefined);
    await refresh();
    if (stored.peek().length > 0) return notifyError(text.notChanged);
    otherTabs.postMessage("cleared");
    startAfresh();
  });
}

/** An item that is being edited. If another tab changes or deletes it meanwhile, this work becomes a new item. */
export class WorkingCopy {
  private readonly last = signal<Item>();
  private next?: Work<unknown>;
  /** The item as it was last saved. There is none before the first save. */
  readonly item: ReadonlySignal<Item | undefined> = this.last;

  constructor(item?: Item) {
    this.last.value = item;
  }

  /** Call this as often as the work changes: of the saves that are waiting, only the newest is made. */
  save<Content>(work: Work<Content>): Promise<void> {
    this.next = work;
    return inTurn(async () => {
      const newest = this.next;
      if (!newest) return;
      this.next = undefined;
      const { id = newId(), revision } = this.last.peek() ?? {};
      this.last.value = await write(id, (old) => {
        const isOurs = revision === old?.item.revision;
        return isOurs ? entryOf(newest, id, old?.item) : entryOf(newest, newId());
      });
    });
  }
}

otherTabs.addEventListener("message", ({ data }) => {
  if (data === "cleared") startAfresh();
  else void inTurn(() => refresh().then(storeWaiting));
});

beforeReload(() => queue);

addEventListener("beforeunload", (event) => {
  if (waiting.peek().length > 0) event.preventDefault();
});
