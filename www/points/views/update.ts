/** What one step did: for the perceptron its rule with the numbers filled in, for the others the change in scores. */

import { computed } from "@preact/signals-core";
import type { PointUpdate } from "goodness";
import { wordsFor } from "../../strings/points-learners";
import { microscopeText as text } from "../../strings/points-microscope";
import { type Child, h, keyed, significant } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { usesGoodness } from "../setup";
import { weightedSum } from "./formula";
import { classTag, figureOf, table, weightsOf } from "./parts";
import { subscript, symbolsOf } from "./symbols";

const signed = (value: number): string => (value < 0 ? "−1" : "+1");
const factor = (value: number): string => (value < 0 ? `(${figureOf(value)})` : figureOf(value));

function perceptronRule(lab: Lab, lane: Lane, { label, before, after, changes }: PointUpdate): Child {
  const { inputs, sums, outputs } = before.passes[0].layers[0];
  const { rate, classes } = lane.config.value;
  const [{ inputs: names }] = symbolsOf(lane);
  const nodes = outputs.map((output, node) => {
    const target = label === (classes === 2 ? 1 : node) ? 1 : -1;
    const weightsIn = ([layer]: PointUpdate["changes"]): number[] => weightsOf(layer, node);
    const rows = [...inputs, 1].map((input, index) => [
      index < inputs.length ? `w${subscript(index + 1)} (${names[index]})` : text.bias,
      figureOf(weightsIn(before.layers)[index]),
      `${significant(rate)} × ${target > output ? "2" : "(−2)"} × ${factor(input)} = ${figureOf(weightsIn(changes)[index])}`,
      figureOf(weightsIn(after.layers)[index]),
    ]);
    if (classes > 2 && target === output) return undefined;
    const sum = `${text.sum} = ${weightedSum(before.layers[0], node, inputs.map(factor))} = ${figureOf(sums[node])}`;
    return [
      classes > 2 && h("h3", {}, text.nodeFor, " ", classTag(lab, node)),
      h("p", { class: "points-formula" }, sum),
      h("p", {}, (target === output ? text.nodeRight : text.nodeWrong)(signed(output), signed(target))),
      target !== output && table(text.update, [text.weight, text.before, text.deltaRule, text.after], rows),
    ];
  });
  const hasLine = classes === 2 && inputs.length === 2;
  return nodes.some(Boolean)
    ? [nodes, hasLine && h("p", { class: "hint" }, text.formerLine)]
    : h("p", {}, text.allNodesRight);
}

function gradientStep(lab: Lab, lane: Lane, { label, before, after, changes }: PointUpdate): Child {
  const scores = before.scores.map((score, index) => [
    classTag(lab, index),
    text.role(usesGoodness(lane.name) && before.scores.length === 2, index === label),
    ...[score, after.scores[index]].map((value) => figureOf(value)),
    after.scores[index] === score ? "" : after.scores[index] > score ? text.rose : text.fell,
  ]);
  const [{ inputs, outputs }] = symbolsOf(lane);
  const deltas = outputs.map((name, output) => [
    name,
    ...weightsOf(changes[0], output).map((value) => figureOf(value, 4)),
  ]);
  return [
    table(text.update, [text.label, text.roleColumn, text.before, text.after, text.change], scores),
    h("p", { class: "hint" }, wordsFor(lane.name).step, " ", lane.config.value.optimiser === "adam" && text.momentum),
    h("h3", {}, text.deltas),
    table(text.deltas, [text.output, ...inputs, text.bias], deltas),
  ];
}

export function lastUpdate(lab: Lab): HTMLElement {
  const update = computed(() => lab.lane.value.snapshot.value?.update);
  const isPerfect = (): boolean => lab.lane.value.snapshot.value?.train === 1;
  const view = (update: PointUpdate | undefined): Child => {
    if (!update) return h("p", { class: "muted" }, () => (isPerfect() ? text.noMistake : text.noUpdate));
    const [x, y] = update.before.point.map((value) => figureOf(value));
    const lane = lab.lane.value;
    return [
      h(
        "p",
        {},
        h("strong", {}, text.point(x, y)),
        " ",
        text.belongsTo,
        " ",
        classTag(lab, update.label),
        ". ",
        text.passed(update.passed),
      ),
      (lane.name === "perceptron" ? perceptronRule : gradientStep)(lab, lane, update),
    ];
  };
  return h(
    "div",
    { class: "points-panel points-update" },
    keyed(() => update.value, view),
  );
}
