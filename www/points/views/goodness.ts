/** Goodness all over the plane, a map a label, and how good and bad data pull apart. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Histogram } from "goodness";
import { microscopeText as text } from "../../strings/points-microscope";
import { type Child, drawAxes, figure, h, sharpCanvas, significant, type Surface, theme } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { probe } from "../probe";
import { usesGoodness } from "../setup";
import { paintCells } from "./heat";
import { classTag, ofLane, range } from "./parts";
import { drawRegions } from "./regions";

function scoreMaps(lab: Lab, lane: Lane): HTMLElement {
  const { classes } = lane.config.value;
  const isFF = usesGoodness(lane.name);
  const limits = computed(() => {
    const values = lane.snapshot.value?.map.values ?? new Float32Array(1);
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  });
  const tile = (label: number): HTMLElement => {
    const draw = ({ context, width, height, theme }: Surface): void => {
      const [map, [low, high]] = [lane.snapshot.value?.map, limits.value];
      // The square root shows the small values too, which goodness has many of.
      const strength = (cell: number): number => Math.sqrt((map!.values[cell * classes + label] - low) / (high - low));
      if (map) paintCells(context, { left: 0, top: 0, width, height }, map.size, theme.classes, () => label, strength);
    };
    const summary = (): string => text.scoreMapOf(isFF, lab.source.value.classNames[label]);
    return h("div", {}, sharpCanvas({ label: summary, class: "points-tile", draw }), classTag(lab, label));
  };
  const regions = sharpCanvas({
    label: text.highestWins,
    class: "points-tile",
    draw: (surface) =>
      lane.snapshot.value && drawRegions(surface, { ...surface, left: 0, top: 0 }, lane.snapshot.value),
  });
  const caption = (): string => text.scoreMapsCaption(isFF, ...limits.value.map((value) => significant(value, 2)));
  return figure(
    { title: text.scoreMaps(isFF), name: "goodness-maps", caption },
    h(
      "div",
      { class: "points-tiles", style: `--columns: ${classes === 3 || classes === 6 ? 4 : 3}` },
      range(classes).map(tile),
      h("div", {}, regions, text.highestWins),
    ),
  );
}

interface HistogramText {
  title: string;
  axis: string;
  good: string;
  bad: string;
}

function histogram(
  name: string,
  words: HistogramText,
  bins: ReadonlySignal<Histogram | undefined>,
  mark?: number,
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
      name,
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

function histograms(lane: Lane, lead: boolean): Child {
  const config = lane.config.value;
  const isFF = usesGoodness(lane.name);
  const both = probe(lane, () => (api) => api.histograms());
  const theta = config.loss === "threshold" && lane.name === "forward-forward" ? config.threshold : undefined;
  return [
    histogram(
      "goodness",
      text.scoreHistogram(isFF),
      computed(() => both.value?.scores),
      theta,
    ),
    lead &&
      histogram(
        "lead",
        text.leadHistogram(isFF),
        computed(() => both.value?.leads),
      ),
    lead && isFF && config.loss === "contrast" && h("p", { class: "hint" }, text.contrastNote),
  ];
}

export function goodnessMaps(lab: Lab): HTMLElement {
  return h(
    "div",
    { class: "points-panel" },
    ofLane(lab, (lane) => scoreMaps(lab, lane)),
  );
}

/** Without `lead` it shows the first histogram alone. */
export function goodnessHistograms(lab: Lab, { lead = true } = {}): HTMLElement {
  return h(
    "div",
    { class: "points-panel" },
    ofLane(lab, (lane) => histograms(lane, lead)),
  );
}
