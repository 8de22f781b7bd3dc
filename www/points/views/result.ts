/** Each learner's map with its scores and its verdict. */

import { text } from "../../strings/points";
import { wordsFor } from "../../strings/points-learners";
import { networkText } from "../../strings/points-network";
import { count, figure, h, keyed, percent, stat } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { signKey } from "../network/diagram";
import { neuronName } from "../network/names";
import { decisionMap, mapLegend, type MapOptions } from "./map";
import { figureOf, pointWords, range, scoreWords } from "./parts";
import { verdict } from "./verdict";

/** With as many decimal places as give the error of guessing three figures, so that nothing jumps. */
function errorWords(errors: [number, number], which: number): string {
  return figureOf(errors[which], Math.max(0, Math.min(8, 2 - Math.floor(Math.log10(errors[1] || 1)))));
}

export function laneStats(lab: Lab, { snapshot }: Lane): HTMLElement {
  const words = () => text.stats[lab.hasNumbers.value ? "numbers" : "classes"];
  const shown = (side: "train" | "test") => (): string => {
    const score = snapshot.value?.[side];
    return score?.errors ? errorWords(score.errors, 0) : scoreWords(lab, score?.value);
  };
  function guessing(): string {
    const score = snapshot.value?.test ?? snapshot.value?.train;
    return score?.errors ? errorWords(score.errors, 1) : percent(score?.guessing ?? NaN);
  }
  const test = stat(() => words().test, shown("test"));
  return h(
    "div.points-stats",
    keyed(
      () => lab.editor.points.value.heldOut.includes(1),
      (hasTest) => hasTest && test,
    ),
    stat(() => words().train, shown("train")),
    stat(text.stats.guessing, guessing),
    stat(text.stats.steps, () => count(snapshot.value?.step ?? NaN)),
  );
}

/** Says at what values the map holds the columns that it does not plot. */
function heldColumns(lab: Lab): string | false {
  const { plane, units } = lab.frame.value;
  const held = range(plane.held.length).filter((column) => units.every((unit) => unit.column !== column));
  return held.length > 0 && text.held(pointWords(lab, plane.held, held));
}

export function mapFigure(lab: Lab, lane: Lane, options: MapOptions & { title?: string } = {}): HTMLElement {
  function title(): string {
    const at = options.neuron?.();
    return at
      ? networkText.mapOf(neuronName(lane.plan.value, lab.source.value.classNames, at.layer, at.neuron))
      : (options.title ?? wordsFor(lane.name).name);
  }
  const legend = () => (options.neuron?.() ? signKey() : mapLegend(lab));
  return figure({ title, legend, caption: () => heldColumns(lab) }, decisionMap(lab, lane, options));
}

export function race(lab: Lab, options: (lane: Lane) => MapOptions = () => ({})): HTMLElement {
  const card = (lane: Lane): HTMLElement =>
    h(
      "div.points-lane",
      { "data-learner": lane.name },
      mapFigure(lab, lane, options(lane)),
      laneStats(lab, lane),
      verdict(lab, lane),
    );
  return h(
    "div.points-race",
    { "data-lanes": () => lab.lanes.value.length },
    keyed(
      () => lab.lanes.value,
      (lanes) => lanes.map(card),
    ),
  );
}
