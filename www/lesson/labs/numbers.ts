/** Views that show a small model's numbers, so that they can be checked by hand. */

import { signal, type ReadonlySignal } from "@preact/signals-core";
import type { Inspection } from "goodness";
import { rowOf } from "../../points/data/source";
import type { Lab } from "../../points/lab";
import type { Lane } from "../../points/lane";
import { inputName } from "../../points/network/names";
import { weightIn } from "../../points/network/wires";
import { probe } from "../../points/probe";
import { classTag, placesFor, range, table, weightedSum } from "../../points/views/parts";
import { figures as words } from "../../strings/compiled/figures";
import { networkText } from "../../strings/points-network";
import { text } from "../../strings/points";
import {
  fixed,
  follow,
  h,
  numberList,
  percent,
  segmented,
  significant,
  slider,
  stat,
  twoWay,
  type Child,
} from "../../ui";

const MOST_POINTS = 4;
const MOST_ROWS = 7;

/** The first layer's inputs, and then undefined for the bias. */
const inputsOf = (lane: Lane): (number | undefined)[] => [...range(lane.plan.peek().layers[0][0]), undefined];

const namesOf = (lane: Lane): string[] => inputsOf(lane).map((input) => inputName(lane.plan.peek(), [], 0, input));

/** A weight of the first neuron. One that was set by hand is known before the learner has answered. */
export function weightOf(lane: Lane, input: number | undefined): number {
  const byHand = lane.shared.value.weights.find((set) => set.layer + set.neuron === 0 && set.input === input);
  const layer = lane.snapshot.value?.layers[0];
  return (lane.snapshot.value?.step ? undefined : byHand?.value) ?? (layer ? weightIn(layer, { neuron: 0, input }) : 0);
}

export function weightSliders(lane: Lane): Child {
  const stops = lane.name === "perceptron" ? { min: -3, max: 3, step: 0.5 } : { min: -1.5, max: 1.5, step: 0.1 };
  return inputsOf(lane).map((input, index) => {
    const value = twoWay(
      () => weightOf(lane, input),
      (value) => lane.setWeights([[{ layer: 0, neuron: 0, input }, value]]),
    );
    const name =
      input === undefined ? words.bias : { label: words.weight(namesOf(lane)[index]), hint: words.weightHint };
    return slider({ ...name, ...stops, key: "weights", value });
  });
}

export function pointChoice(lab: Lab): HTMLElement {
  const { points } = lab.editor;
  follow(points, ({ targets }) => targets.length > 0 && lab.pickPoint(0));
  const options = () =>
    range(Math.min(MOST_POINTS, points.value.targets.length)).map((value) => ({
      value,
      label: `(${numberList(rowOf(points.value, value).map((x) => significant(x, 2)))})`,
    }));
  return segmented({ ...words.point, options, value: twoWay(() => lab.pick.value?.position ?? 0, lab.pickPoint) });
}

function inspectionOf({ pick }: Lab, lane: Lane): ReadonlySignal<Inspection | undefined> {
  return probe(lane, () => {
    const row = pick.value?.row;
    return row && ((api) => api.inspect(row));
  });
}

const working = (content: Child): HTMLElement => h("p.lesson-working", { role: "status" }, content);

/** The first neuron's sum for the picked point, and the answer. */
export function neuronSum(lab: Lab, lane: Lane): HTMLElement {
  const inspection = inspectionOf(lab, lane);
  return working(() => {
    const [layer, found] = [lane.snapshot.value?.layers[0], inspection.value];
    if (!layer || !found) return "";
    const { inputs, sums } = found.passes[0].layers[0];
    return [
      `${weightedSum(layer, 0, inputs, placesFor([...layer.weight, ...layer.bias, ...inputs]))} = ${significant(sums[0])} → `,
      classTag(lab, found.winner),
    ];
  });
}

/** A row for each neuron: its weights, and its sum for the picked point and label. */
export function matrix(lab: Lab, lane: Lane, hasOutputs: boolean): HTMLElement {
  const inspection = inspectionOf(lab, lane);
  const trace = () => inspection.value?.passes[lab.label.value]?.layers[0];
  const cell = (value: () => number | undefined) => (): string => significant(value() ?? NaN);
  const inputs = inputsOf(lane).map((input) => (input === undefined ? "" : cell(() => trace()?.inputs[input])));
  const rows = range(Math.min(MOST_ROWS, lane.plan.peek().layers[0][1])).map((neuron) => [
    networkText.neuron(neuron + 1),
    ...inputsOf(lane).map((input) =>
      cell(() => lane.snapshot.value && weightIn(lane.snapshot.value.layers[0], { neuron, input })),
    ),
    cell(() => trace()?.sums[neuron]),
    ...(hasOutputs ? [cell(() => trace()?.outputs[neuron])] : []),
  ]);
  const results = [words.matrix.sum, ...(hasOutputs ? [words.matrix.output] : [])];
  const head = [words.matrix.title, ...namesOf(lane), ...results];
  const inputRow = [words.matrix.inputs, ...inputs, ...results.map(() => "")];
  return h("div.lesson-matrix", table(words.matrix.title, head, [inputRow, ...rows]));
}

export function goodnessSum(lab: Lab, lane: Lane): HTMLElement {
  const inspection = inspectionOf(lab, lane);
  return working(() => {
    const trace = inspection.value?.passes[lab.label.value]?.layers[0];
    if (!trace) return "";
    const squares = trace.outputs.map((y) => `${significant(y)}²`).join(" + ");
    const sum = lane.plan.value.config.goodness === "mean" ? `(${squares}) / ${trace.outputs.length}` : squares;
    return words.goodness(lab.label.value, `${sum} = ${significant(trace.goodness ?? NaN)}`);
  });
}

/** How many training points are on the wrong side. */
export function mistakes({ snapshot }: Lane): HTMLElement {
  const count = (): number | undefined => {
    const score = snapshot.value?.train;
    return score && Math.round((1 - score.value) * score.points);
  };
  const className = (): string => (count() === 0 ? "lesson-score right" : "lesson-score");
  return h("p", { role: "status", class: className }, () => (count() === undefined ? "" : words.mistakes(count()!)));
}

export function accuracies({ snapshot }: Lane): HTMLElement {
  const of = (side: "train" | "test"): HTMLElement =>
    stat(text.stats.classes[side], () => percent(snapshot.value?.[side]?.value ?? NaN));
  return h("div.lesson-stats", of("train"), of("test"));
}

/** The mean squared error, for a model that predicts a number. */
export function lossStat({ snapshot, running }: Lane): HTMLElement {
  const loss = (): string => fixed((snapshot.value?.train?.errors?.[0] ?? NaN) ** 2, 3);
  return h(
    "div",
    { "aria-live": () => (running.value ? "off" : "polite"), "aria-atomic": true },
    stat(text.loss, loss),
  );
}

/** The weights that a perceptron has held, newest last, so that a cycle can be seen. */
export function weightTrail(lane: Lane): Child {
  const rows = signal<string[][]>([]);
  follow(lane.snapshot, (snapshot) => {
    if (!snapshot) return void (rows.value = []);
    const [{ weight, bias }] = snapshot.layers;
    const row = [...weight, ...bias].map((value) => significant(Number(value.toFixed(2))));
    if (String(row) !== String(rows.value.at(-1))) rows.value = [...rows.value, row];
  });
  const numbered = (row: string[], index: number, all: string[][]): string[] => {
    const first = all.findIndex((other) => String(other) === String(row));
    return [String(index + 1), ...row, first < index ? words.trail.repeats(first + 1) : ""];
  };
  const columns = [words.trail.row, "w₁", "w₂", "b", words.trail.sameAs];
  return () => table(words.trail.title, columns, rows.value.map(numbered).slice(-MOST_ROWS));
}
