/** Gradient descent: the loss as a landscape, with a ball that training rolls down it. */

import { computed, type Signal, signal } from "@preact/signals-core";
import type { Landscape, Plan, Weight, Viewport } from "goodness";
import { descentText as text } from "../../strings/points-descent";
import {
  button,
  type Child,
  figure,
  h,
  numberList,
  type LegendItem,
  type Plot,
  select,
  sharpCanvas,
  type Surface,
  theme,
  twoWay,
} from "../../ui";
import type { Place } from "../data/frame";
import { isSameWeight } from "../hand-weights";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { ofNetwork } from "../network/diagram";
import { weightName } from "../network/names";
import { probe } from "../probe";
import { figureOf, handle, range } from "./parts";
import { runsOf } from "./runs";
import { drawContours, drawLossCurve } from "./slopes";

/** The menus list this many of a layer's neurons and inputs. Any other weight is chosen by its wire. */
const MOST_LISTED = 8;

function listedWeights({ layers }: Plan): Weight[] {
  return layers.flatMap(([inputs, neurons], layer) =>
    range(Math.min(neurons, MOST_LISTED)).flatMap((neuron) =>
      [...range(Math.min(inputs, MOST_LISTED)), undefined].map((input) => ({ layer, neuron, input })),
    ),
  );
}

/** For showing one of the two plots alone. Without a `window`, it follows the ball. */
interface OnePlot {
  plot: "curve" | "map";
  window?: Viewport;
}

function descentOf(lab: Lab, lane: Lane, only?: OnePlot): Child {
  if (lane.name === "perceptron") return h("p.callout", text.perceptron);
  const plan = lane.plan.peek();
  const nameOf = (weight: Weight): string => weightName(plan, lab.source.peek().classNames, weight);
  const all = listedWeights(plan);
  const tapped = lab.selection.peek();
  if (tapped?.kind === "weight" && !all.some((weight) => isSameWeight(weight, tapped))) {
    all.unshift({ layer: tapped.layer, neuron: tapped.neuron, input: tapped.input });
  }
  const first = tapped?.kind === "weight" ? all.findIndex((weight) => isSameWeight(weight, tapped)) : 0;
  const chosen = [signal(first), signal(first === all.length - 1 ? first - 1 : first + 1)];
  const weights = computed(() => chosen.map(({ value }) => all[value]) as [Weight, Weight]);
  // The window would slide away from under a ball that is being dragged.
  const heldWindow = signal<Viewport>();
  const landscape = probe(lane, () => {
    const [pair, window] = [weights.value, only?.window ?? heldWindow.value];
    const quickly = lane.running.value || heldWindow.value !== undefined;
    return (api) => api.landscape(pair, window, quickly);
  });
  const runs = runsOf(lane);

  function menu(axis: number, words: { label: string; hint: string }): HTMLElement {
    const [own, other] = [chosen[axis], chosen[1 - axis]];
    function choose(index: number): void {
      if (other.value === index) other.value = own.value;
      own.value = index;
    }
    const options = all.map((weight, value) => ({ value, label: nameOf(weight) }));
    return select({ ...words, options, value: twoWay(() => own.value, choose) });
  }

  /** `placeOf` gives the ball's place on the plot, and `axes` how many of the two weights a drag sets. */
  function plotWithBall(
    axes: number,
    draw: (surface: Surface, now: Landscape) => Plot,
    placeOf: (now: Landscape) => Place,
  ): HTMLElement {
    const plot: Signal<Plot | undefined> = signal();
    const canvas = sharpCanvas({
      label: axes === 1 ? text.curveSummary : text.mapSummary,
      aspect: 1.08,
      draw: (surface) => (plot.value = landscape.value && draw(surface, landscape.value)),
    });
    const ball = handle({
      label() {
        const places = range(axes).map(
          (axis) => `${nameOf(weights.value[axis])} = ${figureOf(landscape.value?.here[axis])}`,
        );
        return `${text.ball(axes)} ${numberList([...places, `${text.lossAxis} = ${figureOf(landscape.value?.loss)}`])}`;
      },
      plot: () => plot.value,
      place: () => landscape.value && placeOf(landscape.value),
      move(place) {
        heldWindow.value ??= landscape.value?.window;
        lab.running.value = false;
        lane.setWeights(range(axes).map((axis) => [weights.value[axis], Number(place[axis].toFixed(3))]));
      },
      onRelease: () => (heldWindow.value = undefined),
    });
    return h("div.points-handled", canvas, ball);
  }

  const key = (slope: string): LegendItem[] => [
    { label: slope, colour: theme.value.ink, dashed: true },
    { label: text.nextStep, colour: theme.value.bad },
  ];
  const curve = figure(
    {
      title: text.curve,
      legend: () => [...key(text.slope), { label: text.earlierValues, colour: theme.value.accent }],
      table() {
        const { curve = [], window } = landscape.value ?? {};
        const [low, high] = window?.across ?? [0, 0];
        return [
          [nameOf(weights.value[0]), text.lossAxis],
          ...curve.map((loss, step) => [low + ((high - low) * step) / (curve.length - 1), loss]),
        ];
      },
    },
    plotWithBall(
      1,
      (surface, now) => drawLossCurve(surface, now, nameOf(weights.value[0])),
      ({ here, loss }) => [here[0], loss],
    ),
  );
  const colours = (): (string | undefined)[] => [
    theme.value.accent,
    ...range(3).map((order) => runs.value.earlier.find((run) => run.order === order)?.colour),
  ];
  const map = figure(
    {
      title: text.map,
      legend: () => [
        ...key(text.downhill),
        { label: runs.value.present || text.path, colour: theme.value.accent },
        ...runs.value.earlier
          .filter(({ order }) => landscape.value?.paths[order + 1]?.length)
          .map(({ name, colour }) => ({ label: name, colour })),
      ],
    },
    plotWithBall(
      2,
      (surface, now) => drawContours(surface, now, weights.value.map(nameOf), colours()),
      ({ here }) => here,
    ),
  );

  function reading(): string {
    if (!landscape.value) return lane.snapshot.value?.stop?.kind === "no-points" ? text.noPoints : "";
    const { here, loss, gradient, next } = landscape.value;
    return text.reading(figureOf(here[0]), figureOf(loss), figureOf(gradient[0]), figureOf(next[0]));
  }
  function stepDown(): void {
    lab.running.value = false;
    lane.trainOnce();
  }
  const stepButton = button({ label: text.stepDown, icon: "step", onClick: stepDown });
  const live = (): string => (lane.running.value ? "off" : "polite");
  const numbers = h("p.points-answer", { id: "descent-reading", "aria-live": live, "data-result": true }, reading);
  if (only) return only.plot === "map" ? map : [h("div.points-lead", stepButton, numbers), curve];
  const hasOtherWeights = all.length > 2;
  return [
    h("div.points-lead", h("p", text.intro), stepButton),
    h("div.points-two", curve, map),
    numbers,
    h("div.points-two", menu(0, text.first), menu(1, text.second)),
    h("p.hint", () => {
      const { optimiser, batchSize, depth } = lane.plan.value.config;
      const notes = [
        text.measuredOn(landscape.value?.points ?? 0),
        hasOtherWeights && text.othersHeld,
        text.steps[optimiser](batchSize),
        depth > 1 && text.deep,
      ];
      return notes.filter(Boolean).join(" ");
    }),
  ];
}

export function descentView(lab: Lab, only?: OnePlot): HTMLElement {
  const view = (lane: Lane): Child => descentOf(lab, lane, only);
  return h(
    "div.points-panel",
    ofNetwork(lab, () => lab.lane.value, view),
  );
}
