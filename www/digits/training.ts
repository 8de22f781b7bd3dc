// One run as the page sees it. It keeps itself in the store, as an item of its own, from its first moment.
import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { items, unusedName, WorkingCopy, type Entry } from "../saved/store";
import { digits as text } from "../strings/digits";
import { abortable } from "../ui";
import { withMnist, worker } from "./engine";
import { runWork, type SavedModel } from "./kinds";
import type { Moment, Snapshot } from "./mnist-run";
import type { Setup } from "./settings";

/** The worker is idle between slices, and a progress bar needs no more than twenty updates a second. */
const SLICE_MILLISECONDS = 50;

let lastId = 0;

export class Training {
  readonly setup: Setup;
  readonly copy: WorkingCopy;
  /** How the run stands, with its newest model. */
  readonly now = signal<Moment>();
  /** False once its item has been deleted, or another tab has taken it further. */
  readonly isOurs: ReadonlySignal<boolean>;

  private readonly id = ++lastId;
  /** The last moment from which the run can go on, or its end. */
  private kept?: Moment;
  private readonly spells = signal(0);
  private lastSpell: Promise<unknown> = Promise.resolve();
  private saving: Promise<void> = Promise.resolve();

  constructor(setup: Setup, from?: Entry<SavedModel>) {
    this.setup = setup;
    this.copy = new WorkingCopy(from?.item);
    this.kept = from?.content.run && { file: from.content.file, status: from.content.run.status };
    this.now.value = this.kept;
    this.isOurs = computed(
      () => this.spells.value > 0 || items.value.some(({ revision }) => revision === this.copy.item.value?.revision),
    );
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
    await abortable(withMnist(), signal);
    if (this.isDone) return;
    await worker.api.begin(this.id, this.setup, this.kept);
    do this.accept(await worker.api.advance(this.id, SLICE_MILLISECONDS));
    while (!this.isDone && !signal.aborted);
    if (!this.isDone) this.accept(await worker.api.pause(this.id));
  }

  private accept({ status, file = this.now.peek()?.file, isWhole }: Snapshot): void {
    if (!file) return;
    this.now.value = { status, file };
    if (!isWhole) return;
    this.kept = { status, file };
    this.saving = this.copy.save(runWork(unusedName(text.modelName), file, this.setup, status));
  }
}
