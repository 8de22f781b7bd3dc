/** What a worker does for the points lab: it trains one learner, or reads tables. */

import { type PointUpdate, PointSession, type SessionStatus } from "goodness";
import type { Points } from "./data/source";
import type { Setup } from "./setup";
import type { Choice } from "./table/columns";
import { readTable } from "./table/read";

/** Numbers on a square grid over the map: `[row][column][which]`, top row first. */
export interface Grid {
  size: number;
  values: Float32Array;
}

export interface Snapshot extends SessionStatus {
  /** Each class's score. The highest is the learner's answer. */
  map: Grid;
  /** What the last step did, if it was a single one. */
  update?: PointUpdate;
}

declare const FileReaderSync: new () => { readAsText(file: Blob): string };

const ALL_POINTS = 1e9;
/** How much is measured for each snapshot: little while training runs, and all of it at rest. */
const QUICK = { points: 2000, side: 96, work: 1.2e7 };
const FINE = { points: ALL_POINTS, side: 200, work: 2e8 };

let session: PointSession;
let setup: Setup;

function snapshot(detail: typeof QUICK, update?: PointUpdate): Snapshot {
  const status = session.status(detail.points);
  const passes = (setup.options.depth ?? 1) > 1 ? (setup.options.classes ?? 1) : 1;
  const size = Math.max(32, Math.min(detail.side, Math.round(Math.sqrt(detail.work / (status.parameters * passes)))));
  return { ...status, update, map: { size, values: session.scoreMap(setup.extent, size) } };
}

export const api = {
  start(next: Setup): void {
    const fresh = new PointSession(next.options, next.features, next.steps);
    session?.free();
    [session, setup] = [fresh, next];
  },
  setPoints: ({ coordinates, labels, heldOut }: Points): void => session.setPoints(coordinates, labels, heldOut),

  look: (quickly: boolean): Snapshot => snapshot(quickly ? QUICK : FINE),

  /** With `again`, a session that has stopped by itself starts another run. */
  train(steps: number, milliseconds: number, again: boolean): Snapshot {
    if (again && session.status(0).stop) session.startRun();
    session.advance(steps, milliseconds);
    const quick = snapshot(QUICK);
    return quick.stop ? snapshot(FINE) : quick;
  },
  step: (toMistake: boolean): Snapshot => snapshot(FINE, session.step(toMistake)),
  seek(moment: number): Snapshot {
    session.seek(moment);
    return snapshot(FINE);
  },
  setWeight(layer: number, output: number, input: number, value: number): Snapshot {
    session.setWeight(layer, output, input, value);
    return snapshot(FINE);
  },

  /** Trains at full speed, and reports only once the run is over. */
  finish(milliseconds: number): SessionStatus | undefined {
    session.advance(ALL_POINTS, milliseconds);
    return session.status(0).stop && session.status(ALL_POINTS);
  },

  inspect: (x: number, y: number) => session.inspect(x, y),
  histograms: () => session.histograms(),
  outputMaps: (size: number, layer: number, label: number): Grid => ({
    size,
    values: session.outputMaps(setup.extent, size, layer, label),
  }),
  save: (): Uint8Array => session.save(),

  readTable: (file: Blob, choice?: Choice) => readTable(new FileReaderSync().readAsText(file), choice),
};
