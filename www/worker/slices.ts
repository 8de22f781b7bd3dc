import type { Signal } from "@preact/signals-core";
import { follow } from "../ui/dom";
import { notifyError } from "../ui/notices";
import { WorkerStopped } from "./client";

const SLICE_MILLISECONDS = 16;
/** Nobody sees the snapshots of a hidden tab, so it takes few and spends the time on training. */
const HIDDEN_SLICE_MILLISECONDS = 250;

export interface SliceOptions<Snapshot> {
  /** The loop runs while this is true. Set it to false in `show` when the work is done. */
  running: Signal<boolean>;
  /** Asks the worker to work for about this long and to report. */
  slice: (milliseconds: number) => Promise<Snapshot>;
  /** Gets every snapshot that is not stale, in order. */
  show: (snapshot: Snapshot) => void;
  /** The least time from one slice to the next, in milliseconds, to slow training down. */
  pace?: () => number;
  /** Runs after the loop has paused itself. By default the error is shown as a notice. */
  onError?: (error: unknown) => void;
}

export interface SliceLoop<Snapshot> {
  /** Drops every answer that is still on its way. Call it when the data or the model is replaced. */
  invalidate(): void;
  /** Shows the answer of one more call, such as a single step, unless it is stale by then. Never rejects. */
  once(request: Promise<Snapshot>): Promise<void>;
}

/** Trains in slices with one snapshot in flight. It waits on messages, not frames, so a hidden tab goes on. */
export function sliceLoop<Snapshot>(options: SliceOptions<Snapshot>): SliceLoop<Snapshot> {
  const { running, slice, show, pace, onError = notifyError } = options;
  let generation = 0;
  let looping = false;

  async function once(request: Promise<Snapshot>): Promise<void> {
    const asked = generation;
    try {
      const snapshot = await request;
      if (asked === generation) show(snapshot);
    } catch (error) {
      if (asked !== generation || (error instanceof WorkerStopped && !error.crashed)) return;
      running.value = false;
      onError(error);
    }
  }

  async function loop(): Promise<void> {
    looping = true;
    while (running.value) {
      const started = performance.now();
      await once(slice(document.hidden ? HIDDEN_SLICE_MILLISECONDS : SLICE_MILLISECONDS));
      const rest = started + (pace?.() ?? 0) - performance.now();
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    }
    looping = false;
  }

  follow(running, (on) => {
    if (on && !looping) void loop();
  });
  return { invalidate: () => void generation++, once };
}
