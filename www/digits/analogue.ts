// Analogue: the chosen model on a simulated memristor chip.
import { computed } from "@preact/signals-core";
import type { Crossbar } from "goodness";
import { jobAbout, jobStatus, lead } from "../image-lab";
import { analogue as text } from "../strings/digits-panels";
import { count, h, lineChart, percent, read, significant, slider, stat, svg, theme, together } from "../ui";
import type { Job, Live } from "../ui";
import type { LabSettings } from "./setup";
import { mnist } from "./trainer";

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
const known = new WeakMap<Uint8Array, Record<string, number>>();

/** The accuracy, from 0 to 1, of the model in `file` on each of `chips`. No chip means its exact weights. */
async function accuracies(file: Uint8Array, signal: AbortSignal, chips: (Crossbar | undefined)[]): Promise<number[]> {
  const lab = await mnist(signal);
  const measured = known.get(file) ?? {};
  known.set(file, measured);
  for (const chip of chips) measured[JSON.stringify([chip])] ??= await lab.chipAccuracy(file, chip);
  return chips.map((chip) => measured[JSON.stringify([chip])]);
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
  const rows = [14, 40, 66];
  const columns = [70, 94, 140, 164];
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
  settings: LabSettings,
  model: Live<{ name: string; file: Uint8Array } | undefined>,
  readsEdges: Live<boolean> = false,
): HTMLElement {
  const file = (): Uint8Array | undefined => read(model)?.file;
  const { levels, cellNoise: noise, stuck } = settings;
  const chip = computed(() => ({ levels: levels.value, noise: noise.value, stuck: stuck.value, seed: 1 }));
  // The chosen chip is measured apart from the curves, so that its figure need not wait for their twenty chips.
  const chosen = jobAbout(file, accuracies, () => [chip.value, undefined]);
  const curves = FAULTS.map((fault) =>
    jobAbout(file, accuracies, () => STOPS[fault].map((stop) => ({ ...chip.value, [fault]: stop }))),
  );
  const column = (fault: Fault, index: number): HTMLElement =>
    h(
      "div.stack",
      { "aria-busy": curves[index].busy },
      slider({ ...text[fault], value: { levels, noise, stuck }[fault], values: STOPS[fault], format: FORMATS[fault] }),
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
    h("p.hint", () => [text.method(read(model)?.name), " ", read(readsEdges) && text.edges]),
  );
}
