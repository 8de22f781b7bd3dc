/** Draws a network's nodes: their maps, their names and their numbers. */

import { networkText as text } from "../../strings/points-network";
import { drawMarker, fixed, type Surface, type Theme } from "../../ui";
import { type Box, cellImage } from "../views/heat";
import type { Grid } from "../worker";
import type { Flow } from "./flow";
import { type Column, HEAD, MINIATURES, type PlacedColumn, rightOf, type Spot } from "./layout";

/** A node's values all over the map. */
export interface NodeMap extends Grid {
  column: number;
  index: number;
}

/** Paints the map of the node with this column and index into a box. */
export type MapPainter = (context: CanvasRenderingContext2D, column: number, index: number, box: Box) => void;

/** In pixels: columns that are this far apart have room for numbers between them. */
const ROOMY_GAP = 110;

/** A power below 1 shows small values too. */
const POWERS = { inputs: 0.8, hidden: 0.65, outputs: 1, sum: 1, scores: 0.25 };

/** Halfway between a node's own scale and its column's: a quiet neuron looks quiet, but can still be read. */
function rangeFinder(columns: Column[], maps: NodeMap[]): (map: NodeMap) => number {
  const largestIn = ({ values }: NodeMap): number => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const own = new Map(maps.map((map) => [map, largestIn(map)]));
  const shared = columns.map((_, column) =>
    Math.max(...maps.map((map) => (map.column === column ? own.get(map)! : 0))),
  );
  return (map) => {
    const { kind } = columns[map.column];
    if (kind === "inputs") return Math.max(1, own.get(map)!);
    return (kind === "hidden" ? Math.sqrt(own.get(map)! * shared[map.column]) : shared[map.column]) || 1;
  };
}

/** Colours all the maps in one image, since that is far quicker to draw from than many. */
export function heatPainter(
  columns: Column[],
  maps: NodeMap[],
  theme: Theme,
  classOf: (map: NodeMap) => number | undefined,
): MapPainter {
  const { size } = maps[0];
  const rangeOf = rangeFinder(columns, maps);
  const [ranges, classes] = [maps.map(rangeOf), maps.map(classOf)];
  const powers = maps.map(({ column }) => POWERS[columns[column].kind]);
  const mapAt = (cell: number): number => Math.floor(cell / size ** 2);
  const valueAt = (cell: number): number => maps[mapAt(cell)].values[cell % size ** 2];
  const image = cellImage(
    size,
    size * maps.length,
    theme.classes,
    (cell) => classes[mapAt(cell)] ?? Number(valueAt(cell) > 0),
    (cell) => 0.88 * (Math.abs(valueAt(cell)) / ranges[mapAt(cell)]) ** powers[mapAt(cell)],
  );
  return (context, column, index, { left, top, width, height }) => {
    const order = maps.findIndex((map) => map.column === column && map.index === index);
    // Half a cell is left off each edge, or the next map would bleed in.
    if (order >= 0) context.drawImage(image, 0.5, order * size + 0.5, size - 1, size - 1, left, top, width, height);
  };
}

/** With one input, a node's values are a curve. */
export function curvePainter(columns: Column[], maps: NodeMap[], theme: Theme): MapPainter {
  const rangeOf = rangeFinder(columns, maps);
  return (context, column, index, { left, top, width, height }) => {
    const map = maps.find((map) => map.column === column && map.index === index);
    if (!map) return;
    const middle = top + height / 2;
    context.fillStyle = theme.line;
    context.fillRect(left, middle, width, 1);
    context.beginPath();
    map.values.subarray(0, map.size).forEach((value, step) => {
      context.lineTo(left + (width * step) / (map.size - 1), middle - (0.45 * height * value) / rangeOf(map));
    });
    context.strokeStyle = theme.accent;
    context.lineWidth = width > 20 ? 2 : 1;
    context.stroke();
  };
}

export interface NodeOptions {
  paint?: MapPainter;
  titleOf(column: Column): string;
  /** The name beside a node of the first or the last column, and the class whose marker goes with it. */
  nameOf(column: Column, index: number): { name: string; marker?: number } | undefined;
  /** What stands in a node in place of a map. */
  symbolOf(column: Column, index: number): string | undefined;
  isChosen(column: Column, index: number): boolean;
  isOff(column: Column, index: number): boolean;
}

function drawNode(surface: Surface, column: PlacedColumn, order: number, spot: Spot, options: NodeOptions): void {
  const { context, theme } = surface;
  const { x, y, size, index } = spot;
  const box = { left: x - size / 2, top: y - size / 2, width: size, height: size };
  const outline = new Path2D();
  outline.roundRect(box.left, box.top, size, size, column.kind === "sum" ? size / 2 : size / 8);
  const [isOff, isChosen] = [options.isOff(column, index), options.isChosen(column, index)];
  const symbol = isOff ? text.off : options.symbolOf(column, index);

  context.fillStyle = symbol ? theme.panel : theme.paper;
  context.fill(outline);
  context.save();
  context.clip(outline);
  if (!symbol) options.paint?.(context, order, index, box);
  context.restore();
  context.strokeStyle = isChosen ? theme.accent : isOff ? theme.line : theme.muted;
  context.lineWidth = (isChosen ? 2.5 : 1) * theme.scale;
  context.stroke(outline);
  context.fillStyle = isOff ? theme.muted : theme.ink;
  context.textAlign = "center";
  if (symbol) context.fillText(symbol, x, y, size - 2);
}

function drawFold(surface: Surface, { kind, fold, folded }: PlacedColumn, order: number, paint?: MapPainter): void {
  if (!fold) return;
  const { context, theme } = surface;
  const { left, top, width, height } = fold;
  context.beginPath();
  context.roundRect(left, top, width, height, 5);
  context.fillStyle = theme.panel;
  context.fill();
  const words = 17 * theme.scale;
  context.fillStyle = theme.accent;
  context.textAlign = "center";
  context.fillText(
    text.folded(folded.length),
    left + width / 2,
    top + height - (kind === "hidden" ? words : height) / 2,
    width - 2,
  );
  if (kind !== "hidden") return;

  const count = Math.min(MINIATURES, folded.length);
  const [room, roomDown] = [width - 6, height - words - 3];
  const across = Math.min(count, Math.ceil(Math.sqrt((count * room) / roomDown)));
  const cell = Math.min(room / across, roomDown / Math.ceil(count / across));
  folded.slice(0, count).forEach((index, at) => {
    const corner = {
      left: left + (width - across * cell) / 2 + (at % across) * cell,
      top: top + 4 + Math.floor(at / across) * cell,
    };
    context.fillStyle = theme.paper;
    context.fillRect(corner.left, corner.top, cell - 1.5, cell - 1.5);
    paint?.(context, order, index, { ...corner, width: cell - 1.5, height: cell - 1.5 });
  });
}

/** Cuts words short to fit. */
function fitted(context: CanvasRenderingContext2D, words: string, room: number): string {
  const share = room / context.measureText(words).width;
  if (share >= 0.9) return words;
  // The end of a name is what tells one category of a column from another.
  const half = Math.max(1, Math.floor((share * words.length) / 2));
  return `${words.slice(0, half)}…${words.slice(-half)}`;
}

export function drawNodes(surface: Surface, columns: PlacedColumn[], options: NodeOptions): void {
  const { context, theme } = surface;
  const gap = columns[1].x - columns[0].x;
  columns.forEach((column, order) => {
    context.fillStyle = theme.muted;
    context.textAlign = "center";
    context.fillText(options.titleOf(column), column.x, (HEAD * theme.scale) / 2 - 2, gap - 4);
    drawFold(surface, column, order, options.paint);
    for (const spot of column.spots) {
      drawNode(surface, column, order, spot, options);
      const { name, marker } = options.nameOf(column, spot.index) ?? {};
      if (name === undefined) continue;
      const offset = spot.size / 2 + (marker === undefined ? 7 : 20) * theme.scale;
      const x = order === 0 ? spot.x - offset : spot.x + offset;
      const room = order === 0 ? x : surface.width - x;
      if (marker !== undefined) drawMarker(context, theme, marker, x - 9 * theme.scale, spot.y, 4.5);
      context.fillStyle = theme.ink;
      context.textAlign = order === 0 ? "right" : "left";
      context.fillText(fitted(context, name, room), x, spot.y, room);
    }
  });
}

function numberAt(
  { kind, layer, firstLabel = 0 }: Column,
  index: number,
  flow: Flow,
  label: number,
): number | undefined {
  if (flow.phase !== "forward") return flow.phase === "back" ? flow.pass.deltas?.[layer]?.[index] : undefined;
  // A label input always shows its value.
  if (kind === "inputs") return index < firstLabel ? flow.pass.layers[0].inputs[index] : undefined;
  return layer >= 0 ? flow.pass.layers[layer].outputs[index] : flow.scores[kind === "sum" ? label : index];
}

function placesFor(size: number, { phase }: Flow): number {
  if (size < 10) return phase === "back" && size < 1 ? 3 : 2;
  return size < 1000 ? 1 : 0;
}

/** Writes each node's output, or its δ, once the flow has reached its column. */
export function drawNumbers(
  surface: Surface,
  columns: PlacedColumn[],
  flow: Flow,
  progress: number,
  label: number,
): void {
  const { context, theme } = surface;
  const front = progress * (columns.length - 1) + 1e-6;
  const isCrowded = columns[1].x - columns[0].x < ROOMY_GAP * theme.scale;
  context.textAlign = "center";
  columns.forEach((column, order) => {
    if ((flow.phase === "forward" ? order : columns.length - 1 - order) > front) return;
    const isLast = order === columns.length - 1;
    for (const spot of column.spots) {
      const value = numberAt(column, spot.index, flow, label);
      if (value === undefined) continue;
      const words = Math.abs(value) < 1e4 ? fixed(value, placesFor(Math.abs(value), flow)) : value.toExponential(0);
      const [width, height] = [context.measureText(words).width + 7, 15 * theme.scale];
      // The last column's names are to its right, so its numbers stand on the nodes. On a phone they all do.
      const x = isLast || isCrowded ? spot.x : rightOf(spot).x + width / 2 - 3;
      const isWinner = isLast && flow.phase === "forward" && column.count > 1 && spot.index === flow.winner;
      const colour = flow.phase === "forward" ? theme.ink : theme.accent;
      context.beginPath();
      context.roundRect(x - width / 2, spot.y - height / 2, width, height, 4);
      context.fillStyle = isWinner ? colour : theme.paper;
      context.strokeStyle = flow.phase === "forward" ? theme.line : colour;
      context.lineWidth = 1;
      context.fill();
      context.stroke();
      context.fillStyle = isWinner ? theme.paper : colour;
      context.fillText(words, x, spot.y + 0.5);
    }
  });
}
