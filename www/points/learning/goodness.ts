/** How the goodness with true labels and with wrong ones pulls apart. */

import type { Histogram } from "goodness";
import { goodnessText as text } from "../../strings/points-scores";
import {
  type Child,
  drawAxes,
  figure,
  fill,
  h,
  type Place,
  sharpCanvas,
  significant,
  stroke,
  type Surface,
  theme,
  write,
} from "../../ui";
import type { Lane } from "../lane";
import { tickWords } from "../words";

const EMPTY: Histogram = {
  min: 0,
  max: 1,
  good: [],
  bad: [],
  centres: [],
  goodSummary: [0, NaN],
  badSummary: [0, NaN],
};

function histogram(words: typeof text.scores, bins: () => Histogram, theta?: () => number | undefined): HTMLElement {
  function draw(surface: Surface): void {
    const { min, max, good, bad } = bins();
    const up = { label: text.pointsAxis, min: 0, max: Math.max(2, ...good, ...bad) };
    const plot = drawAxes(surface, { label: words.axis, min, max, format: tickWords }, up);
    const edge = (bin: number, count: number): Place =>
      plot.at([min + ((max - min) * bin) / (good.length || 1), count]);
    const outline = (counts: number[]): Place[] =>
      [...counts, 0].flatMap((count, bin) => [edge(bin, counts[bin - 1] ?? 0), edge(bin, count)]);
    fill(surface, outline(good), surface.theme.good, 0.63);
    fill(surface, outline(bad), surface.theme.bad, 0.19);
    // The bad data is also outlined, so that colour is not all that tells the two apart.
    stroke(surface, outline(bad), surface.theme.bad, { width: 1.5 });
    const mark = theta?.();
    if (mark === undefined || mark > max) return;
    const [x] = plot.at([mark, 0]);
    stroke(surface, `M${x} ${plot.top}v${plot.height}`, surface.theme.ink);
    write(surface, "θ", [x + 8, plot.top + 6], surface.theme.ink);
  }
  function summary(which: "good" | "bad"): string {
    const [total, mean] = bins()[`${which}Summary`];
    return text.histogramSummary(words[which], total, significant(mean, 2));
  }
  const legend = () => [
    { label: words.good, colour: theme.value.good, filled: true },
    { label: words.bad, colour: theme.value.bad },
  ];
  const rows = ({ centres, good, bad } = bins()): number[][] =>
    centres.map((centre, bin) => [centre, good[bin], bad[bin]]);
  return figure(
    { title: words.title, legend, table: () => [[words.axis, words.good, words.bad], ...rows()] },
    sharpCanvas({ label: () => `${words.title}. ${summary("good")} ${summary("bad")}`, aspect: 2.7, draw }),
  );
}

/** Without `lead` it shows the first histogram alone. */
export function goodnessHistograms(lane: Lane, { lead = true } = {}): Child {
  const both = lane.probe("histograms", () => []);
  function theta(): number | undefined {
    const { loss, depth, threshold } = lane.plan.value.config;
    return loss === "threshold" && depth === 1 ? threshold : undefined;
  }
  return [
    histogram(text.scores, () => both.value?.scores ?? EMPTY, theta),
    lead && histogram(text.leads, () => both.value?.leads ?? EMPTY),
    lead && h("p.hint", () => lane.plan.value.config.loss === "contrast" && text.contrastNote),
  ];
}
