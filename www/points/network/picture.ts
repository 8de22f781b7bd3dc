/** Draws a network. The core says where everything goes; the colours and the words are chosen here. */

import type { Caption, DiagramMarks, NodeColumn, NodeMaps, NodeMark, Spot, Tone, Wire } from "goodness";
import { networkText as text } from "../../strings/points";
import { fixed, type Pen, significant } from "../../ui";
import type { Lane } from "../lane";
import { pathIn } from "../map/shading";
import { inputName } from "../words";

/** The nodes' small maps, with their shading as an image. */
export type Tiles = NodeMaps & { image?: HTMLCanvasElement };

const colourOf = ({ theme }: Pen, tone: Tone): string =>
  tone === "negative" || tone === "positive" ? theme.classes[Number(tone === "positive")] : theme[tone];

/** The name beside a node of the first or the last column, and the class whose marker goes with it. */
export function nodeName(lane: Lane, kind: NodeColumn["kind"], index: number): { name: string; marker?: number } {
  if (kind === "inputs") return { name: inputName(lane, 0, index) };
  if (lane.lab.hasNumbers.value) return { name: lane.lab.targetName };
  return lane.plan.value.network.outputs === 1
    ? { name: text.signOutput }
    : { name: lane.lab.classNames[index], marker: index };
}

function drawName(pen: Pen, lane: Lane, kind: NodeColumn["kind"], { index, centre: [middle, y], area }: Spot): void {
  const { theme } = pen;
  const { name, marker } = nodeName(lane, kind, index);
  const offset = area.width / 2 + (marker === undefined ? 7 : 20) * theme.scale;
  const x = kind === "inputs" ? middle - offset : middle + offset;
  const room = kind === "inputs" ? x : pen.width - x;
  if (marker !== undefined) pen.marker(marker, [x - 9 * theme.scale, y], 4.5);
  // A long name loses its middle: the end is what tells one category of a column from another.
  const share = room / pen.widthOf(name);
  const half = Math.max(1, Math.floor((share * name.length) / 2));
  const words = share >= 0.9 ? name : `${name.slice(0, half)}…${name.slice(-half)}`;
  pen.write(words, [x, y], theme.ink, room, kind === "inputs" ? "right" : "left");
}

function drawTile(pen: Pen, { nodes, image, curves }: Tiles, { column, spot: { index, area } }: NodeMark): void {
  const { left, top, width, height } = area;
  const order = nodes.findIndex((node) => node[0] === column && node[1] === index);
  if (order < 0) return;
  if (image) {
    // Half a cell is left off each edge, or the next map would bleed in.
    const size = image.width;
    return pen.context.drawImage(image, 0.5, order * size + 0.5, size - 1, size - 1, left, top, width, height);
  }
  pen.stroke(`M${left} ${top + height / 2}h${width}`, pen.theme.line);
  pen.stroke(pathIn(area, curves[order]), pen.theme.accent, { width: width > 20 ? 2 : 1 });
}

function drawNode(pen: Pen, node: NodeMark, isMean: boolean, tiles?: Tiles): void {
  const { panel, paper, muted, ink } = pen.theme;
  const { spot, radius, rim, symbol } = node;
  const outline = { ...spot.area, radius };
  pen.fill(outline, symbol ? panel : paper);
  pen.context.save();
  if (radius > 0) pen.clip(outline);
  if (tiles && !symbol) drawTile(pen, tiles, node);
  pen.context.restore();
  if (rim) pen.stroke(outline, colourOf(pen, rim[0]), { width: rim[1] });
  if (!symbol) return;
  const words = { off: text.off, sum: text.sumSymbol(isMean), zero: "0", one: "1" }[symbol];
  pen.write(words, spot.centre, symbol === "off" ? muted : ink, spot.area.width - 2);
}

function wirePath([x0, y0, x1, y1]: Wire["ends"]): Path2D {
  const path = new Path2D();
  path.moveTo(x0, y0);
  path.bezierCurveTo((x0 + x1) / 2, y0, (x0 + x1) / 2, y1, x1, y1);
  return path;
}

function captionWords({ says }: Caption): string {
  if (says.kind === "weight") return `${says.letter} = ${significant(Number(says.value.toFixed(2)))}`;
  if (says.kind === "error-goes-back") return text.errorGoesBack;
  if (says.kind === "number")
    return Math.abs(says.value) < 1e4 ? fixed(says.value, says.places) : says.value.toExponential(0);
  const [good, bad] = says.goodness?.map((value) => fixed(value, value < 10 ? 1 : 0)) ?? [];
  return says.goodness ? text.ownLossOf(good, bad) : text.ownLoss;
}

function drawCaption(pen: Pen, caption: Caption): void {
  const [{ at, isBeside, says, ink, ground, rim }, words] = [caption, captionWords(caption)];
  pen.context.font = says.kind === "weight" ? `600 ${pen.theme.font}` : pen.theme.font;
  const [width, height] = [pen.widthOf(words) + 7, 15 * pen.theme.scale];
  const patch = { left: at[0] - (isBeside ? 3 : width / 2), top: at[1] - height / 2, width, height, radius: 4 };
  pen.fill(patch, colourOf(pen, ground));
  if (rim) pen.stroke(patch, colourOf(pen, rim));
  pen.write(words, [patch.left + width / 2, at[1] + 0.5], colourOf(pen, ink));
}

export function drawNetwork(pen: Pen, lane: Lane, columns: NodeColumn[], marks: DiagramMarks, tiles?: Tiles): void {
  const { muted, panel, accent } = pen.theme;
  const isMean = lane.plan.value.config.goodness === "mean";
  for (const { ends, tone, width, alpha, dashed } of marks.wires) {
    pen.stroke(wirePath(ends), colourOf(pen, tone), { width, alpha, dash: dashed ? [2, 4] : [] });
  }
  for (const { path, tone, width } of marks.guides) pen.stroke(path, colourOf(pen, tone), { width });
  for (const { at, radius, tone } of marks.signals) pen.dot(at, radius, colourOf(pen, tone));
  for (const { kind, count, head, spots, fold } of columns) {
    pen.write(text.columns[kind](count, isMean), head, muted, columns[1].head[0] - columns[0].head[0] - 4);
    if (kind !== "hidden" && kind !== "sum") for (const spot of spots) drawName(pen, lane, kind, spot);
    if (!fold) continue;
    pen.fill({ ...fold.area, radius: 5 }, panel);
    pen.write(text.folded(fold.count), fold.words, accent, fold.area.width - 2);
  }
  for (const node of marks.nodes) drawNode(pen, node, isMean, tiles);
  for (const { at, radius, tone } of marks.biases) pen.dot(at, radius, colourOf(pen, tone));
  for (const caption of marks.captions) drawCaption(pen, caption);
}
