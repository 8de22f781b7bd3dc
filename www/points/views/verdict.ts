/** How a run went, in a few sentences that say only what was measured. */

import { computed } from "@preact/signals-core";
import type { Variation, Stop, Verdict } from "goodness";
import { controlText } from "../../strings/points-controls";
import { verdicts as text } from "../../strings/points-verdicts";
import { h, percent, significant } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { scoreWords } from "./parts";

function changeWords(change: Variation): string {
  switch (change.kind) {
    case "activation":
    case "loss":
    case "optimiser":
      return text.changes[change.kind](controlText.choices[change.to]);
    case "hidden":
      return text.changes.hidden(change.to);
    default:
      return "to" in change ? text.changes[change.kind](significant(change.to)) : text.changes[change.kind];
  }
}

function scoreSentence(lab: Lab, { basis, score }: Verdict): string {
  const { value, range, errors, points } = score;
  const measured = errors
    ? text.fits(scoreWords(lab, value), significant(errors[0], 2), basis)
    : text.right(percent(value), basis);
  const [low, high] = range.map((end) => (errors ? scoreWords(lab, end) : percent(end, 0)));
  const isRough = basis === "cross-validation" || (basis === "test" && range[1] - range[0] > 0.15);
  return isRough ? `${measured} ${text.rough(points, low, high)}` : measured;
}

function findingSentence(lab: Lab, { finding, score, train, basis }: Verdict): string {
  const guessing = score.errors
    ? text.guessingMean(significant(score.errors[1], 2))
    : text.guessing(percent(score.guessing));
  switch (finding.kind) {
    case "like-guessing":
      return text.likeGuessing(guessing);
    case "overfit":
      return text.overfit(scoreWords(lab, train));
    case "weak-class":
      return text.weakClass(lab.source.value.classNames[finding.class], percent(score.byClass[finding.class] ?? 0, 0));
    case "middling":
      return basis === "training" ? "" : text.betterThanGuessing(guessing);
    case "untested":
      return text.untested;
    default:
      return "";
  }
}

function stopWords(lane: Lane, stop: Stop, step: number): string {
  if (stop.kind === "diverged") return text.diverged(step);
  if (stop.kind === "cycle") return text.cycle(stop.steps, lane.plan.value.layers[0][0] === 2);
  if (stop.kind === "settled") return text.settled;
  return lane.name === "perceptron" ? text.notSettled : text.finished;
}

/** Without `advice` it does not say which other settings did better. */
export function verdict(lab: Lab, lane: Lane, { advice = true } = {}): HTMLElement {
  const sentence = computed((): string => {
    const { stop, step = 0, isTryingSteps } = lane.snapshot.value ?? {};
    const found = lane.verdict.value;
    if (stop?.kind === "no-points") return lane.running.value ? text.waiting : text.noPoints;
    if (lane.running.value) return text.training;
    if (!stop) return isTryingSteps ? text.stepping : step > 0 ? text.paused : text.ready;
    if (!found) return text.checking;
    const { better, controls, finding } = found;
    const control = better
      ? text.better(changeWords(better.change), scoreWords(lab, better.score.value))
      : controls > 0 && text.noneBetter;
    const measured = finding.kind !== "diverged" && [scoreSentence(lab, found), findingSentence(lab, found)];
    return [stopWords(lane, stop, step), measured, advice && control].flat().filter(Boolean).join(" ");
  });
  const grade = computed(() => (lane.running.value ? undefined : lane.verdict.value?.grade));
  return h("p.points-verdict", { role: "status", "data-verdict": grade }, sentence);
}
