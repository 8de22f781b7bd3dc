// Train: what to train, and how the run is going.
import { computed } from "@preact/signals-core";
import type { MnistPlan } from "goodness";
import { edgesFigure, fetched, jobAbout, weightsFigure, whileShown, type Shown } from "../image-lab";
import { padImage } from "../reader";
import { itemsOf, type Item } from "../saved/store";
import { digits as text } from "../strings/digits";
import { button, count, h, lineChart, percent, progressBar, significant, stat, theme, transport, when } from "../ui";
import type { Series } from "../ui";
import { runKind } from "./kinds";
import { moreControls, presetControls, type LabSettings } from "./setup";
import type { Shelf } from "./shelf";
import { worker, type Trainer, type Training } from "./trainer";

/** More than these are in the Model menu and on the Saved page. */
const MOST_UNFINISHED = 3;

/** Train, pause and reset, with the progress of the download and then of the run. */
export function trainBar({ running, status, reset }: Trainer, expectedSeconds?: () => number | undefined): HTMLElement {
  const share = (): number => {
    const progress = status.value?.progress;
    return fetched.value ?? (progress ? progress.step / progress.totalSteps : 0);
  };
  function label(): string {
    if (fetched.value !== undefined) return text.loadingMnist;
    if (!status.value) return text.ready(expectedSeconds?.());
    const { progress, seconds } = status.value;
    if (progress.done) return text.finished(progress.samples);
    return text.underWay(running.value, progress, seconds * (progress.totalSteps / progress.step - 1));
  }
  return h("div.digits-bar", transport({ running, onReset: reset }), progressBar(label, share));
}

export function trainStats({ status }: Trainer): HTMLElement {
  const last = computed(() => status.value?.curve.at(-1));
  const seconds = (): number => status.value?.seconds ?? NaN;
  const speed = (): number => (status.value?.progress.samples ?? NaN) / seconds();
  const error = stat(
    () => text.testError(last.value?.images ?? 10_000),
    () => percent(last.value?.error ?? NaN, 2),
  );
  error.classList.add("digits-error");
  return h(
    "div.digits-stats",
    error,
    stat(text.trainingTime, () => text.clock(seconds())),
    stat(text.speed, () => count(Number(speed().toPrecision(3)))),
  );
}

/** Test error by epoch, beside the run before and the paper's figure. */
function errorCurve({ plan, runs, current }: Trainer): HTMLElement {
  const earlier = computed(() => runs.value.findLast((run) => run !== current.value));
  function line(run: Training | undefined, colour: string): Series {
    const curve = run?.curve.value ?? [];
    const [x, y] = [curve.map((point) => point.epoch), curve.map((point) => point.error)];
    return { label: run?.name ?? text.thisRun, colour, x, y };
  }
  const epochs = (): number =>
    Math.max(plan.value.setup.fit.epochs ?? 1, earlier.value?.curve.value.at(-1)?.epoch ?? 0);
  const isEmpty = (): boolean => !current.value?.file.value && !earlier.value;
  const format = (error: number): string => `${significant(100 * error)}%`;
  return lineChart({
    title: text.curveTitle,
    name: "test-error",
    aspect: 3.3,
    empty: text.curveEmpty,
    x: () => ({ label: text.epochAxis, min: 0, max: epochs() }),
    y: () => ({ label: text.errorAxis, log: true, max: isEmpty() ? 0.2 : undefined, format }),
    series: () => [
      ...(earlier.value ? [line(earlier.value, theme.value.classes[8])] : []),
      line(current.value, theme.value.accent),
    ],
    reference: () => ({ label: text.paperRow(plan.value.paper), y: plan.value.paper.error }),
  });
}

/** Runs that were paused with other settings, or in another tab, each with a button that takes it up. */
function unfinishedRuns({ current, running }: Trainer, shelf: Shelf): HTMLElement {
  async function takeUp({ id }: Item): Promise<void> {
    await shelf.open(id);
    running.value = current.value?.itemId === id;
  }
  const offer = (item: Item): HTMLElement =>
    h(
      "li",
      h("p", h("strong", item.name), h("span.hint", item.about)),
      button({ label: text.carryOn, once: true, onClick: () => takeUp(item) }),
    );
  const others = (): Item[] => itemsOf(runKind).filter(({ id }) => id !== current.value?.itemId);
  return h("ul.digits-unfinished", { hidden: () => running.value || others().length === 0 }, () =>
    others().slice(0, MOST_UNFINISHED).map(offer),
  );
}

export function trainPanel(settings: LabSettings, trainer: Trainer, shelf: Shelf, shown: Shown): HTMLElement {
  const plan = (): MnistPlan => trainer.plan.value;
  const readsEdges = (): boolean => plan().setup.model.features === "edges";
  // Timing would take the worker from a run.
  const timing = jobAbout(
    () => (shown.value && !trainer.running.value ? plan().setup : undefined),
    (setup, signal) => worker.until(signal).expectedSeconds(setup),
  );
  return h(
    "div.stack.digits-train",
    presetControls(settings, plan),
    when(readsEdges, () => edgesFigure(whileShown(shown, padImage))),
    trainBar(trainer, () => timing.result.value),
    unfinishedRuns(trainer, shelf),
    trainStats(trainer),
    errorCurve(trainer),
    weightsFigure(whileShown(shown, shelf.model), () => shelf.answerer.value?.name, 12, 2),
    moreControls(settings, plan),
  );
}
