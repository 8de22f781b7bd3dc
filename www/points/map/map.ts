/** The map: the points, over what a learner would answer at each place. */

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { dateText, type Neuron, type Snapshot, type Unit } from "goodness";
import { mapPlaces, text } from "../../strings/points";
import {
  type Axis,
  type Box,
  clamp,
  drawAxes,
  h,
  type LegendItem,
  type Pen,
  penCanvas,
  type Place,
  type Plot,
  plotOf,
  significant,
  square,
  stable,
  theme,
} from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { range } from "../parts";
import { columnName, pointWords, scoreWords } from "../words";
import { drawShading, pathIn } from "./shading";
import "../points.css";

export interface MapOptions {
  /** A neuron whose output to show, in place of the learner's answer. */
  neuron?: () => Neuron | undefined;
  /** Where the keyboard is, which takes the ring from the picked point. */
  cursor?: ReadonlySignal<Place | undefined>;
}

export interface DecisionMap {
  element: HTMLElement;
  /** From places to pixels, once the map has a size. */
  plot: ReadonlySignal<Plot | undefined>;
}

/** A screen reader is told where each point is, up to this many. */
const MOST_TOLD = 12;
const ASPECT = 1.055;

function axisOf({ name, ends: [min, max], categories, dateFormat }: Unit): Axis {
  const axis = { label: columnName(name), min, max };
  if (categories.length === 0) return dateFormat ? { ...axis, format: (value) => dateText(value, dateFormat) } : axis;
  const ticks = range(categories.length).filter((index) => index % Math.ceil(categories.length / 5) === 0);
  return { ...axis, ticks, format: (index) => categories[index].replace(/^(.{8}).{2,}$/su, "$1…") };
}

function markerRadius({ scatter, points }: Lab, plot: Plot): number {
  return clamp((plot.width + 250) / 45 / (scatter.value.sample ?? points.value.targets.length) ** 0.24, 2.2, 8);
}

/** A test point is hollow; or square, on a map of two columns where its colour is its number. */
function drawPoints(pen: Pen, plot: Plot, lab: Lab): void {
  const { theme } = pen;
  const [{ targets, heldOut }, { drawn, levels }] = [lab.points.value, lab.scatter.value];
  const radius = markerRadius(lab, plot);
  drawn.forEach((position, order) => {
    const [at, isTest] = [plot.at(lab.placeOf(position)), heldOut[position] === 1];
    const size = isTest || lab.hasNumbers.value ? 0.85 * radius : radius;
    if (!lab.hasNumbers.value || !lab.frame.value.plane.up) {
      return pen.marker(lab.hasNumbers.value ? 0 : targets[position], at, size, isTest);
    }
    const outline = isTest ? square(at, 2 * size * theme.scale) : pen.circle(at, size);
    pen.fill(outline, theme.paper);
    pen.fill(outline, theme.classes[Number(levels[order] > 0)], Math.abs(levels[order]) ** 0.8);
    pen.stroke(outline, theme.muted, { width: 0.6 });
  });
}

function drawAnswers(pen: Pen, box: Box, { map, status }: Snapshot, hasNumbers: boolean): void {
  const { dark, bad, accent, muted } = pen.theme;
  // An untrained learner's regions are a mere guess, and are drawn faintly.
  const depth = (dark ? 0.36 : 0.3) * (status.step === 0 ? 0.4 : 1);
  if (map.shading) drawShading(pen, box, map.shading, hasNumbers ? { width: 0.5 } : { width: 1.25, depth });
  pen.stroke(pathIn(box, map.errors), bad, { alpha: 0.7 });
  pen.stroke(pathIn(box, map.curve), accent, { width: 2.5 });
  pen.stroke(pathIn(box, map.formerLine), muted, { dash: [5, 5] });
}

export function mapLegend(lab: Lab): LegendItem[] {
  const { classes, accent, bad } = theme.value;
  const { plane, targetRange } = lab.frame.value;
  const test = lab.hasTest.value ? [{ label: text.testPoints, marker: 0, hollow: true }] : [];
  if (!lab.hasNumbers.value) return [...lab.classNames.map((label, marker) => ({ label, marker })), ...test];
  const error = { label: text.error, colour: bad };
  if (!plane.up) return [{ label: text.prediction, colour: accent }, error, ...test];
  const names = targetRange.map((value) => `${lab.targetName} = ${significant(value, 2)}`);
  const ends = names.map((label, end) => ({ label, colour: classes[end], filled: true }));
  return [...ends, error, ...test.map(() => ({ label: text.squareTestPoints, colour: "transparent" }))];
}

/** Where the picked point is. It keeps the height at which it was picked, if the height is its target. */
function pickedPlace(lab: Lab): Place | undefined {
  if (!lab.pick.value) return undefined;
  const { position, place = [0, 0], row } = lab.pick.value;
  const along = ({ column, centre, scale }: Unit, axis: number): number =>
    column === undefined ? place[axis] : (row[column] - centre) / scale;
  return position === undefined ? (lab.frame.value.units.map(along) as Place) : lab.placeOf(position);
}

/** For those who cannot see the map: which point is where, or if there are many, where each class is centred. */
function whereabouts(lab: Lab): string[] {
  const { targets } = lab.points.value;
  if (targets.length <= MOST_TOLD) {
    const nameOf = (target: number): string => lab.classNames[target] ?? `${lab.targetName} = ${significant(target)}`;
    return Array.from(targets, (target, at) => mapPlaces.classAt(nameOf(target), pointWords(lab, lab.rowOf(at))));
  }
  const centres = lab.isTable.value ? [] : lab.scatter.value.centres;
  return centres.flatMap((centre, label) =>
    centre ? mapPlaces.classAround(lab.classNames[label], pointWords(lab, centre)) : [],
  );
}

/** Without a lane, it shows the points alone. */
export function decisionMap(lab: Lab, lane?: Lane, { neuron, cursor }: MapOptions = {}): DecisionMap {
  const drawnBox = signal<Box>();
  const box = stable(() => drawnBox.value);
  const plot = computed(() => {
    const span = { min: -lab.frame.value.extent, max: lab.frame.value.extent };
    return box.value && plotOf(box.value, span, span);
  });
  const stepped = computed(() => lane?.snapshot.value?.update?.position);
  const neuronMap = lane?.probe("neuronMap", () => {
    const at = neuron?.();
    return at && [at, lab.label.value, lane.running.value];
  });
  // A summary that changed at every frame would be no use to a screen reader.
  const score = computed(() => (lane?.running.value ? undefined : lane?.status.value?.train?.value));
  function summary(): string {
    const result = score.value === undefined ? undefined : scoreWords(lab, score.value);
    return [text.mapSummary(lab.points.value.targets.length, lab.classNames, result), ...whereabouts(lab)].join(" ");
  }

  function drawColours(pen: Pen): void {
    const [across, up] = lab.frame.value.units.map(axisOf);
    const area = (drawnBox.value = drawAxes(pen, across, up, { grid: false, square: true, clip: true }));
    const snapshot = lane?.snapshot.value;
    if (!snapshot?.map.shading) pen.fill(area, pen.theme.panel);
    if (neuronMap?.value) drawShading(pen, area, neuronMap.value, { width: 0.5 });
    else if (snapshot) drawAnswers(pen, area, snapshot, lab.hasNumbers.value);
  }

  function drawRings(pen: Pen, plot: Plot): void {
    const { paper, ink, accent } = pen.theme;
    function ring(place: Place | undefined, gap: number, colour: string): void {
      if (!place) return;
      const outline = pen.circle(plot.at(place), markerRadius(lab, plot) + gap);
      pen.stroke(outline, paper, { width: 5 });
      pen.stroke(outline, colour, { width: 2 });
    }
    ring(stepped.value === undefined ? undefined : lab.placeOf(stepped.value), 6, ink);
    ring(cursor?.value ?? pickedPlace(lab), 7, accent);
  }

  // Three layers, since the colours change at every frame, the points seldom, and the rings at every move of the hand.
  function layer(drawOn: (pen: Pen, plot: Plot, lab: Lab) => void): HTMLElement {
    const draw = (pen: Pen): void => plot.value && drawOn(pen, plot.value, lab);
    const canvas = penCanvas({ label: "", aspect: ASPECT, class: "points-layer", draw });
    canvas.setAttribute("aria-hidden", "true");
    return canvas;
  }
  const colours = penCanvas({ label: summary, aspect: ASPECT, draw: drawColours });
  return { element: h("div.points-map", colours, layer(drawPoints), layer(drawRings)), plot };
}
