import { computed } from "@preact/signals-core";
import type { Crossbar } from "goodness";
import type { Settings } from "../../shell/settings";
import { analogue as text } from "../../strings/digits-panels";
import { count, h, job, lineChart, percent, read, significant, slider, stat, svg, theme, together } from "../../ui";
import type { Job, Live } from "../../ui";
import { withMnist, worker } from "../engine";
import type { SCHEMA } from "../settings";
import { jobStatus, lead } from "./parts";

const STOPS = {
  levels: [2, 3, 4, 8, 16, 64],
  noise: [0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5],
  stuck: [0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3],
};
type Fault = keyof typeof STOPS;
const FAULTS = Object.keys(STOPS) as Fault[];
const share = (value: number): string => `${significant(100 * value)}%`;
const FORMATS = { levels: count, noise: share, stuck: share };

/** What has been measured on each model's file, by chip. */
const known = new WeakMap<Uint8Array, Map<string, number>>();

/** The accuracy, from 0 to 1, of the model in `file` on each of `chips`. No chip means its exact weights. */
function accuracies(file: Live<Uint8Array | undefined>, chips: () => (Crossbar | undefined)[]): Job<number[]> {
  const testing = job(
    () => {
      const model = read(file);
      return model && { model, wanted: chips() };
    },
    async ({ model, wanted }, signal) => {
      await withMnist();
      const measured = known.get(model) ?? new Map<string, number>();
      known.set(model, measured);
      const found = [];
      for (const chip of wanted) {
        const key = JSON.stringify([chip]);
        if (!measured.has(key)) measured.set(key, 1 - (await worker.until(signal).chipError(model, chip)));
        found.push(measured.get(key) ?? NaN);
      }
      return { model, found };
    },
  );
  // Another chip's figures may stay, faded, while a slider moves. Another model's may not.
  const { result } = testing;
  return { ...testing, result: computed(() => (result.value?.model === read(file) ? result.value?.found : undefined)) };
}

/** Accuracy as one fault grows, with a dot for the chosen chip. */
function chipChart({ result }: Job<number[]>, chip: Live<Crossbar>, fault: Fault): HTMLElement {
  const stops = STOPS[fault];
  const scale = fault === "levels" ? { log: true, ticks: [2, 4, 8, 16, 64] } : {};
  const onCurve = (): number[] => (result.value ?? []).filter((_, at) => stops[at] === read(chip)[fault]);
  return lineChart({
    title: text.chart,
    name: `crossbar-${fault}`,
    aspect: 1.1,
    empty: text.empty,
    x: { label: text[fault].label, min: stops[0], max: stops.at(-1), format: FORMATS[fault], ...scale },
    y: { label: text.accuracy, min: 0, max: 1, format: share },
    series: () => [
      { label: text.simulated, colour: theme.value.accent, x: stops, y: result.value ?? [] },
      { label: text.yours, colour: theme.value.classes[1], x: [read(chip)[fault]], y: onCurve() },
    ],
  });
}

/** Three inputs and two outputs, with a pair of cells for each weight. */
function diagram(): SVGElement {
  const [rows, columns] = [
    [14, 40, 66],
    [70, 94, 140, 164],
  ];
  const wires = [...rows.map((y) => `M36 ${y}H180`), ...columns.map((x) => `M${x} 2V84`)].join("");
  const cell = (x: number, y: number, column: number): SVGElement =>
    svg("circle", { cx: x, cy: y, r: 3 + ((x * 7 + y * 3) % 5), fill: `var(--class-${1 - (column % 2)})` });
  return svg(
    "svg.digits-diagram",
    { viewBox: "0 0 184 102", role: "img", "aria-label": text.diagram },
    svg("path", { d: wires, stroke: "var(--edge)", fill: "none" }),
    rows.map((y, row) => [svg("text", { x: 16, y: y + 4 }, `x${"₁₂₃"[row]}`), columns.map((x, at) => cell(x, y, at))]),
    [82, 152].map((x) => svg("text", { x, y: 98 }, "I⁺ − I⁻")),
  );
}

export function analoguePanel(
  settings: Settings<typeof SCHEMA>,
  model: Live<{ name: string; file: Uint8Array } | undefined>,
  readsEdges: Live<boolean> = false,
): HTMLElement {
  const file = computed(() => read(model)?.file);
  const values = { levels: settings.levels, noise: settings.cellNoise, stuck: settings.stuck };
  const chip = computed(() => ({
    levels: values.levels.value,
    noise: values.noise.value,
    stuck: values.stuck.value,
    seed: 1,
  }));
  // The chosen chip is measured apart from the curves, so that its figure need not wait for their twenty chips.
  const chosen = accuracies(file, () => [chip.value, undefined]);
  const curves = FAULTS.map((fault) =>
    accuracies(file, () => STOPS[fault].map((stop) => ({ ...chip.value, [fault]: stop }))),
  );
  const column = (fault: Fault, index: number): HTMLElement =>
    h(
      "div.stack",
      { "aria-busy": curves[index].busy },
      slider({ ...text[fault], value: values[fault], values: STOPS[fault], format: FORMATS[fault] }),
      chipChart(curves[index], chip, fault),
    );
  return h(
    "div.stack",
    h("div.digits-intro", lead(text.sentence), diagram()),
    h(
      "div.digits-stats",
      { "aria-busy": chosen.busy },
      stat(text.onChip, () => percent(chosen.result.value?.[0] ?? NaN)),
      stat(text.exact, () => percent(chosen.result.value?.[1] ?? NaN)),
      jobStatus(together([chosen, ...curves])),
    ),
    h("div.digits-faults", FAULTS.map(column)),
    h(
      "p.hint",
      () => text.method(read(model)?.name),
      " ",
      () => read(readsEdges) && text.edges,
    ),
  );
}
