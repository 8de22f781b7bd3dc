/** Accuracy and loss over a run, and the slider that goes back through it. */

import { computed } from "@preact/signals-core";
import type { Measure } from "goodness";
import { text } from "../../strings/points";
import { wordsFor } from "../../strings/points-learners";
import { count, follow, h, hideable, lineChart, percent, type Series, theme, uniqueId } from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { learnerNames } from "../settings";

/** Neither of the first two classes' colours, so that a curve is not taken for a class. */
export function laneColour({ name }: Pick<Lane, "name">): string {
  const { accent, classes, ink } = theme.value;
  return [accent, classes[3], classes[2], ink, ...classes.slice(4)][learnerNames().indexOf(name)];
}

function series(lane: Lane, which: "loss" | "train" | "test", label: string, dashed = false): Series {
  const { curve = [], moment = 0 } = lane.snapshot.value ?? {};
  const past = curve.slice(0, moment + 1).filter((measure) => measure.step > 0);
  const value = (measure: Measure): number => measure[which] ?? NaN;
  return { label, dashed, colour: laneColour(lane), x: past.map(({ step }) => step), y: past.map(value) };
}

function stepAxis(lab: Lab): { label: string; log: boolean; min: number; max: number; format: typeof count } {
  const ends = lab.lanes.value.map((lane) => lane.snapshot.value?.curve.at(-1)?.step ?? 0);
  const isOpenEnded = lab.lanes.value.every((lane) => lane.name === "perceptron");
  const max = Math.max(isOpenEnded ? 10 : lab.settings.steps.value, ...ends);
  return { label: text.stepAxis, log: true, min: 1, max, format: count };
}

export function accuracyChart(lab: Lab, aspect = 2.1): HTMLElement {
  return lineChart({
    title: text.accuracy,
    name: "accuracy",
    aspect,
    x: () => stepAxis(lab),
    y: { label: text.rightAxis, min: 0, max: 1, format: (share) => percent(share, 0) },
    series() {
      const [lanes, hasTest] = [lab.lanes.value, lab.editor.points.value.heldOut.includes(1)];
      if (lanes.length > 1) {
        return lanes.map((lane) => series(lane, hasTest ? "test" : "train", wordsFor(lane.name).name));
      }
      const training = series(lanes[0], "train", text.trainingPoints, hasTest);
      return hasTest ? [series(lanes[0], "test", text.testCurve), training] : [training];
    },
  });
}

export function lossChart(lab: Lab, aspect = 2.1): HTMLElement {
  return lineChart({
    title: text.loss,
    name: "loss",
    aspect,
    x: () => stepAxis(lab),
    y: {
      label: text.lossAxis,
      min: 0,
      format: (value) => (value < 1e5 ? String(+value.toPrecision(3)) : value.toExponential(0)),
    },
    series: () => lab.lanes.value.map((lane) => series(lane, "loss", wordsFor(lane.name).loss)),
  });
}

/** Takes every learner back to the same step. */
export function scrubber(lab: Lab): HTMLElement {
  const curveOf = (lane: Lane): Measure[] => lane.snapshot.value?.curve ?? [];
  const lastStep = (lane: Lane): number => curveOf(lane).at(-1)?.step ?? 0;
  const leader = computed(() => lab.lanes.value.reduce((a, b) => (lastStep(b) > lastStep(a) ? b : a)));
  const reading = computed(() => text.atStep(count(leader.value.snapshot.value?.step ?? 0)));
  const id = uniqueId();
  const slider = h("input", {
    id,
    type: "range",
    disabled: () => curveOf(leader.value).length < 2,
    "aria-valuetext": reading,
    "aria-describedby": `${id}-hint`,
  });
  follow(
    computed(() => leader.value.snapshot.value),
    (snapshot) => {
      slider.max = String((snapshot?.curve.length ?? 1) - 1);
      slider.valueAsNumber = snapshot?.moment ?? 0;
    },
  );
  slider.addEventListener("input", () => {
    const moment = slider.valueAsNumber;
    const step = curveOf(leader.value)[moment]?.step ?? 0;
    lab.running.value = false;
    for (const lane of lab.lanes.value) {
      const nearest = curveOf(lane).findLastIndex((measure) => measure.step <= step);
      lane.seek(lane === leader.value ? moment : Math.max(0, nearest));
    }
  });
  const control = h(
    "div",
    { class: "points-rewind" },
    h(
      "div",
      { class: "points-pace-label" },
      h("label", { for: id }, text.rewind),
      h("span", { class: "hint", id: `${id}-hint` }, text.rewindHint),
    ),
    slider,
  );
  return hideable("rewind", text.rewind, control);
}
