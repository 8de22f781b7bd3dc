import type { ReadonlySignal } from "@preact/signals-core";
import { looseSettings } from "../../shell/settings";
import { experiments as text } from "../../strings/digits-panels";
import { withMnist, worker } from "../engine";
import { SWITCHES } from "../settings";
import { experimentView, type Subject } from "./experiment";
import { DIGITS } from "./parts";

const MNIST: Subject = {
  sizes: [1, 3, 10, 30, 100, 300, 1000],
  measure: (experiment, switches, signal) =>
    withMnist().then(() => worker.until(signal).experiment(experiment, switches)),
};

export function mnistExperiment(shown: ReadonlySignal<boolean>): HTMLElement {
  return experimentView({
    names: DIGITS,
    subject: () => (shown.value ? MNIST : undefined),
    switches: looseSettings(SWITCHES, { edges: false, warps: false }),
    empty: text.measuring,
    hint: text.mnist,
  });
}
