/** How the goodness with true labels and with wrong ones pulls apart. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Histogram } from "goodness";
import { goodnessText as text } from "../../strings/points-scores";
import { type Child, drawAxes, figure, h, sharpCanvas, significant, type Surface, theme } from "../../ui";
import type { Lane } from "../lane";
import { probe } from "../probe";

interface HistogramText {
  title: string;
  axis: string;
  good: string;
  bad: string;
}

function histogram(
  words: HistogramText,
  bins: ReadonlySignal<Histogram | undefined>,
  theta?: () => number | undefined,
): HTMLElement {
  const edge = ({ min, max, good }: Histogram, bin: number): number => min + ((max - min) * bin) / good.length;
  function draw(surface: Surface): void {
    const { context, theme } = surface;
    const now = bins.value ?? { min: 0, max: 1, good: [], bad: [] };
    const plot = drawAxes(
      surface,
      {
        label: words.axis,
        min: now.min,
        max: now.max,
        format: (value) => (Math.abs(value) < 1e5 ? significant(value) : value.toExponential(0)),
      },
      { label: text.pointsAxis, min: 0, max: Math.max(2, ...now.good, ...now.bad) },
    );
    // The bad data is also outlined, so that colour is not all that tells the two apart.
    for (const which of ["good", "bad"] as const) {
      const outline = new Path2D(`M${plot.left} ${plot.y(0)}`);
      now[which].forEach((count, bin) =>
        [bin, bin + 1].forEach((at) => outline.lineTo(plot.x(edge(now, at)), plot.y(count))),
      );
      outline.lineTo(plot.left + plot.width, plot.y(0));
      context.fillStyle = theme[which] + (which === "good" ? "a0" : "30");
      context.fill(outline);
      [context.strokeStyle, context.lineWidth] = [theme.bad, 1.5];
      if (which === "bad") context.stroke(outline);
    }
    const mark = theta?.();
    if (mark === undefined || mark > now.max) return;
    context.fillStyle = theme.ink;
    context.fillRect(plot.x(mark), plot.top, 1, plot.height);
    context.fillText("θ", plot.x(mark) + 4, plot.top + 10);
  }
  const mean = (which: "good" | "bad"): string => {
    const counts = bins.value?.[which] ?? [];
    const total = counts.reduce((sum, count) => sum + count, 0);
    const centre = counts.reduce((sum, count, bin) => sum + count * edge(bins.value!, bin + 0.5), 0) / total;
    return text.histogramSummary(words[which], total, significant(centre, 2));
  };
  return figure(
    {
      title: words.title,
      legend: () => [
        { label: words.good, colour: theme.value.good, filled: true },
        { label: words.bad, colour: theme.value.bad },
      ],
      table: () => [
        [words.axis, words.good, words.bad],
        ...(bins.value?.good.map((good, bin) => [edge(bins.value!, bin + 0.5), good, bins.value!.bad[bin]]) ?? []),
      ],
    },
    sharpCanvas({ label: () => `${words.title}. ${mean("good")} ${mean("bad")}`, aspect: 2.7, draw }),
  );
}

/** Without `lead` it shows the first histogram alone. */
export function goodnessHistograms(lane: Lane, { lead = true } = {}): Child {
  const both = probe(lane, () => (api) => api.histograms());
  const [scores, leads] = [computed(() => both.value?.scores), computed(() => both.value?.leads)];
  function theta(): number | undefined {
    const { loss, depth, threshold } = lane.plan.value.config;
    return loss === "threshold" && depth === 1 ? threshold : undefined;
  }
  return [
    histogram(text.scores, scores, theta),
    lead && histogram(text.leads, leads),
    lead && h("p.hint", () => lane.plan.value.config.loss === "contrast" && text.contrastNote),
  ];
}
