/** Choosing the learners, and their settings. */

import { computed, type Signal } from "@preact/signals-core";
import type { Plan } from "goodness";
import { controlText as words, wordsFor } from "../../strings/points";
import {
  type Child,
  type Choice,
  type ControlOptions,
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
  when,
} from "../../ui";
import { orUsual } from "../data/controls";
import type { Lab } from "../lab";
import type { Lane } from "../lane";
import { ACTIVATIONS, assign, FEATURES, type LabValues, learnerNames, MAX_LAYERS, MAX_SEED, WIDTHS } from "../settings";

const RATES = [0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100];
const PENALTIES = [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10];

type UsualKey = keyof typeof words.usual;
type Usual = { [Key in UsualKey]: NonNullable<LabValues[Key]> };

function usualValues({ config, steps }: Plan): Usual {
  const loss = config.loss === "threshold" ? "threshold" : "contrast";
  return { ...config, steps, loss, theta: config.threshold, decay: config.weightDecay, batch: config.batchSize };
}

const hasGradients = (lane: Lane): boolean => lane.hasGradients;
const hasGoodness = (lane: Lane): boolean => lane.hasGoodness;

/** The options of a control that shows the usual value of a learner that it `suits`, until it is given one. */
export function usual<Key extends UsualKey>(lab: Lab, key: Key, suits = hasGradients): ControlOptions<Usual[Key]> {
  const lane = (): Lane => [lab.lane.value, ...lab.lanes.value].find(suits) ?? lab.lane.value;
  const setting = lab.settings[key] as Signal<Usual[Key] | undefined>;
  return { ...words.usual[key], key, value: orUsual(setting, () => usualValues(lane().plan.value)[key]) };
}

export const labelled = <const T extends string>(
  values: readonly T[],
  labels: Record<string, string> = words.choices,
): Choice<T>[] => values.map((value) => ({ value, label: labels[value] }));

/** A tick box for each of `all`. The last `least` ticks cannot be taken away. */
function tickBoxes<T>(key: "learners" | "features", value: Signal<T[]>, all: Choice<T>[], least: number): HTMLElement {
  function box(own: Choice<T>): HTMLElement {
    const input = h("input", { type: "checkbox", checked: () => value.value.includes(own.value) });
    input.addEventListener("change", () => {
      const next = all.filter((other) => (other === own ? input.checked : value.value.includes(other.value)));
      if (next.length >= least) value.value = next.map((choice) => choice.value);
      else input.checked = true;
    });
    return h("label", input, own.label);
  }
  const [id, { label, hint }] = [uniqueId(), words[key]];
  const content = [h("legend", label), all.map(box), h("p.hint", { id }, hint)];
  return hideable(key, label, h("fieldset.points-ticks", { "aria-describedby": id }, content));
}

export const featurePicker = ({ settings }: Lab): HTMLElement =>
  tickBoxes("features", settings.features, labelled(FEATURES, words.featureNames), 0);

const constantControl = ({ settings }: Lab): HTMLElement =>
  slider({ ...words.constant, value: settings.constant, values: [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1, 10] });

/** The perceptron's learning rate is its constant c. */
export function rateControl(lab: Lab): Child {
  // Until the slider is moved, racers have their own usual rates, and it can show only one.
  const rates = (): string[] =>
    lab.lanes.value.filter(hasGradients).map(({ plan }) => significant(plan.value.config.rate));
  const hint = (): string => (new Set(rates()).size > 1 ? words.ownRates(rates()) : words.usual.rate.hint);
  const hasRate = computed(() => lab.lanes.value.some(hasGradients));
  return keyed(hasRate, (has) => (has ? slider({ ...usual(lab, "rate"), hint, values: RATES }) : constantControl(lab)));
}

export const activationControl = (lab: Lab): HTMLElement =>
  select({ ...usual(lab, "activation"), options: labelled(ACTIVATIONS) });

function neuronsControl(lab: Lab): HTMLElement {
  const [options, { hidden }] = [usual(lab, "outputs"), lab.settings];
  const value = twoWay(
    () => options.value.value,
    (outputs) =>
      assign(lab.settings, { outputs, hidden: hidden.value?.length ? hidden.value.map(() => outputs) : undefined }),
  );
  return slider({ ...options, value, values: WIDTHS });
}

export function goodnessControls(lab: Lab): Child {
  const loss = usual(lab, "loss", hasGoodness);
  const disabled = (): boolean => loss.value.value !== "threshold";
  return [
    segmented({ ...loss, options: labelled(["contrast", "threshold"]) }),
    numberInput({ ...usual(lab, "theta", hasGoodness), min: 0, max: 1000, disabled }),
    segmented({ ...usual(lab, "goodness", hasGoodness), options: labelled(["mean", "sum"]) }),
  ];
}

/** The settings that few need. Each shows only while a learner that it suits takes part. */
export function learnerControls(lab: Lab): Child {
  const { learners, depth, threshold, seed } = lab.settings;
  const racers = learnerNames().map((value) => ({ value, label: wordsFor(value).name }));
  const onlyFor = (suits: (lane: Lane) => boolean, view: () => Child): Child =>
    when(() => lab.lanes.value.some(suits), view);
  const isDeep = (lane: Lane): boolean => lane.name === "deep";
  const isPerceptron = (lane: Lane): boolean => lane.name === "perceptron";
  return [
    h("div", { hidden: lab.hasNumbers }, tickBoxes("learners", learners, racers, 1)),
    onlyFor(hasGradients, () => [
      neuronsControl(lab),
      slider({ ...usual(lab, "decay"), values: PENALTIES }),
      slider({ ...usual(lab, "l1"), values: PENALTIES }),
      slider({ ...usual(lab, "batch"), values: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024] }),
      segmented({ ...usual(lab, "optimiser"), options: labelled(["adam", "sgd"]) }),
      segmented({ ...usual(lab, "schedule"), options: labelled(["linear", "constant"], words.schedules) }),
    ]),
    onlyFor(hasGoodness, () => goodnessControls(lab)),
    onlyFor(isDeep, () => slider({ ...words.depth, value: depth, min: 2, max: MAX_LAYERS })),
    onlyFor(isPerceptron, () => [
      when(lab.isRace, () => constantControl(lab)),
      numberInput({ ...words.threshold, value: threshold, min: -100, max: 100 }),
    ]),
    slider({ ...usual(lab, "steps"), values: [30, 100, 300, 1000, 2000, 4000, 10_000, 30_000, 100_000] }),
    numberInput({ ...words.seed, value: seed, min: 0, max: MAX_SEED, step: 1 }),
  ];
}
