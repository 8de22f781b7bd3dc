/** What one step did: its flow through the network, and then its working. */

import { computed, type Signal, signal } from "@preact/signals-core";
import type { PointUpdate } from "goodness";
import { wordsFor } from "../../strings/points-learners";
import { networkText } from "../../strings/points-network";
import { updateText as text } from "../../strings/points-update";
import { type Child, choices, figure, follow, h, keyed, type LegendItem, theme, twoWay } from "../../ui";
import { rowOf } from "../data/source";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { diagram, networkLegend, ofNetwork } from "../network/diagram";
import { createClock, type Flow, flowMilliseconds } from "../network/flow";
import { hasGoodness, neuronName } from "../network/names";
import { hasPlainLine } from "./map";
import { classTag, figureOf, pointWords, range } from "./parts";
import { forwardLines, goodnessLines, goodnessPair, gradientLines, lossLines, ruleLines, type Story } from "./working";

/** Each forward pass in turn, and then the gradients. */
function flowsOf(lane: Lane, { worked, before }: PointUpdate): Flow[] {
  const { passes, layers } = worked;
  const forward = passes.slice(0, 2).map((pass, order): Flow => {
    const isKnown = (label: number): boolean =>
      passes.slice(0, order + 1).some((done) => (done.label ?? label) === label);
    return {
      phase: "forward",
      pass,
      scores: before.scores.map((score, label) => (isKnown(label) ? score : undefined)),
    };
  });
  const gradients: Flow = {
    phase: lane.name === "mlp" ? "back" : "local",
    pass: passes[0],
    scores: [],
    gradients: layers.map(({ gradient }) => gradient),
    goodness: passes.length > 1 ? layers.map((_, layer) => goodnessPair(passes, layer)) : undefined,
  };
  return [...forward, gradients];
}

/** In each layer, the neuron whose weights move most. */
function busiestNeurons(lane: Lane, { worked }: PointUpdate): number[] {
  const off = lane.snapshot.peek()?.switchedOff ?? [];
  return worked.layers.map(({ gradient: { outputs, inputs, weight, bias } }, layer) => {
    const sizes = range(outputs).map((neuron) =>
      off.some((other) => other.layer === layer && other.neuron === neuron)
        ? -1
        : Math.hypot(bias[neuron], ...weight.slice(neuron * inputs, (neuron + 1) * inputs)),
    );
    // Those that the diagram shows at first are preferred.
    const shown = outputs > 8 ? sizes.slice(0, 6) : sizes;
    return sizes.indexOf(Math.max(...(shown.some((size) => size > 0) ? shown : sizes)));
  });
}

function updateDiagram(lab: Lab, lane: Lane, update: () => PointUpdate | undefined, neurons: Signal<number[]>): Child {
  const flows = computed(() => (update() ? flowsOf(lane, update()!) : []));
  const [stage, clock] = [signal(0), createClock()];
  const plan = lane.plan.peek();
  function play(from: number, goesOn: boolean): void {
    stage.value = from;
    const next = (): void => void (goesOn && from + 1 < flows.peek().length && play(from + 1, true));
    clock.play(flowMilliseconds(plan.layers.length), next);
  }
  follow(flows, ({ length }) => length > 0 && play(0, true));

  const names = [
    ...(hasGoodness(plan) ? [text.trueLabel, text.wrongLabel] : [text.forward]),
    lane.name === "perceptron" ? text.changes : text.gradients,
  ];
  const stages = choices(
    text.stages,
    twoWay(
      () => stage.value,
      (chosen) => play(chosen, false),
    ),
    names.map((label, value) => ({ value, label })),
  );
  const picture = diagram(lab, lane, {
    label: () => update()?.worked.passes[stage.value === 1 ? 1 : 0]?.label ?? lab.label.value,
    layers: () => update()?.worked.layers.map(({ before }) => before),
    flow: () => flows.value[stage.value],
    progress: clock.progress,
    chosenNeurons: () => neurons.value.map((neuron, layer) => ({ layer, neuron })),
    onNeuron: ({ layer, neuron }) => update() && (neurons.value = neurons.value.with(layer, neuron)),
  });
  const legend = (): LegendItem[] =>
    flows.value[stage.value]?.gradients
      ? [{ label: text.gradientLegend[lane.name], colour: theme.value.accent }]
      : networkLegend();
  // The canvas writes these words too.
  const route = (): string | false =>
    !!update() && lane.name !== "perceptron" && (hasGoodness(plan) ? networkText.ownLoss : networkText.errorGoesBack);
  return [
    h("p.visually-hidden", { role: "status" }, route),
    h("div.points-stages", { hidden: () => !update() }, stages),
    figure({ title: text.title(wordsFor(lane.name).name), legend }, picture),
  ];
}

function working(lab: Lab, lane: Lane, story: Story, neurons: number[]): Child {
  const { plan, classNames, update } = story;
  const heading = (layer: number): HTMLElement => h("h4", neuronName(plan, classNames, layer, neurons[layer]));
  const part = (title: string, ...content: Child[]): HTMLElement => h("li", h("h3", title), content);
  const layers = range(plan.layers.length);
  const forward = layers.map((layer) => [
    neurons.length > 1 || plan.layers[0][1] > 1 ? heading(layer) : undefined,
    forwardLines(story, layer, neurons[layer]),
    hasGoodness(plan) && [
      h("h4", text.goodnessOf(layers.length > 1 ? layer + 1 : undefined)),
      goodnessLines(story, layer),
    ],
  ]);
  if (lane.name === "perceptron") {
    const note = hasPlainLine(lab, lane) && update.worked.loss > 0 && h("p.hint", text.formerLine);
    return h("ol.points-working", part(text.forward, forward), part(text.rule, ruleLines(story, neurons[0]), note));
  }
  const isOff = (layer: number): boolean =>
    !!lane.snapshot.peek()?.switchedOff.some((off) => off.layer === layer && off.neuron === neurons[layer]);
  const backward = (lane.name === "mlp" ? layers.toReversed() : layers).map((layer) => [
    heading(layer),
    isOff(layer) ? h("p", text.isOff) : gradientLines(story, layer, neurons[layer]),
  ]);
  const result =
    update.lossAfter !== undefined &&
    h("p", text.lossAfter(figureOf(update.worked.loss, 4), figureOf(update.lossAfter, 4)));
  return h(
    "ol.points-working",
    part(text.forward, h("p.hint", text.oneNeuron, lab.settings.data.value === "table" && ` ${text.scaled}`), forward),
    part(text.lossTitle, lossLines(story)),
    part(text.descent, h("p.hint", text.descentHint), backward, result, h("p.hint", text.takenBack)),
  );
}

function pointSentence(lab: Lab, { position, passed }: PointUpdate): Child {
  const points = lab.editor.points.peek();
  const target = points.targets[position];
  const name = lab.source.peek().encoding.target.name;
  return [
    text.trainedOn(pointWords(lab, rowOf(points, position))),
    lab.hasNumbers.peek() ? `${name} = ${figureOf(target)}` : classTag(lab, target),
    text.afterTarget(passed),
  ];
}

export function lastUpdate(lab: Lab, lane: Lane, parts = ["point", "diagram", "working"]): HTMLElement {
  function view(): Child {
    const update = computed(() => lane.snapshot.value?.update);
    const neurons = signal<number[]>([]);
    follow(update, (now) => (neurons.value = now ? busiestNeurons(lane, now) : []));
    const isPerfect = (): boolean => !lab.hasNumbers.value && lane.snapshot.value?.train?.value === 1;
    const story = (): Story => ({
      plan: lane.plan.value,
      classNames: lab.source.value.classNames,
      update: update.value!,
    });
    return [
      parts.includes("point") &&
        h("p.points-answer", { role: "status" }, () =>
          update.value ? pointSentence(lab, update.value) : isPerfect() ? text.noMistake : text.noUpdate,
        ),
      parts.includes("diagram") && updateDiagram(lab, lane, () => update.value, neurons),
      parts.includes("working") &&
        keyed(
          () => update.value && neurons.value,
          (chosen) => !!chosen?.length && working(lab, lane, story(), chosen),
        ),
    ];
  }
  return h(
    "div.points-update",
    { "data-learner": lane.name },
    ofNetwork(lab, () => lane, view),
  );
}
