/** Draws a network's wires and biases, and the signals that travel along them. */

import type { PlainMatrix, Weight } from "goodness";
import { networkText as text } from "../../strings/points-network";
import { fixed, significant, type Surface } from "../../ui";
import { isSameWeight } from "../hand-weights";
import type { Flow } from "./flow";
import { alongWire, biasOf, HEAD, leftOf, type PlacedColumn, type Point, rightOf, type Wire, wiresOf } from "./layout";

export const weightIn = ({ inputs, weight, bias }: PlainMatrix, { neuron, input }: Omit<Weight, "layer">): number =>
  input === undefined ? bias[neuron] : weight[neuron * inputs + input];

function strokeWire({ context }: Surface, from: Point, to: Point, colour: string, width: number, alpha = 1): void {
  const middle = (from.x + to.x) / 2;
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.globalAlpha = alpha;
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.bezierCurveTo(middle, from.y, middle, to.y, to.x, to.y);
  context.stroke();
  context.globalAlpha = 1;
}

export function dot({ context, theme }: Surface, { x, y }: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius * theme.scale, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.strokeStyle = theme.paper;
  context.lineWidth = 1;
  context.fill();
  context.stroke();
}

/** From 0 to 1. A layer of large weights is scaled down, but small ones are not blown up, so growth can be seen. */
function strengths(values: number[]): number[] {
  const usual = Math.max(0.8, (1.5 * values.reduce((sum, value) => sum + Math.abs(value), 0)) / values.length);
  return values.map((value) => Math.tanh(Math.abs(value) / usual / 1.5));
}

/** Each value's share of the largest, from 0 to 1. */
function shares(values: number[]): number[] {
  const largest = Math.max(1e-12, ...values.map(Math.abs));
  return values.map((value) => Math.abs(value) / largest);
}

/** The wires that carry no weight: those of folded nodes, and those that add up the squares. */
export function drawPlainWires(surface: Surface, columns: PlacedColumn[], label: number): void {
  const { context, theme } = surface;
  const foldEnd = ({ fold }: PlacedColumn, side: number): Point[] =>
    fold ? [{ x: fold.left + side * fold.width, y: fold.top + fold.height / 2 }] : [];
  const join = (starts: Point[], ends: Point[], colour: string, width: number): void =>
    starts.forEach((from) => ends.forEach((to) => strokeWire(surface, from, to, colour, width * theme.scale)));

  columns.slice(1).forEach((column, order) => {
    const before = columns[order];
    const [starts, ends] = [before.spots.map(rightOf), column.spots.map(leftOf)];
    if (column.kind === "sum") {
      // In a deep network, every layer adds to the goodness.
      const earlier = columns.slice(1, order).map(({ x }) => ({ x, y: surface.height - 3 }));
      for (const { x, y } of earlier) {
        context.strokeStyle = theme.line;
        context.stroke(new Path2D(`M${x} ${y - 8}v8H${column.x}V${column.spots[0].y}`));
      }
      join([...starts, ...foldEnd(before, 1)], ends, theme.line, 1.5);
    } else if (column.kind === "scores") {
      context.setLineDash([2, 4]);
      join(starts, [...ends, ...foldEnd(column, 0)], theme.line, 1.5);
      context.setLineDash([]);
      join(starts, column.spots.filter(({ index }) => index === label).map(leftOf), theme.muted, 1.5);
    } else {
      join(foldEnd(before, 1), [...ends, ...foldEnd(column, 0)], theme.grid, 3);
      join(starts, foldEnd(column, 0), theme.grid, 3);
    }
  });
}

export interface WireOptions {
  selected?: Weight;
  /** How strongly to draw a wire, from 0 to 1. */
  emphasis(wire: Wire): number;
}

export function drawWeights(
  surface: Surface,
  columns: PlacedColumn[],
  layers: PlainMatrix[],
  options: WireOptions,
): void {
  const { theme } = surface;
  wiresOf(columns).forEach((wires, layer) => {
    const weights = wires.map((wire) => weightIn(layers[layer], wire));
    // Many wires are drawn thinner, or they would merge.
    const widest = wires.length > 30 ? 2.4 : 4;
    strengths(weights).forEach((strength, index) => {
      const wire = wires[index];
      const [colour, width] = [theme.classes[Number(weights[index] > 0)], (0.4 + widest * strength) * theme.scale];
      const isSelected = options.selected && isSameWeight(options.selected, wire);
      if (isSelected) strokeWire(surface, wire.from, wire.to, theme.ink, width + 3);
      strokeWire(
        surface,
        wire.from,
        wire.to,
        colour,
        width,
        isSelected ? 1 : (0.2 + 0.65 * strength) * options.emphasis(wire),
      );
    });
  });
}

export function drawBiases(surface: Surface, columns: PlacedColumn[], layers: PlainMatrix[], selected?: Weight): void {
  for (const { layer, spots } of columns.filter(({ layer }) => layer >= 0)) {
    const biases = spots.map(({ index }) => layers[layer].bias[index]);
    strengths(biases).forEach((strength, row) => {
      const spot = spots[row];
      const radius = (2.5 + 3.5 * strength) * Math.min(1, spot.size / 36);
      const isSelected = selected && isSameWeight(selected, { layer, neuron: spot.index });
      if (isSelected) dot(surface, biasOf(spot), radius + 3, surface.theme.ink);
      dot(surface, biasOf(spot), radius, surface.theme.classes[Number(biases[row] > 0)]);
    });
  }
}

/** What a weight is called, where each layer has a single neuron. */
export const letterOf = ({ inputs }: PlainMatrix, input: number): string => (inputs > 1 ? `w${"₁₂₃"[input]}` : "w");

/** For such a network, writes the weights on their wires, and each bias under its neuron. */
export function drawValues(surface: Surface, columns: PlacedColumn[], layers: PlainMatrix[]): void {
  const short = (value: number): string => significant(Number(value.toFixed(2)));
  const { context, theme } = surface;
  context.save();
  context.font = `600 ${theme.font}`;
  wiresOf(columns).forEach((wires, order) => {
    const layer = layers[order];
    for (const wire of wires) {
      const { x, y } = alongWire(wire.from, wire.to, 0.5);
      const side = wire.from.y > wire.to.y ? 1 : -1;
      const words = `${letterOf(layer, wire.input)} = ${short(weightIn(layer, wire))}`;
      caption(surface, words, x, y + side * 17 * theme.scale, theme.ink);
    }
    const [spot] = columns[order + 1].spots;
    caption(surface, `b = ${short(layer.bias[0])}`, spot.x, biasOf(spot).y + 14 * theme.scale, theme.ink);
  });
  context.restore();
}

/** Each wire's w × x, on its way from left to right. `front` counts the columns that have been reached. */
export function drawForward(
  surface: Surface,
  columns: PlacedColumn[],
  layers: PlainMatrix[],
  flow: Flow,
  front: number,
): void {
  const layer = Math.floor(front);
  const wires = wiresOf(columns).at(layer) ?? [];
  const terms = wires.map((wire) => weightIn(layers[layer], wire) * flow.pass.layers[layer].inputs[wire.input]);
  shares(terms).forEach((share, index) => {
    const at = alongWire(wires[index].from, wires[index].to, front - layer);
    if (share > 0.02) dot(surface, at, 1.5 + 4 * Math.sqrt(share), surface.theme.classes[Number(terms[index] > 0)]);
  });
}

/** All the layers share one scale, so that a gradient that fades on its way back is seen to fade. */
function drawGradients(surface: Surface, wires: Wire[], gradients: PlainMatrix[], done: number, dotAt: number): void {
  const { theme } = surface;
  const largest = gradients.reduce(
    (most, { weight }) => weight.reduce((a, b) => Math.max(a, Math.abs(b)), most),
    1e-12,
  );
  wires.forEach((wire) => {
    const { from, to } = wire;
    const share = Math.sqrt(Math.abs(weightIn(gradients[wire.layer], wire)) / largest);
    if (share < 0.02) return;
    strokeWire(surface, from, to, theme.accent, (0.5 + 4 * share) * theme.scale, done * (0.25 + 0.6 * share));
    if (done < 1) dot(surface, alongWire(from, to, dotAt), 1.5 + 4 * Math.sqrt(share), theme.accent);
  });
}

/** Backpropagation: the layers get their gradients one after another, last first. */
export function drawBackward(
  surface: Surface,
  columns: PlacedColumn[],
  gradients: PlainMatrix[],
  progress: number,
): void {
  const { context, theme } = surface;
  wiresOf(columns).forEach((wires, layer) => {
    const done = Math.min(1, progress * gradients.length - (gradients.length - 1 - layer));
    if (done > 0) drawGradients(surface, wires, gradients, done, 1 - done);
  });
  const [start, end] = [columns[columns.length - 1].x, columns[0].x];
  const [x, y] = [start + (end - start) * progress, surface.height - 7 * theme.scale];
  context.strokeStyle = theme.accent;
  context.lineWidth = 2 * theme.scale;
  context.stroke(new Path2D(`M${start} ${y}H${x}m7 -5l-7 5l7 5`));
  if (progress > 0.6) caption(surface, text.errorGoesBack, (start + end) / 2, y);
}

/** Forward-Forward: all the layers get their gradients at once, and nothing crosses from one to another. */
export function drawLocal(
  surface: Surface,
  columns: PlacedColumn[],
  flow: Flow,
  gradients: PlainMatrix[],
  progress: number,
): void {
  const { context, theme } = surface;
  wiresOf(columns).forEach((wires, layer) => {
    drawGradients(surface, wires, gradients, progress, Math.abs(1 - 2 * progress));
    const goodness = flow.goodness?.[layer];
    if (!goodness) return;
    const [before, own] = [columns[layer], columns[layer + 1]];
    const [left, right] = [rightOf(before.spots[0]).x + 7, rightOf(own.spots[0]).x + 4];
    const [top, bottom] = [HEAD * theme.scale - 2, surface.height - 7 * theme.scale];
    context.strokeStyle = theme.accent;
    context.lineWidth = 1.5 * theme.scale;
    context.beginPath();
    context.roundRect(left, top, right - left, bottom - top, 8);
    context.stroke();
    const isWide = right - left > 150 * theme.scale;
    const [good, bad] = goodness.map((value) => fixed(value, value < 10 ? 1 : 0));
    caption(surface, isWide ? text.ownLossOf(good, bad) : text.ownLoss, (left + right) / 2, bottom);
  });
}

/** Words on a line, which they interrupt. */
function caption({ context, theme }: Surface, words: string, x: number, y: number, colour = theme.accent): void {
  const width = context.measureText(words).width + 8;
  context.fillStyle = theme.paper;
  context.fillRect(x - width / 2, y - 7 * theme.scale, width, 14 * theme.scale);
  context.fillStyle = colour;
  context.textAlign = "center";
  context.fillText(words, x, y);
}
