/** A learner's map with its scores, and how its run went, in a few sentences that say only what was measured. */

import { computed } from "@preact/signals-core";
import type { Scorecard, Stop, Variation, Verdict } from "goodness";
import { controlText, networkText, text, verdicts } from "../../strings/points";
import { clamp, count, figure, h, percent, significant, signLegend, stat, when } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { figureOf, neuronName, pointWords, scoreWords } from "../words";
import { decisionMap, mapLegend, type MapOptions } from "./map";
import type { Toolbox } from "./tools";

/** Says at what values the map holds the columns that it does not plot. */
function heldColumns(lab: Lab): string | false {
  const { plane, units } = lab.frame.value;
  const held = [...plane.held.keys()].filter((column) => units.every((unit) => unit.column !== column));
  return held.length > 0 && text.held(pointWords(lab, plane.held, held));
}

/** Without `tools` the map is only a picture. */
export function mapFigure(lane: Lane, name: string, tools?: Toolbox, neuron?: MapOptions["neuron"]): HTMLElement {
  const map = decisionMap(lane.lab, lane, { neuron, cursor: tools?.cursor });
  tools?.attachTo(map);
  function title(): string {
    const at = neuron?.();
    return at ? networkText.mapOf(neuronName(lane, at)) : name;
  }
  const legend = () => (neuron?.() ? signLegend(networkText.positive, networkText.negative) : mapLegend(lane.lab));
  return figure({ title, legend, caption: () => heldColumns(lane.lab) }, map.element);
}

/** A number's errors get as many decimal places as give that of guessing three figures, so that nothing jumps. */
function statWords(score: Scorecard | undefined, which: "value" | "guessing"): string {
  if (!score?.errors) return percent(score?.[which] ?? NaN);
  const [own, guessing] = score.errors;
  return figureOf(which === "value" ? own : guessing, clamp(2 - Math.floor(Math.log10(guessing || 1)), 0, 8));
}

export function laneStats({ lab, status }: Lane): HTMLElement {
  const names = computed(() => text.stats[lab.hasNumbers.value ? "numbers" : "classes"]);
  function scoreOn(side: "train" | "test"): HTMLElement {
    const name = (): string => names.value[side];
    return stat(name, () => statWords(status.value?.[side], "value"));
  }
  return h(
    "div.points-stats",
    when(lab.hasTest, () => scoreOn("test")),
    scoreOn("train"),
    stat(text.stats.guessing, () => statWords(status.value?.test ?? status.value?.train, "guessing")),
    stat(text.stats.steps, () => count(status.value?.step ?? NaN)),
  );
}

function changeWords(change: Variation): string {
  if (!("to" in change)) return verdicts.changes[change.kind];
  if (change.kind === "hidden") return verdicts.changes.hidden(change.to);
  return verdicts.changes[change.kind](
    typeof change.to === "string" ? controlText.choices[change.to] : significant(change.to),
  );
}

function scoreSentence(lab: Lab, { basis, score: { value, range, errors, points } }: Verdict): string {
  const result = scoreWords(lab, value);
  const measured = errors ? verdicts.fits(result, significant(errors[0], 2), basis) : verdicts.right(result, basis);
  const [low, high] = range.map((end) => scoreWords(lab, end, 0));
  const isRough = basis === "cross-validation" || (basis === "test" && range[1] - range[0] > 0.15);
  return isRough ? `${measured} ${verdicts.rough(points, low, high)}` : measured;
}

function findingSentence(lab: Lab, { finding, score, train, basis }: Verdict): string | false {
  const { errors, byClass } = score;
  const guessing = errors
    ? verdicts.guessingMean(significant(errors[1], 2))
    : verdicts.guessing(percent(score.guessing));
  switch (finding.kind) {
    case "like-guessing":
      return verdicts.likeGuessing(guessing);
    case "overfit":
      return verdicts.overfit(scoreWords(lab, train));
    case "weak-class":
      return verdicts.weakClass(lab.classNames[finding.class], percent(byClass[finding.class] ?? 0, 0));
    case "middling":
      return basis !== "training" && verdicts.betterThanGuessing(guessing);
    default:
      return finding.kind === "untested" && verdicts.untested;
  }
}

function stopWords(lane: Lane, stop: Stop, step: number): string {
  if (stop.kind === "diverged") return verdicts.diverged(step);
  if (stop.kind === "cycle") return verdicts.cycle(stop.steps, lane.plan.value.network.inputs === 2);
  if (stop.kind === "settled") return verdicts.settled;
  return lane.hasGradients ? verdicts.finished : verdicts.notSettled;
}

/** Without `advice` it does not say which other settings did better. */
export function verdict(lane: Lane, { advice = true } = {}): HTMLElement {
  const { lab, running } = lane;
  const sentence = computed((): string => {
    const { stop, step = 0, isTryingSteps } = lane.status.value ?? {};
    const found = lane.verdict.value;
    if (stop?.kind === "no-points") return running.value ? verdicts.waiting : verdicts.noPoints;
    if (running.value) return verdicts.training;
    if (!stop) return isTryingSteps ? verdicts.stepping : step > 0 ? verdicts.paused : verdicts.ready;
    if (!found) return verdicts.checking;
    const { better, controls, finding } = found;
    const control = better
      ? verdicts.better(changeWords(better.change), scoreWords(lab, better.score.value))
      : controls > 0 && verdicts.noneBetter;
    const measured = finding.kind !== "diverged" && [scoreSentence(lab, found), findingSentence(lab, found)];
    return [stopWords(lane, stop, step), measured, advice && control].flat().filter(Boolean).join(" ");
  });
  const grade = computed(() => (running.value ? undefined : lane.verdict.value?.grade));
  return h("p.points-verdict", { role: "status", "data-verdict": grade }, sentence);
}
