import { batch, computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { Latest } from "./cancel";
import { follow, onCleanup } from "./dom";
import { messageOf } from "./notices";

export interface Job<Result> {
  /** The answer to the latest question, or to an earlier one while `busy`. */
  result: ReadonlySignal<Result | undefined>;
  busy: ReadonlySignal<boolean>;
  problem: ReadonlySignal<string | undefined>;
  retry: () => void;
}

/**
 * Keeps a slow answer up to date. While `question` gives undefined nothing runs. A new question aborts the work on
 * the last, and starts once that work has ended, so a dragged slider cannot pile up questions in a worker.
 */
export function job<Question, Result>(
  question: () => Question | undefined,
  work: (question: Question, signal: AbortSignal) => Promise<Result>,
): Job<Result> {
  const asked = computed(question);
  const result = signal<Result>();
  const problem = signal<string>();
  const busy = signal(false);
  const request = new Latest();
  let isWaiting = false;

  async function attempt(question: Question, signal: AbortSignal): Promise<{ answer?: Result; fault?: string }> {
    try {
      return { answer: await work(question, signal) };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }

  async function run(): Promise<void> {
    const signal = request.start();
    const question = asked.peek();
    isWaiting = busy.peek();
    if (question === undefined || isWaiting) return;
    busy.value = true;
    problem.value = undefined;
    const { answer, fault } = await attempt(question, signal);
    batch(() => {
      busy.value = false;
      if (isWaiting) void run();
      if (signal.aborted) return;
      result.value = answer;
      problem.value = fault;
    });
  }

  follow(asked, () => void run());
  onCleanup(() => {
    isWaiting = false;
    request.abort();
  });
  return { result, busy, problem, retry: () => void run() };
}

/** Several jobs, to report on and retry as one. */
export function together(jobs: Job<unknown>[]): Omit<Job<unknown>, "result"> {
  return {
    busy: computed(() => jobs.some(({ busy }) => busy.value)),
    problem: computed(() => jobs.find(({ problem }) => problem.value)?.problem.value),
    retry: () => jobs.forEach(({ retry }) => retry()),
  };
}
