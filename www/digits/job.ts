import { batch, computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { follow, messageOf } from "../ui";

export interface Job<Result> {
  /** The answer to the latest question, or to an earlier one while `busy`. */
  result: ReadonlySignal<Result | undefined>;
  busy: ReadonlySignal<boolean>;
  problem: ReadonlySignal<string | undefined>;
  retry: () => void;
}

/**
 * Keeps a slow answer up to date. One question is worked on at a time, and an answer that is out of date when it
 * arrives is dropped. While `question` gives undefined nothing runs. Long work should stop once it is `stale`.
 */
export function job<Question, Result>(
  question: () => Question | undefined,
  work: (question: Question, stale: () => boolean) => Promise<Result>,
): Job<Result> {
  const asked = computed(question);
  const [result, problem, busy] = [signal<Result>(), signal<string>(), signal(false)];

  async function run(): Promise<void> {
    const mine = asked.peek();
    if (mine === undefined || busy.peek()) return;
    const stale = (): boolean => asked.peek() !== mine;
    busy.value = true;
    problem.value = undefined;
    const settle = await work(mine, stale).then(
      (answer) => () => (result.value = answer),
      (error: unknown) => () => ([result.value, problem.value] = [undefined, messageOf(error)]),
    );
    batch(() => {
      busy.value = false;
      if (stale()) void run();
      else settle();
    });
  }

  follow(asked, () => void run());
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
