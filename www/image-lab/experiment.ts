// Training and test error against the number of examples.
import { computed, signal } from "@preact/signals-core";
import type { Experiment, ExperimentErrors, Switches } from "goodness";
import { flag, oneOf, valuesOf, type Settings } from "../shell/settings";
import { experiments as text } from "../strings/digits-panels";
import { choicesOf, count, follow, h, job, lineChart, percent, read, select, slider, theme, toggle } from "../ui";
import type { Choice, Live, Series } from "../ui";
import { lead } from "./parts";
import { jobStatus } from "./work";

/** The panel's switches, as a project has them at first. */
export const SWITCHES = {
  learner: oneOf("forward-forward", ["forward-forward", "mlp", "perceptron"]),
  edges: flag(true),
  warps: flag(true),
};

export interface Subject {
  /** The numbers of examples a class to try. */
  sizes: number[];
  /** Trains a new model, and scores it. Rejects if `signal` has aborted by then. */
  measure: (experiment: Experiment, switches: Switches, signal: AbortSignal) => Promise<ExperimentErrors>;
}

interface Options {
  names: Live<string[]>;
  /** While there is none, nothing runs. */
  subject: Live<Subject | undefined>;
  switches: Settings<typeof SWITCHES>;
  empty: string;
  hint: string;
}

const wholePercent = (share: number): string => percent(share, 0);

export function experimentView({ names, subject, switches, empty, hint }: Options): HTMLElement {
  const short = signal<string>();
  const wrongLabels = signal(0);
  const points = signal<ExperimentErrors[]>([]);
  const shortClass = computed(() => {
    const place = read(names).indexOf(short.value ?? "");
    return place < 0 ? undefined : place;
  });

  function question(): (Subject & { experiment: Omit<Experiment, "perClass">; asked: Switches }) | undefined {
    const now = read(subject);
    const experiment = { wrongLabels: wrongLabels.value, shortClass: shortClass.value };
    return now && { ...now, experiment, asked: valuesOf(switches) };
  }
  follow(question, () => (points.value = []));
  const measuring = job(question, async ({ sizes, measure, experiment, asked }, signal) => {
    const found = [];
    for (const perClass of sizes) {
      found.push(await measure({ ...experiment, perClass }, asked, signal));
      points.value = [...found];
    }
  });

  const line = (label: string, error: keyof ExperimentErrors, colour: string): Series => ({
    label,
    colour,
    x: points.value.map(({ size }) => size),
    y: points.value.map((point) => point[error]),
  });
  const chart = lineChart({
    title: text.chart,
    name: "learning-curve",
    aspect: 2.2,
    empty,
    x: () => {
      const ticks = read(subject)?.sizes ?? [1, 10];
      return { label: text.examples, log: true, min: 1, max: ticks.at(-1), ticks, format: count };
    },
    y: { label: text.error, min: 0, max: 1, format: wholePercent },
    series: () => [
      { ...line(text.train, "train", theme.value.classes[8]), dashed: true },
      line(text.test, "test", theme.value.accent),
      ...(shortClass.value === undefined ? [] : [line(text.ofShort(short.value), "short", theme.value.classes[1])]),
    ],
    caption: () => text.last(points.value.at(-1)),
  });
  const classes = (): Choice<string | undefined>[] => [
    { value: undefined, label: text.noClass },
    ...read(names).map((name) => ({ value: name, label: name })),
  ];
  return h(
    "div.stack.digits-experiment",
    { "aria-busy": measuring.busy },
    lead(text.sentence),
    chart,
    h(
      "div.controls.digits-controls",
      select({ ...text.learner, key: "learner", value: switches.learner, options: choicesOf(text.learners) }),
      toggle({ ...text.warps, key: "warps", value: switches.warps }),
      toggle({ ...text.edges, key: "edges", value: switches.edges }),
      select({ ...text.short, key: "short", value: short, options: classes }),
      slider({ ...text.wrong, key: "wrong", value: wrongLabels, min: 0, max: 0.5, step: 0.1, format: wholePercent }),
    ),
    h("p.hint", hint),
    jobStatus(measuring),
  );
}
