/** The picture of a network, with the buttons that lie over it. */

import { computed, signal } from "@preact/signals-core";
import type { Neuron, Weight } from "goodness";
import { networkText as text } from "../../strings/points-network";
import { type Child, follow, h, keyed, type LegendItem, signLegend, theme } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import type { Box } from "../views/heat";
import { ARROWS } from "../views/parts";
import { type Column, LEAST_GAP, type Point, weightNear } from "./layout";
import { neuronName } from "./names";
import { networkPicture, type Picture, type PictureOptions } from "./picture";
import { weightIn } from "./wires";
import "./network.css";

export interface DiagramOptions extends PictureOptions {
  onNeuron?: (neuron: Neuron) => void;
  /** With it, a wire can also be dragged. */
  onWeight?: (weight: Weight | undefined) => void;
  onLabel?: (label: number) => void;
  /** Controls that stand above a column. */
  above?: (column: Column) => Child;
}

/** In pixels: how near to a wire a tap must be, how far it may slip and still be a tap, and a drag that adds 1. */
const REACH = 12;
const SLIP = 5;
const PIXELS_A_UNIT = 50;

export const signKey = (): LegendItem[] => signLegend(text.positive, text.negative);

export const networkLegend = (): LegendItem[] => [
  ...signKey(),
  { label: text.wires, colour: theme.value.classes[1] },
  { label: text.dots, marker: 0 },
];

/** A view that is built again whenever the learner's network has other parts. */
export function ofNetwork(lab: Lab, lane: () => Lane, view: (lane: Lane) => Child): () => Child {
  return keyed(
    () => {
      const { layers, inputNames, config, encoding } = lane().plan.value;
      return JSON.stringify([
        lane().name,
        layers,
        inputNames,
        config.goodness,
        encoding.target.name,
        lab.source.value.classNames,
      ]);
    },
    () => view(lane()),
  );
}

/** One stop for Tab. The arrow keys move between the nodes, and a neuron's details list its weights. */
function nodeButtons(lab: Lab, lane: Lane, picture: Picture, options: DiagramOptions): HTMLElement {
  const { classNames } = lab.source.peek();
  const stop = signal<HTMLElement>();
  const grid: HTMLElement[][] = [];

  function button(
    order: number,
    label: string,
    box: () => Box | undefined,
    click: () => void,
    pressed?: () => boolean,
  ): HTMLElement {
    const style = (): string =>
      Object.entries(box() ?? {})
        .map(([side, pixels]) => `${side}: ${pixels}px`)
        .join(";");
    const element: HTMLElement = h("button", {
      type: "button",
      "aria-label": label,
      "aria-pressed": pressed,
      style,
      on: { click, focus: () => (stop.value = element) },
    });
    (grid[order] ??= []).push(element);
    return element;
  }

  function buttonsOf(column: Column, order: number): Child {
    const boxOf = (row: number) => (): Box | undefined => {
      const spot = picture.placed.value[order]?.spots[row];
      const side = Math.max(24, spot?.size ?? 0);
      return spot && { left: spot.x - side / 2, top: spot.y - side / 2, width: side, height: side };
    };
    const { layer, kind, shown, folded } = column;
    const { onNeuron, onLabel, chosenNeurons } = options;
    const nodes = shown.map((index, row) => {
      if (kind === "scores" && onLabel) {
        return button(
          order,
          text.showLabel(classNames[index]),
          boxOf(row),
          () => onLabel(index),
          () => options.label() === index,
        );
      }
      if (layer < 0 || !onNeuron) return undefined;
      const isChosen = (): boolean =>
        !!chosenNeurons?.().some((other) => other.layer === layer && other.neuron === index);
      return button(
        order,
        neuronName(lane.plan.peek(), classNames, layer, index),
        boxOf(row),
        () => onNeuron({ layer, neuron: index }),
        isChosen,
      );
    });
    function turn(): void {
      picture.pages.value = picture.columns.value.map(
        (_, other) => (picture.pages.value[other] ?? 0) + Number(other === order),
      );
      grid[order].at(-1)?.focus({ preventScroll: true });
    }
    return [
      nodes,
      folded.length > 0 && button(order, text.turnFold(folded.length), () => picture.placed.value[order]?.fold, turn),
    ];
  }

  function keydown(event: KeyboardEvent): void {
    const columns = grid.filter(Boolean);
    const order = columns.findIndex((column) => column.includes(event.target as HTMLElement));
    if (!(event.key in ARROWS) || order < 0) return;
    event.preventDefault();
    const [right, up] = ARROWS[event.key];
    const next = columns[order + right] ?? columns[order];
    next[Math.max(0, Math.min(next.length - 1, columns[order].indexOf(event.target as HTMLElement) - up))].focus();
  }

  const buttons = keyed(
    () => JSON.stringify(picture.columns.value.map(({ kind, shown }) => kind !== "inputs" && shown)),
    () => {
      grid.length = 0;
      const all = picture.columns.value.map(buttonsOf);
      stop.value = grid.flat()[0];
      return all;
    },
  );
  const element = h("div.points-nodes", { role: "group", "aria-label": text.keys, on: { keydown } }, buttons);
  follow(stop, (present) => grid.flat().forEach((button) => (button.tabIndex = button === present ? 0 : -1)));
  return element;
}

function attachWires({ canvas, placed }: Picture, lane: Lane, onWeight: (weight: Weight | undefined) => void): void {
  let held: { weight: Weight; start: Point; value: number; hasMoved: boolean } | undefined;
  const pointOf = ({ offsetX, offsetY }: PointerEvent): Point => ({ x: offsetX, y: offsetY });

  canvas.addEventListener("pointerdown", (event) => {
    const weight = event.isPrimary && event.button === 0 && weightNear(placed.value, pointOf(event), REACH);
    const layers = lane.snapshot.value?.layers;
    held =
      weight && layers
        ? { weight, start: pointOf(event), value: weightIn(layers[weight.layer], weight), hasMoved: false }
        : undefined;
    if (held) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!held) return void (canvas.style.cursor = weightNear(placed.value, pointOf(event), REACH) ? "move" : "");
    // Up or to the right is more. A finger that goes up or down scrolls the page instead.
    const distance = event.offsetX - held.start.x + (event.pointerType === "touch" ? 0 : held.start.y - event.offsetY);
    if (!held.hasMoved && Math.abs(distance) < SLIP) return;
    if (!held.hasMoved) onWeight(held.weight);
    held.hasMoved = true;
    lane.setWeights([[held.weight, Number((held.value + distance / PIXELS_A_UNIT).toFixed(2))]]);
  });
  canvas.addEventListener("pointerup", () => onWeight(held?.weight));
  canvas.addEventListener("lostpointercapture", () => (held = undefined));
}

/** Build it inside `ofNetwork`. */
export function diagram(lab: Lab, lane: Lane, options: DiagramOptions): HTMLElement {
  const picture = networkPicture(lab, lane, options);
  if (options.onWeight) attachWires(picture, lane, options.onWeight);
  const columns = picture.columns.peek();
  const head = (column: Column, order: number): Child => {
    const x = computed(() => picture.placed.value[order]?.x ?? 0);
    return h("div", { style: () => `left: ${x.value}px` }, options.above?.(column));
  };
  const rows = Math.max(2, ...columns.map(({ shown, folded }) => shown.length + (folded.length > 0 ? 2 : 0)));
  const style = (): string => `--rows: ${rows}; min-width: ${(LEAST_GAP * columns.length + 50) * theme.value.scale}px`;
  return h(
    "div.points-diagram",
    h(
      "div",
      { style },
      options.above && h("div.points-heads", columns.map(head)),
      h("div.points-picture", picture.canvas, nodeButtons(lab, lane, picture, options)),
    ),
  );
}
