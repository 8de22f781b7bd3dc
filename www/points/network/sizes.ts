/** Adding and removing layers and neurons. */

import { networkText as text } from "../../strings/points-network";
import { type Child, h, hideable } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { assign } from "../replace";
import { type LearnerName, MAX_LAYERS, WIDTHS } from "../settings";
import { hiddenLayers } from "./names";

const widthsOf = (lane: Lane): number[] =>
  lane.plan.value.layers.slice(0, hiddenLayers(lane.plan.value)).map(([, neurons]) => neurons);

/** The diagram is built afresh at each press, so the keyboard is put back on the button of the same name. */
export function smallButton(symbol: string, label: string, action: (() => void) | undefined | false): HTMLElement {
  function click(): void {
    const scope = element.closest(".points-tab");
    const hadFocus = document.activeElement === element;
    if (action) action();
    const successor = [...(scope?.querySelectorAll("button") ?? [])].find(
      (other) => other.getAttribute("aria-label") === label,
    );
    if (hadFocus) successor?.focus({ preventScroll: true });
  }
  const element = h(
    "button.points-small",
    { type: "button", "aria-label": label, "aria-disabled": !action, on: { click } },
    symbol,
  );
  return element;
}

/** Forward-Forward's layers are all of one size. */
export function neuronButtons({ settings }: Lab, lane: Lane, layer: number): HTMLElement {
  const widths = widthsOf(lane);
  const resize = (width: number | undefined) =>
    width !== undefined &&
    ((): void => assign(settings, lane.name === "mlp" ? { hidden: widths.with(layer, width) } : { outputs: width }));
  const buttons = h(
    "div.points-sizes",
    smallButton("−", text.fewerNeurons(layer + 1), resize(WIDTHS.findLast((width) => width < widths[layer]))),
    smallButton("+", text.moreNeurons(layer + 1), resize(WIDTHS.find((width) => width > widths[layer]))),
  );
  return hideable("outputs", text.neurons, buttons);
}

/** What gives the learner so many hidden layers, if it can have them. */
function withLayers(lab: Lab, lane: Lane, layers: number): (() => void) | undefined {
  const { settings } = lab;
  const widths = widthsOf(lane);
  if (layers > MAX_LAYERS || layers < (lane.name === "mlp" ? 0 : 1)) return undefined;
  // A new layer is small enough to be seen whole.
  if (lane.name === "mlp")
    return () => assign(settings, { hidden: [...widths, Math.min(8, widths.at(-1) ?? 4)].slice(0, layers) });
  // Forward-Forward with more layers than one races under a name of its own.
  const name: LearnerName = layers > 1 ? "deep" : "forward-forward";
  if (name !== lane.name && settings.learners.value.includes(name)) return undefined;
  return () => {
    const learners = settings.learners.value.map((other) => (other === lane.name ? name : other));
    assign(settings, { learners, depth: Math.max(2, layers) });
    lab.focus.value = name;
  };
}

export function layerButtons(lab: Lab, lane: Lane): Child {
  if (lane.name === "perceptron") return h("p.muted", text.noHiddenLayer);
  const layers = widthsOf(lane).length;
  const buttons = h(
    "div.points-sizes",
    smallButton("−", text.fewerLayers, withLayers(lab, lane, layers - 1)),
    smallButton("+", text.moreLayers, withLayers(lab, lane, layers + 1)),
    h("span", { role: "status" }, text.hiddenLayers(layers)),
  );
  return hideable("depth", text.layers, buttons);
}
