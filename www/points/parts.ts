/** Small pieces that several views share. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Neuron, Weight, Weights } from "goodness";
import {
  type Child,
  clamp,
  dataTable,
  follow,
  h,
  keyed,
  type Live,
  type Place,
  type Plot,
  read,
  scroller,
  stable,
  tableRow,
  when,
} from "../ui";
import type { Lane } from "./lane";

export const ARROWS: Record<string, Place | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const isSameNeuron = (a: Neuron, b: Neuron): boolean => a.layer === b.layer && a.neuron === b.neuron;
export const isSameWeight = (a: Weight, b: Weight): boolean => isSameNeuron(a, b) && a.input === b.input;

export function weightIn(layers: Weights[] | undefined, { layer, neuron, input }: Weight): number | undefined {
  const own = layers?.[layer];
  return input === undefined ? own?.bias[neuron] : own?.weight[neuron * own.inputs + input];
}

/** A view that is built again whenever the learner's network has other parts. */
export function ofNetwork(lane: Live<Lane>, view: (lane: Lane) => Child): Child {
  const parts = stable(() => {
    const { name, plan, lab } = read(lane);
    const { network, inputNames, config } = plan.value;
    return [name, network, inputNames, config.goodness, lab.targetName, lab.classNames];
  });
  return keyed(parts, () => view(read(lane)));
}

/** For `aria-live`: numbers that change at every frame are not read out. */
export const liveAtRest = ({ running }: Lane): ReadonlySignal<string> =>
  computed(() => (running.value ? "off" : "polite"));

/** Where a pointer is within an element. */
export function pixelIn(element: Element, { clientX, clientY }: MouseEvent): Place {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** The first cell of each row is its heading. */
export function table(label: string, head: string[], rows: Child[][]): HTMLElement {
  const body = rows.map((cells) => tableRow(cells));
  return scroller("points-scroller", label, dataTable("points-table", head, body));
}

/** Something that few need. It opens by itself when it `isAskedFor`, and does no work while it is closed. */
export function fold(label: string, isAskedFor: Live<boolean>, content: () => Child): HTMLElement {
  const isOpen = signal(false);
  const toggle = (): boolean => (isOpen.value = element.open);
  const view = when(isOpen, () => h("div.stack.points-panel", content()));
  const element = h("details.more", { open: isOpen, on: { toggle } }, h("summary", label), view);
  follow(isAskedFor, (asked) => asked && (isOpen.value = true));
  return element;
}

/** A diagram is built afresh at each press, so the keyboard is put back on the button of the same name. */
export function smallButton(symbol: string, label: string, action: (() => unknown) | undefined): HTMLElement {
  function click(): void {
    const [scope, hadFocus] = [element.closest(".points-tab"), document.activeElement === element];
    action?.();
    const successor = scope?.querySelector<HTMLElement>(`button[aria-label="${CSS.escape(label)}"]`);
    if (hadFocus) successor?.focus({ preventScroll: true });
  }
  const element = h("button.points-small", { type: "button", "aria-label": label, "aria-disabled": !action }, symbol);
  element.addEventListener("click", click);
  return element;
}

interface HandleOptions {
  /** It says where the handle is, and is read out again after each move. */
  label: () => string;
  plot: ReadonlySignal<Plot | undefined>;
  /** In the plot's own units. */
  place: () => Place | undefined;
  move(place: Place): void;
  onRelease?: () => void;
}

/** Something on a plot to drag, or to move with the arrow keys. Its parent has the size of the plot's canvas. */
export function handle({ label, plot, place, move, onRelease = () => {} }: HandleOptions): HTMLElement {
  const hasFocus = signal(false);
  const pixel = computed(() => {
    const at = place();
    return at && plot.value?.at(at);
  });
  function moveTo([x, y]: Place): void {
    if (!plot.value) return;
    const { left, top, width, height, placeAt } = plot.value;
    move(placeAt([clamp(x, left, left + width), clamp(y, top, top + height)]));
  }
  function keydown(event: KeyboardEvent): void {
    const [at, arrow, stride] = [pixel.value, ARROWS[event.key], (plot.value?.width ?? 0) / 40];
    if (!at || !arrow) return;
    event.preventDefault();
    moveTo([at[0] + stride * arrow[0], at[1] - stride * arrow[1]]);
  }
  const element: HTMLElement = h(
    "button.points-handle",
    {
      type: "button",
      "aria-live": () => (hasFocus.value ? "polite" : "off"),
      style: () => (pixel.value ? `left: ${pixel.value[0]}px; top: ${pixel.value[1]}px` : "visibility: hidden"),
      on: {
        focus: () => (hasFocus.value = true),
        blur: () => (hasFocus.value = false),
        pointerdown: (event) => element.setPointerCapture(event.pointerId),
        pointermove: (event) =>
          element.hasPointerCapture(event.pointerId) && moveTo(pixelIn(element.parentElement!, event)),
        lostpointercapture: onRelease,
        keyup: onRelease,
        keydown,
      },
    },
    h("span.visually-hidden", label),
  );
  return element;
}
