/** The open table. The link holds its key and the choices: the file stays in this browser unless it is shared. */

import { batch, computed, signal } from "@preact/signals-core";
import {
  editsCountingGaps,
  readEdits,
  type Role,
  type Samples,
  type Study,
  type Table,
  tableRoles,
  tableUsage,
  type TableUses,
  withRole,
} from "goodness";
import { compiledTableReader } from "../../platform/assets";
import { newId, type Work } from "../../saved/item";
import { addItem, changeItem, readItem } from "../../saved/store";
import { tableText as text } from "../../strings/points";
import { abortable, follow, Latest, messageOf, notifyError, stable } from "../../ui";
import { spawn } from "../../worker/client";
import { assign, chooseData, type LabSettings, labValues, SCHEMA } from "../settings";
import type { api } from "../worker";
import { isBuiltIn, recall, translatedSurvey } from "./files";
import { type Choices, type SavedTable, tableKind, tableWork } from "./kind";

/** A table as the reader guessed it, and the options that the reader was given. */
export interface AsRead {
  table: Table;
  uses: TableUses;
  options: string;
}

export interface OpenTable {
  key: string;
  file: SavedTable;
  asRead: AsRead;
  study: Study;
  samples: Samples;
}

const NO_CHOICES: Choices = { columns: undefined, kinds: undefined, read: undefined };
/** The reader refuses more. This only saves copying a huge file first. */
const MAX_BYTES = 20 * 2 ** 20;

/** What the samples depend on. The plotted columns are not part of it, so changing them does not restart training. */
const fingerprint = ({ usage, testShare, seed }: Study): string => JSON.stringify([usage, testShare, seed]);

const work = ({ file, study: { table } }: OpenTable, choices?: Choices): Work<SavedTable> =>
  tableWork({ ...file, choices }, text.size(table.rowCount, table.columns.length));

/** Each way of opening or choosing changes nothing unless the table can be learnt from. */
export class Tables {
  private readonly latest = signal<OpenTable>();
  private readonly isReading = signal(false);
  private readonly request = new Latest();
  readonly worker = spawn<typeof api>("points");
  /** The table that the settings name, once it has been read. */
  readonly current = computed(() =>
    this.settings.data.value === "table" ? this.held(this.settings.table.value) : undefined,
  );
  readonly asRead = computed(() => this.current.value?.asRead);
  readonly roles = computed(() => {
    if (!this.current.value) return undefined;
    const { asRead, study, samples } = this.current.value;
    return tableRoles(asRead.uses, study.usage, Uint32Array.from(samples.columns), this.settings.columns.value);
  });
  /** The two of the samples' columns that the map plots. */
  readonly axes = stable((): [across: number, up: number] => {
    const [inputs, roles] = [this.current.value?.samples.columns, this.roles.value];
    return inputs && roles ? [inputs.indexOf(roles.across), inputs.indexOf(roles.up)] : [0, 1];
  });

  constructor(private readonly settings: LabSettings) {
    // A link, a reload or an undo may name a table, or choices, other than those in hand.
    const named = stable(() => {
      const { data, table, columns, kinds, read, test, sample } = labValues(settings);
      return { isTable: data === "table", key: table, wanted: { columns, kinds, read }, split: [test, sample] };
    });
    follow(named, ({ isTable, key, wanted }) => {
      this.request.abort();
      this.isReading.value = false;
      if (!isTable) return;
      this.arrive(key, wanted).catch((error) => {
        notifyError(error);
        assign(settings, { data: SCHEMA.data.initial, table: "", file: undefined, points: "", ...NO_CHOICES });
      });
    });
  }

  /** For the summary of the data. */
  get note(): string | false {
    if (this.isReading.value) return text.reading;
    const { study, samples } = this.current.value ?? {};
    const skipped = study && samples ? study.table.skipped + study.table.rowCount - samples.targets.length : 0;
    return skipped > 0 && text.skipped(skipped);
  }

  async open(file: File): Promise<void> {
    // A copy, since the file on disk may be edited or unplugged later.
    const bytes = file.slice(0, MAX_BYTES + 1).arrayBuffer();
    const copy = bytes.then((bytes) => ({ fileName: file.name, bytes }));
    const refuse = (error: unknown): void => notifyError(text.refused(file.name, messageOf(error)));
    const opened = await this.load(newId(), NO_CHOICES, copy).catch(refuse);
    if (!opened) return;
    this.adopt(opened, NO_CHOICES);
    await addItem(work(opened), opened.key);
  }

  /** Opens a table that comes with the page, or makes other choices for the one in hand. */
  async use(key: string, wanted = NO_CHOICES): Promise<void> {
    const opened = await this.load(key, wanted).catch((error) => notifyError(error));
    if (!opened) return;
    this.adopt(opened, wanted);
    if (!isBuiltIn(key)) await changeItem(tableKind, key, () => work(opened, wanted));
  }

  async choose(changes: Partial<Choices>): Promise<void> {
    if (!this.current.value) return;
    const { key, study } = this.current.value;
    const present = { columns: this.roles.value, kinds: study.usage.kinds, read: this.settings.read.value };
    await this.use(key, { ...present, ...changes });
  }

  async giveRole(role: Role, column: number): Promise<void> {
    const [open, columns] = [this.current.value, this.roles.value];
    if (!open || !columns) return;
    await this.choose(withRole(open.asRead.uses, { columns, kinds: open.study.usage.kinds }, role, column));
  }

  private held(key: string): OpenTable | undefined {
    return this.latest.value?.key === key ? this.latest.value : undefined;
  }

  private adopt(opened: OpenTable, wanted: Choices): void {
    const view = opened.key === this.current.value?.key ? this.settings.view.value : "table";
    batch(() => {
      this.latest.value = opened;
      chooseData(this.settings, { data: "table", table: opened.key, view, ...wanted });
    });
  }

  /** Takes up a table that the settings name, and keeps it if it came in the link. */
  private async arrive(key: string, wanted: Choices): Promise<void> {
    const { points, file } = this.settings;
    const opened = await this.load(key, wanted);
    if (!opened) return;
    batch(() => {
      this.latest.value = opened;
      // A link of version 1 has `columns` and no `kinds`, and its erased points count only the rows with no gap.
      if (!wanted.columns || wanted.kinds || readEdits(points.value).erased === 0) return;
      const counted = editsCountingGaps(points.value, opened.samples);
      assign(this.settings, { kinds: opened.study.usage.kinds, points: counted });
    });
    if (!file.value) return;
    if (!(await readItem(tableKind, key))) await addItem(work(opened, wanted), key);
    file.value = undefined;
  }

  /** Gives nothing if something else has been asked for meanwhile. */
  private async load(key: string, wanted: Choices, given?: Promise<SavedTable>): Promise<OpenTable | undefined> {
    const signal = this.request.start();
    this.isReading.value = !this.held(key);
    try {
      const file = this.held(key)?.file ?? (await abortable(given ?? recall(key, this.settings.file.value), signal));
      return await abortable(this.prepare(key, file, wanted, signal), signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.isReading.value = false;
    }
  }

  /** Does only the work that the table in hand does not cover. */
  private async prepare(key: string, file: SavedTable, wanted: Choices, signal: AbortSignal): Promise<OpenTable> {
    const [held, options, worker] = [this.held(key), SCHEMA.read.format(wanted.read), this.worker.until(signal)];
    let asRead = held?.asRead;
    if (asRead?.options !== options) {
      const reader = await compiledTableReader().catch(() => Promise.reject(new Error(text.notFetched)));
      const [table, uses] = await worker.readTable(reader, file.bytes, wanted.read);
      asRead = { table: key === "survey" ? translatedSurvey(table) : table, uses, options };
    }
    const usage = tableUsage(asRead.uses, wanted.columns, wanted.kinds);
    const study = { table: asRead.table, usage, testShare: this.settings.test.value, seed: this.settings.sample.value };
    if (held?.asRead === asRead && fingerprint(held.study) === fingerprint(study)) return held;
    const samples = await worker.studySamples(study);
    // Reading takes many times the file's size in memory, and wasm gives it back only with its worker.
    if (asRead !== held?.asRead) this.worker.stop();
    return { key, file, asRead, study, samples };
  }
}
