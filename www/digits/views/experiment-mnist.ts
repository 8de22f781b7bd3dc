import type { ReadonlySignal } from "@preact/signals-core";
import { experiments as text } from "../../strings/digits-panels";
import { h } from "../../ui";
import { withMnist, worker } from "../engine";
import { experimentView, type Subject } from "./experiment";
import { DIGITS } from "./parts";

const MNIST: Subject = {
  sizes: [1, 3, 10, 30, 100, 300, 1000],
  measure: (experiment, signal) => withMnist().then(() => worker.until(signal).experiment(experiment)),
};

export function mnistExperiment(shown: ReadonlySignal<boolean>): HTMLElement {
  return h(
    "div",
    { class: "stack" },
    experimentView({
      names: DIGITS.map(String),
      subject: () => (shown.value ? MNIST : undefined),
      empty: text.measuring,
    }),
    h("p", { class: "hint" }, text.mnist),
  );
}
