import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import type { Settings } from "../../shell/settings";
import { digits as text } from "../../strings/digits";
import { count, h, lineChart, more, numberInput, percent, progressBar, select, significant, stat } from "../../ui";
import { theme, transport, type Child, type Series } from "../../ui";
import { fetched, worker } from "../engine";
import { job } from "../../ui/job";
import type { Point } from "../session";
import { AUGMENTS, paperRow, PRESETS, setupOf, type SCHEMA } from "../settings";
import type { Trainer } from "../trainer";
import "./views.css";

const OUTPUTS = [8, 16, 32, 64, 128, 256, 512, 1000, 2000, 4000, 8000];
const EPOCHS = [1, 2, 4, 8, 15, 30, 60, 100];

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
  return h("div", { class: "digits-bar" }, transport({ running, onReset: trainer.reset }), progressBar(label, share));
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
    "div",
    { class: "digits-stats" },
    error,
    stat(text.trainingTime, () => text.clock(seconds())),
    stat(text.speed, () => count(Number(speed().toPrecision(3)))),
  );
}

/** Test error by epoch, beside the run before and the paper's figure. */
export function errorCurve({ setup, status, earlier }: Trainer, aspect = 3.3): HTMLElement {
  const line = (curve: Point[] = []): Pick<Series, "x" | "y"> => ({
    x: curve.map((point) => point.epoch),
    y: curve.map((point) => point.error),
  });
  const paper = computed(() => paperRow(setup.value));
  return lineChart({
    title: text.curveTitle,
    name: "test-error",
    aspect,
    empty: text.curveEmpty,
    x: () => ({
      label: text.epochAxis,
      min: 0,
      max: Math.max(setup.value.fit.epochs ?? 1, earlier.value?.status.progress.epoch ?? 0),
    }),
    y: () => ({
      label: text.errorAxis,
      log: true,
      max: status.value || earlier.value ? undefined : 0.2,
      format: (error) => `${significant(100 * error)}%`,
    }),
    series: () => [
      ...(earlier.value
        ? [{ label: text.earlierRun, colour: theme.value.classes[8], ...line(earlier.value.status.curve) }]
        : []),
      { label: text.thisRun, colour: theme.value.accent, ...line(status.value?.curve) },
    ],
    reference: () => ({ label: text.paperRow(paper.value), y: paper.value.error }),
  });
}

/** The choice of set-up, and the seconds that it should take. Timing waits until `idle`. */
export function setupControls(
  settings: Settings<typeof SCHEMA>,
  trainer: Trainer,
  idle: () => boolean,
): { preset: HTMLElement; rest: Child; expected: ReadonlySignal<number | undefined> } {
  const { preset, outputs, epochs, augment, seed } = settings;
  const times = signal<Record<string, number>>({});
  const timing = job(
    () => (idle() ? trainer.setup.value : undefined),
    async (setup, signal) => {
      for (const name of [...PRESETS].reverse()) {
        if (signal.aborted) break;
        const seconds = await worker.expectedSeconds(setupOf({ preset: name }));
        if (!(name in times.peek())) times.value = { ...times.peek(), [name]: seconds };
      }
      return { setup, seconds: signal.aborted ? NaN : await worker.expectedSeconds(setup) };
    },
  );

  const menu = select({
    label: text.preset,
    hint: () => text.presetHint(trainer.setup.value),
    value: preset,
    options: () => PRESETS.map((name) => ({ value: name, label: text.presetLabel(name, times.value[name]) })),
  });
  // A set-up that is picked from the menu should be just what its name says.
  menu.addEventListener("change", () => ([outputs.value, epochs.value, augment.value] = [0, 0, "preset"]));

  const numbers = (usual: number[], now: number): { value: number; label: string }[] =>
    [...new Set([0, ...usual, now])].map((value) => ({ value, label: value ? count(value) : text.asPreset }));
  const rest = more([
    select({
      ...text.outputs,
      value: outputs,
      options: () => numbers(OUTPUTS, outputs.value),
      disabled: () => preset.value === "perceptron",
    }),
    select({ ...text.epochs, value: epochs, options: () => numbers(EPOCHS, epochs.value) }),
    select({
      ...text.augment,
      value: augment,
      options: [
        { value: "preset", label: text.asPreset },
        ...AUGMENTS.map((value) => ({ value, label: text.augments[value] })),
      ],
    }),
    numberInput({ ...text.seed, value: seed, min: 0, max: 2 ** 32 - 1, step: 1 }),
  ]);
  const expected = computed(() => {
    const found = timing.result.value;
    return found?.setup === trainer.setup.value ? found.seconds : undefined;
  });
  return { preset: menu, rest, expected };
}
