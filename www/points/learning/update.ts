/** What one step did: its flow through the network, and then its working, which can be checked on a calculator. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import type { Formula, LayerWorking, PassWorking, UpdateStory, Working } from "goodness";
import { networkText, updateText as text, wordsFor } from "../../strings/points";
import {
  type Child,
  choices,
  figure,
  follow,
  h,
  keyed,
  type LegendItem,
  numberList,
  significant,
  theme,
  twoWay,
  when,
} from "../../ui";
import type { Lane } from "../lane";
import { diagram, FlowClock, networkLegend } from "../network/diagram";
import { ofNetwork, table } from "../parts";
import { classTag, figureOf, formulaWords, inputName, neuronName, pointWords } from "../words";

type Update = ReadonlySignal<UpdateStory | undefined>;

const signed = (value: number): string => (value < 0 ? "−1" : "+1");
const part = (title: string, ...content: Child[]): HTMLElement => h("li.stack", h("h3", title), content);

/** It begins "True label: " and so on, where there is more than one pass. */
function line({ hasTrueLabel }: PassWorking, formula: Formula, ...rest: Child[]): HTMLElement {
  const name = hasTrueLabel !== undefined && `${hasTrueLabel ? text.trueLabel : text.wrongLabel}: `;
  return h("p.points-formula", name, formulaWords(formula), rest);
}

function forwardLines(lane: Lane, own: LayerWorking, { layers, signs }: Working): Child {
  const { config, network } = lane.plan.value;
  function outputWords({ output }: PassWorking): string {
    if (own.layer < network.hidden.length) return text.activated(config.activation, formulaWords(output));
    return signs ? text.sign(signed(signs[0])) : text.outputs[config.task](formulaWords(output));
  }
  return [
    (network.hidden.length > 0 || network.outputs > 1) && h("h4", neuronName(lane, own)),
    own.passes.map((pass) => line(pass, pass.sum, h("span", outputWords(pass)))),
    lane.hasGoodness && h("h4", text.goodnessOf(layers.length > 1 ? own.layer + 1 : undefined)),
    lane.hasGoodness && own.passes.map((pass) => line(pass, pass.goodness)),
  ];
}

function weightTable(lane: Lane, { layer, rows }: LayerWorking, head: string[]): HTMLElement {
  const cells = rows.map(({ input, xs, cells }) => {
    const met = xs.length > 0 ? [numberList(xs.map(formulaWords))] : [];
    return [inputName(lane, layer, input), ...met, ...cells.map(formulaWords)];
  });
  return table(text.weights, head, cells);
}

function lossWords({ lab, plan, hasGoodness }: Lane, target: number): string {
  const { task, loss, depth } = plan.value.config;
  if (!hasGoodness)
    return task === "regression" ? text.losses.squared : text.losses.crossEntropy(lab.classNames[target]);
  const words = `${loss === "threshold" ? text.losses.threshold : text.losses.contrast} ${text.losses.softplus}`;
  return depth > 1 ? `${words} ${text.losses.deep}` : words;
}

/** How δ = ∂loss/∂z comes about. */
function deltaWords({ plan, hasGoodness }: Lane, layer: number): string {
  const { config, network } = plan.value;
  if (hasGoodness) return text.deltas.local(config.goodness === "mean" ? ` / ${config.outputs}` : "");
  if (layer < network.hidden.length) return text.deltas.hidden;
  return config.task === "regression" ? text.deltas.number : text.deltas.class;
}

function workingParts(lane: Lane, working: Working): Child {
  const { layers, signs, rate, losses } = working;
  const forward = layers.map((layer) => forwardLines(lane, layer, working));
  if (signs) {
    // The perceptron has no gradient: its rule moves the weights only after a mistake.
    const [output, target] = signs.map(signed);
    const mistake = [h("p", text.neuronWrong(output, target)), weightTable(lane, layers[0], text.ruleColumns)];
    const note = working.hasFormerLine && h("p.hint", text.formerLine);
    return [
      part(text.forward, forward),
      part(text.rule, output === target ? h("p", text.neuronRight(output)) : mistake, note),
    ];
  }
  const gradients = (own: LayerWorking): Child => [
    h("p.hint", deltaWords(lane, own.layer)),
    own.passes.map((pass) => line(pass, pass.delta)),
    weightTable(lane, own, text.columns(significant(rate), own.passes.length)),
  ];
  const backward = (lane.hasGoodness ? layers : layers.toReversed()).map((own) => [
    h("h4", neuronName(lane, own)),
    own.isOff ? h("p", text.isOff) : gradients(own),
  ]);
  const loss = h("p.points-formula", `${text.loss} = ${formulaWords(working.loss)}`);
  const result = losses && h("p", text.lossAfter(figureOf(losses[0], 4), figureOf(losses[1], 4)));
  return [
    part(text.forward, h("p.hint", text.oneNeuron, lane.lab.isTable.value && ` ${text.scaled}`), forward),
    part(text.lossTitle, h("p.hint", lossWords(lane, working.target)), loss),
    part(text.descent, h("p.hint", text.descentHint), backward, result, h("p.hint", text.takenBack)),
  ];
}

function updateDiagram(lane: Lane, update: Update, neurons: Signal<number[]>): Child {
  const [stage, clock] = [signal(0), new FlowClock(lane)];
  const flow = computed(() => update.value?.flows[stage.value]);
  function play(from: number, goesOn = false): void {
    stage.value = from;
    clock.play(() => goesOn && update.peek()?.flows[from + 1] && play(from + 1, true));
  }
  follow(update, (now) => now && play(0, true));

  const passes = lane.hasGoodness ? [text.trueLabel, text.wrongLabel] : [text.forward];
  const names = [...passes, lane.hasGradients ? text.gradients : text.changes];
  const stages = names.map((label, value) => ({ value, label }));
  const chosen = twoWay(() => stage.value, play);
  const picture = diagram(lane, {
    layers: () => update.value?.layers,
    flow: () => flow.value,
    clock,
    chosen: () => neurons.value.map((neuron, layer) => ({ layer, neuron })),
    onNeuron: ({ layer, neuron }) => update.value && (neurons.value = neurons.value.with(layer, neuron)),
  });
  const legend = (): LegendItem[] =>
    flow.value?.gradients.length
      ? [{ label: text.gradientLegend[lane.name], colour: theme.value.accent }]
      : networkLegend();
  // The canvas writes these words too.
  const route = lane.hasGoodness ? networkText.ownLoss : lane.hasGradients && networkText.errorGoesBack;
  return [
    h("p.visually-hidden", { role: "status" }, () => update.value && route),
    h("div.points-stages", { hidden: () => !update.value }, choices(text.stages, chosen, stages)),
    figure({ title: text.title(wordsFor(lane.name).name), legend }, picture),
  ];
}

function pointSentence({ lab, status }: Lane, update?: UpdateStory): Child {
  const isPerfect = (): boolean => !lab.hasNumbers.value && status.value?.train?.value === 1;
  if (!update) return () => (isPerfect() ? text.noMistake : text.noUpdate);
  const { position, passed } = update;
  const target = lab.points.value.targets[position];
  const named = lab.hasNumbers.value ? `${lab.targetName} = ${figureOf(target)}` : classTag(lab, target);
  return [text.trainedOn(pointWords(lab, lab.rowOf(position))), named, text.afterTarget(passed)];
}

export function lastUpdate(lane: Lane, parts = ["point", "diagram", "working"]): HTMLElement {
  const view = ofNetwork(lane, () => {
    const update = computed(() => lane.snapshot.value?.update);
    /** The one in each layer that is worked out. */
    const neurons = signal<number[]>([]);
    follow(update, (now) => (neurons.value = now?.busiest ?? []));
    const isWorked = (): boolean => parts.includes("working") && !!update.value;
    const working = lane.probe("working", () => (isWorked() ? [Uint32Array.from(neurons.value)] : undefined));
    // It must not follow the points: once they change, the position is that of another.
    const sentence = keyed(update, (now) => pointSentence(lane, now));
    return [
      parts.includes("point") && h("p.points-answer", { role: "status" }, sentence),
      parts.includes("diagram") && updateDiagram(lane, update, neurons),
      when(working, (now) => h("ol.stack.points-working", workingParts(lane, now))),
    ];
  });
  return h("div.stack.points-update", { "data-learner": lane.name }, view);
}
