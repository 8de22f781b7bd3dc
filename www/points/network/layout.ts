/** Which nodes of a network are drawn, and where. */

import type { Node, Plan } from "goodness";
import type { Box } from "../views/heat";
import { range } from "../views/parts";
import { hasGoodness, hiddenLayers } from "./names";

export interface Column {
  /** Forward-Forward has a "sum" of squares and the "scores" that it gives. The others end in "outputs". */
  kind: "inputs" | "hidden" | "outputs" | "sum" | "scores";
  /** Of the neurons in it, or −1. */
  layer: number;
  count: number;
  /** The first of Forward-Forward's label inputs. */
  firstLabel?: number;
  shown: number[];
  /** The nodes that there is no room for. */
  folded: number[];
}

/** A node's square, by its centre. */
export interface Spot {
  index: number;
  x: number;
  y: number;
  size: number;
}

export interface PlacedColumn extends Column {
  x: number;
  spots: Spot[];
  fold?: Box;
}

export type Point = { x: number; y: number };

/** A fold takes the room of this many nodes, and shows this many of its neurons in miniature. */
const FOLD_ROWS = 2;
export const MINIATURES = 30;
const MOST_ROWS = { inputs: 12, hidden: 8, outputs: 10, sum: 1, scores: 10 };
/** In pixels, at the usual text size: the columns' titles, and the least room for a column. */
export const HEAD = 22;
export const LEAST_GAP = 68;

/** `pages` says for each column how often its fold has been tapped. */
export function columnsOf(plan: Plan, label: number, pages: number[]): Column[] {
  const columns: Column[] = [];
  function add(kind: Column["kind"], count: number, layer = -1, pinned: number[] = []): void {
    const all = range(count);
    if (count <= MOST_ROWS[kind]) return void columns.push({ kind, layer, count, shown: all, folded: [] });
    const free = all.filter((index) => !pinned.includes(index));
    const perPage = MOST_ROWS[kind] - FOLD_ROWS - pinned.length;
    const first = perPage * ((pages[columns.length] ?? 0) % Math.ceil(free.length / perPage));
    const shown = [...free.slice(first, first + perPage), ...pinned];
    columns.push({ kind, layer, count, shown, folded: all.filter((index) => !shown.includes(index)) });
  }

  const [inputs] = plan.layers[0];
  const labelInputs = inputs - plan.inputNames.length;
  add("inputs", inputs, -1, labelInputs > 0 ? [plan.inputNames.length + Math.min(label, labelInputs - 1)] : []);
  columns[0].firstLabel = plan.inputNames.length;
  plan.layers.forEach(([, neurons], layer) => add(layer < hiddenLayers(plan) ? "hidden" : "outputs", neurons, layer));
  if (hasGoodness(plan)) {
    add("sum", 1);
    add("scores", plan.config.classes);
  }
  return columns;
}

/** The nodes that have a map, as `[column, index]`. */
export function mappedNodes(columns: Column[]): [column: number, index: number][] {
  return columns.flatMap(({ kind, shown, folded }, column) => {
    const indices = kind === "sum" ? [] : [...shown, ...(kind === "hidden" ? folded.slice(0, MINIATURES) : [])];
    return indices.map((index): [number, number] => [column, index]);
  });
}

export function nodeOf({ kind, layer }: Column, index: number): Node {
  if (layer >= 0) return { kind: "neuron", layer, index };
  return { kind: kind === "inputs" ? "input" : "lead", index };
}

/** `area` holds the nodes, with room to its sides for their names. */
export function place(columns: Column[], area: Box, scale: number): PlacedColumn[] {
  const largest = Math.min(52 * scale, (0.48 * area.width) / columns.length);
  const gap = (area.width - largest) / (columns.length - 1);
  // Where there is room to share out, wires that carry weights get more of it.
  const shareOf = ({ layer }: Column): number => (layer >= 0 && gap > 110 * scale ? 1.6 : 1);
  const sharesUpTo = (order: number): number =>
    columns.slice(1, order + 1).reduce((sum, column) => sum + shareOf(column), 0);
  return columns.map((column, order) => {
    const x = area.left + largest / 2 + ((area.width - largest) * sharesUpTo(order)) / sharesUpTo(columns.length);
    const rows = column.shown.length + (column.folded.length > 0 ? FOLD_ROWS : 0);
    const pitch = Math.min(1.55 * Math.max(largest, 34 * scale), area.height / rows);
    const top = area.top + (area.height - rows * pitch) / 2;
    const size = Math.round(Math.min(largest, pitch - 7 * scale));
    const spots = column.shown.map((index, row) => ({ index, x, y: top + (row + 0.5) * pitch, size }));
    if (column.folded.length === 0) return { ...column, x, spots };
    const width = column.kind === "hidden" ? Math.min(84 * scale, 0.75 * gap) : Math.max(size, 44 * scale);
    const fold = { left: x - width / 2, top: top + spots.length * pitch + 3, width, height: FOLD_ROWS * pitch - 6 };
    return { ...column, x, spots, fold };
  });
}

export const leftOf = ({ x, y, size }: Spot): Point => ({ x: x - size / 2, y });
export const rightOf = ({ x, y, size }: Spot): Point => ({ x: x + size / 2, y });
export const biasOf = ({ x, y, size }: Spot): Point => ({ x: x - size / 2, y: y + size / 2 - 1 });

/** A wire leaves and arrives level. This is the point at a share `t` of its way. */
export function alongWire(from: Point, to: Point, t: number): Point {
  const [across, down] = [1.5 * t * (1 - t) + t ** 3, t * t * (3 - 2 * t)];
  return { x: from.x + (to.x - from.x) * across, y: from.y + (to.y - from.y) * down };
}

export interface Wire {
  layer: number;
  neuron: number;
  input: number;
  from: Point;
  to: Point;
}

/** The wires between nodes that are shown, a list for each layer. */
export function wiresOf(columns: PlacedColumn[]): Wire[][] {
  return columns.flatMap(({ layer, spots }, order) => {
    if (layer < 0) return [];
    const into = (end: Spot): Wire[] =>
      columns[order - 1].spots.map((start) => ({
        layer,
        neuron: end.index,
        input: start.index,
        from: rightOf(start),
        to: leftOf(end),
      }));
    return [spots.flatMap(into)];
  });
}

/** The wire or bias that is nearest to a point, if it is within `reach`. */
export function weightNear(columns: PlacedColumn[], point: Point, reach: number) {
  const distanceTo = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  const wires = wiresOf(columns)
    .flat()
    .filter(({ from, to }) => from.x < point.x && point.x < to.x);
  const candidates = [
    ...wires.map(({ layer, neuron, input, from, to }) => ({
      weight: { layer, neuron, input: input as number | undefined },
      distance: Math.min(...range(61).map((step) => distanceTo(alongWire(from, to, step / 60)))),
    })),
    ...columns.flatMap(({ layer, spots }) =>
      // A bias is small, and lies among wires, so it is given a start on them.
      (layer < 0 ? [] : spots).map((spot) => ({
        weight: { layer, neuron: spot.index, input: undefined },
        distance: distanceTo(biasOf(spot)) - 5,
      })),
    ),
  ];
  return candidates
    .filter(({ distance }) => distance <= reach)
    .sort((a, b) => a.distance - b.distance)
    .at(0)?.weight;
}
