/** One learner in the lab: its worker, its latest snapshot, and what can be done to it. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Config } from "goodness";
import { text } from "../strings/points";
import { follow, notifyError, onCleanup, reducedMotion } from "../ui";
import { WorkerCrashed } from "../worker/client";
import { sliceLoop } from "../worker/slices";
import { type Api, type Channel, newestOnly, openChannel } from "./channel";
import type { Points, Source } from "./data/source";
import type { LabSettings, LearnerName } from "./settings";
import { chosenFeatures, modelOptions, resolve, type Setup } from "./setup";
import type { Snapshot } from "./worker";

export interface Lane {
  name: LearnerName;
  setup: ReadonlySignal<Setup>;
  config: ReadonlySignal<Config>;
  /** Undefined from a change of settings until the new learner has answered. */
  snapshot: ReadonlySignal<Snapshot | undefined>;
  running: ReadonlySignal<boolean>;
  /** Trains; after a stop, for another run. */
  start(): void;
  pause(): void;
  send: Channel["send"];
  step(toMistake: boolean): void;
  seek(moment: number): void;
  /** The bias counts as the input after the last. */
  setWeight(layer: number, output: number, input: number, value: number): void;
  /** Goes back to the seed's starting weights. */
  reset(): void;
}

/** Milliseconds a slice, and how soon slices grow: early steps change the most, so they get the most time. */
const PACES = {
  slow: { milliseconds: 160, growth: 1 / 100 },
  normal: { milliseconds: 16, growth: 1 / 50 },
  full: { milliseconds: 0, growth: Infinity },
};

/** Shows an error, unless it only says that the worker is gone: a crash has a notice of its own. */
export function report(error: unknown): void {
  if (!(error instanceof WorkerCrashed)) notifyError(error);
}

export function createLane(
  name: LearnerName,
  settings: LabSettings,
  source: ReadonlySignal<Source>,
  points: ReadonlySignal<Points>,
  active: ReadonlySignal<boolean>,
): Lane {
  const resets = signal(0);
  const setup = computed((): Setup => {
    void resets.value;
    const { classNames, extent } = source.value;
    const options = modelOptions(settings, name, classNames.length);
    return { options, features: chosenFeatures(settings), steps: settings.steps.value, extent };
  });
  const snapshot = signal<Snapshot | undefined>();
  const running = signal(false);
  let again = false;

  const channel = openChannel(setup, points, () => {
    const hadStarted = snapshot.value !== undefined;
    [running.value, snapshot.value] = [false, undefined];
    // A worker that cannot even start is not started over and over.
    if (hadStarted) refresh();
    notifyError(text.crashed, { retry: hadStarted ? undefined : refresh });
  });

  function slice(milliseconds: number): Promise<Snapshot> {
    const { growth } = PACES[document.hidden ? "full" : settings.speed.value];
    const { runStep = 0, stop } = snapshot.value ?? {};
    const steps = Math.min(1e9, Math.ceil(((stop ? 0 : runStep) + 1) * growth));
    const startsRun = again;
    again = false;
    // Racers may have to share cores, and shorter slices keep all their maps moving.
    const length = settings.learners.value.length > 1 ? milliseconds / 2 : milliseconds;
    return channel.send((api) => api.train(steps, length, startsRun));
  }

  function pace(): number {
    const { milliseconds } = PACES[settings.speed.value];
    if (milliseconds === 0 || document.hidden) return 0;
    // A perceptron is through a handful of points in no time, and its map can flip at every step.
    const least = name !== "perceptron" ? 0 : reducedMotion.value ? 350 : 1400 / points.value.labels.length;
    return Math.max(milliseconds, Math.min(350, least));
  }

  const loop = sliceLoop<Snapshot>({
    running,
    slice,
    pace,
    onError: report,
    show(next) {
      snapshot.value = next;
      if (next.stop && !again && channel.hasPresentPoints()) running.value = false;
    },
  });
  const run = (call: (api: Api) => Promise<Snapshot>): Promise<void> => loop.once(channel.send(call));
  const refresh = newestOnly<void>(async () => (active.peek() ? run((api) => api.look(running.peek())) : undefined));

  function restart(): void {
    channel.abort();
    snapshot.value = undefined;
    if (active.value) return refresh();
    running.value = false;
    channel.close();
  }

  function takeNewPoints(): void {
    // A run that ended by itself goes on when its points change; one that was paused stays paused.
    const { stop, step = 0 } = snapshot.value ?? {};
    if (stop && stop.kind !== "diverged" && step > 0) running.value = true;
    if (!running.value) refresh();
  }

  let known: Setup | undefined;
  follow(
    computed(() => (active.value ? { setup: setup.value, points: points.value } : undefined)),
    (now) => {
      if (now && now.setup === known) takeNewPoints();
      else restart();
      known = now?.setup;
    },
  );
  onCleanup(() => {
    running.value = false;
    channel.close();
  });

  return {
    name,
    setup,
    config: computed(() => resolve(setup.value.options)),
    snapshot,
    running,
    start() {
      again = snapshot.value?.stop !== undefined;
      running.value = true;
    },
    pause() {
      if (!running.value) return;
      again = running.value = false;
      // The map is drawn finer at rest.
      void run((api) => api.look(false));
    },
    send: channel.send,
    step: (toMistake) => void run((api) => api.step(toMistake)),
    seek: newestOnly((moment) => run((api) => api.seek(moment))),
    setWeight: (...change) => void run((api) => api.setWeight(...change)),
    reset: () => void resets.value++,
  };
}
