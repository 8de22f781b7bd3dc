/** A learner's worker, kept in step with the lab: every call finds the present set-up and points there. */

import type { ReadonlySignal } from "@preact/signals-core";
import { Latest } from "../ui";
import { type Remote, spawn } from "../worker/client";
import type { Points } from "./data/source";
import type { Setup } from "./setup";
import type { api } from "./worker";

export type Api = Remote<typeof api>;

export interface Channel {
  /** Calls run in order. */
  send<T>(call: (api: Api) => Promise<T>): Promise<T>;
  /** Whether the worker had the present points for the call that has just been answered. */
  hasPresentPoints(): boolean;
  /** Aborts the calls that are waiting. Call it when the set-up changes. */
  abort(): void;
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
  const learner = new Latest();
  const worker = spawn<typeof api>("points", () => {
    sent = {};
    onCrash();
  });

  function send<T>(call: (api: Api) => Promise<T>): Promise<T> {
    const asked = setup.peek();
    const api = worker.until(learner.signal);
    const answer = queue.then(async () => {
      if (sent.setup !== asked) {
        sent = {};
        await api.start(asked);
        sent = { setup: asked };
      }
      const present = points.peek();
      if (sent.points !== present) {
        await api.setPoints(present);
        sent.points = present;
      }
      return call(api);
    });
    queue = answer.catch(() => {});
    return answer;
  }

  return {
    send,
    hasPresentPoints: () => sent.points === points.peek(),
    abort: () => learner.abort(),
    close() {
      learner.abort();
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
