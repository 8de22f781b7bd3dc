/** The Network tab: the diagram, all that changes it in place, and the card of the part that was tapped. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Neuron, NeuronWorking, NodeColumn, Weight } from "goodness";
import { networkText as text, wordsFor } from "../../strings/points";
import {
  button,
  type Child,
  clamp,
  drawAxes,
  figure,
  follow,
  h,
  hideable,
  type Pen,
  penCanvas,
  reducedMotion,
  scroller,
  significant,
  stable,
  toggle,
  twoWay,
  when,
} from "../../ui";
import type { Lab, Selection } from "../lab";
import type { Lane } from "../lane";
import { activationControl, featurePicker } from "../learning/controls";
import { decisionMap } from "../map/map";
import { fold, isSameNeuron, liveAtRest, ofNetwork, range, smallButton, weightIn } from "../parts";
import { assign, assignUndoably, LARGEST_WEIGHT, type LearnerName, MAX_LAYERS, WIDTHS } from "../settings";
import { figureOf, formulaWords, inputName, neuronName, pointWords, weightName } from "../words";
import { diagram, FlowClock, networkLegend } from "./diagram";

/** More weights than this are not listed. */
const MOST_LISTED = 64;

function presentValue(lane: Lane, weight: Weight): ReadonlySignal<number> {
  let last = 0;
  return computed(() => (last = weightIn(lane.snapshot.value?.layers, weight) ?? last));
}

function weightBox(lane: Lane, weight: Weight): HTMLInputElement {
  const value = presentValue(lane, weight);
  const limits = { step: "any", min: -LARGEST_WEIGHT, max: LARGEST_WEIGHT, required: true };
  const box = h("input", { type: "number", ...limits, "aria-label": weightName(lane, weight) });
  let isBeingTyped = false;
  const show = (): void => void (box.value = value.peek().toFixed(3));
  follow(value, () => isBeingTyped || show());
  box.addEventListener("input", () => (isBeingTyped = true));
  box.addEventListener("change", () => {
    isBeingTyped = false;
    if (box.reportValidity()) lane.setWeights([[weight, box.valueAsNumber]]);
    else show();
  });
  return box;
}

function weightCard(lane: Lane, weight: Weight): Child {
  const value = presentValue(lane, weight);
  const max = clamp(Math.ceil(2 * Math.abs(value.value)), 3, LARGEST_WEIGHT);
  const slider = h("input", { type: "range", min: -max, max, step: 0.01, value, "aria-label": text.dragWeight });
  slider.addEventListener("input", () => lane.setWeights([[weight, slider.valueAsNumber]]));
  const seeLoss = button({ label: text.seeLoss, onClick: () => (lane.lab.settings.view.value = "descent") });
  return [
    h("div.points-weight", weightBox(lane, weight), slider, lane.hasGradients && seeLoss),
    h("p.hint", weight.input === undefined ? text.biasHint : text.weightHint),
  ];
}

/** The neuron's output against its sum, with the picked point on it. */
function drawActivation(pen: Pen, { curve, point }: NeuronWorking): void {
  const outputs = curve.map(([, y]) => y);
  const across = { label: text.sumAxis, min: curve[0][0], max: -curve[0][0] };
  const up = { label: text.outputAxis, min: Math.min(0, ...outputs) * 1.1, max: Math.max(...outputs) * 1.1 };
  const { at } = drawAxes(pen, across, up);
  pen.stroke(curve.map(at), pen.theme.accent, { width: 2 });
  if (point) pen.dot(at([point.sum, point.output]), 5, pen.theme.ink);
}

function neuronCard(lane: Lane, at: Neuron): Child {
  const { lab, plan } = lane;
  const isHidden = at.layer < plan.value.network.hidden.length;
  const working = lane.probe("neuronWorking", () => [at, lab.label.value, lab.pick.value?.row]);
  function rule(): string {
    const { activation, threshold, task } = plan.value.config;
    if (!lane.hasGradients) return text.signRule(significant(threshold));
    return isHidden ? text.rules[activation] : text.outputRules[task];
  }
  const sum = (point = working.value?.point): string =>
    point ? text.sumAndOutput(formulaWords(point.terms), figureOf(point.sum), figureOf(point.output)) : text.pickToSee;
  const isOn = twoWay(
    () => !lane.status.value?.switchedOff.some((off) => isSameNeuron(off, at)),
    (on) => lane.act("switchNeuron", at, on),
  );
  const inputs = [...range(Math.min(plan.value.layers[at.layer][0], MOST_LISTED)), undefined];
  const boxes = inputs.map((input) =>
    h("label", h("span", inputName(lane, at.layer, input)), weightBox(lane, { ...at, input })),
  );
  const numbers = h(
    "div.stack.points-panel",
    scroller("points-scroller", text.weightsIn, h("div.points-boxes", boxes)),
    h("p.points-formula", sum),
    h("p.hint", rule, at.layer > 0 && plan.value.config.depth > 1 && ` ${text.scaledInputs}`),
    isHidden && toggle({ ...text.switch, value: isOn }),
  );
  const draw = (pen: Pen): void => working.value && drawActivation(pen, working.value);
  const curve = (isHidden || !lane.hasGradients) && penCanvas({ label: text.activationCurve, aspect: 1.35, draw });
  // On a wider screen, the lab's own map shows it.
  const map = h("div.points-neuron-map", decisionMap(lab, lane, { neuron: () => at }).element);
  return h("div.points-neuron", numbers, curve, map);
}

function card(lane: Lane, selection: Selection): [title: string, content: Child] {
  if (selection.kind === "inputs") return [text.columns.inputs(), featurePicker(lane.lab)];
  if (selection.kind === "weight") return [weightName(lane, selection), weightCard(lane, selection)];
  return [neuronName(lane, selection), neuronCard(lane, selection)];
}

/** The card that opens when a wire, a neuron or the inputs are tapped. */
function details(lane: Lane): Child {
  const selection = stable(() => lane.lab.selection.value);
  function close(): void {
    document.querySelector<HTMLElement>(".points-nodes [tabindex='0']")?.focus({ preventScroll: true });
    lane.lab.selection.value = undefined;
  }
  return when(selection, (selected) => {
    const [title, content] = card(lane, selected);
    const closer = button({ label: text.close, icon: "close", iconOnly: true, kind: "quiet", onClick: close });
    const element = h(
      "section.stack.points-details",
      { "aria-label": title },
      h("header", h("h3", title), closer),
      content,
    );
    element.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    // A weight's card is small, and floats: the page must not move under a wire that is being dragged.
    const behavior = reducedMotion.value ? "auto" : "smooth";
    if (selected.kind !== "weight") requestAnimationFrame(() => element.scrollIntoView({ block: "nearest", behavior }));
    return element;
  });
}

/** Forward-Forward's layers are all of one size. */
function neuronButtons({ lab, plan, hasGoodness }: Lane, layer: number): HTMLElement {
  const { hidden } = plan.value.network;
  function resizer(symbol: string, label: string, width?: number): HTMLElement {
    const values = width && (hasGoodness ? { outputs: width } : { hidden: hidden.with(layer, width) });
    return smallButton(symbol, label, values ? () => assign(lab.settings, values) : undefined);
  }
  const fewer = WIDTHS.findLast((width) => width < hidden[layer]);
  const more = WIDTHS.find((width) => width > hidden[layer]);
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
