import { computed } from "@preact/signals-core";
import { mistakes as text } from "../../strings/digits-panels";
import { h, job, read, type Live } from "../../ui";
import { testSet, withMnist, worker } from "../engine";
import type { NamedModel } from "../shelf";
import { confusionView } from "./confusion";
import { DIGITS, jobStatus, lead } from "./parts";

/** The confusion matrix of `model` on the test images. */
export function mistakesPanel(
  model: Live<NamedModel | undefined>,
  send: (image: Uint8Array, caption: string) => void,
): HTMLElement {
  const testing = job(
    () => read(model)?.file,
    async (file, signal) => ({ file, ...testSet(await withMnist()), ...(await worker.until(signal).evaluate(file)) }),
  );
  const result = computed(() => (testing.result.value?.file === read(model)?.file ? testing.result.value : undefined));
  const sendRow = (row: number, image: Uint8Array): void => send(image, text.caption(row, result.value?.labels[row]));
  return h(
    "div.stack.digits-testing",
    { "aria-busy": testing.busy },
    lead(() => text.sentence(read(model)?.name, result.value?.error)),
    confusionView(DIGITS, result, sendRow),
    jobStatus(testing),
  );
}
