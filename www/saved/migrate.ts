// Moves what release 0.1 stored into the one store. An old record is deleted only once its item has been written.
import { createStore, del, entries } from "idb-keyval";
import { tableWork } from "../points/table/kind";
import { getItem, putEntry, transaction } from "./database";
import { entryOf } from "./item";

interface OldTable {
  version: number;
  name: string;
  bytes: ArrayBuffer;
}

/** A table keeps its key as its id, since links name it. The key begins with the time, in base 36. */
async function moveTables(): Promise<void> {
  const tables = createStore("goodness-tables", "tables");
  for (const [key, table] of await entries<string, OldTable>(tables)) {
    if (table.version !== 1) continue;
    const { item, content } = entryOf(tableWork(table.name, table.bytes), key);
    const changed = parseInt(key.slice(0, 8), 36);
    await transaction("readwrite", async (store) => {
      if (!(await getItem(store, key))) putEntry(store, { item: { ...item, changed }, content });
    });
    await del(key, tables);
  }
}

export async function migrate(): Promise<void> {
  await moveTables();
}
