import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { abortable, follow, Latest, onCleanup } from "../ui";
import { type Api, newestOnly } from "./channel";
import { type Lane, report } from "./lane";

/** Numbers that change faster than this cannot be read. */
const REST_MILLISECONDS = 100;

type Question<T> = (api: Api) => Promise<T>;

/**
 * Something that the learner's worker works out on request. It is asked again when the learner changes, or a signal
 * that `question` reads. The answer is undefined while there is no question, or the learner is being replaced.
 * During training it rests for `rest` milliseconds between answers.
 */
export function probe<T>(
  lane: Lane,
  question: () => Question<T> | undefined,
  rest = (): number => REST_MILLISECONDS,
): ReadonlySignal<T | undefined> {
  const answer = signal<T>();
  const wanted = new Latest();
  onCleanup(() => wanted.abort());
  const ask = newestOnly(async ({ call, signal }: { call: Question<T>; signal: AbortSignal }) => {
    if (signal.aborted) return;
    await abortable(lane.send(call), signal).then((value) => (answer.value = value), report);
    if (lane.running.peek()) await new Promise((resolve) => setTimeout(resolve, rest()));
  });
  follow(
    () => ({ call: lane.snapshot.value && question() }),
    ({ call }) => {
      if (call) return ask({ call, signal: wanted.signal });
      wanted.abort();
      answer.value = undefined;
    },
  );
  return computed(() => lane.snapshot.value && answer.value);
}
