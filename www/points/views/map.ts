/** The map: the points, over what a learner would answer at each place. */

import { computed, signal } from "@preact/signals-core";
import type { Neuron } from "goodness";
import { mapPlaces } from "../../strings/compiled/mapPlaces";
import { text } from "../../strings/points";
import {
  type Axis,
  drawAxes,
  drawMarker,
  h,
  type LegendItem,
  type Plot,
  sharpCanvas,
  significant,
  type Surface,
  theme,
} from "../../ui";
import type { EditedPoints } from "../data/editor";
import { coordinateOf, type Frame, type Place, placeOf, realValue, type Unit } from "../data/frame";
import { rowOf } from "../data/source";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { formatCell } from "../table/cells";
import { probe } from "../probe";
import type { Snapshot } from "../worker";
import { drawCurve, drawErrors, drawHeat, levelOf } from "./fit";
import { clipTo } from "./heat";
import { pointWords, range, scoreWords } from "./parts";
import { drawRegions } from "./regions";
import { attachTools, type Toolbox } from "./tools";
import "../points.css";

export interface MapOptions {
  /** Lets the pointer and the keyboard pick and edit points. Without it the map is only a picture. */
  tools?: Toolbox;
  /** A neuron whose output to show, in place of the learner's answer. */
  neuron?: () => Neuron | undefined;
  /** Draws on top of everything. `plot` maps places to pixels. */
  overlay?: (surface: Surface, plot: Plot) => void;
}

/** More markers than this would only hide each other. Every point still trains. */
export const MOST_DRAWN = 2000;
/** A screen reader is told where each point is, up to this many. */
const MOST_TOLD = 12;
const ASPECT = 1.055;

function axisOf(unit: Unit, extent: number): Axis {
  const axis = { label: unit.name, min: realValue(unit, -extent), max: realValue(unit, extent) };
  const { categories, dateFormat } = unit;
  if (dateFormat) return { ...axis, format: (value) => formatCell(value, dateFormat) };
  if (!categories) return axis;
  const ticks = range(categories.length).filter((index) => index % Math.ceil(categories.length / 5) === 0);
  return { ...axis, ticks, format: (index) => categories[index].replace(/^(.{8}).{2,}$/su, "$1…") };
}

/** Draws axes in real units, and returns the plot for places. */
function drawFrame(surface: Surface, { units, extent }: Frame): Plot {
  const { left, top, width, height } = drawAxes(surface, axisOf(units[0], extent), axisOf(units[1], extent), {
    grid: false,
    square: true,
  });
  return {
    ...{ left, top, width, height },
    x: (value) => left + (width * (1 + value / extent)) / 2,
    y: (value) => top + (height * (1 - value / extent)) / 2,
    dataX: (pixel) => extent * ((2 * (pixel - left)) / width - 1),
    dataY: (pixel) => extent * (1 - (2 * (pixel - top)) / height),
  };
}

function markerRadius(plot: Plot, points: number): number {
  return Math.max(2.2, Math.min(8, (plot.width + 250) / 45 / Math.min(points, MOST_DRAWN) ** 0.24));
}

/** A test point is hollow, or on a map of two columns, where its colour is its number, square. */
function drawNumberPoint(
  { context, theme }: Surface,
  [x, y]: Place,
  radius: number,
  isTest: boolean,
  level?: number,
): void {
  context.beginPath();
  if (isTest && level !== undefined) context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  else context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = level === undefined && !isTest ? theme.classes[0] : theme.paper;
  context.fill();
  if (level !== undefined) {
    context.fillStyle = theme.classes[Number(level > 0)];
    context.globalAlpha = Math.abs(level) ** 0.8;
    context.fill();
    context.globalAlpha = 1;
  }
  context.strokeStyle = level === undefined ? theme.classes[0] : theme.muted;
  context.lineWidth = level === undefined ? 1.2 : 0.6;
  context.stroke();
}

function drawPoints(surface: Surface, plot: Plot, frame: Frame, points: EditedPoints, hasNumbers: boolean): void {
  const { context, theme } = surface;
  const { targets, heldOut, origins } = points;
  const radius = markerRadius(plot, targets.length);
  const share = MOST_DRAWN / targets.length;
  origins.forEach((origin, position) => {
    // The golden ratio picks an even sample that falls into step with no pattern of classes.
    if (origin >= 0 && (origin * 0.6180339887) % 1 > share) return;
    const [x, y] = placeOf(frame, points, position);
    if (Number.isNaN(x + y)) return;
    const [target, isTest] = [targets[position], heldOut[position] === 1];
    if (!hasNumbers)
      return drawMarker(context, theme, target, plot.x(x), plot.y(y), isTest ? 0.85 * radius : radius, isTest);
    const level = frame.plane.up && levelOf(frame.targetRange, target);
    drawNumberPoint(surface, [plot.x(x), plot.y(y)], 0.85 * radius * theme.scale, isTest, level);
  });
}

function drawRing({ context, theme }: Surface, plot: Plot, [x, y]: Place, radius: number, colour: string): void {
  context.beginPath();
  context.arc(plot.x(x), plot.y(y), radius * theme.scale, 0, 2 * Math.PI);
  for (const [style, width] of [[theme.paper, 5] as const, [colour, 2] as const]) {
    context.strokeStyle = style;
    context.lineWidth = width;
    context.stroke();
  }
}

/** Whether the boundary is one straight line whose equation is the weights as they stand. */
export function hasPlainLine(lab: Lab, lane: Lane): boolean {
  return lane.name === "perceptron" && String(lane.plan.value.layers) === "2,1" && lab.settings.data.value !== "table";
}

/** The perceptron's line as it lay before the last step. */
function drawFormerLine({ context, theme }: Surface, plot: Plot, lane: Lane): void {
  const layer = lane.snapshot.value?.update?.worked.layers[0].before;
  if (!layer) return;
  const [a, b] = layer.weight;
  const length = Math.hypot(a, b);
  const distance = (lane.plan.value.config.threshold - layer.bias[0]) / length;
  context.beginPath();
  for (const along of [-8, 8]) {
    context.lineTo(plot.x((a * distance - b * along) / length), plot.y((b * distance + a * along) / length));
  }
  context.setLineDash([5, 5]);
  context.strokeStyle = theme.muted;
  context.stroke();
}

function drawAnswers(surface: Surface, plot: Plot, lab: Lab, snapshot: Snapshot): void {
  const frame = lab.frame.value;
  if (!lab.hasNumbers.value) return drawRegions(surface, plot, snapshot);
  if (frame.plane.up) drawHeat(surface, plot, snapshot.map, frame.targetRange);
  drawErrors(surface, plot, frame, lab.editor.points.value, snapshot.predictions);
  if (!frame.plane.up) drawCurve(surface, plot, snapshot.map, frame);
}

export function mapLegend(lab: Lab): LegendItem[] {
  const { classes, accent, bad } = theme.value;
  const { plane, targetRange, units } = lab.frame.value;
  const hasTest = lab.editor.points.value.heldOut.includes(1);
  const test = hasTest ? [{ label: text.testPoints, marker: 0, hollow: true }] : [];
  if (!lab.hasNumbers.value)
    return [...lab.source.value.classNames.map((label, marker) => ({ label, marker })), ...test];
  const error = { label: text.error, colour: bad };
  if (units[1].column === undefined && !plane.up) return [{ label: text.prediction, colour: accent }, error, ...test];
  const name = lab.source.value.encoding.target.name;
  const ends = targetRange.map((value, end) => ({
    label: `${name} = ${significant(value, 2)}`,
    colour: classes[end],
    filled: true,
  }));
  return [...ends, error, ...(hasTest ? [{ label: text.squareTestPoints, colour: "transparent" }] : [])];
}

/** Where the picked point is. One that was typed has no height if the height is its target. */
function pickedPlace(lab: Lab): Place | undefined {
  const { position, place, row } = lab.pick.value ?? {};
  if (position !== undefined) return placeOf(lab.frame.value, lab.editor.points.value, position);
  const along = (unit: Unit, axis: number): number =>
    unit.column === undefined ? (place?.[axis] ?? 0) : coordinateOf(unit, row![unit.column]);
  return row && (lab.frame.value.units.map(along) as Place);
}

/** For those who cannot see the map: which point is where, or if there are many, where each class is centred. */
function whereabouts(lab: Lab): string {
  const { classNames, encoding } = lab.source.value;
  const points = lab.editor.points.value;
  const all = range(points.targets.length);
  if (all.length <= MOST_TOLD) {
    const nameOf = (target: number): string => classNames[target] ?? `${encoding.target.name} = ${significant(target)}`;
    return all.map((at) => mapPlaces.classAt(nameOf(points.targets[at]), pointWords(lab, rowOf(points, at)))).join(" ");
  }
  if (lab.settings.data.value === "table") return "";
  const centres = classNames.flatMap((name, label) => {
    const rows = all.filter((at) => points.targets[at] === label).map((at) => rowOf(points, at));
    const mean = (axis: number): number => +(rows.reduce((sum, row) => sum + row[axis], 0) / rows.length).toFixed(1);
    return rows.length > 0 ? mapPlaces.classAround(name, pointWords(lab, [mean(0), mean(1)])) : [];
  });
  return centres.join(" ");
}

/** Without a lane, it shows the points alone. */
export function decisionMap(lab: Lab, lane?: Lane, { tools, neuron, overlay }: MapOptions = {}): HTMLElement {
  const plot = signal<Plot>();
  const stepped = computed(() => lane?.snapshot.value?.update?.position);
  const neuronMap =
    lane &&
    probe(lane, () => {
      const [at, label, quickly] = [neuron?.(), lab.label.value, lane.running.value];
      return at && ((api) => api.nodeMaps([{ kind: "neuron", layer: at.layer, index: at.neuron }], label, quickly));
    });
  // A summary that changed at every frame would be no use to a screen reader.
  const score = computed(() => (lane?.running.value ? undefined : lane?.snapshot.value?.train?.value));
  const places = computed(() => whereabouts(lab));
  const summary = (): string =>
    text.mapSummary(
      lab.editor.points.value.targets.length,
      lab.source.value.classNames,
      score.value === undefined ? undefined : scoreWords(lab, score.value),
    ) + ` ${places.value}`;

  function drawColours(surface: Surface): void {
    const { context } = surface;
    const frame = drawFrame(surface, lab.frame.value);
    plot.value = frame;
    const [snapshot, ofNeuron] = [lane?.snapshot.value, neuronMap?.value?.[0]];
    clipTo(context, frame);
    if (!snapshot || (lab.hasNumbers.value && !lab.frame.value.plane.up)) {
      context.fillStyle = surface.theme.panel;
      context.fillRect(frame.left, frame.top, frame.width, frame.height);
    }
    if (ofNeuron) {
      const largest = ofNeuron.values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
      drawHeat(surface, frame, ofNeuron, [-largest, largest]);
    } else if (snapshot) {
      drawAnswers(surface, frame, lab, snapshot);
    }
    if (lane && hasPlainLine(lab, lane)) drawFormerLine(surface, frame, lane);
  }

  // Three layers, since the colours change at every frame, the points seldom, and the rings at every move of the hand.
  const colours = sharpCanvas({ label: summary, aspect: ASPECT, draw: drawColours });
  const layer = (draw: (surface: Surface, plot: Plot) => void): HTMLElement => {
    const canvas = sharpCanvas({
      label: "",
      aspect: ASPECT,
      class: "points-layer",
      draw(surface) {
        const frame = drawFrame(surface, lab.frame.value);
        surface.context.clearRect(0, 0, surface.width, surface.height);
        draw(surface, frame);
      },
    });
    canvas.setAttribute("aria-hidden", "true");
    return canvas;
  };
  const points = layer((surface, frame) =>
    drawPoints(surface, frame, lab.frame.value, lab.editor.points.value, lab.hasNumbers.value),
  );
  const marks = layer((surface, frame) => {
    const all = lab.editor.points.value;
    const radius = markerRadius(frame, all.targets.length) + 6;
    const ringed = tools?.cursor.value ?? pickedPlace(lab);
    if (stepped.value !== undefined)
      drawRing(surface, frame, placeOf(lab.frame.value, all, stepped.value), radius, surface.theme.ink);
    if (ringed) drawRing(surface, frame, ringed, radius + 1, surface.theme.accent);
    overlay?.(surface, frame);
  });

  const element = h("div.points-map", colours, points, marks);
  if (tools) attachTools(element, lab, tools, () => plot.peek());
  return element;
}
