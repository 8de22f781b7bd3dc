/** What a worker does for the points lab: it trains one learner, or reads tables. */

import {
  type EarlierRun,
  type Neuron,
  type Node,
  type PlainMatrix,
  type Plan,
  type Plane,
  planSession,
  PointSession,
  type PointUpdate,
  type Prediction,
  type SessionStatus,
  type Setup,
  type StepOn,
  type Weight,
  type Viewport,
} from "goodness";
import type { HandWeight } from "./hand-weights";
import { tableCalls } from "./table/work";

/** Numbers on a square grid over the map, top row first. */
export interface Grid {
  size: number;
  values: Float32Array;
}

export interface Snapshot extends SessionStatus {
  /** `[row][column][class]`: each class's score, or the one number. */
  map: Grid;
  layers: PlainMatrix[];
  /** Some of the points' answers, if the target is a number. */
  predictions: Prediction[];
  /** What the last step did, if it was a single one. */
  update?: PointUpdate;
}

const ALL = 1e9;
const PREDICTIONS = 300;
/** How much is measured: little while training runs, and more at rest. `work` counts multiplications. */
const QUICK = { points: 2000, mapSide: 96, tileSide: 20, surfaceSide: 24, work: 1.2e7 };
const FINE = { points: ALL, mapSide: 200, tileSide: 44, surfaceSide: 44, work: 2e8 };

let session: PointSession | undefined;
let plan: Plan;
let plane: Plane;

const detail = (quickly: boolean): typeof QUICK => (quickly ? QUICK : FINE);
const weightCount = (): number => plan.layers.reduce((sum, [inputs, neurons]) => sum + (inputs + 1) * neurons, 0);

/** The side of the largest grid that `work` pays for, at `passes` trips through the network for each cell. */
function side(most: number, work: number, passes: number): number {
  return Math.min(most, Math.max(Math.round(most / 3), Math.round(Math.sqrt(work / (weightCount() * passes)))));
}

function snapshot(quickly: boolean, update?: PointUpdate): Snapshot {
  const { points, mapSide, work } = detail(quickly);
  const size = side(mapSide, work, plan.config.depth > 1 ? plan.config.classes : 1);
  return {
    ...session!.status(points),
    map: { size, values: session!.scoreMap(plane, size) },
    layers: session!.layers(),
    predictions: plan.config.task === "regression" ? session!.predictions(PREDICTIONS) : [],
    update,
  };
}

function nodeMaps(size: number, nodes: Node[], label: number): Grid[] {
  const values = session!.nodeMaps(plane, size, nodes, label);
  return nodes.map((_, index) => ({ size, values: values.slice(index * size ** 2, (index + 1) * size ** 2) }));
}

export const api = {
  start(setup: Setup): void {
    plan = planSession(setup);
    if (session) session.restart(setup);
    else session = new PointSession(setup);
  },
  setPoints: (values: Float64Array, targets: Float64Array, heldOut: Uint8Array): void =>
    session!.setPoints(values, targets, heldOut),
  setPlane: (next: Plane): void => void (plane = next),
  setWeights(weights: HandWeight[]): void {
    const values = Float32Array.from(weights, ({ value }) => value);
    session!.setWeights(weights, values);
  },

  look: (quickly: boolean): Snapshot => snapshot(quickly),
  /** With `resumes`, a session that has stopped by itself starts another run. */
  train(steps: number, milliseconds: number, resumes: boolean, quickly: boolean): Snapshot {
    if (resumes) session!.resume();
    session!.advance(steps, milliseconds);
    const { kind = "no-points" } = session!.status(0).stop ?? {};
    return snapshot(quickly && kind === "no-points");
  },
  step: (on: StepOn): Snapshot => snapshot(false, session!.step(on)),
  seek(moment: number): Snapshot {
    session!.seek(moment);
    return snapshot(false);
  },
  switchNeuron(neuron: Neuron, on: boolean): Snapshot {
    session!.switchNeuron(neuron, on);
    return snapshot(false);
  },
  /** Trains at full speed, and reports only once the run is over. */
  finish(milliseconds: number): SessionStatus | undefined {
    session!.advance(ALL, milliseconds);
    return session!.status(0).stop && session!.status(ALL);
  },
  judge: (milliseconds: number) => session!.judge(milliseconds),

  earlierRuns: (): EarlierRun[] => session!.earlierRuns(),
  inspect: (row: number[]) => session!.inspect(Float64Array.from(row)),
  histograms: () => session!.histograms(),
  /** Small maps of many nodes, or a large one of a single node. */
  nodeMaps(nodes: Node[], label: number, quickly: boolean): Grid[] {
    const { tileSide, work } = detail(quickly);
    const passes = plan.config.learner === "forward-forward" ? plan.config.classes : 1;
    return nodeMaps(side(nodes.length > 1 ? tileSide : 2.5 * tileSide, work / 4, passes), nodes, label);
  },
  landscape([across, up]: [Weight, Weight], window: Viewport | undefined, quickly: boolean) {
    // The same points whether quickly or not, or the landscape would jump when training stops.
    const points = Math.max(16, Math.min(500, Math.round(40_000 / weightCount())));
    const { surfaceSide, work } = detail(quickly);
    return session!.landscape(across, up, side(surfaceSide, work, points), points, window);
  },
  save: (): Uint8Array => session!.save(),

  ...tableCalls,
};
