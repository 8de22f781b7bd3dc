/** A learner's worker, kept in step with the lab: every call finds the lab's present state there. */

import type { EditedPoints, Frame, PointSession, Setup } from "goodness";
import { Latest } from "../ui";
import { type Remote, spawn } from "../worker/client";
import type { HandWeight } from "./settings";
import type { api, Call } from "./worker";

export type Question<Name extends Call> = Parameters<PointSession[Name]>;
export type Answer<Name extends Call> = ReturnType<PointSession[Name]>;

/** What a worker has to know. A part is sent again when it is another object. */
export interface Shared {
  setup: Setup;
  points: EditedPoints;
  frame: Frame;
  weights: HandWeight[];
}

/** Tells a worker whatever `sent` says that it does not yet know. */
async function update(worker: Remote<typeof api>, sent: Partial<Shared>, now: Shared): Promise<void> {
  const { setup, points, frame, weights } = now;
  if (!sent.setup) await worker.start(setup);
  sent.setup = setup;
  if (sent.points !== points) await worker.ask("setPoints", [points.values, points.targets, points.heldOut]);
  sent.points = points;
  if (sent.frame !== frame) await worker.ask("setFrame", [frame]);
  sent.frame = frame;
  // Training has moved on from the weights that were set earlier.
  const fresh = weights.filter((weight) => !sent.weights?.includes(weight));
  sent.weights = weights;
  if (fresh.length > 0) await worker.ask("setWeights", [fresh, Float32Array.from(fresh, ({ value }) => value)]);
}

export class Channel {
  /** What the worker knew for the call that has just been answered. */
  sent: Partial<Shared> = {};
  private queue: Promise<unknown> = Promise.resolve();
  private readonly learner = new Latest();
  private readonly worker = spawn<typeof api>("points", () => {
    this.sent = {};
    this.onCrash?.();
  });

  constructor(
    private readonly present: () => Shared,
    private readonly onCrash?: () => void,
  ) {}

  /** Calls a method of the worker's session. Calls run in order. */
  ask<Name extends Call>(name: Name, ...question: Question<Name>): Promise<Answer<Name>> {
    const worker = this.worker.until(this.learner.signal);
    const answer = this.queue
      .then(() => update(worker, this.sent, this.present()))
      .then(() => worker.ask(name, question));
    this.queue = answer.catch(() => {});
    return answer as Promise<Answer<Name>>;
  }

  /** Aborts the calls that are waiting. The next call starts the learner afresh. */
  restart(): void {
    this.learner.abort();
    this.sent = {};
  }

  /** The same, and it ends the worker. */
  close(): void {
    this.restart();
    this.worker.stop();
  }
}

/** Runs `task` for the newest value only: values that arrive while it is busy replace one another. */
export function newestOnly<T>(task: (value: T) => Promise<unknown> | false): (value: T) => void {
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
