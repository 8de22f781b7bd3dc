/** Gradient descent: the loss over one weight as a curve and over two as a map, with a ball that training rolls down. */

import { computed, signal } from "@preact/signals-core";
import type { Landscape, Viewport, Weight } from "goodness";
import { descentText as text } from "../../strings/points";
import {
  button,
  type Child,
  drawAxes,
  figure,
  h,
  type LegendItem,
  numberList,
  type Pen,
  penCanvas,
  type Place,
  type Plot,
  select,
  theme,
  twoWay,
} from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { drawShading } from "../map/shading";
import { handle, isSameWeight, liveAtRest, ofNetwork, range } from "../parts";
import { figureOf, tickWords, weightName } from "../words";
import { runsOf } from "./curves";

/** The menus list this many of a layer's neurons and inputs. Any other weight is chosen by its wire. */
const MOST_LISTED = 8;
/** In pixels: a shorter step gets no arrow, since the ball would hide it. */
const SHORTEST_ARROW = 9;
const SLOPE = { width: 1.25, dash: [4, 3] };

type DrawPlot = (pen: Pen, landscape: Landscape, names: string[]) => Plot;

/** For showing one of the two plots alone. Without a `window`, it follows the ball. */
interface OnePlot {
  plot: "curve" | "map";
  window?: Viewport;
}

function drawArrow(pen: Pen, from: Place, [x, y]: Place, colour: string, style = { width: 2.25 }): void {
  if (Math.hypot(x - from[0], y - from[1]) < SHORTEST_ARROW) return;
  const back = Math.atan2(from[1] - y, from[0] - x);
  const barb = (turn: number): Place => [x + 8.3 * Math.cos(back + turn), y + 8.3 * Math.sin(back + turn)];
  pen.stroke([barb(-0.57), [x, y], barb(0.57)], colour, { width: style.width });
  pen.stroke([from, [x, y]], colour, style);
}

function drawCurve(pen: Pen, landscape: Landscape, [label]: string[]): Plot {
  const { muted, accent, ink, bad } = pen.theme;
  const { window, curve, trail, here, loss, gradient, next, nextLoss } = landscape;
  const [min, max] = window.across;
  const top = 1.08 * Math.max(1e-3, ...curve.map(([, loss]) => loss));
  const up = { label: text.lossAxis, min: 0, max: top, format: tickWords };
  const plot = drawAxes(pen, { label, min, max }, up, { clip: true });
  pen.stroke(curve.map(plot.at), muted, { width: 2 });
  pen.fill([plot.at([min, 0]), ...curve.map(plot.at), plot.at([max, 0])], muted, 0.1);
  for (const place of trail) pen.fill(pen.circle(plot.at(place), 2), accent);
  const tangent = [-0.2 * (max - min), 0.2 * (max - min)].map((run) =>
    plot.at([here[0] + run, loss + run * gradient[0]]),
  );
  pen.stroke(tangent, ink, SLOPE);
  drawArrow(pen, plot.at([here[0], loss]), plot.at([next[0], nextLoss]), bad);
  pen.dot(plot.at([here[0], loss]), 7, accent);
  return plot;
}

/** `runs` gives the colour of each of the landscape's paths that is to be drawn, lowest first. */
function drawMap(pen: Pen, landscape: Landscape, names: string[], runs: [path: number, colour: string][]): Plot {
  const { muted, accent, ink, bad } = pen.theme;
  const { window, here, gradient, next, paths } = landscape;
  const [across, up] = [window.across, window.up].map(([min, max], axis) => ({ label: names[axis], min, max }));
  const plot = drawAxes(pen, across, up, { grid: false, clip: true });
  drawShading(pen, plot, landscape.surface, { palette: [muted], width: 0.75, alpha: 0.44 });
  for (const [path, colour] of runs) {
    const pixels = paths[path]?.map(plot.at) ?? [];
    pen.stroke(pixels, colour, { width: 1.5 });
    for (const pixel of pixels.slice(0, 40)) pen.fill(pen.circle(pixel, 2), colour);
  }
  const ball = plot.at(here);
  const [dx, dy] = plot.at([here[0] - gradient[0], here[1] - gradient[1]]).map((end, axis) => end - ball[axis]);
  const stretch = Math.min(1, 45 / Math.hypot(dx, dy));
  drawArrow(pen, ball, [ball[0] + stretch * dx, ball[1] + stretch * dy], ink, SLOPE);
  drawArrow(pen, ball, plot.at(next), bad);
  pen.dot(ball, 7, accent);
  return plot;
}

/** The weights to choose from, and the place among them of the one whose wire was tapped. */
function listedWeights({ lab, plan }: Lane): [all: Weight[], tapped: number] {
  const all = plan.value.layers.flatMap(([inputs, neurons], layer) =>
    range(Math.min(neurons, MOST_LISTED)).flatMap((neuron) =>
      [...range(Math.min(inputs, MOST_LISTED)), undefined].map((input): Weight => ({ layer, neuron, input })),
    ),
  );
  const tapped = lab.selection.value;
  if (tapped?.kind !== "weight") return [all, 0];
  const place = all.findIndex((weight) => isSameWeight(weight, tapped));
  return place < 0 ? [[tapped, ...all], 0] : [all, place];
}

function descentOf(lane: Lane, only?: OnePlot): Child {
  if (!lane.hasGradients) return h("p.callout", text.perceptron);
  const [all, first] = listedWeights(lane);
  const chosen = [signal(first), signal(first === all.length - 1 ? first - 1 : first + 1)];
  const weights = computed(() => chosen.map(({ value }) => all[value]) as [Weight, Weight]);
  const names = computed(() => weights.value.map((weight) => weightName(lane, weight)));
  // The window would slide away from under a ball that is being dragged.
  const heldWindow = signal<Viewport>();
  const isQuick = (): boolean => lane.running.value || heldWindow.value !== undefined;
  const landscape = lane.probe("landscape", () => [...weights.value, isQuick(), only?.window ?? heldWindow.value]);
  const runs = runsOf(lane);

  function menu(axis: number, words: { label: string; hint: string }): HTMLElement {
    const [own, other] = [chosen[axis], chosen[1 - axis]];
    function choose(index: number): void {
      if (other.value === index) other.value = own.value;
      own.value = index;
    }
    const options = all.map((weight, value) => ({ value, label: weightName(lane, weight) }));
    return select({ ...words, options, value: twoWay(() => own.value, choose) });
  }

  /** `axes` is how many of the two weights a drag sets. */
  function plotWithBall(axes: number, summary: string, drawOn: DrawPlot): HTMLElement {
    const plot = signal<Plot>();
    const draw = (pen: Pen) => (plot.value = landscape.value && drawOn(pen, landscape.value, names.value));
    function label(): string {
      const places = range(axes).map((axis) => `${names.value[axis]} = ${figureOf(landscape.value?.here[axis])}`);
      return `${text.ball(axes)} ${numberList([...places, `${text.lossAxis} = ${figureOf(landscape.value?.loss)}`])}`;
    }
    function move(place: Place): void {
      heldWindow.value ??= landscape.value?.window;
      lane.lab.running.value = false;
      lane.setWeights(range(axes).map((axis) => [weights.value[axis], Number(place[axis].toFixed(3))]));
    }
    const place = (now = landscape.value): Place | undefined =>
      now && (axes === 1 ? [now.here[0], now.loss] : now.here);
    const ball = handle({ label, plot, place, move, onRelease: () => (heldWindow.value = undefined) });
    return h("div.points-handled", penCanvas({ label: summary, aspect: 1.08, draw }), ball);
  }

  const key = (slope: string, path: string): LegendItem[] => [
    { label: slope, colour: theme.value.ink, dashed: true },
    { label: text.nextStep, colour: theme.value.bad },
    { label: path, colour: theme.value.accent },
  ];
  const table = () => [[names.value[0], text.lossAxis], ...(landscape.value?.curve ?? [])];
  const curve = figure(
    { title: text.curve, legend: () => key(text.slope, text.earlierValues), table },
    plotWithBall(1, text.curveSummary, drawCurve),
  );
  const earlier = () => runs.value.earlier.filter(({ order }) => landscape.value?.paths[order + 1]?.length);
  const legend = (): LegendItem[] => [
    ...key(text.downhill, runs.value.present || text.path),
    ...earlier().map(({ name, colour }) => ({ label: name, colour })),
  ];
  function drawPaths(pen: Pen, now: Landscape, names: string[]): Plot {
    const others = earlier().map(({ order, colour }): [number, string] => [order + 1, colour]);
    return drawMap(pen, now, names, [...others.toReversed(), [0, pen.theme.accent]]);
  }
  const map = figure({ title: text.map, legend }, plotWithBall(2, text.mapSummary, drawPaths));

  function reading(): string {
    if (!landscape.value) return lane.status.value?.stop?.kind === "no-points" ? text.noPoints : "";
    const { here, loss, gradient, next } = landscape.value;
    return text.reading(figureOf(here[0]), figureOf(loss), figureOf(gradient[0]), figureOf(next[0]));
  }
  function notes(): string {
    const { optimiser, batchSize, depth } = lane.plan.value.config;
    const measured = [text.measuredOn(landscape.value?.points ?? 0), all.length > 2 && text.othersHeld];
    return [...measured, text.steps[optimiser](batchSize), depth > 1 && text.deep].filter(Boolean).join(" ");
  }
  function stepDown(): void {
    lane.lab.running.value = false;
    void lane.act("trainOnce");
  }
  const stepButton = button({ label: text.stepDown, icon: "step", onClick: stepDown });
  const numbers = h(
    "p.points-answer",
    { id: "descent-reading", "aria-live": liveAtRest(lane), "data-result": true },
    reading,
  );
  if (only) return only.plot === "map" ? map : [h("div.points-lead", stepButton, numbers), curve];
  return [
    h("div.points-lead", h("p", text.intro), stepButton),
    h("div.points-two", curve, map),
    numbers,
    h("div.points-two", menu(0, text.first), menu(1, text.second)),
    h("p.hint", notes),
  ];
}

export function descentView(lab: Lab, only?: OnePlot): HTMLElement {
  const view = ofNetwork(lab.lane, (lane) => descentOf(lane, only));
  return h("div.stack.points-panel", view);
}
