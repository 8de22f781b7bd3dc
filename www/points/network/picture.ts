/** Draws a network. The core says where everything goes; the colours and the words are chosen here. */

import {
  type Caption,
  type Diagram,
  diagramMarks,
  type NodeColumn,
  type NodeMaps,
  type Scene,
  type Spot,
  type Tag,
  type Wire,
} from "goodness";
import { networkText as text } from "../../strings/points-network";
import {
  dot,
  drawMarker,
  fill,
  fixed,
  type Place,
  rectangle,
  significant,
  stroke,
  type Surface,
  write,
} from "../../ui";
import type { Lane } from "../lane";
import { pathIn } from "../map/shading";
import { isSameNeuron } from "../parts";
import { inputName } from "../words";

export interface Picture {
  lane: Lane;
  diagram: Diagram;
  columns: NodeColumn[];
  scene: Scene;
  /** The nodes' small maps, with their shading as an image. */
  tiles?: NodeMaps & { image?: HTMLCanvasElement };
}

/** The name beside a node of the first or the last column, and the class whose marker goes with it. */
export function nodeName(lane: Lane, kind: NodeColumn["kind"], index: number): { name: string; marker?: number } {
  if (kind === "inputs") return { name: inputName(lane, 0, index) };
  if (lane.lab.hasNumbers.value) return { name: lane.lab.targetName };
  return lane.plan.value.network.outputs === 1
    ? { name: text.signOutput }
    : { name: lane.lab.classNames[index], marker: index };
}

function drawName(
  surface: Surface,
  lane: Lane,
  { kind }: NodeColumn,
  { index, centre: [middle, y], area }: Spot,
): void {
  const { context, theme } = surface;
  const { name, marker } = nodeName(lane, kind, index);
  const offset = area.width / 2 + (marker === undefined ? 7 : 20) * theme.scale;
  const x = kind === "inputs" ? middle - offset : middle + offset;
  const room = kind === "inputs" ? x : surface.width - x;
  if (marker !== undefined) drawMarker(context, theme, marker, x - 9 * theme.scale, y, 4.5);
  // A long name loses its middle: the end is what tells one category of a column from another.
  const share = room / context.measureText(name).width;
  const half = Math.max(1, Math.floor((share * name.length) / 2));
  const words = share >= 0.9 ? name : `${name.slice(0, half)}…${name.slice(-half)}`;
  write(surface, words, [x, y], theme.ink, room, kind === "inputs" ? "right" : "left");
}

function drawTile(surface: Surface, { tiles }: Picture, column: number, { index, area }: Spot): void {
  const { left, top, width, height } = area;
  const order = tiles?.nodes.findIndex((node) => node[0] === column && node[1] === index) ?? -1;
  if (!tiles || order < 0) return;
  if (tiles.image) {
    // Half a cell is left off each edge, or the next map would bleed in.
    const size = tiles.image.width;
    return surface.context.drawImage(
      tiles.image,
      0.5,
      order * size + 0.5,
      size - 1,
      size - 1,
      left,
      top,
      width,
      height,
    );
  }
  stroke(surface, `M${left} ${top + height / 2}h${width}`, surface.theme.line);
  stroke(surface, pathIn(area, tiles.curves[order]), surface.theme.accent, { width: width > 20 ? 2 : 1 });
}

/** What stands in a node in place of a map. */
function symbolOf({ lane, diagram: { network, label } }: Picture, { kind }: NodeColumn, index: number): string | false {
  if (kind === "sum") return text.sumSymbol(lane.plan.value.config.goodness === "mean");
  const ownLabel = network.classes === 2 ? 1 : index - network.inputs;
  return kind === "inputs" && index >= network.inputs && String(Number(label === ownLabel));
}

function drawNode(surface: Surface, picture: Picture, order: number, spot: Spot): void {
  const { context, theme } = surface;
  const [column, { scene }] = [picture.columns[order], picture];
  const own = { layer: column.layer ?? -1, neuron: spot.index };
  const [isOff, isPicked] = [scene.off, scene.chosen].map((neurons) =>
    neurons.some((other) => isSameNeuron(own, other)),
  );
  const isChosen = column.kind === "scores" ? spot.index === picture.diagram.label : isPicked;
  const symbol = isOff ? text.off : symbolOf(picture, column, spot.index);
  const outline = rectangle(spot.area, spot.area.width / (column.kind === "sum" ? 2 : 8));

  fill(surface, outline, symbol ? theme.panel : theme.paper);
  context.save();
  context.clip(outline);
  if (!symbol) drawTile(surface, picture, order, spot);
  context.restore();
  stroke(surface, outline, isChosen ? theme.accent : isOff ? theme.line : theme.muted, { width: isChosen ? 2.5 : 1 });
  if (symbol) write(surface, symbol, spot.centre, isOff ? theme.muted : theme.ink, spot.area.width - 2);
  if (order === 0 || order === picture.columns.length - 1) drawName(surface, picture.lane, column, spot);
}

function drawColumn(surface: Surface, picture: Picture, order: number): void {
  const { muted, panel, paper, accent } = surface.theme;
  const { columns, lane } = picture;
  const { kind, count, head, spots, fold } = columns[order];
  const title = text.columns[kind](count, lane.plan.value.config.goodness === "mean");
  write(surface, title, head, muted, columns[1].head[0] - columns[0].head[0] - 4);
  for (const spot of spots) drawNode(surface, picture, order, spot);
  if (!fold) return;
  fill(surface, rectangle(fold.area, 5), panel);
  write(surface, text.folded(fold.count), fold.words, accent, fold.area.width - 2);
  for (const spot of fold.miniatures) {
    fill(surface, rectangle(spot.area), paper);
    drawTile(surface, picture, order, spot);
  }
}

function wirePath([x0, y0, x1, y1]: Wire["ends"]): Path2D {
  const path = new Path2D();
  path.moveTo(x0, y0);
  path.bezierCurveTo((x0 + x1) / 2, y0, (x0 + x1) / 2, y1, x1, y1);
  return path;
}

/** Writes words on a patch, and returns the patch's outline. */
function drawLabel(surface: Surface, words: string, [x, y]: Place, [ink, ground]: string[], isBeside = false): Path2D {
  const [width, height] = [surface.context.measureText(words).width + 7, 15 * surface.theme.scale];
  const left = isBeside ? x - 3 : x - width / 2;
  const patch = rectangle({ left, top: y - height / 2, width, height }, 4);
  fill(surface, patch, ground);
  write(surface, words, [left + width / 2, y + 0.5], ink);
  return patch;
}

function captionWords({ says }: Caption): string {
  if (says.kind === "weight") return `${says.letter} = ${significant(Number(says.value.toFixed(2)))}`;
  if (says.kind === "error-goes-back") return text.errorGoesBack;
  const [good, bad] = says.goodness?.map((value) => fixed(value, value < 10 ? 1 : 0)) ?? [];
  return says.goodness ? text.ownLossOf(good, bad) : text.ownLoss;
}

function drawTag(surface: Surface, { at, isBeside, value, places, isDelta, isWinner }: Tag): void {
  const { ink, accent, paper, line } = surface.theme;
  const words = Math.abs(value) < 1e4 ? fixed(value, places) : value.toExponential(0);
  const colours = isWinner ? [paper, ink] : [isDelta ? accent : ink, paper];
  stroke(surface, drawLabel(surface, words, at, colours, isBeside), isDelta ? accent : line);
}

export function drawNetwork(surface: Surface, picture: Picture): void {
  const { context, theme } = surface;
  const colours = { ...theme, negative: theme.classes[0], positive: theme.classes[1] };
  const { wires, guides, signals, biases, captions, tags } = diagramMarks(picture.diagram, picture.scene);
  for (const { ends, tone, width, alpha, dashed } of wires) {
    stroke(surface, wirePath(ends), colours[tone], { width, alpha, dash: dashed ? [2, 4] : [] });
  }
  for (const { path, tone, width } of guides) stroke(surface, path, colours[tone], { width });
  for (const { at, radius, tone } of signals) dot(surface, at, radius, colours[tone]);
  for (const order of picture.columns.keys()) drawColumn(surface, picture, order);
  for (const { at, radius, tone } of biases) dot(surface, at, radius, colours[tone]);
  for (const caption of captions) {
    const isWeight = caption.says.kind === "weight";
    context.font = isWeight ? `600 ${theme.font}` : theme.font;
    drawLabel(surface, captionWords(caption), caption.at, [isWeight ? theme.ink : theme.accent, theme.paper]);
  }
  context.font = theme.font;
  for (const tag of tags) drawTag(surface, tag);
}
