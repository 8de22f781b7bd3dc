/** Repeats the race from ten sets of starting weights, on the same points and the same split. */

import { type ReadonlySignal, signal } from "@preact/signals-core";
import { follow, isAbort, Latest, notifyError, onCleanup } from "../ui";
import { spawn } from "../worker/client";
import { update } from "./channel";
import type { Lab } from "./lab";
import type { LearnerName } from "./settings";
import type { api } from "./worker";

export const SEEDS = 10;
const SLICE_MILLISECONDS = 200;

export interface Trial {
  name: LearnerName;
  seed: number;
  /** On the test points, or on the training points if there are none. */
  score: number;
  milliseconds: number;
}

export interface SeedTrials {
  /** Empty again after any change to the points or the settings. */
  trials: ReadonlySignal<Trial[]>;
  busy: ReadonlySignal<boolean>;
  start(): void;
  stop(): void;
}

export function createSeedTrials(lab: Lab): SeedTrials {
  const [trials, busy] = [signal<Trial[]>([]), signal(false)];
  const worker = spawn<typeof api>("points");
  const round = new Latest();

  function stop(): void {
    round.abort();
    worker.stop();
    busy.value = false;
  }

  async function repeat(): Promise<void> {
    const api = worker.until(round.signal);
    for (let offset = 0; offset < SEEDS; offset++) {
      for (const { name, shared } of lab.lanes.value) {
        const seed = lab.settings.seed.value + offset;
        const { setup } = shared.value;
        await update(api, {}, { ...shared.value, setup: { ...setup, options: { ...setup.options, seed } } });
        let status;
        while (!status) status = await api.finish(SLICE_MILLISECONDS);
        const { test, train, milliseconds } = status;
        trials.value = [...trials.value, { name, seed, score: (test ?? train)?.value ?? NaN, milliseconds }];
      }
    }
  }

  function start(): void {
    stop();
    [trials.value, busy.value] = [[], true];
    repeat().then(stop, (error) => {
      if (isAbort(error)) return;
      stop();
      notifyError(error, { retry: start, until: round.signal });
    });
  }

  follow(
    () => lab.lanes.value.map((lane) => lane.shared.value),
    () => {
      stop();
      trials.value = [];
    },
  );
  onCleanup(stop);
  return { trials, busy, start, stop };
}
