/** One learner in the lab: its worker, its latest snapshot, and what can be done to it. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { type Neuron, type Plan, planSession, type Setup, type StepOn, type Verdict, type Weight } from "goodness";
import { text } from "../strings/points";
import { follow, Latest, notify, notifyError, onCleanup, reducedMotion } from "../ui";
import { WorkerCrashed } from "../worker/client";
import { sliceLoop } from "../worker/slices";
import { type Api, type Channel, newestOnly, openChannel, type Shared } from "./channel";
import { isSameWeight, LARGEST_WEIGHT, MOST_HAND_WEIGHTS } from "./hand-weights";
import type { LabData } from "./lab";
import type { LearnerName } from "./settings";
import { setupOf } from "./setup";
import type { Snapshot } from "./worker";

export interface Lane {
  name: LearnerName;
  /** What its worker is told. */
  shared: ReadonlySignal<Shared>;
  plan: ReadonlySignal<Plan>;
  /** Undefined from a change of settings until the new learner has answered. */
  snapshot: ReadonlySignal<Snapshot | undefined>;
  /** Arrives a little after a run has ended. */
  verdict: ReadonlySignal<Verdict | undefined>;
  running: ReadonlySignal<boolean>;
  /** Trains; after a stop, for another run. */
  start(): void;
  pause(): void;
  send: Channel["send"];
  step(on: StepOn): void;
  /** Makes the run's next update, on a whole batch. */
  trainOnce(): void;
  seek(moment: number): void;
  /** They are kept in the link, and later runs start from them. */
  setWeights(values: [Weight, number][]): void;
  switchNeuron(neuron: Neuron, on: boolean): void;
  /** Goes back to the starting weights. */
  reset(): void;
}

/** Milliseconds a slice, and how soon slices grow: early steps change the most, so they get the most time. */
const PACES = {
  slow: { milliseconds: 160, growth: 1 / 100 },
  normal: { milliseconds: 16, growth: 1 / 50 },
  full: { milliseconds: 0, growth: Infinity },
};
const MOST_LATENESS = 8;
const JUDGING_MILLISECONDS = 40;
/** How often Train looks for points while there are none. */
const IDLE_MILLISECONDS = 100;

/** Shows an error, unless it only says that the worker is gone: a crash has a notice of its own. */
export function report(error: unknown): void {
  if (!(error instanceof WorkerCrashed)) notifyError(error);
}

const hasEnded = (snapshot?: Snapshot): boolean => !!snapshot?.stop && snapshot.stop.kind !== "no-points";

export function createLane(name: LearnerName, lab: LabData, active: ReadonlySignal<boolean>): Lane {
  const { settings } = lab;
  const setup = computed(() => setupOf(settings, name, lab.source.value));
  const shared = computed(() => ({
    setup: setup.value,
    points: lab.editor.points.value,
    plane: lab.frame.value.plane,
    weights: settings.weights.value.filter(({ learner }) => learner === name),
  }));
  const latest = signal<{ setup: Setup; snapshot: Snapshot }>();
  // A view may hear of new settings before this lane does. It must not find the old network's numbers then.
  const snapshot = computed(() => (latest.value?.setup === setup.value ? latest.value.snapshot : undefined));
  const verdict = signal<Verdict>();
  const running = signal(false);
  const judging = new Latest();
  let resumes = false;
  let lastSlice = 0;

  const channel = openChannel(
    () => shared.peek(),
    () => {
      const hadStarted = snapshot.value !== undefined;
      running.value = false;
      show(undefined);
      // A worker that cannot even start is not started over and over.
      if (hadStarted) refresh();
      notifyError(text.crashed, { retry: hadStarted ? undefined : refresh });
    },
  );

  async function judge(signal: AbortSignal): Promise<void> {
    let found: Verdict | undefined;
    while (!found && !signal.aborted) found = await channel.send((api) => api.judge(JUDGING_MILLISECONDS));
    if (!signal.aborted) verdict.value = found;
  }

  function show(next: Snapshot | undefined): void {
    const signal = judging.start();
    const isOver = hasEnded(next) && !resumes && channel.hasPresentPoints();
    batch(() => {
      latest.value = next && { setup: setup.peek(), snapshot: next };
      verdict.value = undefined;
      if (isOver) running.value = false;
    });
    if (isOver) judge(signal).catch(report);
  }

  function slice(milliseconds: number): Promise<Snapshot> {
    const { growth } = PACES[document.hidden ? "full" : settings.speed.value];
    const { runStep = 0, stop } = snapshot.value ?? {};
    // A slow device shows fewer moments of a run, and takes no longer over it.
    const lateness = resumes ? 1 : (performance.now() - lastSlice) / Math.max(1, pace());
    lastSlice = performance.now();
    const share = growth * Math.max(1, Math.min(MOST_LATENESS, lateness));
    const steps = Math.min(1e9, Math.ceil(((stop ? 0 : runStep) + 1) * share));
    const isFirst = resumes;
    resumes = false;
    // Racers may have to share cores, and shorter slices keep all their maps moving.
    const length = settings.learners.value.length > 1 ? milliseconds / 2 : milliseconds;
    return channel.send((api) => api.train(steps, length, isFirst, true));
  }

  function pace(): number {
    const { milliseconds } = PACES[settings.speed.value];
    if (snapshot.value?.stop?.kind === "no-points") return IDLE_MILLISECONDS;
    if (milliseconds === 0 || document.hidden) return 0;
    // A perceptron is through a handful of points in no time, and its map can flip at every step.
    const least = name !== "perceptron" ? 0 : reducedMotion.value ? 350 : 1400 / shared.value.points.targets.length;
    return Math.max(milliseconds, Math.min(350, least));
  }

  const loop = sliceLoop<Snapshot>({ running, slice, pace, show, onError: report });
  const run = (call: (api: Api) => Promise<Snapshot>): Promise<void> => loop.once(channel.send(call));
  const refresh = newestOnly<void>(async () => (active.peek() ? run((api) => api.look(running.peek())) : undefined));

  function restart(): void {
    channel.restart();
    show(undefined);
    refresh();
  }

  function close(): void {
    running.value = false;
    channel.close();
    show(undefined);
  }

  function takeChanges(before: Shared, now: Shared): void {
    const isDropped = (weight: Weight): boolean => !now.weights.some((other) => isSameWeight(weight, other));
    if (now.setup !== before.setup || before.weights.some(isDropped)) return restart();
    // A run that ended by itself goes on when its points change; one that was paused stays paused.
    const { stop, step = 0 } = snapshot.value ?? {};
    if (now.points !== before.points && stop && stop.kind !== "diverged" && step > 0) running.value = true;
    judging.abort();
    if (!running.value) refresh();
  }

  let known: Shared | undefined;
  follow(
    () => (active.value ? shared.value : undefined),
    (now) => {
      if (!now) close();
      else if (known) takeChanges(known, now);
      else restart();
      known = now;
    },
  );
  onCleanup(close);

  return {
    name,
    shared,
    plan: computed(() => planSession(setup.value)),
    snapshot,
    verdict: computed(() => snapshot.value && verdict.value),
    running,
    start() {
      resumes = true;
      running.value = true;
    },
    pause() {
      if (!running.value) return;
      resumes = false;
      running.value = false;
      // The map is drawn finer at rest.
      refresh();
    },
    send: channel.send,
    step: (on) => void run((api) => api.step(on)),
    trainOnce: () => void run((api) => api.train(1, Infinity, true, false)),
    seek: newestOnly((moment) => run((api) => api.seek(moment))),
    setWeights(values) {
      const fresh = values.map(([weight, value]) => ({
        ...weight,
        learner: name,
        value: Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, Number(value.toFixed(6)))),
      }));
      const kept = settings.weights.value.filter(
        (old) => old.learner !== name || !fresh.some((weight) => isSameWeight(old, weight)),
      );
      if (kept.length + fresh.length > MOST_HAND_WEIGHTS) notify(text.tooManyWeights(MOST_HAND_WEIGHTS));
      else settings.weights.value = [...kept, ...fresh];
    },
    switchNeuron: (neuron, on) => void run((api) => api.switchNeuron(neuron, on)),
    reset: restart,
  };
}
