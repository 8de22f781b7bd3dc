/** Views that show a small model's numbers, so that they can be checked by hand. */

import { computed, signal } from "@preact/signals-core";
import { type HandLine, handLine, moveHandle } from "goodness";
import type { Lab } from "../../points/lab";
import type { Lane } from "../../points/lane";
import { decisionMap, mapLegend } from "../../points/map/map";
import { handle, isSameWeight, liveAtRest, pixelIn, range, table, weightIn } from "../../points/parts";
import { classTag, formulaWords, inputName, pointWords } from "../../points/words";
import { figures as words } from "../../strings/compiled/figures";
import { networkText, text } from "../../strings/points";
import {
  type Child,
  figure,
  fixed,
  follow,
  h,
  numberList,
  percent,
  type Place,
  segmented,
  significant,
  slider,
  stat,
  twoWay,
} from "../../ui";

const MOST_POINTS = 4;
const MOST_ROWS = 7;

/** The first layer's inputs, and then undefined for the bias. */
const inputsOf = (lane: Lane): (number | undefined)[] => [...range(lane.plan.peek().layers[0][0]), undefined];

const rounded = (value: number): number => Number(value.toFixed(2));
const working = (content: Child): HTMLElement => h("p.lesson-working", { role: "status" }, content);

/** A weight of the first neuron. One that was set by hand is known before the learner has answered. */
function weightOf({ shared, snapshot }: Lane, input: number | undefined): number {
  const weight = { layer: 0, neuron: 0, input };
  const byHand = snapshot.value?.status.step
    ? undefined
    : shared.value.weights.find((set) => isSameWeight(set, weight));
  return byHand?.value ?? weightIn(snapshot.value?.layers, weight) ?? 0;
}

export function weightSliders(lane: Lane): Child {
  const stops = lane.hasGradients ? { min: -1.5, max: 1.5, step: 0.1 } : { min: -3, max: 3, step: 0.5 };
  return inputsOf(lane).map((input) => {
    const value = twoWay(
      () => weightOf(lane, input),
      (value) => lane.setWeights([[{ layer: 0, neuron: 0, input }, value]]),
    );
    const named = { label: words.weight(inputName(lane, 0, input)), hint: words.weightHint };
    return slider({ ...(input === undefined ? words.bias : named), ...stops, key: "weights", value });
  });
}

/** A perceptron's map, on which dragging the line by two handles sets the weights. */
export function ownLine(lane: Lane): HTMLElement {
  const { lab } = lane;
  const { element: map, plot } = decisionMap(lab, lane);
  const inputs = [0, 1, undefined];
  const weights = (): number[] => inputs.map((input) => weightOf(lane, input));
  const dropped = signal<HandLine>();
  const line = computed(() => handLine(Float64Array.from(weights()), dropped.value));

  function move(place: Place, index?: number): void {
    const next = moveHandle(line.value, ...lab.inside(place), index);
    if (!next) return;
    dropped.value = next;
    lane.setWeights(inputs.map((input, at) => [{ layer: 0, neuron: 0, input }, next.weights[at]]));
  }
  const handles = [0, 1].map((index) => {
    const place = (): Place => line.value.handles[index];
    const label = (): string => words.handle(index + 1, pointWords(lab, place().map(rounded)));
    return handle({ label, plot, place, move: (to) => move(to, index) });
  });
  // For those who cannot drag, a tap brings the nearer handle.
  map.addEventListener("click", (event) => plot.value && move(plot.value.placeAt(pixelIn(map, event))));
  const picture = h("div.points-handled.lesson-own-line", map, handles);
  return figure({ title: words.ownLine, legend: () => mapLegend(lab) }, picture);
}

export function pointChoice(lab: Lab): HTMLElement {
  follow(lab.points, ({ targets }) => targets.length > 0 && lab.pickPoint(0));
  const nameOf = (at: number): string => `(${numberList(Array.from(lab.rowOf(at), (x) => significant(x, 2)))})`;
  const listed = (): number[] => range(Math.min(MOST_POINTS, lab.points.value.targets.length));
  const options = () => listed().map((value) => ({ value, label: nameOf(value) }));
  return segmented({ ...words.point, options, value: twoWay(() => lab.pick.value?.position ?? 0, lab.pickPoint) });
}

/** The first neuron's sum for the picked point, and the answer. */
export function neuronSum(lane: Lane): HTMLElement {
  const found = lane.probe("neuronWorking", () => [{ layer: 0, neuron: 0 }, 0, lane.lab.pick.value?.row]);
  return working(() => {
    const point = found.value?.point;
    return point && [`${formulaWords(point.short)} = ${significant(point.sum)} → `, classTag(lane.lab, point.winner)];
  });
}

/** A row for each neuron: its weights, and its sum for the picked point and label. Its outputs lead to the goodness. */
export function matrix(lane: Lane, hasOutputs: boolean): Child {
  const { pick, label } = lane.lab;
  const inspection = lane.probe("inspect", () => pick.value && [pick.value.row]);
  const trace = computed(() => inspection.value?.passes[label.value]?.layers[0]);
  const results = hasOutputs ? (["sum", "output"] as const) : (["sum"] as const);
  const cell = (value: () => number | undefined): Child => computed(() => significant(value() ?? NaN));
  const inputs = inputsOf(lane).map((input) => input !== undefined && cell(() => trace.value?.inputs[input]));
  const rows = range(Math.min(MOST_ROWS, lane.plan.value.layers[0][1])).map((neuron) => [
    networkText.neuron(neuron + 1),
    ...inputsOf(lane).map((input) => cell(() => weightIn(lane.snapshot.value?.layers, { layer: 0, neuron, input }))),
    ...results.map((result) => cell(() => trace.value?.[`${result}s`][neuron])),
  ]);
  const names = [
    ...inputsOf(lane).map((input) => inputName(lane, 0, input)),
    ...results.map((key) => words.matrix[key]),
  ];
  const inputRow = [words.matrix.inputs, ...inputs, ...results.map(() => "")];
  function goodness(): string {
    if (!trace.value) return "";
    const squares = trace.value.outputs.map((y) => `${significant(y)}²`);
    const sum =
      lane.plan.value.config.goodness === "mean" ? `(${squares.join(" + ")}) / ${squares.length}` : squares.join(" + ");
    return words.goodness(label.value, `${sum} = ${significant(trace.value.goodness ?? NaN)}`);
  }
  const grid = table(words.matrix.title, [words.matrix.title, ...names], [inputRow, ...rows]);
  return [h("div.lesson-matrix", grid), hasOutputs && working(goodness)];
}

/** How many training points are on the wrong side. */
export function mistakes({ status }: Lane): HTMLElement {
  const count = computed((score = status.value?.train) => score && Math.round((1 - score.value) * score.points));
  const className = (): string => (count.value === 0 ? "lesson-score right" : "lesson-score");
  return h("p", { role: "status", class: className }, () => count.value !== undefined && words.mistakes(count.value));
}

export function accuracies({ status }: Lane): HTMLElement {
  const of = (side: "train" | "test"): HTMLElement =>
    stat(text.stats.classes[side], () => percent(status.value?.[side]?.value ?? NaN));
  return h("div.lesson-stats", of("train"), of("test"));
}

/** The mean squared error, for a model that predicts a number. */
export function lossStat(lane: Lane): HTMLElement {
  const loss = (): string => fixed((lane.status.value?.train?.errors?.[0] ?? NaN) ** 2, 3);
  return h("div", { "aria-live": liveAtRest(lane), "aria-atomic": true }, stat(text.loss, loss));
}

/** The weights that a perceptron has held, newest last, so that a cycle can be seen. */
export function weightTrail(lane: Lane): Child {
  const rows = signal<string[][]>([]);
  follow(lane.snapshot, (snapshot) => {
    if (!snapshot) return void (rows.value = []);
    const [{ weight, bias }] = snapshot.layers;
    const row = [...weight, ...bias].map((value) => significant(rounded(value)));
    if (String(row) !== String(rows.value.at(-1))) rows.value = [...rows.value, row];
  });
  const numbered = (row: string[], index: number, all: string[][]): string[] => {
    const first = all.findIndex((other) => String(other) === String(row));
    return [String(index + 1), ...row, first < index ? words.trail.repeats(first + 1) : ""];
  };
  const columns = [words.trail.row, "w₁", "w₂", "b", words.trail.sameAs];
  return () => table(words.trail.title, columns, rows.value.map(numbered).slice(-MOST_ROWS));
}
