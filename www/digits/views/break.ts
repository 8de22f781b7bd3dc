import { signal, type ReadonlySignal } from "@preact/signals-core";
import type { Distortion } from "goodness";
import type { Reader } from "../../reader";
import type { Settings } from "../../shell/settings";
import { digits } from "../../strings/digits";
import { breaking as text } from "../../strings/digits-panels";
import { follow, untilChanged, type Job, type Live } from "../../ui";
import { withMnist, worker } from "../engine";
import { setupOf, type SCHEMA } from "../settings";
import { addModel, savedModels, SHIPPED, type Shelf } from "../shelf";
import { breakView, errorOn, type Tester } from "./distort";

export { UNDISTORTED } from "./distort";

const MOST_COMPARED = 4;
const OTHER_LEARNERS = ["perceptron", "mlp"] as const;

const MNIST: Tester = {
  error: (file, distortion, signal) => withMnist().then(() => worker.until(signal).distortedError(file, distortion)),
};

/** The error of the model in `file` on 1,000 distorted test images. */
export const distortedError = (file: Live<Uint8Array | undefined>, distortion: Live<Distortion>): Job<number> =>
  errorOn(MNIST, file, distortion);

/** Compares the chosen model with the last few before it. */
export function breakPanel(
  settings: Settings<typeof SCHEMA>,
  reader: Reader,
  shelf: Shelf,
  shown: ReadonlySignal<boolean>,
): HTMLElement {
  const compared = signal<string[]>([]);
  function compare(id: string): void {
    if (compared.peek().includes(id)) return;
    const all = [...compared.peek(), id];
    const oldest = all.length > MOST_COMPARED && all.find((other) => other !== shelf.chosen.peek());
    compared.value = all.filter((other) => other !== oldest);
  }
  const chosen = (): string | undefined => (shown.value ? shelf.present.value?.id : undefined);
  follow<string | undefined>(chosen, (id) => id && compare(id));
  const exists = (id: string): boolean => id === SHIPPED || savedModels().some((item) => item.id === id);

  async function fix(distortion: Distortion): Promise<void> {
    const start = shelf.present.peek();
    if (!start) return;
    const sameChoice = untilChanged(shelf.chosen);
    await withMnist();
    const file = await worker.api.fix(start.file, distortion);
    const { id } = await addModel(text.fixedName, text.fixedFrom(start.name, distortion), { file });
    compare(id);
    if (!sameChoice.aborted) shelf.chosen.value = id;
  }

  async function addRivals(): Promise<void> {
    await withMnist();
    for (const preset of OTHER_LEARNERS) {
      const setup = setupOf({ preset });
      const { file, status } = await worker.api.fit(setup);
      const about = digits.aboutRun(setup, status);
      const same = savedModels().find((item) => item.about === about);
      compare((same ?? (await addModel(text.learners[preset], about, { file, run: { setup, status } }))).id);
    }
  }

  return breakView({
    settings,
    pad: reader,
    shown,
    tester: MNIST,
    ids: () => compared.value.filter(exists),
    chosen,
    modelOf: shelf.modelOf,
    fix,
    addRivals,
    caption: text.tableHint,
    fixHint: () => text.fixHint(shelf.present.value?.name),
  });
}
