import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { DrawingOptions } from "goodness";
import { experimentView } from "../../digits/views/experiment";
import type { Settings } from "../../shell/settings";
import { drawings as text } from "../../strings/drawings";
import { choicesOf, h, select, toggle } from "../../ui";
import { spawn } from "../../worker/client";
import { fileOf, type Project } from "../project";
import type { SCHEMA } from "../settings";
import type { api } from "../worker";

const SIZES = [1, 2, 3, 5, 10, 20, 50, 100, 200, 500];

/** A worker of its own, so that the pad's model never waits for a curve. */
const worker = spawn<typeof api>("drawings");

export function experimentPanel(
  project: ReadonlySignal<Project>,
  settings: Settings<typeof SCHEMA>,
  options: ReadonlySignal<DrawingOptions>,
  shown: ReadonlySignal<boolean>,
): HTMLElement {
  const subject = computed(() => {
    if (!shown.value) return undefined;
    const { classes, drawings } = project.value;
    const counts = classes.map((name) => drawings.filter(({ label, test }) => label === name && !test).length);
    if (counts.filter(Boolean).length < 2 || !drawings.some(({ test }) => test)) return undefined;
    const most = Math.max(...counts);
    const [file, asked] = [fileOf(project.value), options.value];
    return {
      sizes: [...SIZES.filter((size) => size < most), most],
      measure: (experiment: Parameters<typeof api.experiment>[2], signal: AbortSignal) =>
        worker.until(signal).experiment(file, asked, experiment),
    };
  });
  return h(
    "div",
    { class: "stack" },
    experimentView({ names: () => project.value.classes, subject, empty: text.experimentNeeds }),
    h(
      "div",
      { class: "controls digits-controls" },
      toggle({ ...text.warps, value: settings.warps }),
      toggle({ ...text.edges, value: settings.edges }),
      select({ ...text.learner, value: settings.learner, options: choicesOf(text.learners) }),
    ),
  );
}
