import type { Signal } from "@preact/signals-core";
import { isAbort, Latest } from "../ui/cancel";
import { follow } from "../ui/dom";
import { notifyError } from "../ui/notices";

const SLICE_MILLISECONDS = 16;
/** Nobody sees the snapshots of a hidden tab, so it takes few and spends the time on training. */
const HIDDEN_SLICE_MILLISECONDS = 250;

export interface SliceOptions<Snapshot> {
  /** The loop runs while this is true. Set it to false in `show` when the work is done. */
  running: Signal<boolean>;
  /** Asks the worker to work for about this long and to report. `signal` aborts if the answer is no longer wanted. */
  slice: (milliseconds: number, signal: AbortSignal) => Promise<Snapshot>;
  /** Gets every snapshot that is still wanted, in order. */
  show: (snapshot: Snapshot) => void;
  /** The least time from one slice to the next, in milliseconds, to slow training down. */
  pace?: () => number;
  /** Runs after the loop has paused itself. By default the error is shown as a notice. */
  onError?: (error: unknown) => void;
}

export interface SliceLoop<Snapshot> {
  /** Drops every answer that is still on its way. Call it when the data or the model is replaced. */
  abort(): void;
  /** Shows the answer of one more call, such as a single step, unless it is aborted first. Never rejects. */
  once(request: Promise<Snapshot>): Promise<void>;
}

/** Trains in slices with one snapshot in flight. It waits on messages, not frames, so a hidden tab goes on. */
export function sliceLoop<Snapshot>(options: SliceOptions<Snapshot>): SliceLoop<Snapshot> {
  const { running, slice, show, pace, onError = notifyError } = options;
  const wanted = new Latest();
  let looping = false;

  async function once(request: Promise<Snapshot>): Promise<void> {
    const { signal } = wanted;
    try {
      const snapshot = await request;
      if (!signal.aborted) show(snapshot);
    } catch (error) {
      if (signal.aborted || isAbort(error)) return;
      running.value = false;
      onError(error);
    }
  }

  async function loop(): Promise<void> {
    looping = true;
    while (running.value) {
      const started = performance.now();
      await once(slice(document.hidden ? HIDDEN_SLICE_MILLISECONDS : SLICE_MILLISECONDS, wanted.signal));
      const rest = started + (pace?.() ?? 0) - performance.now();
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    }
    looping = false;
  }

  follow(running, (on) => {
    if (on && !looping) void loop();
  });
  return { abort: () => wanted.abort(), once };
}
