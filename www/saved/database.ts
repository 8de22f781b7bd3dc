// How items lie in IndexedDB: two records each, so that a list need not read any content.
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import type { Entry, Item } from "./item";

/** Other sites on the same host may use this database too, so every key of ours begins with this. */
export const OURS = "goodness:";
/** The format version is part of each key, so a release never reads what a newer one wrote. */
const ITEM = `${OURS}2:item:`;
const CONTENT = `${OURS}2:content:`;

let database: UseStore | undefined;

/** Runs `work` as one transaction: all of it happens or none, and no other tab writes meanwhile. */
export async function transaction<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  database ??= createStore("keyval-store", "keyval");
  return database(mode, async (store) => {
    const working = work(store).catch((error: unknown) => {
      if (!store.transaction.error) store.transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, promisifyRequest(store.transaction)]);
    return result;
  });
}

export const keysFrom = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export const getItems = (store: IDBObjectStore): Promise<Item[]> => promisifyRequest(store.getAll(keysFrom(ITEM)));

export const getItem = (store: IDBObjectStore, id: string): Promise<Item | undefined> =>
  promisifyRequest(store.get(ITEM + id));

export async function getEntry(store: IDBObjectStore, id: string): Promise<Entry | undefined> {
  const item = await getItem(store, id);
  return item && { item, content: await promisifyRequest(store.get(CONTENT + id)) };
}

export function putItem(store: IDBObjectStore, item: Item): void {
  store.put(item, ITEM + item.id);
}

export function putEntry(store: IDBObjectStore, { item, content }: Entry): void {
  putItem(store, item);
  store.put(content, CONTENT + item.id);
}

export function deleteEntry(store: IDBObjectStore, id: string): void {
  store.delete(ITEM + id);
  store.delete(CONTENT + id);
}
