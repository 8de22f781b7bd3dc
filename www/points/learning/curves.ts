/** Accuracy and loss over a run and the last few before it, and the slider that goes back through it. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Measure, Plan } from "goodness";
import { controlText, text, wordsFor } from "../../strings/points";
import {
  type Axis,
  count,
  fixed,
  follow,
  h,
  hideable,
  lineChart,
  list,
  percent,
  type Series,
  significant,
  theme,
  uniqueId,
} from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { learnerNames } from "../settings";
import { tickWords } from "../words";

/** Runs are named by what sets them apart. */
interface Runs {
  /** Empty if there is nothing to tell it from. */
  present: string;
  /** `order` is a run's place among the worker's earlier runs. */
  earlier: { order: number; name: string; colour: string; curve: Measure[] }[];
}

/** The settings in words, in a fixed order. */
function traitsOf({ config, steps, network }: Plan): string[] {
  const { choices } = controlText;
  return [
    text.traits.rate(significant(config.rate)),
    text.traits.neurons(network.hidden),
    choices[config.activation],
    choices[config.optimiser],
    text.traits.inputs(network.inputs),
    text.traits.decay(significant(config.weightDecay)),
    text.traits.l1(significant(config.l1)),
    text.traits.batch(config.batchSize),
    text.traits.loss(choices[config.loss]),
    text.traits.goodness(config.goodness),
    text.traits.threshold(significant(config.threshold)),
    text.traits.schedule[config.schedule],
    text.traits.steps(steps),
    text.traits.seed(config.seed),
  ];
}

export function runsOf(lane: Lane): ReadonlySignal<Runs> {
  const seldom = (): number => 1000;
  const earlier = lane.probe("earlierRuns", () => [], seldom);
  return computed(() => {
    const own = traitsOf(lane.plan.value);
    const runs = (earlier.value ?? []).map(({ plan, curve }, order) => ({ curve, order, traits: traitsOf(plan) }));
    const others = runs.filter(({ traits }) => String(traits) !== String(own));
    const nameOf = (traits: string[]): string =>
      list(traits.filter((_, index) => others.some((run) => run.traits[index] !== own[index])));
    const colours = [2, 3, 5].map((index) => theme.value.classes[index]);
    const named = others.map((run) => ({ ...run, name: nameOf(run.traits), colour: colours[run.order] }));
    return { present: nameOf(own), earlier: named };
  });
}

/** Neither of the first two classes' colours, so that a curve is not taken for a class. */
export function laneColour({ name }: Lane): string {
  const { accent, classes, ink } = theme.value;
  return [accent, classes[3], classes[2], ink, ...classes.slice(4)][learnerNames().indexOf(name)];
}

const wholeCurve = (lane: Lane): Measure[] => lane.status.value?.curve ?? [];
const curveSoFar = (lane: Lane): Measure[] => wholeCurve(lane).slice(0, (lane.status.value?.moment ?? 0) + 1);
const lastStep = (curve: Measure[]): number => curve.at(-1)?.step ?? 0;

/** At most five characters, whatever its size. */
function lossWords(loss = NaN): string {
  if (loss >= 9999.5) return isFinite(loss) ? loss.toExponential(0) : "∞";
  return fixed(loss, [9.9995, 99.995, 999.95].filter((limit) => loss < limit).length);
}

/** On a log scale, step 0 has no place. */
function series(curve: Measure[], quantity: "Loss" | "Score", isTest: boolean, name: string, colour: string): Series {
  const measures = curve.filter(({ step }) => step > 0);
  const y = measures.map((measure) => measure[`${isTest ? "test" : "train"}${quantity}`] ?? NaN);
  return { label: text.curveName(isTest, name), colour, x: measures.map(({ step }) => step), y };
}

/** The present run's test and training curves. */
function bothSides(lane: Lane, quantity: "Loss" | "Score", name = ""): Series[] {
  const curve = curveSoFar(lane);
  const side = (isTest: boolean, isMain: boolean): Series => ({
    ...series(curve, quantity, isTest, name, isMain ? theme.value.accent : theme.value.muted),
    dashed: !isMain,
    reading: quantity === "Loss" ? lossWords(curve.at(-1)?.[isTest ? "testLoss" : "trainLoss"]) : undefined,
  });
  return lane.lab.hasTest.value ? [side(true, true), side(false, false)] : [side(false, true)];
}

function stepAxis({ lanes }: Lab, others: Measure[][] = []): Axis {
  const ends = [...lanes.value.map(wholeCurve), ...others].map(lastStep);
  const lengths = lanes.value.map((lane) => (lane.hasGradients ? lane.plan.value.steps : 10));
  return { label: text.stepAxis, log: true, min: 1, max: Math.max(...lengths, ...ends), format: count };
}

/** Losses of different learners cannot be compared, but their scores can. */
export function scoreChart(lab: Lab, aspect: number): HTMLElement {
  const { hasNumbers, hasTest, isRace, lanes } = lab;
  const ofLane = (lane: Lane): Series =>
    series(curveSoFar(lane), "Score", hasTest.value, wordsFor(lane.name).name, laneColour(lane));
  const format = (score: number): string => (hasNumbers.value ? significant(score) : percent(score, 0));
  return lineChart({
    title: () => (hasNumbers.value ? text.explained : text.accuracy),
    aspect,
    empty: text.noCurves,
    x: () => stepAxis(lab),
    y: () => ({ label: hasNumbers.value ? text.explainedAxis : text.rightAxis, min: 0, max: 1, format }),
    series: () => (isRace.value ? lanes.value.map(ofLane) : bothSides(lab.lane.value, "Score")),
  });
}

export function lossChart(lane: Lane, aspect: number): HTMLElement {
  const runs = runsOf(lane);
  const earlierCurves = (): Measure[][] => runs.value.earlier.map(({ curve }) => curve);
  const lines = computed(() => [
    ...bothSides(lane, "Loss", runs.value.present),
    ...runs.value.earlier.map(({ curve, name, colour }) => series(curve, "Loss", lane.lab.hasTest.value, name, colour)),
  ]);
  // A run that blows up must not flatten all the others. It runs off the top instead.
  function top(): number | undefined {
    const limit =
      4 * Math.max(0.25, ...[curveSoFar(lane), ...earlierCurves()].map((curve) => curve[0]?.trainLoss ?? 0));
    return lines.value.some(({ y }) => Array.from(y).some((loss) => loss > limit)) ? limit : undefined;
  }
  const x = (): Axis => stepAxis(lane.lab, earlierCurves());
  const y = () => ({ label: text.lossAxis, min: 0, max: top(), format: tickWords });
  return lineChart({ title: text.loss, aspect, empty: text.noCurves, x, y, series: lines });
}

/** Takes every learner back to the same step. */
export function scrubber({ lanes, running }: Lab): HTMLElement {
  const leader = computed(() =>
    lanes.value.reduce((a, b) => (lastStep(wholeCurve(b)) > lastStep(wholeCurve(a)) ? b : a)),
  );
  const status = computed(() => leader.value.status.value);
  const reading = computed(() => text.atStep(count(status.value?.step ?? 0)));
  const [id, disabled] = [uniqueId(), (): boolean => wholeCurve(leader.value).length < 2];
  const slider = h("input", {
    id,
    type: "range",
    disabled,
    "aria-valuetext": reading,
    "aria-describedby": `${id}-hint`,
  });
  follow(status, (now) => {
    slider.max = String((now?.curve.length ?? 1) - 1);
    slider.valueAsNumber = now?.moment ?? 0;
  });
  slider.addEventListener("input", () => {
    const moment = slider.valueAsNumber;
    const step = status.value?.curve[moment]?.step ?? 0;
    running.value = false;
    for (const lane of lanes.value) {
      const nearest = wholeCurve(lane).findLastIndex((measure) => measure.step <= step);
      lane.seek(lane === leader.value ? moment : Math.max(0, nearest));
    }
  });
  const head = [h("label", { for: id }, text.rewind), h("span.reading", { "aria-hidden": true }, reading)];
  const hint = h("p.hint", { id: `${id}-hint` }, text.rewindHint);
  return hideable("rewind", text.rewind, h("div.control.slider", head, slider, hint));
}
