/** The last few runs of a learner, named by what sets them apart. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { EarlierRun, Plan } from "goodness";
import { text } from "../../strings/points";
import { controlText } from "../../strings/points-controls";
import { list, significant, theme } from "../../ui";
import type { Lane } from "../lane";
import { hiddenLayers } from "../network/names";
import { probe } from "../probe";

export interface NamedRun extends EarlierRun {
  /** Its place among the worker's earlier runs. */
  order: number;
  name: string;
  colour: string;
}

export interface Runs {
  /** Empty if there is nothing to tell it from. */
  present: string;
  earlier: NamedRun[];
}

/** The settings in words, in a fixed order. */
function traitsOf(plan: Plan): string[] {
  const { config, steps, inputNames } = plan;
  const { choices } = controlText;
  const widths = plan.layers.slice(0, hiddenLayers(plan)).map(([, neurons]) => neurons);
  return [
    text.traits.rate(significant(config.rate)),
    text.traits.neurons(widths),
    choices[config.activation],
    choices[config.optimiser],
    text.traits.inputs(inputNames.length),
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
  const earlier = probe(
    lane,
    () => (api) => api.earlierRuns(),
    () => 1000,
  );
  return computed(() => {
    const own = traitsOf(lane.plan.value);
    const runs = (earlier.value ?? []).map((run, order) => ({ ...run, order, traits: traitsOf(run.plan) }));
    const others = runs.filter(({ traits }) => String(traits) !== String(own));
    const nameOf = (traits: string[]): string =>
      list(traits.filter((_, index) => others.some((run) => run.traits[index] !== own[index])));
    const { classes } = theme.value;
    const colours = [classes[2], classes[3], classes[5]];
    return {
      present: nameOf(own),
      earlier: others.map((run) => ({ ...run, name: nameOf(run.traits), colour: colours[run.order] })),
    };
  });
}
