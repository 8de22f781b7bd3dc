/** The decision map: the points, over the colours of the classes that a learner would give. */

import { computed, signal } from "@preact/signals-core";
import { text } from "../../strings/points";
import { drawAxes, drawMarker, h, type LegendItem, type Plot, sharpCanvas, type Surface } from "../../ui";
import { type EditedPoints, type Place, placeOf } from "../data/editor";
import { realValue, type Source, type Unit } from "../data/source";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { drawRegions } from "./regions";
import { attachTools, type Toolbox } from "./tools";
import "../points.css";

export interface MapOptions {
  /** Lets the pointer and the keyboard pick and edit points. Without it the map is only a picture. */
  tools?: Toolbox;
  /** Draws on top of everything. `plot` maps the learners' coordinates to pixels. */
  overlay?: (surface: Surface, plot: Plot) => void;
}

/** More markers than this would only hide each other. Every point still trains. */
export const MOST_DRAWN = 2000;

/** Draws axes in real units, and returns the plot in the learners' coordinates. */
function drawFrame(surface: Surface, { units, extent }: Source): Plot {
  const axis = (unit: Unit) => ({ label: unit.name, min: realValue(unit, -extent), max: realValue(unit, extent) });
  const { left, top, width, height } = drawAxes(surface, axis(units[0]), axis(units[1]), { grid: false, square: true });
  return {
    ...{ left, top, width, height },
    x: (value) => left + (width * (1 + value / extent)) / 2,
    y: (value) => top + (height * (1 - value / extent)) / 2,
    dataX: (pixel) => extent * ((2 * (pixel - left)) / width - 1),
    dataY: (pixel) => extent * (1 - (2 * (pixel - top)) / height),
  };
}

function markerRadius(plot: Plot, points: number): number {
  return Math.max(2.2, Math.min(9, (plot.width + 250) / 45 / Math.min(points, MOST_DRAWN) ** 0.24));
}

function drawPoints({ context, theme }: Surface, plot: Plot, points: EditedPoints): void {
  const { labels, heldOut, origins } = points;
  const radius = markerRadius(plot, labels.length);
  const share = MOST_DRAWN / labels.length;
  origins.forEach((origin, index) => {
    // The golden ratio picks an even sample that falls into step with no pattern of classes.
    if (origin >= 0 && (origin * 0.6180339887) % 1 > share) return;
    const [x, y] = placeOf(points, index);
    const isTest = heldOut[index] === 1;
    drawMarker(context, theme, labels[index], plot.x(x), plot.y(y), isTest ? 0.85 * radius : radius, isTest);
  });
}

function drawRing({ context, theme }: Surface, plot: Plot, [x, y]: Place, radius: number, colour: string): void {
  context.beginPath();
  context.arc(plot.x(x), plot.y(y), radius * theme.scale, 0, 2 * Math.PI);
  for (const [style, width] of [[theme.paper, 5] as const, [colour, 2] as const]) {
    [context.strokeStyle, context.lineWidth] = [style, width];
    context.stroke();
  }
}

/** The perceptron's line as it lay before the last step. */
function drawFormerLine({ context, theme }: Surface, plot: Plot, lane: Lane): void {
  const layer = lane.snapshot.value?.update?.before.layers[0];
  if (lane.name !== "perceptron" || layer?.weight.length !== 2) return;
  const [a, b] = layer.weight;
  const length = Math.hypot(a, b);
  const distance = (lane.config.value.threshold - layer.bias[0]) / length;
  context.save();
  context.clip(new Path2D(`M${plot.left} ${plot.top}h${plot.width}v${plot.height}H${plot.left}z`));
  context.beginPath();
  for (const along of [-8, 8]) {
    context.lineTo(plot.x((a * distance - b * along) / length), plot.y((b * distance + a * along) / length));
  }
  context.setLineDash([5, 5]);
  context.strokeStyle = theme.muted;
  context.stroke();
  context.restore();
}

export function mapLegend(lab: Lab): LegendItem[] {
  const classes = lab.source.value.classNames.map((label, marker) => ({ label, marker }));
  const hasTest = lab.editor.points.value.heldOut.includes(1);
  return hasTest ? [...classes, { label: text.testPoints, marker: 0, hollow: true }] : classes;
}

/** Without a lane, it shows the points alone. */
export function decisionMap(lab: Lab, lane?: Lane, { tools, overlay }: MapOptions = {}): HTMLElement {
  const plot = signal<Plot | undefined>();
  const stepped = computed(() => lane?.snapshot.value?.update?.before.point);
  // A summary that changed at every frame would be no use to a screen reader.
  const accuracy = computed(() => (lane?.running.value ? undefined : lane?.snapshot.value?.train));
  const summary = (): string =>
    text.mapSummary(lab.editor.points.value.labels.length, lab.source.value.classNames, accuracy.value);

  // Three layers, since the colours change at every frame, the points seldom, and the rings at every move of the hand.
  const colours = sharpCanvas({
    label: summary,
    aspect: 1.03,
    draw(surface) {
      const frame = (plot.value = drawFrame(surface, lab.source.value));
      const snapshot = lane?.snapshot.value;
      surface.context.fillStyle = surface.theme.panel;
      if (snapshot) drawRegions(surface, frame, snapshot);
      else surface.context.fillRect(frame.left, frame.top, frame.width, frame.height);
      if (lane) drawFormerLine(surface, frame, lane);
    },
  });
  const layer = (draw: (surface: Surface, plot: Plot) => void): HTMLElement => {
    const canvas = sharpCanvas({
      label: "",
      aspect: 1.03,
      class: "points-layer",
      draw(surface) {
        const frame = drawFrame(surface, lab.source.value);
        surface.context.clearRect(0, 0, surface.width, surface.height);
        draw(surface, frame);
      },
    });
    canvas.setAttribute("aria-hidden", "true");
    return canvas;
  };
  const points = layer((surface, frame) => drawPoints(surface, frame, lab.editor.points.value));
  const marks = layer((surface, frame) => {
    const radius = markerRadius(frame, lab.editor.points.value.labels.length) + 6;
    const ringed = tools?.ringed.value;
    if (stepped.value) drawRing(surface, frame, stepped.value, radius, surface.theme.ink);
    if (ringed) drawRing(surface, frame, ringed, radius + 1, surface.theme.accent);
    overlay?.(surface, frame);
  });

  const element = h("div", { class: "points-map" }, colours, points, marks);
  if (tools) attachTools(element, lab, tools, () => plot.peek());
  return element;
}
