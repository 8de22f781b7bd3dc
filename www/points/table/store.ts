/** The open table. The link holds only its key: the file itself stays in this browser, to survive a reload. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { newId } from "../../saved/item";
import { addItem, readItem } from "../../saved/store";
import { tableText as text } from "../../strings/points-table";
import { follow, Latest, messageOf, notifyError } from "../../ui";
import { spawn } from "../../worker/client";
import { NO_EDITS } from "../data/edits";
import { type LabSettings, SCHEMA } from "../settings";
import type { api } from "../worker";
import type { Choice } from "./columns";
import { tableKind, tableWork } from "./kind";
import { MAX_MEGABYTES } from "./limits";
import type { Table } from "./read";

export interface OpenTable extends Table {
  key: string;
  file: File;
}

export interface Tables {
  /** The table that the settings name, once it has been read. */
  table: ReadonlySignal<OpenTable | undefined>;
  reading: ReadonlySignal<boolean>;
  /** Each of these changes nothing unless the table can be read. */
  open(file: File): Promise<void>;
  choose(choice: Choice): Promise<void>;
}

async function recall(key: string): Promise<File> {
  const found = await readItem(tableKind, key);
  if (!found) throw new Error(text.notHere);
  return tableKind.toFile(found.content, found.item);
}

/** `change` applies new settings that drop the changes made by hand. */
export function createTables(settings: LabSettings, change: (apply: () => void) => void): Tables {
  const [latest, reading] = [signal<OpenTable | undefined>(), signal(false)];
  const table = computed(() => (latest.value?.key === settings.table.value ? latest.value : undefined));
  const worker = spawn<typeof api>("points");
  const request = new Latest();

  /** Gives nothing if something else has been asked for meanwhile. */
  async function read(key: string, source: File | Promise<File>, choice?: Choice): Promise<OpenTable | undefined> {
    const signal = request.start();
    reading.value = true;
    try {
      const file = await source;
      if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(text.tooLarge(MAX_MEGABYTES));
      // A copy, since the file on disk may be edited or unplugged later.
      const copy = new File([await file.arrayBuffer()], file.name);
      return { ...(await worker.until(signal).readTable(copy, choice)), key, file: copy };
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) {
        reading.value = false;
        worker.stop();
      }
    }
  }

  function adopt(opened: OpenTable): void {
    change(() => {
      latest.value = opened;
      settings.data.value = "table";
      settings.table.value = opened.key;
      settings.columns.value = opened.choice;
      settings.points.value = NO_EDITS;
    });
  }

  // A link, a reload or an undo may name a table, or columns, other than those in hand.
  follow(
    computed(() => [settings.data.value, settings.table.value, settings.columns.value] as const),
    async ([data, key, choice]) => {
      request.abort();
      reading.value = false;
      const held = table.value;
      if (
        data !== "table" ||
        (held && (!choice || SCHEMA.columns.format(choice) === SCHEMA.columns.format(held.choice)))
      )
        return;
      try {
        latest.value = (await read(key, held?.file ?? recall(key), choice)) ?? latest.value;
      } catch (error) {
        notifyError(error);
        batch(() => {
          for (const name of ["data", "table", "columns", "points"] as const)
            settings[name].value = SCHEMA[name].initial;
        });
      }
    },
  );

  return {
    table,
    reading,
    async open(file) {
      const key = newId();
      const opened = await read(key, file).catch(
        (error) => void notifyError(text.refused(file.name, messageOf(error))),
      );
      if (!opened) return;
      adopt(opened);
      await addItem(tableWork(file.name, await opened.file.arrayBuffer()), key);
    },
    async choose(choice) {
      const opened =
        table.value &&
        (await read(table.value.key, table.value.file, choice).catch((error) => void notifyError(error)));
      if (opened) adopt(opened);
    },
  };
}
