// The one worker that all digit views share, the loading of MNIST into it, and its runs as the page sees them.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { choicesFor, mnistPlan, setupKey } from "goodness";
import type { DigitLab, MnistSetup, MnistSnapshot, MnistStatus } from "goodness";
import { chances, fetched, reportFault } from "../image-lab";
import { loadMnist } from "../platform/mnist";
import { beforeReload } from "../platform/reload";
import { items, unusedName, WorkingCopy, type Entry } from "../saved/store";
import { valuesOf } from "../shell/settings";
import { digits as text } from "../strings/digits";
import { abortable, follow, Latest, notifyUndo, onCleanup, untilChanged } from "../ui";
import { spawn, type Remote } from "../worker/client";
import { runWork, type SavedModel } from "./kinds";
import { applyChoices, type LabSettings, type SCHEMA } from "./setup";

/** The worker is idle between slices, and a progress bar needs no more than twenty updates a second. */
const SLICE_MILLISECONDS = 50;

let loading: Promise<void> | undefined;

export const worker = spawn<DigitLab>("digits", () => (loading = undefined));

async function load(): Promise<void> {
  try {
    fetched.value = 0;
    chances.value++;
    const files = await loadMnist((share) => (fetched.value = share)).catch((cause: unknown) => {
      throw new Error(text.downloadFailed, { cause });
    });
    await worker.api.receive(files.trainImages, files.trainLabels, files.testImages, files.testLabels);
  } catch (error) {
    loading = undefined;
    throw error;
  } finally {
    fetched.value = undefined;
  }
}

/** The worker, once it has MNIST. After a failure, the next call tries again. */
export async function mnist(until?: AbortSignal): Promise<Remote<DigitLab>> {
  await (loading ??= Promise.resolve().then(load));
  return until ? worker.until(until) : worker.api;
}

type Moment = { status: MnistStatus; file: Uint8Array };

let lastId = 0;

/** One run. It keeps itself in the store, as an item of its own, from its first moment. */
export class Training {
  readonly setup: MnistSetup;
  /** How the run stands, with its newest model. */
  readonly now = signal<Moment>();
  readonly file = computed(() => this.now.value?.file);
  /** It grows only when a model comes, so a chart need not be drawn again at every slice. */
  readonly curve = computed(() => (this.file.value && this.now.peek()?.status.curve) ?? []);
  /** False once its item has been deleted, or another tab has taken it further. */
  readonly isOurs = computed(
    () => this.spells.value > 0 || items.value.some(({ revision }) => revision === this.copy.item.value?.revision),
  );

  private readonly id = ++lastId;
  private readonly copy: WorkingCopy;
  /** The last moment from which the run can go on, or its end. */
  private kept?: Moment;
  private readonly spells = signal(0);
  private lastSpell: Promise<unknown> = Promise.resolve();
  private saving: Promise<void> = Promise.resolve();

  constructor(setup: MnistSetup, from?: Entry<SavedModel>) {
    this.setup = setup;
    this.copy = new WorkingCopy(from?.item);
    this.kept = from?.content.run && { file: from.content.file, status: from.content.run.status };
    this.now.value = this.kept;
  }

  get itemId(): string | undefined {
    return this.copy.item.value?.id;
  }

  get name(): string | undefined {
    return items.value.find(({ id }) => id === this.itemId)?.name;
  }

  get isDone(): boolean {
    return this.now.value?.status.progress.done ?? false;
  }

  /** Trains to the end, or until `signal` aborts. Either way it then saves itself. */
  train(signal: AbortSignal): Promise<void> {
    this.spells.value++;
    const spell = this.lastSpell.then(() => this.advance(signal));
    this.lastSpell = spell.catch(() => (this.now.value = this.kept));
    void this.lastSpell.then(() => this.saving).then(() => this.spells.value--);
    return spell;
  }

  private async advance(signal: AbortSignal): Promise<void> {
    const lab = await abortable(mnist(), signal);
    if (this.isDone) return;
    await lab.begin(this.id, this.setup, this.kept?.file, this.kept?.status);
    do this.accept(await lab.advance(this.id, SLICE_MILLISECONDS));
    while (!this.isDone && !signal.aborted);
    if (!this.isDone) this.accept(await lab.pause(this.id));
  }

  private accept({ status, file, isWhole }: MnistSnapshot): void {
    this.now.value = { status, file: file.length > 0 ? file : (this.file.peek() ?? file) };
    if (!isWhole) return;
    this.kept = { status, file };
    this.saving = this.copy.save(runWork(unusedName(text.modelName), file, this.setup, status));
  }
}

export type Trainer = ReturnType<typeof createTrainer>;

/**
 * Trains on MNIST as `settings` say, while it is `shown`. Changing them sets the run aside, and changing them back
 * takes it up again.
 */
export function createTrainer(settings: LabSettings, shown: ReadonlySignal<boolean>) {
  const { preset, edges, outputs, epochs, augment, seed } = settings;
  const choices = { preset, edges, outputs, epochs, augment, seed };
  const plan = computed(() => mnistPlan(valuesOf<Pick<typeof SCHEMA, keyof typeof choices>>(choices)));
  const key = computed(() => setupKey(plan.value.setup));
  /** Set it to train or pause. After a finished run it starts a new one. */
  const running = signal(false);
  /** Changes at each press of Train. */
  const begun = signal<{ run: Training }>();
  const request = new Latest();

  /** The newest run of each set-up since the last reset, oldest first. */
  const all = signal<{ key: string; run: Training }[]>([]);
  const ours = computed(() => all.value.filter(({ run }) => run.isOurs.value));
  const runs = computed(() => ours.value.map(({ run }) => run));
  /** The run with the present settings, if there is one. */
  const current = computed(() => ours.value.find((each) => each.key === key.value)?.run);
  const status = computed(() => current.value?.now.value?.status);

  function place(key: string, run: Training): void {
    all.value = [...all.peek().filter((other) => other.key !== key), { key, run }];
  }

  async function train(signal: AbortSignal): Promise<void> {
    const run = current.value && !current.value.isDone ? current.value : new Training(plan.value.setup);
    place(key.value, run);
    begun.value = { run };
    try {
      await run.train(signal).finally(() => signal.aborted || (running.value = false));
    } catch (error) {
      // Trying again starts this very run, so the offer ends when anything about that changes.
      const situation = (): string => String([running.value, shown.value, key.value, all.value.length]);
      reportFault(error, () => (running.value = true), situation);
    }
  }

  /** Shows a saved run. With `takeSettings` it becomes the current one, whatever the settings were. */
  function open(entry: Entry<SavedModel>, takeSettings: boolean): void {
    const setup = entry.content.run?.setup;
    if (!setup) return;
    const held = runs.peek().find(({ itemId }) => itemId === entry.item.id);
    batch(() => {
      if (takeSettings) {
        running.value = false;
        applyChoices(settings, choicesFor(setup));
      }
      place(takeSettings ? key.value : setupKey(setup), held ?? new Training(setup, entry));
    });
  }

  function reset(): void {
    const cleared = ours.peek();
    running.value = false;
    all.value = [];
    if (!cleared.some(({ run }) => run.now.peek())) return;
    const newerWork = untilChanged(() => all.value.length > 0 || !shown.value);
    notifyUndo(text.wasReset, () => (all.value = cleared), newerWork);
  }

  let training: Promise<void> | undefined;
  follow(running, (on) => (on ? (training = train(request.start())) : request.abort()));
  // A run saves itself when it is paused.
  beforeReload(() => {
    running.value = false;
    return training;
  });
  follow(key, () => (running.value = false));
  follow(shown, (isShown) => (running.value &&= isShown));
  onCleanup(() => request.abort());

  return { running, plan, runs, current, status, begun, open, reset };
}
