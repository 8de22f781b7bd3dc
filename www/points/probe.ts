import { type ReadonlySignal, signal } from "@preact/signals-core";
import { follow, onCleanup } from "../ui";
import { type Api, newestOnly } from "./channel";
import { type Lane, report } from "./lane";

/** Numbers that change faster than this cannot be read. */
const REST_MILLISECONDS = 100;

/**
 * Something that the learner's worker works out on request. It is asked again when the learner changes, or a signal
 * that `question` reads. The answer is undefined while it would be about a learner that has been replaced.
 */
export function probe<T>(lane: Lane, question: () => (api: Api) => Promise<T>): ReadonlySignal<T | undefined> {
  const answer = signal<T | undefined>();
  const view = new AbortController();
  onCleanup(() => view.abort());
  const ask = newestOnly(async (call: (api: Api) => Promise<T>) => {
    if (view.signal.aborted || !lane.snapshot.peek()) return;
    await lane.send(call).then((value) => (answer.value = lane.snapshot.peek() && value), report);
    if (lane.running.peek()) await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
  });
  follow<((api: Api) => Promise<T>) | undefined>(
    () => lane.snapshot.value && question(),
    (call) => (call ? ask(call) : (answer.value = undefined)),
  );
  return answer;
}
