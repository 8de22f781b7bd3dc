/** The card that opens when a wire, a neuron or the inputs are tapped. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import { activate, type LayerTrace, type Neuron, type Weight } from "goodness";
import { networkText as text } from "../../strings/points-network";
import {
  button,
  type Child,
  drawAxes,
  follow,
  h,
  keyed,
  reducedMotion,
  sharpCanvas,
  significant,
  type Surface,
  toggle,
  twoWay,
} from "../../ui";
import { LARGEST_WEIGHT } from "../hand-weights";
import type { Lab, Selection } from "../lab";
import type { Lane } from "../lane";
import { featurePicker } from "../panels/learners";
import { decisionMap } from "../views/map";
import { figureOf, range, scroller, weightedSum } from "../views/parts";
import { hiddenLayers, inputName, neuronName, weightName } from "./names";
import { dot, weightIn } from "./wires";

/** More weights than this are not listed. */
const MOST_LISTED = 64;
const CURVE_STEPS = 120;

function presentValue(lane: Lane, weight: Weight): ReadonlySignal<number> {
  let last = 0;
  return computed(() => {
    const layer = lane.snapshot.value?.layers[weight.layer];
    return (last = (layer && weightIn(layer, weight)) ?? last);
  });
}

function weightBox(lab: Lab, lane: Lane, weight: Weight): HTMLInputElement {
  const value = presentValue(lane, weight);
  const label = weightName(lane.plan.peek(), lab.source.peek().classNames, weight);
  const box = h("input", {
    type: "number",
    step: "any",
    min: -LARGEST_WEIGHT,
    max: LARGEST_WEIGHT,
    required: true,
    "aria-label": label,
  });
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

function weightCard(lab: Lab, lane: Lane, weight: Weight, showDescent: () => void): Child {
  const value = presentValue(lane, weight);
  const reach = Math.min(LARGEST_WEIGHT, Math.max(3, Math.ceil(2 * Math.abs(value.peek()))));
  const slider = h("input", {
    type: "range",
    min: -reach,
    max: reach,
    step: 0.01,
    value,
    "aria-label": text.dragWeight,
  });
  slider.addEventListener("input", () => lane.setWeights([[weight, slider.valueAsNumber]]));
  return [
    h(
      "div.points-weight",
      weightBox(lab, lane, weight),
      slider,
      lane.name !== "perceptron" && button({ label: text.seeLoss, onClick: showDescent }),
    ),
    h("p.hint", weight.input === undefined ? text.biasHint : text.weightHint),
  ];
}

/** The neuron's output against its sum, with the picked point on it. */
function activationCurve(lane: Lane, sum: () => number | undefined): HTMLElement {
  function outputsAt(sums: number[]): ArrayLike<number> & number[] {
    const { learner, activation, threshold } = lane.plan.value.config;
    if (learner === "perceptron") return sums.map((z) => (z >= threshold ? 1 : -1));
    return [...activate(activation, Float32Array.from(sums))];
  }
  function draw(surface: Surface): void {
    const { context, theme } = surface;
    const z = sum();
    const reach = Math.max(4, 2 ** Math.ceil(Math.log2(1.1 * Math.abs(z ?? 1))));
    const sums = range(CURVE_STEPS + 1).map((step) => reach * ((2 * step) / CURVE_STEPS - 1));
    const outputs = outputsAt(sums);
    const plot = drawAxes(
      surface,
      { label: text.sumAxis, min: -reach, max: reach },
      { label: text.outputAxis, min: Math.min(0, ...outputs) * 1.1, max: Math.max(...outputs) * 1.1 },
    );
    context.beginPath();
    sums.forEach((z, step) => context.lineTo(plot.x(z), plot.y(outputs[step])));
    context.strokeStyle = theme.accent;
    context.lineWidth = 2 * theme.scale;
    context.stroke();
    if (z !== undefined) dot(surface, { x: plot.x(z), y: plot.y(outputsAt([z])[0]) }, 5, theme.ink);
  }
  return sharpCanvas({ label: text.activationCurve, aspect: 1.35, draw });
}

function neuronCard(lab: Lab, lane: Lane, at: Neuron, trace: () => LayerTrace | undefined): Child {
  const { layer, neuron } = at;
  const plan = lane.plan.peek();
  const [inputs] = plan.layers[layer];
  const isHidden = layer < hiddenLayers(plan);
  const rule = (): string => {
    const { activation, threshold, task } = lane.plan.value.config;
    if (lane.name === "perceptron") return text.signRule(significant(threshold));
    return isHidden ? text.rules[activation] : text.outputRules[task];
  };
  const sum = (): string => {
    const [matrix, now] = [lane.snapshot.value?.layers[layer], trace()];
    if (!matrix || !now) return text.pickToSee;
    return text.sumAndOutput(
      weightedSum(matrix, neuron, now.inputs),
      figureOf(now.sums[neuron]),
      figureOf(now.outputs[neuron]),
    );
  };
  const box = (input: number | undefined): HTMLElement =>
    h(
      "label",
      h("span", inputName(plan, lab.source.peek().classNames, layer, input)),
      weightBox(lab, lane, { ...at, input }),
    );
  const isOn = twoWay(
    () => !lane.snapshot.value?.switchedOff.some((off) => off.layer === layer && off.neuron === neuron),
    (on) => lane.switchNeuron(at, on),
  );
  const boxes = [...range(Math.min(inputs, MOST_LISTED)), undefined].map(box);
  return h(
    "div.points-neuron",
    h(
      "div.points-panel",
      scroller(text.weightsIn, h("div.points-boxes", boxes)),
      h("p.points-formula", sum),
      h("p.hint", rule, layer > 0 && plan.config.depth > 1 && ` ${text.scaledInputs}`),
      isHidden && toggle({ ...text.switch, value: isOn }),
    ),
    (isHidden || lane.name === "perceptron") && activationCurve(lane, () => trace()?.sums[neuron]),
    // On a wider screen, the lab's own map shows it.
    h("div.points-neuron-map", decisionMap(lab, lane, { neuron: () => at })),
  );
}

export function details(lab: Lab, lane: Lane, layers: () => LayerTrace[] | undefined, showDescent: () => void): Child {
  const plan = lane.plan.peek();
  const { classNames } = lab.source.peek();
  function card(selection: Selection): [title: string, content: Child] {
    switch (selection.kind) {
      case "inputs":
        return [text.columns.inputs(), featurePicker(lab)];
      case "weight": {
        const { layer, neuron, input } = selection;
        return [weightName(plan, classNames, selection), weightCard(lab, lane, { layer, neuron, input }, showDescent)];
      }
      case "neuron": {
        const { layer, neuron } = selection;
        return [
          neuronName(plan, classNames, layer, neuron),
          neuronCard(lab, lane, { layer, neuron }, () => layers()?.[layer]),
        ];
      }
    }
  }
  function close(): void {
    document.querySelector<HTMLElement>(".points-nodes [tabindex='0']")?.focus({ preventScroll: true });
    lab.selection.value = undefined;
  }
  return keyed(
    () => JSON.stringify(lab.selection.value),
    () => {
      if (!lab.selection.value) return undefined;
      const [title, content] = card(lab.selection.value);
      const element = h(
        "section.points-details",
        { "aria-label": title, on: { keydown: ({ key }) => key === "Escape" && close() } },
        h(
          "header",
          h("h3", title),
          button({ label: text.close, icon: "close", iconOnly: true, kind: "quiet", onClick: close }),
        ),
        content,
      );
      // A weight's card is small, and floats: the page must not move under a wire that is being dragged.
      if (lab.selection.value.kind !== "weight")
        requestAnimationFrame(() =>
          element.scrollIntoView({ block: "nearest", behavior: reducedMotion.value ? "auto" : "smooth" }),
        );
      return element;
    },
  );
}
