/** Choosing the learners, and their settings. */

import type { Signal } from "@preact/signals-core";
import type { Plan } from "goodness";
import { controlText as words } from "../../strings/points-controls";
import { wordsFor } from "../../strings/points-learners";
import {
  type Child,
  h,
  hideable,
  keyed,
  numberInput,
  segmented,
  select,
  significant,
  slider,
  twoWay,
  uniqueId,
} from "../../ui";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { assign } from "../replace";
import { ACTIVATIONS, FEATURES, type LearnerName, learnerNames, MAX_LAYERS, MAX_SEED, WIDTHS } from "../settings";
import { usesGoodness } from "../setup";

const RATES = [0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100];
const PENALTIES = [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10];

/** A tick box for each of `all`. The last `least` ticks cannot be taken away. */
function tickBoxes<T extends string>(
  key: "learners" | "features",
  value: Signal<T[]>,
  all: readonly T[],
  labelOf: (item: T) => string,
  least: number,
): HTMLElement {
  const id = uniqueId();
  const box = (item: T): HTMLElement => {
    const input = h("input", { type: "checkbox", checked: () => value.value.includes(item) });
    input.addEventListener("change", () => {
      const next = all.filter((other) => (other === item ? input.checked : value.value.includes(other)));
      if (next.length >= least) value.value = next;
      else input.checked = true;
    });
    return h("label", input, labelOf(item));
  };
  const { label, hint } = words[key];
  const group = h(
    "fieldset.points-ticks",
    { "aria-describedby": id },
    h("legend", label),
    all.map(box),
    h("p.hint", { id }, hint),
  );
  return hideable(key, label, group);
}

export const featurePicker = ({ settings }: Lab): HTMLElement =>
  tickBoxes("features", settings.features, FEATURES, (feature) => words.featureNames[feature], 0);

/** Chooses one learner. A race, and deep Forward-Forward, are listed only while they are on. */
export function learnerMenu(lab: Lab): HTMLElement {
  type Choice = LearnerName | "race";
  const present = (): Choice => (lab.lanes.value.length > 1 ? "race" : lab.lane.value.name);
  const listed = (): Choice[] => [...new Set([...learnerNames().filter((name) => name !== "deep"), present()])];
  return select<Choice>({
    label: words.learner.label,
    hint: () => (lab.hasNumbers.value ? words.onlyBackpropagation : words.learner.hint),
    key: "learners",
    disabled: lab.hasNumbers,
    options: () => listed().map((value) => ({ value, label: value === "race" ? words.race : wordsFor(value).name })),
    value: twoWay(present, (choice) => choice !== "race" && (lab.settings.learners.value = [choice])),
  });
}

const hasGradients = (name: LearnerName): boolean => name !== "perceptron";

/** A view that shows only while a learner that it `suits` takes part. */
const onlyFor = (lab: Lab, suits: (name: LearnerName) => boolean, view: () => Child): Child =>
  keyed(
    () => lab.lanes.value.some(({ name }) => suits(name)),
    (applies) => applies && view(),
  );

/** A control's options for a setting that shows the learner's usual value until it is given one. */
function usual<T>(
  lab: Lab,
  key: keyof typeof words.usual,
  setting: Signal<T | undefined>,
  pick: (plan: Plan) => T,
  suits = hasGradients,
) {
  const lane = (): Lane => [lab.lane.value, ...lab.lanes.value].find(({ name }) => suits(name)) ?? lab.lane.value;
  return {
    ...words.usual[key],
    key,
    value: twoWay(
      () => setting.value ?? pick(lane().plan.value),
      (value) => (setting.value = value),
    ),
  };
}

const labelled = <T extends string>(values: readonly T[]): { value: T; label: string }[] =>
  values.map((value) => ({ value, label: words.choices[value] }));

const constantControl = ({ settings }: Lab): HTMLElement =>
  slider({ ...words.constant, value: settings.constant, values: [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1, 10] });

/** The perceptron's learning rate is its constant c. */
export function rateControl(lab: Lab): Child {
  // Until the slider is moved, racers have their own usual rates, and it can show only one.
  const rates = (): number[] =>
    lab.lanes.value.filter(({ name }) => hasGradients(name)).map(({ plan }) => plan.value.config.rate);
  const hint = (): string =>
    new Set(rates()).size > 1 ? words.ownRates(rates().map((rate) => significant(rate))) : words.usual.rate.hint;
  return keyed(
    () => lab.lanes.value.some(({ name }) => hasGradients(name)),
    (isGradient) =>
      isGradient
        ? slider({ ...usual(lab, "rate", lab.settings.rate, ({ config }) => config.rate), hint, values: RATES })
        : constantControl(lab),
  );
}

export function activationControl(lab: Lab): Child {
  const options = usual(lab, "activation", lab.settings.activation, ({ config }) => config.activation);
  return hasGradients(lab.lane.peek().name) && select({ ...options, options: labelled(ACTIVATIONS) });
}

function neuronsControl(lab: Lab): HTMLElement {
  const { settings } = lab;
  const options = usual(lab, "outputs", settings.outputs, ({ config }) => config.outputs);
  const value = twoWay(
    () => options.value.value,
    (outputs) =>
      assign(settings, {
        outputs,
        hidden: settings.hidden.value?.length ? settings.hidden.value.map(() => outputs) : undefined,
      }),
  );
  return slider({ ...options, value, values: WIDTHS });
}

export function goodnessControls(lab: Lab): Child {
  const { settings } = lab;
  const loss = usual(
    lab,
    "loss",
    settings.loss,
    ({ config }) => (config.loss === "threshold" ? "threshold" : "contrast"),
    usesGoodness,
  );
  return [
    segmented({ ...loss, options: labelled(["contrast", "threshold"] as const) }),
    numberInput({
      ...usual(lab, "theta", settings.theta, ({ config }) => config.threshold, usesGoodness),
      ...{ min: 0, max: 1000, disabled: () => loss.value.value !== "threshold" },
    }),
    segmented({
      ...usual(lab, "goodness", settings.goodness, ({ config }) => config.goodness, usesGoodness),
      options: labelled(["mean", "sum"] as const),
    }),
  ];
}

/** The settings that few need. */
export function learnerControls(lab: Lab): Child {
  const { settings } = lab;
  const racers = tickBoxes("learners", settings.learners, learnerNames(), (name) => wordsFor(name).name, 1);
  const isRacingPerceptron = (name: LearnerName): boolean => name === "perceptron" && lab.lanes.value.length > 1;
  return [
    h("div", { hidden: lab.hasNumbers }, racers),
    onlyFor(lab, hasGradients, () => [
      neuronsControl(lab),
      slider({ ...usual(lab, "decay", settings.decay, ({ config }) => config.weightDecay), values: PENALTIES }),
      slider({ ...usual(lab, "l1", settings.l1, ({ config }) => config.l1), values: PENALTIES }),
      slider({
        ...usual(lab, "batch", settings.batch, ({ config }) => config.batchSize),
        values: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024],
      }),
      segmented({
        ...usual(lab, "optimiser", settings.optimiser, ({ config }) => config.optimiser),
        options: labelled(["adam", "sgd"] as const),
      }),
      segmented({
        ...usual(lab, "schedule", settings.schedule, ({ config }) => config.schedule),
        options: (["linear", "constant"] as const).map((value) => ({ value, label: words.schedules[value] })),
      }),
    ]),
    onlyFor(lab, usesGoodness, () => goodnessControls(lab)),
    onlyFor(
      lab,
      (name) => name === "deep",
      () => slider({ ...words.depth, value: settings.depth, min: 2, max: MAX_LAYERS }),
    ),
    onlyFor(lab, isRacingPerceptron, () => constantControl(lab)),
    onlyFor(
      lab,
      (name) => !hasGradients(name),
      () => numberInput({ ...words.threshold, value: settings.threshold, min: -100, max: 100 }),
    ),
    slider({
      ...usual(lab, "steps", settings.steps, ({ steps }) => steps),
      values: [30, 100, 300, 1000, 2000, 4000, 10_000, 30_000, 100_000],
    }),
    numberInput({ ...words.seed, value: settings.seed, min: 0, max: MAX_SEED, step: 1 }),
  ];
}
