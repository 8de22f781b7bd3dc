/** How the goodness with true labels and with wrong ones pulls apart. */

import type { Histogram } from "goodness";
import { goodnessText as text } from "../../strings/points";
import { type Child, drawAxes, h, type Pen, penFigure, type Place, significant, theme } from "../../ui";
import type { Lane } from "../lane";
import { tickWords } from "../words";

function histogram(
  words: typeof text.scores,
  bins: () => Histogram | undefined,
  theta?: () => number | undefined,
): HTMLElement {
  function draw(pen: Pen): void {
    const { min = 0, max = 1, good = [], bad = [] } = bins() ?? {};
    const up = { label: text.pointsAxis, min: 0, max: Math.max(2, ...good, ...bad) };
    const plot = drawAxes(pen, { label: words.axis, min, max, format: tickWords }, up);
    const edge = (bin: number, count: number): Place =>
      plot.at([min + ((max - min) * bin) / (good.length || 1), count]);
    const outline = (counts: number[]): Place[] =>
      [...counts, 0].flatMap((count, bin) => [edge(bin, counts[bin - 1] ?? 0), edge(bin, count)]);
    pen.fill(outline(good), pen.theme.good, 0.63);
    pen.fill(outline(bad), pen.theme.bad, 0.19);
    // The bad data is also outlined, so that colour is not all that tells the two apart.
    pen.stroke(outline(bad), pen.theme.bad, { width: 1.5 });
    const mark = theta?.();
    if (mark === undefined || mark > max) return;
    const [x] = plot.at([mark, 0]);
    pen.stroke(`M${x} ${plot.top}v${plot.height}`, pen.theme.ink);
    pen.write("θ", [x + 8, plot.top + 6], pen.theme.ink);
  }
  function summary(which: "good" | "bad"): string {
    const [total, mean] = bins()?.[`${which}Summary`] ?? [0, NaN];
    return text.histogramSummary(words[which], total, significant(mean, 2));
  }
  const legend = () => [
    { label: words.good, colour: theme.value.good, filled: true },
    { label: words.bad, colour: theme.value.bad },
  ];
  const table = (now = bins()) => [
    [words.axis, words.good, words.bad],
    ...(now?.centres.map((centre, bin) => [centre, now.good[bin], now.bad[bin]]) ?? []),
  ];
  const label = (): string => `${words.title}. ${summary("good")} ${summary("bad")}`;
  return penFigure({ title: words.title, legend, table, label, aspect: 2.7, draw });
}

/** Without `lead` it shows the first histogram alone. */
export function goodnessHistograms(lane: Lane, { lead = true } = {}): Child {
  const both = lane.probe("histograms", () => []);
  function theta(): number | undefined {
    const { loss, depth, threshold } = lane.plan.value.config;
    return loss === "threshold" && depth === 1 ? threshold : undefined;
  }
  return [
    histogram(text.scores, () => both.value?.scores, theta),
    lead && histogram(text.leads, () => both.value?.leads),
    lead && h("p.hint", () => lane.plan.value.config.loss === "contrast" && text.contrastNote),
  ];
}
