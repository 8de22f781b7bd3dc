/** A learner's worker, kept in step with the lab: every call finds the lab's present state there. */

import type { Plane, Setup } from "goodness";
import { Latest } from "../ui";
import { type Remote, spawn } from "../worker/client";
import type { Points } from "./data/source";
import type { HandWeight } from "./hand-weights";
import type { api } from "./worker";

export type Api = Remote<typeof api>;

/** What a worker has to know. A part is sent again when it is another object. */
export interface Shared {
  setup: Setup;
  points: Points;
  plane: Plane;
  weights: HandWeight[];
}

export interface Channel {
  /** Calls run in order. */
  send<T>(call: (api: Api) => Promise<T>): Promise<T>;
  /** Whether the worker had the present points for the call that has just been answered. */
  hasPresentPoints(): boolean;
  /** Aborts the calls that are waiting. The next call starts the learner afresh. */
  restart(): void;
  /** The same, and it ends the worker. */
  close(): void;
}

/** Tells a worker whatever `sent` says that it does not yet know. */
export async function update(
  api: Api,
  sent: Partial<Shared>,
  { setup, points, plane, weights }: Shared,
): Promise<void> {
  if (!sent.setup) await api.start(setup);
  sent.setup = setup;
  if (sent.points !== points) await api.setPoints(points.values, points.targets, points.heldOut);
  sent.points = points;
  if (sent.plane !== plane) await api.setPlane(plane);
  sent.plane = plane;
  // Training has moved on from the weights that were set earlier.
  const newWeights = weights.filter((weight) => !sent.weights?.includes(weight));
  sent.weights = weights;
  if (newWeights.length > 0) await api.setWeights(newWeights);
}

export function openChannel(present: () => Shared, onCrash: () => void): Channel {
  let sent: Partial<Shared> = {};
  let queue: Promise<unknown> = Promise.resolve();
  const learner = new Latest();
  const worker = spawn<typeof api>("points", () => {
    sent = {};
    onCrash();
  });

  function restart(): void {
    learner.abort();
    sent = {};
  }

  return {
    send(call) {
      const api = worker.until(learner.signal);
      const answer = queue.then(() => update(api, sent, present())).then(() => call(api));
      queue = answer.catch(() => {});
      return answer;
    },
    hasPresentPoints: () => sent.points === present().points,
    restart,
    close() {
      restart();
      worker.stop();
    },
  };
}

/** Runs `task` for the newest value only: values that arrive while it is busy replace one another. */
export function newestOnly<T>(task: (value: T) => Promise<void>): (value: T) => void {
  let next: { value: T } | undefined;
  let busy = false;
  return async (value) => {
    next = { value };
    if (busy) return;
    busy = true;
    while (next) {
      const { value } = next;
      next = undefined;
      await task(value);
    }
    busy = false;
  };
}
