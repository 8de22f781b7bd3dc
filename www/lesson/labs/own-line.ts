import { computed, signal } from "@preact/signals-core";
import type { Lane } from "../../points/lane";
import { decisionMap, mapLegend } from "../../points/map/map";
import { handle, pixelIn } from "../../points/parts";
import { pointWords } from "../../points/words";
import { figures as words } from "../../strings/compiled/figures";
import { figure, h, type Place } from "../../ui";
import { weightOf } from "./numbers";

/** Two handles that are nearer than this give no clear direction. */
const LEAST_GAP = 0.1;

const round = (value: number): number => Number(value.toFixed(2));

/** A perceptron's map, on which dragging the line by two handles sets the weights. */
export function ownLine(lane: Lane): HTMLElement {
  const { lab } = lane;
  const { element: map, plot } = decisionMap(lab, lane);
  const dropped = signal<Place[]>();

  /** Where the handles were left, unless the line has moved away from there. The left of the line is class 1. */
  const ends = computed((): Place[] => {
    const [w1, w2, b] = [0, 1, undefined].map((input) => weightOf(lane, input));
    const length = Math.hypot(w1, w2) || 1;
    if (dropped.value?.every(([x, y]) => Math.abs(w1 * x + w2 * y + b) < 0.05 * length)) return dropped.value;
    return [-0.8, 0.8].map((along) => [
      (along * w2 - (b * w1) / length) / length,
      (-along * w1 - (b * w2) / length) / length,
    ]);
  });

  function move(index: number, place: Place): void {
    const next = ends.value.with(index, lab.inside(place));
    const [[ax, ay], [bx, by]] = next;
    const length = Math.hypot(bx - ax, by - ay);
    if (length < LEAST_GAP) return;
    const [w1, w2] = [round((ay - by) / length), round((bx - ax) / length)];
    dropped.value = next;
    lane.setWeights([
      [{ layer: 0, neuron: 0, input: 0 }, w1],
      [{ layer: 0, neuron: 0, input: 1 }, w2],
      [{ layer: 0, neuron: 0 }, round(-w1 * ax - w2 * ay)],
    ]);
  }

  const handleOf = (index: number): HTMLElement =>
    handle({
      label: () => words.handle(index + 1, pointWords(lab, ends.value[index].map(round))),
      plot,
      place: () => ends.value[index],
      move: (place) => move(index, place),
    });

  // For those who cannot drag, a tap brings the nearer handle.
  map.addEventListener("click", (event) => {
    const [x, y] = plot.value?.placeAt(pixelIn(map, event)) ?? [0, 0];
    const [first, second] = ends.value.map((end) => Math.hypot(end[0] - x, end[1] - y));
    move(first <= second ? 0 : 1, [x, y]);
  });

  return figure(
    { title: words.ownLine, legend: () => mapLegend(lab) },
    h("div.points-handled.lesson-own-line", map, [0, 1].map(handleOf)),
  );
}
