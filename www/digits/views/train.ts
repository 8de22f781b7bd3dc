import { computed, type ReadonlySignal } from "@preact/signals-core";
import { itemsOf, type Item } from "../../saved/store";
import { digits as text } from "../../strings/digits";
import { button, count, h, job, lineChart, percent, progressBar, significant, stat, theme, transport } from "../../ui";
import type { Series } from "../../ui";
import { fetched, worker } from "../engine";
import { runKind } from "../kinds";
import { paperRow } from "../settings";
import type { Shelf } from "../shelf";
import type { Trainer } from "../trainer";
import type { Training } from "../training";
import "./views.css";

/** More than these are in the Model menu and on the Saved page. */
const MOST_UNFINISHED = 3;

/** Train, pause and reset, with the progress of the download and then of the run. */
export function trainBar(trainer: Trainer, expected?: ReadonlySignal<number | undefined>): HTMLElement {
  const { running, status } = trainer;
  const share = (): number => {
    const progress = status.value?.progress;
    return fetched.value ?? (progress ? progress.step / progress.totalSteps : 0);
  };
  function label(): string {
    if (fetched.value !== undefined) return text.loadingMnist;
    if (!status.value) return text.ready(expected?.value);
    const { progress, seconds } = status.value;
    if (progress.done) return text.finished(progress.samples);
    return text.underWay(running.value, progress, seconds * (progress.totalSteps / progress.step - 1));
  }
  return h("div.digits-bar", transport({ running, onReset: trainer.reset }), progressBar(label, share));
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
export function errorCurve({ setup, status, current, earlier }: Trainer, aspect = 3.3): HTMLElement {
  function line(run: Training | undefined, colour: string): Series {
    const curve = run?.now.value?.status.curve ?? [];
    const [x, y] = [curve.map((point) => point.epoch), curve.map((point) => point.error)];
    return { label: run?.name ?? text.thisRun, colour, x, y };
  }
  const paper = computed(() => paperRow(setup.value));
  return lineChart({
    title: text.curveTitle,
    name: "test-error",
    aspect,
    empty: text.curveEmpty,
    x: () => ({
      label: text.epochAxis,
      min: 0,
      max: Math.max(setup.value.fit.epochs ?? 1, earlier.value?.now.value?.status.progress.epoch ?? 0),
    }),
    y: () => ({
      label: text.errorAxis,
      log: true,
      max: status.value || earlier.value ? undefined : 0.2,
      format: (error) => `${significant(100 * error)}%`,
    }),
    series: () => [
      ...(earlier.value ? [line(earlier.value, theme.value.classes[8])] : []),
      line(current.value, theme.value.accent),
    ],
    reference: () => ({ label: text.paperRow(paper.value), y: paper.value.error }),
  });
}

/** The seconds that the present set-up should take. Timing waits until `idle`. */
export function expectedSeconds({ setup }: Trainer, idle: () => boolean): ReadonlySignal<number | undefined> {
  const { result } = job(
    () => (idle() ? setup.value : undefined),
    async (setup, signal) => ({ setup, seconds: await worker.until(signal).expectedSeconds(setup) }),
  );
  return computed(() => (result.value?.setup === setup.value ? result.value.seconds : undefined));
}

/** Runs that were paused with other settings, or in another tab, each with a button that takes it up. */
export function unfinishedRuns({ current, running }: Trainer, shelf: Shelf): HTMLElement {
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
