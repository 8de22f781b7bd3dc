/** What a worker does for the points lab: it trains one learner, or reads and studies tables. */

import {
  type Group,
  type Importance,
  Model,
  PointSession,
  type ReadOptions,
  type Samples,
  type Setup,
  splitTable,
  type Table,
  tableSamples,
  type TableUses,
  tableUses,
  type Task,
} from "goodness";
import startReader, { readTable } from "../../pkg/tables-glue.js";
import { freeing } from "../platform/freeing";

export type Call = Exclude<keyof PointSession, "free" | symbol>;

/** A table with its choices made, and how it is split. */
export interface Study {
  table: Table;
  testShare: number;
  seed: number;
}

let session: PointSession | undefined;

function questionOf({ columns, target }: Table): { target: string; task: Task } {
  return { target: columns[target].name, task: columns[target].kind === "number" ? "regression" : "classification" };
}

/** Asks a saved model about the test rows, or about the training rows if there are none. */
function examine<T>({ table, testShare, seed }: Study, file: Uint8Array, ask: (model: Model, rows: Table) => T): T {
  const [train, test] = splitTable(table, questionOf(table), testShare, seed);
  return freeing(Model.load(file), (model) => ask(model, test.rowCount > 0 ? test : train));
}

export const api = {
  start(setup: Setup): void {
    if (session) session.restart(setup);
    else session = new PointSession(setup);
  },
  ask: (name: Call, parameters: unknown[]): unknown => Reflect.apply(session![name], session, parameters),

  async readTable(reader: WebAssembly.Module, bytes: ArrayBuffer, options?: ReadOptions): Promise<[Table, TableUses]> {
    await startReader({ module_or_path: reader });
    const table = readTable(new Uint8Array(bytes), JSON.stringify(options ?? {}));
    return [table, tableUses(table)];
  },
  tableSamples: ({ table, testShare, seed }: Study): Samples => tableSamples(table, questionOf(table), testShare, seed),
  importance: (study: Study, file: Uint8Array): Importance[] =>
    examine(study, file, (model, rows) => model.importance(rows)),
  groupScores: (study: Study, file: Uint8Array, column: string): Group[] =>
    examine(study, file, (model, rows) => model.groupScores(rows, column)),
};
