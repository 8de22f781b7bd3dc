/** A learner's worker, kept in step with the lab: every call finds the present set-up and points there. */

import type { ReadonlySignal } from "@preact/signals-core";
import { type Remote, spawn, WorkerStopped } from "../worker/client";
import type { Points } from "./data/source";
import type { Setup } from "./setup";
import type { api } from "./worker";

export type Api = Remote<typeof api>;

export interface Channel {
  /** Calls run in order. One whose learner has been replaced meanwhile is rejected as quietly stopped. */
  send<T>(call: (api: Api) => Promise<T>): Promise<T>;
  /** Whether the worker had the present points for the call that has just been answered. */
  hasPresentPoints(): boolean;
  /** Ends the worker. The next call starts the learner afresh. */
  close(): void;
}

export function openChannel(
  setup: ReadonlySignal<Setup>,
  points: ReadonlySignal<Points>,
  onCrash: () => void,
): Channel {
  let sent: { setup?: Setup; points?: Points } = {};
  let queue: Promise<unknown> = Promise.resolve();
  let closings = 0;
  const worker = spawn<typeof api>("points", () => {
    sent = {};
    onCrash();
  });

  function send<T>(call: (api: Api) => Promise<T>): Promise<T> {
    const asked = { setup: setup.peek(), closings };
    const fresh = <V>(value: V): V => {
      if (asked.setup !== setup.peek() || asked.closings !== closings) throw new WorkerStopped(false);
      return value;
    };
    const answer = queue.then(async () => {
      if (sent.setup !== fresh(asked.setup)) {
        await worker.api.start(asked.setup);
        sent = { setup: asked.setup };
      }
      const present = fresh(points.peek());
      if (sent.points !== present) {
        await worker.api.setPoints(present);
        sent.points = present;
      }
      return fresh(await call(fresh(worker.api)));
    });
    queue = answer.catch(() => {});
    return answer;
  }

  return {
    send,
    hasPresentPoints: () => sent.points === points.peek(),
    close() {
      closings += 1;
      sent = {};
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
