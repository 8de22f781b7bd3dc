/** The card that opens when a wire, a neuron or the inputs are tapped. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Neuron, NeuronWorking, Weight } from "goodness";
import { networkText as text } from "../../strings/points-network";
import {
  button,
  type Child,
  clamp,
  dot,
  drawAxes,
  follow,
  h,
  reducedMotion,
  scroller,
  sharpCanvas,
  significant,
  stroke,
  type Surface,
  toggle,
  twoWay,
  when,
} from "../../ui";
import type { Selection } from "../lab";
import type { Lane } from "../lane";
import { featurePicker } from "../learning/controls";
import { decisionMap } from "../map/map";
import { isSameNeuron, range, stable, weightIn } from "../parts";
import { LARGEST_WEIGHT } from "../settings";
import { figureOf, formulaWords, inputName, neuronName, weightName } from "../words";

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
function drawActivation(surface: Surface, { curve, point }: NeuronWorking): void {
  const outputs = curve.map(([, y]) => y);
  const across = { label: text.sumAxis, min: curve[0][0], max: -curve[0][0] };
  const up = { label: text.outputAxis, min: Math.min(0, ...outputs) * 1.1, max: Math.max(...outputs) * 1.1 };
  const { at } = drawAxes(surface, across, up);
  stroke(surface, curve.map(at), surface.theme.accent, { width: 2 });
  if (point) dot(surface, at([point.sum, point.output]), 5, surface.theme.ink);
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
  const draw = (surface: Surface): void => working.value && drawActivation(surface, working.value);
  const curve = (isHidden || !lane.hasGradients) && sharpCanvas({ label: text.activationCurve, aspect: 1.35, draw });
  // On a wider screen, the lab's own map shows it.
  const map = h("div.points-neuron-map", decisionMap(lab, lane, { neuron: () => at }).element);
  return h("div.points-neuron", numbers, curve, map);
}

function card(lane: Lane, selection: Selection): [title: string, content: Child] {
  if (selection.kind === "inputs") return [text.columns.inputs(), featurePicker(lane.lab)];
  if (selection.kind === "weight") return [weightName(lane, selection), weightCard(lane, selection)];
  return [neuronName(lane, selection), neuronCard(lane, selection)];
}

export function details(lane: Lane): Child {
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
