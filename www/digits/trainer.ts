import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import type { Settings } from "../shell/settings";
import { digits as text } from "../strings/digits";
import { follow, notifyError, notifyUndo, onCleanup, untilChanged } from "../ui";
import { WorkerCrashed } from "../worker/client";
import { sliceLoop } from "../worker/slices";
import { crashes, withMnist, worker } from "./engine";
import type { Snapshot, Status } from "./session";
import { setupOf, type SCHEMA, type Setup } from "./settings";

/** A run as it stood at some moment. */
export type Result = Snapshot & { setup: Setup };

export interface Trainer {
  /** Set it to train or pause. After a finished run it starts a new one. */
  running: Signal<boolean>;
  setup: ReadonlySignal<Setup>;
  /** How the run with the present settings stands, if there is one. */
  status: ReadonlySignal<Status | undefined>;
  /** The run before it, to compare with. */
  earlier: ReadonlySignal<Result | undefined>;
  /** The newest model's file. */
  file: ReadonlySignal<Uint8Array | undefined>;
  /** The last point from which a run can go on, or its end. The lab stores it, and puts it back after a reload. */
  kept: Signal<Result | undefined>;
  reset: () => void;
}

/** The worker is idle between slices, and a progress bar needs no more than twenty updates a second. */
const SLICE_STRETCH = 3;

let trainers = 0;

const same = (a?: Setup, b?: Setup): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Trains on MNIST as `settings` say. Changing them sets the run aside, and changing them back takes it up again. */
export function createTrainer(settings: Settings<typeof SCHEMA>): Trainer {
  const id = trainers++;
  const { preset, outputs, epochs, augment, seed } = settings;
  const setup = computed(() =>
    setupOf({
      preset: preset.value,
      outputs: outputs.value,
      epochs: epochs.value,
      augment: augment.value,
      seed: seed.value,
    }),
  );
  const running = signal(false);
  const file = signal<Uint8Array>();
  const [kept, before] = [signal<Result>(), signal<Result>()];
  /** What the worker last said of its run, for as long as it has that run. */
  const live = signal<Result>();
  let begun = false;

  const latest = computed(() => live.value ?? kept.value);
  const isCurrent = computed(() => same(latest.value?.setup, setup.value));

  async function slice(milliseconds: number): Promise<Snapshot | undefined> {
    await withMnist();
    if (!running.peek()) return undefined;
    if (!begun) {
      begun = true;
      const last = kept.peek();
      const resumes = last?.checkpoint && same(last.setup, setup.peek());
      if (last && !resumes) before.value = { setup: last.setup, status: last.status };
      await worker.begin(id, setup.peek(), resumes ? last : undefined);
    }
    return worker.advance(id, SLICE_STRETCH * milliseconds);
  }

  function show(snapshot?: Snapshot): void {
    if (!snapshot) return;
    const { status, checkpoint } = snapshot;
    batch(() => {
      live.value = { setup: setup.peek(), status };
      if (checkpoint || status.progress.done) kept.value = { ...live.peek()!, checkpoint };
      if (snapshot.file) file.value = snapshot.file;
      if (status.progress.done) letGo();
    });
  }

  /** Forgets the worker's run, and falls back on what was kept. */
  function letGo(): void {
    loop.abort();
    begun = false;
    batch(() => ([running.value, live.value] = [false, undefined]));
  }

  function fail(error: unknown): void {
    letGo();
    notifyError(error instanceof WorkerCrashed ? text.crashed : error, {
      retry: () => (running.value = true),
      until: untilChanged(running),
    });
  }

  function end(): void {
    if (begun) worker.end(id).catch(() => undefined); // A dead worker has no run to end.
    letGo();
  }

  function reset(): void {
    const lost = kept.peek();
    end();
    kept.value = before.value = undefined;
    if (lost) notifyUndo(text.wasReset, () => (end(), (kept.value = lost)), untilChanged(running));
  }

  const loop = sliceLoop({ running, slice, show, onError: fail });
  follow(running, (on) => void (!on && begun && loop.once(worker.advance(id))));
  follow(setup, end);
  follow(crashes, () => (begun && running.peek() ? fail(new WorkerCrashed()) : begun && letGo()));
  onCleanup(end);

  const status = computed(() => (isCurrent.value ? latest.value?.status : undefined));
  const earlier = computed(() => (isCurrent.value ? before.value : (latest.value ?? before.value)));
  return { running, setup, status, earlier, file, kept, reset };
}
