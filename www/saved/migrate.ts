// Moves what release 0.1 stored into the one store. An old record is deleted only once its item has been written.
import { createStore, del, entries, promisifyRequest } from "idb-keyval";
import { CHOICE, drawingsWork, modelKind, runWork, type SavedModel } from "../digits/kinds";
import { tableWork } from "../points/table/kind";
import { digits as text } from "../strings/digits";
import { remember } from "../ui";
import { getItem, keysFrom, putEntry, transaction } from "./database";
import { entryOf, newId, type Work } from "./item";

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
    const { item, content } = entryOf(tableWork({ fileName: table.name, bytes: table.bytes }), key);
    const changed = parseInt(key.slice(0, 8), 36);
    await transaction("readwrite", async (store) => {
      if (!(await getItem(store, key))) putEntry(store, { item: { ...item, changed }, content });
    });
    await del(key, tables);
  }
}

interface OldModel {
  name: string;
  about?: string;
  file: Uint8Array;
}

type OldDigits = Partial<Record<(typeof SLOTS)[number], OldModel>> & {
  run?: NonNullable<SavedModel["run"]> & { checkpoint?: Uint8Array };
  drawings?: Uint8Array;
  chosen?: string;
};

const OLD_DIGITS = "goodness:1:digits:";
const SLOTS = ["earlier", "opened", "taught", "trained"] as const;

/** The digit lab's records as work to keep, each under its old key. */
function digitWork(old: OldDigits): Map<string, Work<unknown>> {
  const works = new Map<string, Work<unknown>>();
  const { run, drawings } = old;
  for (const slot of SLOTS) {
    if (!old[slot]) continue;
    const { name, about = "", file } = old[slot];
    // The "trained" slot held the model of the stored run.
    const itsRun = slot === "trained" ? run : undefined;
    const isFinished = itsRun?.status.progress.done;
    if (isFinished) works.set(slot, runWork(name, file, itsRun.setup, itsRun.status));
    else works.set(slot, { kind: modelKind, name, about: itsRun ? text.partTrained(about) : about, content: { file } });
  }
  if (run?.checkpoint) works.set("run", runWork(text.oldRunName, run.checkpoint, run.setup, run.status));
  if (drawings) works.set("drawings", drawingsWork(drawings));
  return works;
}

/** These records are in the same database, so one transaction moves them, however many tabs try at once. */
async function moveDigits(store: IDBObjectStore): Promise<void> {
  const range = keysFrom(OLD_DIGITS);
  const keys = await promisifyRequest(store.getAllKeys(range));
  const values = await promisifyRequest(store.getAll(range));
  const old: OldDigits = Object.fromEntries(keys.map((key, at) => [String(key).slice(OLD_DIGITS.length), values[at]]));
  const works = digitWork(old);
  const chosen = old.chosen === "trained" && works.has("run") ? "run" : old.chosen;
  store.delete(range);
  for (const [key, work] of works) {
    const id = newId();
    putEntry(store, entryOf(work, id));
    if (key === chosen) remember("localStorage", CHOICE, id);
  }
}

/** Whatever cannot be moved now stays where it is, for the next visit. */
export async function migrate(): Promise<void> {
  await Promise.allSettled([moveTables(), transaction("readwrite", moveDigits)]);
}
