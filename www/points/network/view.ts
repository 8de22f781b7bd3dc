/** The Network tab: the diagram, all that changes it in place, and the picked point's way through it. */

import { computed } from "@preact/signals-core";
import type { Inspection } from "goodness";
import { wordsFor } from "../../strings/points-learners";
import { networkText as text } from "../../strings/points-network";
import { button, type Child, figure, follow, h, hideable } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { fold } from "../panels/fold";
import { probe } from "../probe";
import { assign, undoably } from "../replace";
import { figureOf, pointWords } from "../views/parts";
import { details } from "./details";
import { diagram, networkLegend, ofNetwork } from "./diagram";
import { createClock, type Flow, flowMilliseconds } from "./flow";
import type { Column } from "./layout";
import { hasGoodness } from "./names";
import { layerButtons, neuronButtons, smallButton } from "./sizes";

function answerWords(lab: Lab, row: number[], { scores, winner }: Inspection): string {
  const { classNames, encoding } = lab.source.value;
  return text.answer(pointWords(lab, row), classNames[winner] ?? `${encoding.target.name} = ${figureOf(scores[0])}`);
}

function handWeightsNote({ settings }: Lab, lane: Lane): HTMLElement {
  const count = (): number => lane.shared.value.weights.length;
  const others = () => settings.weights.value.filter(({ learner }) => learner !== lane.name);
  return h(
    "div.row.hint",
    { hidden: () => count() === 0 },
    () => text.handWeights(count()),
    button({
      label: text.forget,
      kind: "quiet",
      onClick: () => undoably(settings, () => assign(settings, { weights: others() })),
    }),
  );
}

function networkOf(lab: Lab, lane: Lane, controls: Child, showDescent: () => void): Child {
  const { selection, pick, label } = lab;
  const inspection = probe(lane, () => {
    const row = pick.value?.row;
    return row && ((api) => api.inspect(row));
  });
  const flow = computed((): Flow | undefined => {
    const { passes, scores = [], winner } = inspection.value ?? {};
    return passes && { phase: "forward", pass: passes[label.value] ?? passes[0], scores, winner };
  });
  const clock = createClock();
  follow(
    () => [pick.value, label.value],
    () => pick.value && clock.play(flowMilliseconds(lane.plan.value.layers.length)),
  );

  function above({ kind, layer }: Column): Child {
    if (kind === "hidden") return neuronButtons(lab, lane, layer);
    const open = (): void => void (selection.value = { kind: "inputs" });
    return kind === "inputs" && hideable("features", text.extraInputs, smallButton("+", text.extraInputs, open));
  }
  const picture = diagram(lab, lane, {
    label: () => label.value,
    flow: () => flow.value,
    progress: clock.progress,
    chosenNeurons: () => (selection.value?.kind === "neuron" ? [selection.value] : []),
    chosenWeight: () => (selection.value?.kind === "weight" ? selection.value : undefined),
    onNeuron: (neuron) => (selection.value = { kind: "neuron", ...neuron }),
    onWeight: (weight) => (selection.value = weight && { kind: "weight", ...weight }),
    onLabel: (chosen) => (label.value = chosen),
    above,
  });
  const how = (): Child =>
    h(
      "p",
      wordsFor(lane.name).how(lab.source.peek().classNames.length),
      hasGoodness(lane.plan.peek()) && ` ${text.labelHint}`,
    );
  const answer = (): string =>
    pick.value && inspection.value ? answerWords(lab, pick.value.row, inspection.value) : text.tapHint;
  return [
    h("div.points-network-bar", layerButtons(lab, lane), controls),
    h("p.hint", text.squares),
    figure({ title: text.title(wordsFor(lane.name).name), legend: networkLegend }, picture),
    details(lab, lane, () => flow.value?.pass.layers, showDescent),
    h("p.points-answer", { "aria-live": () => (lane.running.value ? "off" : "polite") }, answer),
    handWeightsNote(lab, lane),
    h("p.hint", text.caption),
    fold(text.howItAnswers, false, how),
  ];
}

/** `controls` stand beside the buttons for layers. */
export function networkView(lab: Lab, controls: () => Child, showDescent: () => void): HTMLElement {
  const view = (lane: Lane): Child => networkOf(lab, lane, controls(), showDescent);
  return h(
    "div.points-network",
    ofNetwork(lab, () => lab.lane.value, view),
  );
}
