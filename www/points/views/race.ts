/** Each learner's map with its results, side by side. */

import { computed } from "@preact/signals-core";
import { text } from "../../strings/points";
import { wordsFor } from "../../strings/points-learners";
import { verdicts } from "../../strings/points-verdicts";
import { count, figure, fixed, h, keyed, percent, stat } from "../../ui";
import { placeOf } from "../data/editor";
import { realValue } from "../data/source";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { decisionMap, mapLegend, type MapOptions } from "./map";

export function laneStats(lane: Lane): HTMLElement {
  const { snapshot } = lane;
  const isTraining = (): boolean => snapshot.value?.train !== undefined && snapshot.value.test === undefined;
  const stats = [
    stat(
      () => (isTraining() ? text.trainAccuracy : text.testAccuracy),
      () => percent(snapshot.value?.test ?? snapshot.value?.train ?? NaN),
    ),
    stat(text.steps, () => count(snapshot.value?.step ?? 0)),
    stat(text.parameters, () => count(snapshot.value?.parameters ?? NaN)),
    stat(text.trainingTime, () => {
      const time = snapshot.value?.milliseconds ?? 0;
      return time < 1000 ? text.milliseconds(count(time)) : text.seconds(fixed(time / 1000, 1));
    }),
  ];
  return h("div", { class: "points-stats" }, stats);
}

/** How the run went and why, in a sentence or two. */
export function verdict(lane: Lane): HTMLElement {
  const sentence = computed((): string => {
    const { stop, diagnosis, train = 0, test, step = 0 } = lane.snapshot.value ?? {};
    const config = lane.config.value;
    if (stop?.kind === "no-points") return verdicts.noPoints;
    if (stop?.kind === "diverged") return verdicts.diverged(step, config.rate, config.weightDecay);
    if (stop?.kind === "cycle") return verdicts.cycle(stop.steps, lane.setup.value.features.length > 0);
    if (stop?.kind === "settled") return verdicts.settled;
    switch (diagnosis?.kind) {
      case "restless":
        return verdicts.restless(diagnosis.mistakes);
      case "linear":
        return verdicts.linear(wordsFor(lane.name).linear, lane.setup.value.features.length > 0);
      case "rate-too-high":
        return verdicts.rateTooHigh(diagnosis.growth, diagnosis.usual);
      case "rate-too-low":
        return verdicts.rateTooLow(diagnosis.usual);
      case "dead":
        return verdicts.dead(diagnosis.dead, diagnosis.outputs);
      case "out-of-reach":
        return verdicts.outOfReach(diagnosis.most, config.threshold);
      case "convex":
        return verdicts.convex;
      case "overfit":
        return verdicts.overfit(train, test ?? 0);
      case "stalled":
        return verdicts.stalled(train, config.weightDecay >= 0.3);
      default:
        return stop
          ? verdicts.finished(train)
          : lane.running.value
            ? verdicts.training
            : step > 0
              ? verdicts.paused
              : verdicts.ready;
    }
  });
  const mood = (): string => {
    const { stop, diagnosis } = lane.snapshot.value ?? {};
    if (diagnosis || stop?.kind === "cycle" || stop?.kind === "diverged") return "failure";
    return stop && stop.kind !== "no-points" ? "success" : "";
  };
  return h("p", { class: () => `points-verdict ${mood()}`, role: "status" }, sentence);
}

function pointsTable(lab: Lab): (string | number)[][] {
  const [points, { units, classNames }] = [lab.editor.points.value, lab.source.value];
  const rows = Array.from(points.labels, (label, index) => [
    ...placeOf(points, index).map((value, axis) => realValue(units[axis], value)),
    classNames[label],
    points.heldOut[index] ? text.test : text.training,
  ]);
  return [[units[0].name, units[1].name, text.classColumn, text.splitColumn], ...rows];
}

export function mapFigure(lab: Lab, lane: Lane, options?: MapOptions): HTMLElement {
  return figure(
    { title: wordsFor(lane.name).name, name: lane.name, legend: () => mapLegend(lab), table: () => pointsTable(lab) },
    decisionMap(lab, lane, options),
  );
}

export function race(lab: Lab, options?: MapOptions): HTMLElement {
  const card = (lane: Lane): HTMLElement =>
    h(
      "div",
      { class: "points-lane", "data-learner": lane.name },
      mapFigure(lab, lane, options),
      laneStats(lane),
      verdict(lane),
    );
  return h(
    "div",
    { class: "points-race", "data-lanes": () => lab.lanes.value.length },
    keyed(
      () => lab.lanes.value,
      (lanes) => lanes.map(card),
    ),
  );
}
