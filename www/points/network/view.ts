/** The Network tab: the diagram, all that changes it in place, and the picked point's way through it. */

import type { NodeColumn } from "goodness";
import { wordsFor } from "../../strings/points-learners";
import { networkText as text } from "../../strings/points-network";
import { button, type Child, figure, follow, h, hideable } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { activationControl } from "../learning/controls";
import { fold, liveAtRest, ofNetwork, smallButton } from "../parts";
import { assign, assignUndoably, type LearnerName, MAX_LAYERS, WIDTHS } from "../settings";
import { figureOf, pointWords } from "../words";
import { details } from "./details";
import { diagram, FlowClock, networkLegend } from "./diagram";

/** Forward-Forward's layers are all of one size. */
function neuronButtons({ lab, plan, hasGoodness }: Lane, layer: number): HTMLElement {
  const { hidden } = plan.value.network;
  function resizer(symbol: string, label: string, width?: number): HTMLElement {
    const values = width && (hasGoodness ? { outputs: width } : { hidden: hidden.with(layer, width) });
    return smallButton(symbol, label, values ? () => assign(lab.settings, values) : undefined);
  }
  const [fewer, more] = [
    WIDTHS.findLast((width) => width < hidden[layer]),
    WIDTHS.find((width) => width > hidden[layer]),
  ];
  const buttons = [resizer("−", text.fewerNeurons(layer + 1), fewer), resizer("+", text.moreNeurons(layer + 1), more)];
  return hideable("outputs", text.neurons, h("div.points-sizes", buttons));
}

/** What gives the learner so many hidden layers, if it can have them. */
function withLayers(lane: Lane, layers: number): (() => void) | undefined {
  const [{ settings, focus }, { hidden }] = [lane.lab, lane.plan.value.network];
  if (layers > MAX_LAYERS || layers < (lane.hasGoodness ? 1 : 0)) return undefined;
  // A new layer is small enough to be seen whole.
  const widths = [...hidden, Math.min(8, hidden.at(-1) ?? 4)].slice(0, layers);
  if (!lane.hasGoodness) return () => assign(settings, { hidden: widths });
  // Forward-Forward with more layers than one races under a name of its own.
  const name: LearnerName = layers > 1 ? "deep" : "forward-forward";
  if (name !== lane.name && settings.learners.value.includes(name)) return undefined;
  return () => {
    const learners = settings.learners.value.map((other) => (other === lane.name ? name : other));
    assign(settings, { learners, depth: Math.max(2, layers) });
    focus.value = name;
  };
}

function layerControls(lane: Lane): Child {
  if (!lane.hasGradients) return h("p.muted", text.noHiddenLayer);
  const layers = lane.plan.value.network.hidden.length;
  const buttons = h(
    "div.points-sizes",
    smallButton("−", text.fewerLayers, withLayers(lane, layers - 1)),
    smallButton("+", text.moreLayers, withLayers(lane, layers + 1)),
    h("span", { role: "status" }, text.hiddenLayers(layers)),
  );
  return [hideable("depth", text.layers, buttons), activationControl(lane.lab)];
}

function handWeightsNote({ lab: { settings }, name, shared }: Lane): HTMLElement {
  const count = (): number => shared.value.weights.length;
  const onClick = (): void =>
    assignUndoably(settings, { weights: settings.weights.value.filter(({ learner }) => learner !== name) });
  const forget = button({ label: text.forget, kind: "quiet", onClick });
  return h("div.row.hint", { hidden: () => count() === 0 }, () => text.handWeights(count()), forget);
}

function networkOf(lane: Lane): Child {
  const { lab } = lane;
  const { selection, pick, label } = lab;
  const followed = lane.probe("flow", () => pick.value && [pick.value.row, label.value]);
  const clock = new FlowClock(lane);
  follow(
    () => pick.value && [pick.value, label.value],
    (isPicked) => isPicked && clock.play(),
  );

  function above({ kind, layer = 0 }: NodeColumn): Child {
    if (kind === "hidden") return neuronButtons(lane, layer);
    const open = (): void => void (selection.value = { kind: "inputs" });
    return kind === "inputs" && hideable("features", text.extraInputs, smallButton("+", text.extraInputs, open));
  }
  const picture = diagram(lane, {
    flow: () => followed.value?.flow,
    clock,
    chosen: () => (selection.value?.kind === "neuron" ? [selection.value] : []),
    selected: () => (selection.value?.kind === "weight" ? selection.value : undefined),
    onNeuron: (neuron) => (selection.value = { kind: "neuron", ...neuron }),
    onWeight: (weight) => (selection.value = weight && { kind: "weight", ...weight }),
    onLabel: (chosen) => (label.value = chosen),
    above,
  });
  function answer(): string {
    if (!pick.value || !followed.value) return text.tapHint;
    const { winner, number } = followed.value;
    return text.answer(
      pointWords(lab, pick.value.row),
      lab.classNames[winner] ?? `${lab.targetName} = ${figureOf(number)}`,
    );
  }
  const { name, how } = wordsFor(lane.name);
  return [
    h("div.points-network-bar", layerControls(lane)),
    h("p.hint", text.squares),
    figure({ title: text.title(name), legend: networkLegend }, picture),
    details(lane),
    h("p.points-answer", { "aria-live": liveAtRest(lane) }, answer),
    handWeightsNote(lane),
    h("p.hint", text.caption),
    fold(text.howItAnswers, false, () => h("p", how(lab.classNames.length), lane.hasGoodness && ` ${text.labelHint}`)),
  ];
}

export const networkView = (lab: Lab): HTMLElement => h("div.stack.points-network", ofNetwork(lab.lane, networkOf));
