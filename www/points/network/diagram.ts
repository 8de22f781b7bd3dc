/** The picture of a network, with the buttons that lie over it and the wires that can be dragged. */

import { computed, type ReadonlySignal, signal, type Signal } from "@preact/signals-core";
import {
  type Diagram,
  diagramColumns,
  diagramMarks,
  type Flow,
  type Neuron,
  type NodeColumn,
  type Weight,
  weightNear,
  type Weights,
} from "goodness";
import { networkText as text } from "../../strings/points";
import {
  type Box,
  type Child,
  clamp,
  follow,
  h,
  keyed,
  type LegendItem,
  numberList,
  onCleanup,
  type Pen,
  penCanvas,
  reducedMotion,
  significant,
  signLegend,
  square,
  stable,
  theme,
} from "../../ui";
import type { Lane } from "../lane";
import { imageOf } from "../map/shading";
import { ARROWS, isSameNeuron, range, weightIn } from "../parts";
import { neuronName } from "../words";
import { drawNetwork, nodeName } from "./picture";
import "./network.css";

interface DiagramOptions {
  /** In place of the learner's present weights. */
  layers?: () => Weights[] | undefined;
  flow?: () => Flow | undefined;
  clock?: FlowClock;
  chosen?: () => Neuron[];
  selected?: () => Weight | undefined;
  onNeuron?: (neuron: Neuron) => void;
  /** With it, a wire can also be dragged. */
  onWeight?: (weight: Weight | undefined) => void;
  onLabel?: (label: number) => void;
  /** Controls that stand above a column. */
  above?: (column: NodeColumn) => Child;
}

/** In pixels: how far a tap may slip and still be a tap, a drag that adds 1, and the least room for a column. */
const SLIP = 5;
const PIXELS_A_UNIT = 50;
const LEAST_GAP = 68;

export const networkLegend = (): LegendItem[] => [
  ...signLegend(text.positive, text.negative),
  { label: text.wires, colour: theme.value.classes[1] },
  { label: text.dots, marker: 0 },
];

/** Moves a flow through a network, slowly enough to follow through each layer. */
export class FlowClock {
  /** From 0 to 1. It rests at 1. */
  readonly progress = signal(1);
  private frame = 0;

  constructor(private readonly lane: Lane) {
    onCleanup(() => cancelAnimationFrame(this.frame));
  }

  /** Replaces any run that is under way. */
  play(then?: () => unknown): void {
    const [started, length] = [performance.now(), Math.min(2400, 500 + 450 * this.lane.plan.peek().layers.length)];
    const tick = (): void => {
      this.progress.value = reducedMotion.peek() ? 1 : Math.min(1, (performance.now() - started) / length);
      if (this.progress.peek() < 1) this.frame = requestAnimationFrame(tick);
      else then?.();
    };
    cancelAnimationFrame(this.frame);
    tick();
  }
}

/** One stop for Tab. The arrow keys move between the nodes, and a neuron's details list its weights. */
function nodeButtons(
  lane: Lane,
  columns: ReadonlySignal<NodeColumn[]>,
  pages: Signal<number[]>,
  options: DiagramOptions,
): HTMLElement {
  const { onNeuron, onLabel, chosen } = options;
  const stop = signal<HTMLElement>();
  let grid: HTMLElement[][] = [];

  function button(label: string, box: () => Box | undefined, click: () => void, pressed?: () => boolean): HTMLElement {
    const style = (at = box()) =>
      at && `left: ${at.left}px; top: ${at.top}px; width: ${at.width}px; height: ${at.height}px`;
    const element = h("button", { type: "button", "aria-label": label, "aria-pressed": pressed, style, on: { click } });
    element.addEventListener("focus", () => (stop.value = element));
    return element;
  }

  function buttonsOf({ kind, layer, spots, fold }: NodeColumn, order: number): HTMLElement[] {
    const nodes = spots.flatMap(({ index }, row) => {
      const box = (spot = columns.value[order].spots.at(row)) =>
        spot && square(spot.centre, Math.max(24, spot.area.width));
      if (kind === "scores" && onLabel) {
        const isShown = (): boolean => lane.lab.label.value === index;
        return button(text.showLabel(lane.lab.classNames[index]), box, () => onLabel(index), isShown);
      }
      if (layer === undefined || !onNeuron) return [];
      const own = { layer, neuron: index };
      const isChosen = (): boolean => !!chosen?.().some((other) => isSameNeuron(own, other));
      return button(neuronName(lane, own), box, () => onNeuron(own), isChosen);
    });
    function turn(): void {
      pages.value = columns.value.map((_, other) => (pages.value[other] ?? 0) + Number(other === order));
      grid[order].at(-1)?.focus({ preventScroll: true });
    }
    return fold ? [...nodes, button(text.turnFold(fold.count), () => columns.value[order].fold?.area, turn)] : nodes;
  }

  function keydown(event: KeyboardEvent): void {
    const [arrow, target] = [ARROWS[event.key], event.target as HTMLElement];
    const filled = grid.filter((column) => column.length > 0);
    const order = filled.findIndex((column) => column.includes(target));
    if (!arrow || order < 0) return;
    event.preventDefault();
    const next = filled[order + arrow[0]] ?? filled[order];
    next[clamp(filled[order].indexOf(target) - arrow[1], 0, next.length - 1)].focus();
  }

  const shown = stable(() => columns.value.slice(1).map(({ spots }) => spots.map(({ index }) => index)));
  const buttons = keyed(shown, () => {
    grid = columns.value.map(buttonsOf);
    stop.value = grid.flat()[0];
    return grid;
  });
  const element = h("div.points-nodes", { role: "group", "aria-label": text.keys, on: { keydown } }, buttons);
  follow(stop, (present) => grid.flat().forEach((button) => (button.tabIndex = button === present ? 0 : -1)));
  return element;
}

function attachWires(
  canvas: HTMLElement,
  lane: Lane,
  layout: ReadonlySignal<Diagram>,
  onWeight: (weight?: Weight) => void,
): void {
  let held: { weight: Weight; x: number; y: number; value: number; hasMoved?: boolean } | undefined;
  const under = ({ offsetX, offsetY }: PointerEvent): Weight | undefined => weightNear(layout.value, offsetX, offsetY);

  canvas.addEventListener("pointerdown", (event) => {
    const weight = event.isPrimary && event.button === 0 ? under(event) : undefined;
    const value = weight && weightIn(lane.snapshot.value?.layers, weight);
    held = weight && value !== undefined ? { weight, x: event.offsetX, y: event.offsetY, value } : undefined;
    if (held) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!held) return void (canvas.style.cursor = under(event) ? "move" : "");
    // Up or to the right is more. A finger that goes up or down scrolls the page instead.
    const distance = event.offsetX - held.x + (event.pointerType === "touch" ? 0 : held.y - event.offsetY);
    if (!held.hasMoved && Math.abs(distance) < SLIP) return;
    if (!held.hasMoved) onWeight(held.weight);
    held.hasMoved = true;
    lane.setWeights([[held.weight, Number((held.value + distance / PIXELS_A_UNIT).toFixed(2))]]);
  });
  canvas.addEventListener("pointerup", () => onWeight(held?.weight));
  canvas.addEventListener("lostpointercapture", () => (held = undefined));
}

/** A tiny network's weights are read out too. */
function summary({ plan, running, snapshot }: Lane): string {
  const { network, layers } = plan.value;
  const told = network.isTiny && !running.value ? (snapshot.value?.layers ?? []) : [];
  const values = told.flatMap(({ inputs, weight, bias }) => [
    ...Array.from(weight, (value, input) => `w${inputs > 1 ? "₁₂₃"[input] : ""} = ${significant(value)}`),
    `b = ${significant(bias[0])}`,
  ]);
  const widths = layers.map(([, neurons]) => neurons);
  return `${text.summary(layers[0][0], widths)} ${numberList(values)}`;
}

/** Build it inside `ofNetwork`. */
export function diagram(lane: Lane, options: DiagramOptions = {}): HTMLElement {
  const { network } = lane.plan.value;
  const names: Diagram["names"] = [
    range(network.inputs + network.labels).map((index) => nodeName(lane, "inputs", index).name),
    range(network.outputs || network.classes).map((index) => nodeName(lane, "outputs", index).name),
  ];
  const label = computed(() => options.flow?.()?.label ?? lane.lab.label.value);
  /** How often each column's fold has been turned. */
  const pages = signal<number[]>([]);
  const [width, height] = [signal(400), signal(300)];
  const layout = computed((): Diagram => {
    const size = { width: width.value, height: height.value, scale: theme.value.scale };
    return { network, label: label.value, pages: pages.value, names, ...size };
  });
  const columns = computed(() => diagramColumns(layout.value));
  const rest = (): number => (lane.lab.settings.speed.value === "full" ? 100 : 0);
  const maps = lane.probe("nodeMaps", () => [label.value, Uint32Array.from(pages.value), lane.running.value], rest);
  const tiles = computed(() => {
    const shading = maps.value?.shading;
    return maps.value && { ...maps.value, image: shading && imageOf(shading, theme.value.classes) };
  });

  function draw(pen: Pen): void {
    width.value = pen.width;
    height.value = pen.height;
    const scene = {
      layers: options.layers?.() ?? lane.snapshot.value?.layers ?? [],
      flow: options.flow?.(),
      progress: options.clock?.progress.value ?? 1,
      off: lane.status.value?.switchedOff ?? [],
      chosen: options.chosen?.() ?? [],
      selected: options.selected?.(),
    };
    drawNetwork(pen, lane, columns.value, diagramMarks(layout.value, scene), tiles.value);
  }
  const canvas = penCanvas({ label: () => summary(lane), draw });
  if (options.onWeight) attachWires(canvas, lane, layout, options.onWeight);

  const head = (column: NodeColumn, order: number): Child =>
    h("div", { style: () => `left: ${columns.value[order].head[0]}px` }, options.above?.(column));
  const rows = Math.max(2, ...columns.value.map(({ spots, fold }) => spots.length + (fold ? 2 : 0)));
  const style = (): string =>
    `--rows: ${rows}; min-width: ${(LEAST_GAP * columns.value.length + 50) * theme.value.scale}px`;
  const heads = options.above && h("div.points-heads", columns.value.map(head));
  const picture = h("div.points-picture", canvas, nodeButtons(lane, columns, pages, options));
  return h("div.points-diagram", h("div", { style }, heads, picture));
}
