// Slow work, how a panel tells of it, and the models that it leaves on the main thread.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { Model } from "goodness";
import { digits as text } from "../strings/digits";
import { kit } from "../strings/shell";
import { button, follow, h, job, notifyError, onCleanup, progressBar, read, untilChanged } from "../ui";
import type { Child, Job, Live } from "../ui";
import { WorkerCrashed } from "../worker/client";

/** How much of MNIST has arrived, from 0 to 1, while it is being fetched. */
export const fetched = signal<number>();
/** Goes up whenever MNIST may have come within reach: at each try, and when the device is back online. */
export const chances = signal(0);
addEventListener("online", () => chances.value++);

/** Reports failed work, and offers to try it again. The notice goes at the next download, or when `situation` changes. */
export function reportFault(error: unknown, retry: () => void, situation: Live<string | boolean>): void {
  const until = untilChanged(() => `${chances.value} ${read(situation)}`);
  notifyError(error instanceof WorkerCrashed ? text.crashed : error, { retry, until });
}

/**
 * A job whose result is always about the present `subject`, such as one very model. When only the `detail` changes,
 * as when a slider moves, the last result stays until the next is ready.
 */
export function jobAbout<Subject, Result, Detail = undefined>(
  subject: Live<Subject | undefined>,
  work: (subject: Subject, signal: AbortSignal, detail: Detail) => Promise<Result>,
  detail?: Live<Detail>,
): Job<Result> {
  const present = computed(() => read(subject));
  const { result, ...rest } = job(
    () => present.value && { about: present.value, asked: read(detail) as Detail },
    async ({ about, asked }, signal) => ({ about, answer: await work(about, signal, asked) }),
  );
  return {
    ...rest,
    result: computed(() => (result.value?.about === present.value ? result.value?.answer : undefined)),
  };
}

/** Slow work that a button starts, one at a time. */
export function errand(work: () => Promise<unknown>): { busy: ReadonlySignal<boolean>; start: () => Promise<void> } {
  const busy = signal(false);
  async function start(): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    try {
      await work().finally(() => (busy.value = false));
    } catch (error) {
      reportFault(error, start, busy);
    }
  }
  return { busy, start };
}

/** What went wrong, if anything did, and the button to try again. */
export function failure({ problem, retry }: Partial<Job<unknown>>): Child {
  if (!problem?.value || !retry) return undefined;
  return [h("p", { role: "alert" }, problem.value), button({ label: kit.retry, onClick: retry })];
}

/** One line of fixed height that tells of MNIST's download, of work under way, or of what went wrong. */
export function jobStatus(work: Partial<Job<unknown>>, working: string = text.working): HTMLElement {
  const loading = progressBar(text.loadingMnist, () => fetched.value ?? 0);
  const isFetching = computed(() => fetched.value !== undefined);
  const underWay = (): Child => (isFetching.value ? loading : work.busy?.value && h("p.hint", working));
  return h("div.digits-status", () => failure(work) ?? underWay());
}

/** The wasm object that `make` makes of `source`. Each is freed when the next takes its place. */
export function owned<Source, Made extends { free(): void }>(
  source: Live<Source | undefined>,
  make: (source: Source) => Made,
): ReadonlySignal<Made | undefined> {
  const made = signal<Made>();
  function replace(now?: Source): void {
    try {
      // The old one goes first, so that the new one can take its room. Nobody sees the gap.
      batch(() => {
        made.peek()?.free();
        made.value = undefined;
        if (now) made.value = make(now);
      });
    } catch (error) {
      notifyError(error);
    }
  }
  follow(source, replace);
  onCleanup(replace);
  return made;
}

/** The model in `file`, on the main thread. */
export const loaded = (file: Live<Uint8Array | undefined>): ReadonlySignal<Model | undefined> =>
  owned(file, Model.load);
