/** What a worker does with tables. It keeps nothing between calls. */

import {
  type Group,
  type Importance,
  Model,
  type ReadOptions,
  type Samples,
  splitTable,
  type Table,
  tableSamples,
} from "goodness";
import startReader, { readTable } from "../../../pkg/tables-glue.js";
import { questionOf } from "./choices";

/** A table with its choices made, and how it is split. */
export interface Study {
  table: Table;
  testShare: number;
  seed: number;
}

/** Asks a saved model about the test rows, or about the training rows if there are none. */
function examine<T>({ table, testShare, seed }: Study, file: Uint8Array, ask: (model: Model, rows: Table) => T): T {
  const [train, test] = splitTable(table, questionOf(table), testShare, seed);
  const model = Model.load(file);
  try {
    return ask(model, test.rowCount > 0 ? test : train);
  } finally {
    model.free();
  }
}

export const tableCalls = {
  async readTable(reader: WebAssembly.Module, bytes: ArrayBuffer, options: ReadOptions = {}): Promise<Table> {
    await startReader({ module_or_path: reader });
    return readTable(new Uint8Array(bytes), JSON.stringify(options));
  },
  tableSamples: ({ table, testShare, seed }: Study): Samples => tableSamples(table, questionOf(table), testShare, seed),
  importance: (study: Study, file: Uint8Array): Importance[] =>
    examine(study, file, (model, rows) => model.importance(rows)),
  groupScores: (study: Study, file: Uint8Array, column: string): Group[] =>
    examine(study, file, (model, rows) => model.groupScores(rows, column)),
};
