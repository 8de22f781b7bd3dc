/** One learner in the lab: its worker, its latest snapshot, and what can be done to it. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { learningMethod, planSession, type Setup, type Snapshot, type Verdict, type Weight } from "goodness";
import { text } from "../strings/points";
import {
  abortable,
  clamp,
  follow,
  isAbort,
  Latest,
  notify,
  notifyError,
  onCleanup,
  reducedMotion,
  stable,
} from "../ui";
import { WorkerCrashed } from "../worker/client";
import { type Answer, Channel, newestOnly, type Question, type Shared } from "./channel";
import type { Lab } from "./lab";
import { isSameWeight } from "./parts";
import { labValues, LARGEST_WEIGHT, type LearnerName, MOST_HAND_WEIGHTS } from "./settings";
import type { Call } from "./worker";

const JUDGING_MILLISECONDS = 40;
/** Numbers that change faster than this cannot be read. */
const REST_MILLISECONDS = 100;

type Action = "look" | "train" | "trainOnce" | "step" | "seek" | "switchNeuron";

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Shows an error, unless it only says that the worker is gone: a crash has a notice of its own. */
export function report(error: unknown): void {
  if (!(error instanceof WorkerCrashed)) notifyError(error);
}

export class Lane {
  private readonly method = stable(() => learningMethod(labValues(this.lab.settings), this.name));
  private readonly setup = computed((): Setup => {
    const { encoding, classNames, tableRows } = this.lab.source.value;
    return { ...this.method.value, encoding, classNames, tableRows };
  });
  readonly plan = computed(() => planSession(this.setup.value));
  /** What its worker is told. */
  readonly shared = computed((): Shared => {
    const { points, frame, settings } = this.lab;
    const weights = settings.weights.value.filter(({ learner }) => learner === this.name);
    return { setup: this.setup.value, points: points.value, frame: frame.value, weights };
  });

  private readonly latest = signal<{ setup: Setup; snapshot: Snapshot; verdict?: Verdict }>();
  // A view may hear of new settings before this lane does. It must not find the old network's numbers then.
  private readonly present = computed(() =>
    this.latest.value?.setup === this.setup.value ? this.latest.value : undefined,
  );
  /** Undefined from a change of settings until the new learner has answered. */
  readonly snapshot = computed(() => this.present.value?.snapshot);
  readonly status = computed(() => this.snapshot.value?.status);
  /** Arrives a little after a run has ended. */
  readonly verdict = computed(() => this.present.value?.verdict);
  readonly running = signal(false);

  readonly channel = new Channel(
    () => this.shared.peek(),
    () => this.recover(),
  );
  private readonly judging = new Latest();
  private readonly refresh = newestOnly<void>(
    () => this.lab.takesPart(this.name) && this.act("look", this.running.peek()),
  );
  readonly seek = newestOnly((moment: number) => this.act("seek", moment));
  private resumes = false;
  private isLooping = false;

  constructor(
    readonly lab: Lab,
    readonly name: LearnerName,
  ) {
    let known: Shared | undefined;
    follow(
      () => (lab.takesPart(name) ? this.shared.value : undefined),
      (now) => {
        if (!now) this.close();
        else if (known) this.takeChanges(known, now);
        else this.reset();
        known = now;
      },
    );
    follow(this.running, (isRunning) => isRunning && !this.isLooping && this.train());
    onCleanup(() => this.close());
  }

  get hasGoodness(): boolean {
    return this.name === "forward-forward" || this.name === "deep";
  }

  get hasGradients(): boolean {
    return this.name !== "perceptron";
  }

  /** Trains; after a stop, for another run. */
  start(): void {
    this.resumes = true;
    this.running.value = true;
  }

  pause(): void {
    if (!this.running.value) return;
    this.resumes = false;
    this.running.value = false;
    // The map is drawn finer at rest.
    this.refresh();
  }

  /** Goes back to the starting weights. */
  reset(): void {
    this.channel.restart();
    this.show(undefined);
    this.refresh();
  }

  /** Makes a call that ends in a snapshot, and shows that. */
  async act<Name extends Action>(name: Name, ...question: Question<Name>): Promise<void> {
    try {
      this.show((await this.channel.ask(name, ...question)) as Snapshot);
    } catch (error) {
      if (isAbort(error)) return;
      this.running.value = false;
      report(error);
    }
  }

  /** They are kept in the link, and later runs start from them. */
  setWeights(values: [Weight, number][]): void {
    const { weights } = this.lab.settings;
    const fresh = values.map(([{ layer, neuron, input }, exact]) => {
      const value = clamp(Number(exact.toFixed(6)), -LARGEST_WEIGHT, LARGEST_WEIGHT);
      return { learner: this.name, layer, neuron, input, value };
    });
    const kept = weights.value.filter(
      (old) => old.learner !== this.name || !fresh.some((weight) => isSameWeight(old, weight)),
    );
    if (kept.length + fresh.length > MOST_HAND_WEIGHTS) notify(text.tooManyWeights(MOST_HAND_WEIGHTS));
    else weights.value = [...kept, ...fresh];
  }

  /**
   * Something that the worker works out on request. It is asked again when the learner changes, or a signal that
   * `question` reads. The answer is undefined while there is no question, or the learner is being replaced. During
   * training it rests for `rest` milliseconds between answers.
   */
  probe<Name extends Call>(
    name: Name,
    question: () => Question<Name> | undefined,
    rest = (): number => REST_MILLISECONDS,
  ): ReadonlySignal<Answer<Name> | undefined> {
    const [answer, wanted] = [signal<Answer<Name>>(), new Latest()];
    onCleanup(() => wanted.abort());
    const ask = newestOnly(async ([asked, signal]: [Question<Name>, AbortSignal]) => {
      if (signal.aborted) return;
      await abortable(this.channel.ask(name, ...asked), signal).then((value) => (answer.value = value), report);
      if (this.running.peek()) await sleep(rest());
    });
    follow(
      () => this.snapshot.value && question(),
      (asked) => {
        if (asked) return ask([asked, wanted.signal]);
        wanted.abort();
        answer.value = undefined;
      },
    );
    return computed(() => this.snapshot.value && answer.value);
  }

  private show(snapshot: Snapshot | undefined): void {
    const [signal, stop] = [this.judging.start(), snapshot?.status.stop];
    const isOver =
      stop && stop.kind !== "no-points" && !this.resumes && this.channel.sent.points === this.lab.points.peek();
    batch(() => {
      this.latest.value = snapshot && { setup: this.setup.peek(), snapshot };
      if (isOver) this.running.value = false;
    });
    if (isOver) this.judge(signal).catch(report);
  }

  private async judge(signal: AbortSignal): Promise<void> {
    let verdict: Verdict | undefined;
    while (!verdict && !signal.aborted) verdict = await this.channel.ask("judge", JUDGING_MILLISECONDS);
    if (!signal.aborted && this.latest.value) this.latest.value = { ...this.latest.value, verdict };
  }

  /** Trains in slices with one snapshot in flight. It waits on messages, not frames, so a hidden tab goes on. */
  private async train(): Promise<void> {
    const { settings, isRace } = this.lab;
    this.isLooping = true;
    while (this.running.value) {
      const [started, { resumes }] = [performance.now(), this];
      const pacing = { speed: settings.speed.value, isRace: isRace.value, isCalm: reducedMotion.value };
      this.resumes = false;
      await this.act("train", { ...pacing, isHidden: document.hidden }, resumes);
      const rest = started + (this.snapshot.value?.interval ?? 0) - performance.now();
      if (rest > 0) await sleep(rest);
    }
    this.isLooping = false;
  }

  private takeChanges(before: Shared, now: Shared): void {
    const isDropped = (weight: Weight): boolean => !now.weights.some((other) => isSameWeight(weight, other));
    if (now.setup !== before.setup || before.weights.some(isDropped)) return this.reset();
    // A run that ended by itself goes on when its points change; one that was paused stays paused.
    const { stop, step = 0 } = this.status.value ?? {};
    if (now.points !== before.points && stop && stop.kind !== "diverged" && step > 0) this.running.value = true;
    this.judging.abort();
    if (!this.running.value) this.refresh();
  }

  private recover(): void {
    const hadStarted = this.snapshot.value !== undefined;
    this.running.value = false;
    this.show(undefined);
    // A worker that cannot even start is not started over and over.
    if (hadStarted) this.refresh();
    notifyError(text.crashed, { retry: hadStarted ? undefined : this.refresh });
  }

  private close(): void {
    this.running.value = false;
    this.channel.close();
    this.show(undefined);
  }
}
