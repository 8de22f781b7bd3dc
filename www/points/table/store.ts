/** The open table. The link holds its key and the choices: the file stays in this browser unless it is shared. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Samples, Table } from "goodness";
import { compiledTableReader } from "../../platform/assets";
import { newId } from "../../saved/item";
import { addItem, changeItem, readItem } from "../../saved/store";
import { tableText as text } from "../../strings/points-table";
import { abortable, follow, Latest, messageOf, notifyError } from "../../ui";
import { spawn, type WorkerHandle } from "../../worker/client";
import type { TableSource } from "../data/source";
import { assign, chooseData } from "../replace";
import { type LabSettings, SCHEMA } from "../settings";
import type { api } from "../worker";
import { BUILT_IN, type BuiltInKey, isBuiltIn, translatedSurvey } from "./built-in";
import { applyChoices, type Choices, NO_CHOICES, plotted, type Roles } from "./choices";
import { type SavedTable, tableKind, tableWork } from "./kind";
import { countingGaps } from "./migrate";
import { unpack } from "./packed";
import type { Study } from "./work";

export interface OpenTable extends Study {
  key: string;
  file: SavedTable;
  /** The table as the reader guessed it, and the options that it was given. */
  asRead: { table: Table; options: string };
  samples: Samples;
}

export interface Tables extends TableSource {
  /** The table that the settings name, once it has been read. */
  current: ReadonlySignal<OpenTable | undefined>;
  roles: ReadonlySignal<Roles | undefined>;
  reading: ReadonlySignal<boolean>;
  worker: WorkerHandle<typeof api>;
  /** Each of these changes nothing unless the table can be learnt from. */
  open(file: File): Promise<void>;
  openBuiltIn(key: BuiltInKey): Promise<void>;
  choose(choices: Partial<Choices>): Promise<void>;
}

/** The reader refuses more. This only saves copying a huge file first. */
const MAX_BYTES = 20 * 2 ** 20;

async function recall(key: string, packed?: string): Promise<SavedTable> {
  if (isBuiltIn(key)) {
    const { default: rows } = await BUILT_IN[key]().catch(() => Promise.reject(new Error(text.notFetched)));
    return { fileName: text.builtIn[key].name, bytes: new TextEncoder().encode(rows).buffer };
  }
  const found = await readItem(tableKind, key);
  if (found) return found.content;
  if (!packed) throw new Error(text.notHere);
  return unpack(packed).catch(() => Promise.reject(new Error(text.cutShort)));
}

/** What the samples depend on. The plotted columns are not part of it, so changing them does not restart training. */
const fingerprint = ({ table, testShare, seed }: Study): string =>
  [table.target, testShare, seed, ...table.columns.map(({ kind }) => kind)].join();

export function createTables(settings: LabSettings): Tables {
  const [latest, reading] = [signal<OpenTable>(), signal(false)];
  const current = computed(() =>
    settings.data.value === "table" && latest.value?.key === settings.table.value ? latest.value : undefined,
  );
  const choices = computed((): Choices => ({
    columns: settings.columns.value,
    kinds: settings.kinds.value,
    read: settings.read.value,
  }));
  const roles = computed((): Roles | undefined => {
    if (!current.value) return undefined;
    const { table, samples } = current.value;
    const [across, up] = plotted(table, samples.columns, settings.columns.value);
    return { across, up, target: table.target };
  });
  const worker = spawn<typeof api>("points");
  const request = new Latest();

  /** Does only the work that the table in hand does not cover. */
  async function prepare(key: string, file: SavedTable, wanted: Choices, signal: AbortSignal): Promise<OpenTable> {
    const held = latest.value?.key === key ? latest.value : undefined;
    const options = SCHEMA.read.format(wanted.read);
    let asRead = held?.asRead;
    if (asRead?.options !== options) {
      const reader = await compiledTableReader().catch(() => Promise.reject(new Error(text.notFetched)));
      const read = await worker.until(signal).readTable(reader, file.bytes, wanted.read);
      asRead = { table: key === "survey" ? translatedSurvey(read) : read, options };
    }
    const table = applyChoices(asRead.table, wanted);
    const study = { table, testShare: settings.test.value, seed: settings.sample.value };
    if (held?.asRead === asRead && fingerprint(held) === fingerprint(study)) return held;
    const samples = await worker.until(signal).tableSamples(study);
    // Reading takes many times the file's size in memory, and wasm gives it back only with its worker.
    if (asRead !== held?.asRead) worker.stop();
    return { ...study, key, file, asRead, samples };
  }

  /** Gives nothing if something else has been asked for meanwhile. */
  async function load(key: string, file: Promise<SavedTable>, wanted: Choices): Promise<OpenTable | undefined> {
    const signal = request.start();
    reading.value = latest.value?.key !== key;
    try {
      return await abortable(prepare(key, await abortable(file, signal), wanted, signal), signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) reading.value = false;
    }
  }

  const fileOf = async (key: string): Promise<SavedTable> =>
    latest.value?.key === key ? latest.value.file : recall(key, settings.file.value);

  function adopt(opened: OpenTable, wanted: Choices): void {
    const view = opened.key === current.value?.key ? settings.view.value : "table";
    batch(() => {
      latest.value = opened;
      chooseData(settings, { data: "table", table: opened.key, view, ...wanted });
    });
  }

  const work = ({ file, table }: OpenTable, wanted?: Choices): ReturnType<typeof tableWork> =>
    tableWork({ ...file, choices: wanted }, text.size(table.rowCount, table.columns.length));

  /** Takes up a table that the settings name, and keeps it if it came in the link. */
  async function arrive(opened: OpenTable, wanted: Choices): Promise<void> {
    batch(() => {
      latest.value = opened;
      if (!wanted.columns || wanted.kinds || settings.points.value.erased.length === 0) return;
      const kinds = opened.table.columns.map(({ kind }) => kind);
      assign(settings, { kinds, points: countingGaps(settings.points.value, opened.samples) });
    });
    if (!settings.file.value) return;
    if (!(await readItem(tableKind, opened.key))) await addItem(work(opened, wanted), opened.key);
    settings.file.value = undefined;
  }

  // A link, a reload or an undo may name a table, or choices, other than those in hand.
  follow(
    () => {
      const { data, table, test, sample } = settings;
      return { data: data.value, key: table.value, wanted: choices.value, split: [test.value, sample.value] };
    },
    async ({ data, key, wanted }) => {
      request.abort();
      reading.value = false;
      if (data !== "table") return;
      try {
        const opened = await load(key, fileOf(key), wanted);
        if (opened) await arrive(opened, wanted);
      } catch (error) {
        notifyError(error);
        const { data, points } = SCHEMA;
        assign(settings, { data: data.initial, table: "", file: undefined, points: points.initial, ...NO_CHOICES });
      }
    },
  );

  return {
    current,
    roles,
    reading,
    worker,
    source() {
      if (!current.value) return undefined;
      const { table, samples } = current.value;
      return { ...samples, dateFormats: samples.columns.map((position) => table.columns[position].dateFormat) };
    },
    axes() {
      const inputs = current.value?.samples.columns;
      return inputs && roles.value && [inputs.indexOf(roles.value.across), inputs.indexOf(roles.value.up)];
    },
    async open(file) {
      // A copy, since the file on disk may be edited or unplugged later.
      const copy = file.slice(0, MAX_BYTES + 1).arrayBuffer();
      const opened = await load(
        newId(),
        copy.then((bytes) => ({ fileName: file.name, bytes })),
        NO_CHOICES,
      ).catch((error) => void notifyError(text.refused(file.name, messageOf(error))));
      if (!opened) return;
      adopt(opened, NO_CHOICES);
      await addItem(work(opened), opened.key);
    },
    async openBuiltIn(key) {
      const opened = await load(key, fileOf(key), NO_CHOICES).catch((error) => void notifyError(error));
      if (opened) adopt(opened, NO_CHOICES);
    },
    async choose(changes) {
      if (!current.value) return;
      const { key, table } = current.value;
      const kinds = table.columns.map(({ kind }) => kind);
      const wanted = { columns: roles.value, kinds, read: settings.read.value, ...changes };
      const opened = await load(key, fileOf(key), wanted).catch((error) => void notifyError(error));
      if (!opened) return;
      adopt(opened, wanted);
      if (!isBuiltIn(key)) await changeItem(tableKind, key, () => work(opened, wanted));
    },
  };
}
