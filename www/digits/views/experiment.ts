// Training and test error against the number of examples, for MNIST or for a project's own drawings.
import { signal } from "@preact/signals-core";
import type { Experiment } from "goodness";
import { valuesOf, type Settings } from "../../shell/settings";
import { experiments as text } from "../../strings/digits-panels";
import { choicesOf, count, follow, h, job, lineChart, percent, read, select, slider, theme, toggle } from "../../ui";
import type { Live, Series } from "../../ui";
import type { Errors } from "../errors";
import type { Switches, SWITCHES } from "../settings";
import { jobStatus, lead } from "./parts";

export interface Subject {
  /** The numbers of examples a class to try. */
  sizes: number[];
  /** Trains a new model, and scores it. */
  measure: (experiment: Experiment, switches: Switches, signal: AbortSignal) => Promise<Errors>;
}

interface Options {
  names: Live<string[]>;
  /** While there is none, nothing runs. */
  subject: Live<Subject | undefined>;
  switches: Settings<typeof SWITCHES>;
  empty: string;
  hint: string;
}

export function experimentView({ names, subject, switches, empty, hint }: Options): HTMLElement {
  const short = signal<string>();
  const wrongLabels = signal(0);
  const points = signal<(Errors & { size: number })[]>([]);

  function question(): (Omit<Experiment, "perClass"> & Subject & { asked: Switches }) | undefined {
    const [now, place] = [read(subject), read(names).indexOf(short.value ?? "")];
    return (
      now && {
        ...now,
        asked: valuesOf(switches),
        wrongLabels: wrongLabels.value,
        shortClass: place < 0 ? undefined : place,
      }
    );
  }
  follow(question, () => (points.value = []));
  const measuring = job(question, async ({ sizes, measure, asked, ...experiment }, signal) => {
    const found = [];
    for (const size of sizes) {
      found.push({ size, ...(await measure({ ...experiment, perClass: size }, asked, signal)) });
      signal.throwIfAborted();
      points.value = [...found];
    }
  });

  const line = (label: string, error: keyof Errors, colour: string): Series => ({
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
    y: { label: text.error, min: 0, max: 1, format: (share) => percent(share, 0) },
    series: () => [
      { ...line(text.train, "train", theme.value.classes[8]), dashed: true },
      line(text.test, "test", theme.value.accent),
      ...(read(names).includes(short.value ?? "")
        ? [line(text.ofShort(short.value), "short", theme.value.classes[1])]
        : []),
    ],
    caption: () => text.last(points.value.at(-1)),
  });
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
      select<string | undefined>({
        ...text.short,
        key: "short",
        value: short,
        options: () => [
          { value: undefined, label: text.noClass },
          ...read(names).map((name) => ({ value: name, label: name })),
        ],
      }),
      slider({
        ...text.wrong,
        key: "wrong",
        value: wrongLabels,
        min: 0,
        max: 0.5,
        step: 0.1,
        format: (share) => percent(share, 0),
      }),
    ),
    h("p.hint", hint),
    jobStatus(measuring),
  );
}
