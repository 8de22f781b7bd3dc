/** Accuracy and loss over a run, and the slider that goes back through it. */

import { computed } from "@preact/signals-core";
import type { Measure } from "goodness";
import { text } from "../../strings/points";
import { wordsFor } from "../../strings/points-learners";
import {
  type Axis,
  count,
  fixed,
  follow,
  h,
  hideable,
  lineChart,
  percent,
  type Series,
  significant,
  theme,
  uniqueId,
} from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { learnerNames } from "../settings";
import { runsOf } from "./runs";

/** Neither of the first two classes' colours, so that a curve is not taken for a class. */
export function laneColour({ name }: Pick<Lane, "name">): string {
  const { accent, classes, ink } = theme.value;
  return [accent, classes[3], classes[2], ink, ...classes.slice(4)][learnerNames().indexOf(name)];
}

type Quantity = Exclude<keyof Measure, "step">;

/** On a log scale, step 0 has no place. */
function series(curve: Measure[], quantity: Quantity, style: Omit<Series, "x" | "y">): Series {
  const measures = curve.filter(({ step }) => step > 0);
  return { ...style, x: measures.map(({ step }) => step), y: measures.map((measure) => measure[quantity] ?? NaN) };
}

function curveSoFar(lane: Lane): Measure[] {
  const { curve = [], moment = 0 } = lane.snapshot.value ?? {};
  return curve.slice(0, moment + 1);
}

function stepAxis(lab: Lab, others: Measure[][] = []): Axis {
  const lanes = lab.lanes.value;
  const ends = [...lanes.map((lane) => lane.snapshot.value?.curve ?? []), ...others].map(
    (curve) => curve.at(-1)?.step ?? 0,
  );
  const lengths = lanes.map((lane) => (lane.name === "perceptron" ? 10 : lane.plan.value.steps));
  return { label: text.stepAxis, log: true, min: 1, max: Math.max(...lengths, ...ends), format: count };
}

const hasTest = (lab: Lab): boolean => lab.editor.points.value.heldOut.includes(1);

/** At most five characters, whatever its size. */
function lossWords(loss = NaN): string {
  if (loss >= 9999.5) return isFinite(loss) ? loss.toExponential(0) : "∞";
  return fixed(loss, [9.9995, 99.995, 999.95].filter((limit) => loss < limit).length);
}

/** The present run's test and training curves. */
function bothSides(lab: Lab, lane: Lane, test: Quantity, train: Quantity, name = ""): Series[] {
  const [curve, colour] = [curveSoFar(lane), theme.value.accent];
  const reading = (quantity: Quantity): string | undefined =>
    quantity.endsWith("Loss") ? lossWords(curve.at(-1)?.[quantity]) : undefined;
  const training = series(curve, train, {
    label: text.curveName(false, name),
    colour: hasTest(lab) ? theme.value.muted : colour,
    dashed: hasTest(lab),
    reading: reading(train),
  });
  if (!hasTest(lab)) return [training];
  return [series(curve, test, { label: text.curveName(true, name), colour, reading: reading(test) }), training];
}

/** Losses of different learners cannot be compared, but their scores can. */
export function scoreChart(lab: Lab, aspect: number): HTMLElement {
  return lineChart({
    title: () => (lab.hasNumbers.value ? text.explained : text.accuracy),
    aspect,
    empty: text.noCurves,
    x: () => stepAxis(lab),
    y: () => ({
      label: lab.hasNumbers.value ? text.explainedAxis : text.rightAxis,
      min: 0,
      max: 1,
      format: (score) => (lab.hasNumbers.value ? significant(score) : percent(score, 0)),
    }),
    series() {
      const lanes = lab.lanes.value;
      if (lanes.length === 1) return bothSides(lab, lanes[0], "testScore", "trainScore");
      const ofLane = (lane: Lane): Series =>
        series(curveSoFar(lane), hasTest(lab) ? "testScore" : "trainScore", {
          label: text.curveName(hasTest(lab), wordsFor(lane.name).name),
          colour: laneColour(lane),
        });
      return lanes.map(ofLane);
    },
  });
}

export function lossChart(lab: Lab, lane: Lane, aspect: number): HTMLElement {
  const runs = runsOf(lane);
  const lines = computed(() => [
    ...bothSides(lab, lane, "testLoss", "trainLoss", runs.value.present),
    ...runs.value.earlier.map(({ curve, name, colour }) =>
      series(curve, hasTest(lab) ? "testLoss" : "trainLoss", { label: text.curveName(hasTest(lab), name), colour }),
    ),
  ]);
  // A run that blows up must not flatten all the others. It runs off the top instead.
  function top(): number | undefined {
    const curves = [curveSoFar(lane), ...runs.value.earlier.map(({ curve }) => curve)];
    const limit = 4 * Math.max(0.25, ...curves.map((curve) => curve[0]?.trainLoss ?? 0));
    return lines.value.some(({ y }) => Array.from(y).some((loss) => loss > limit)) ? limit : undefined;
  }
  return lineChart({
    title: text.loss,
    aspect,
    empty: text.noCurves,
    x: () =>
      stepAxis(
        lab,
        runs.value.earlier.map(({ curve }) => curve),
      ),
    y: () => ({
      label: text.lossAxis,
      min: 0,
      max: top(),
      format: (loss) => (loss < 1e5 ? significant(loss) : loss.toExponential(0)),
    }),
    series: lines,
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
    () => leader.value.snapshot.value,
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
    "div.control.slider",
    h("label", { for: id }, text.rewind),
    h("span.reading", { "aria-hidden": true }, reading),
    slider,
    h("p.hint", { id: `${id}-hint` }, text.rewindHint),
  );
  return hideable("rewind", text.rewind, control);
}
