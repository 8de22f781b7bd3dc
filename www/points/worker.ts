/** What a worker does for the points lab: it trains one learner, or reads and studies tables. */

import {
  PointSession,
  type ReadOptions,
  type Setup,
  studyBars,
  studySamples,
  type Table,
  type TableUses,
  tableUses,
} from "goodness";
import startReader, { readTable } from "../../pkg/tables-glue.js";

export type Call = Exclude<keyof PointSession, "free" | symbol>;

let session: PointSession | undefined;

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
  studySamples,
  studyBars,
};
