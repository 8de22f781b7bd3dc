import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { SWITCHES } from "../../digits/settings";
import { experimentView, type Subject } from "../../digits/views/experiment";
import type { Settings } from "../../shell/settings";
import { drawings as text } from "../../strings/drawings";
import { spawn } from "../../worker/client";
import { fileOf, type Project } from "../project";
import { optionsOf } from "../settings";
import type { api } from "../worker";

const SIZES = [1, 2, 3, 5, 10, 20, 50, 100, 200, 500];

/** A worker of its own, so that the pad's model never waits for a curve. */
const worker = spawn<typeof api>("drawings");

export function experimentPanel(
  project: ReadonlySignal<Project>,
  switches: Settings<typeof SWITCHES>,
  shown: ReadonlySignal<boolean>,
): HTMLElement {
  const subject = computed((): Subject | undefined => {
    if (!shown.value) return undefined;
    const { classes, drawings } = project.value;
    const counts = classes.map((name) => drawings.filter(({ label, test }) => label === name && !test).length);
    if (counts.filter(Boolean).length < 2 || !drawings.some(({ test }) => test)) return undefined;
    const most = Math.max(...counts);
    const file = fileOf(project.value);
    return {
      sizes: [...SIZES.filter((size) => size < most), most],
      measure: (experiment, asked, signal) => worker.until(signal).experiment(file, optionsOf(asked), experiment),
    };
  });
  const names = (): string[] => project.value.classes;
  return experimentView({ names, subject, switches, empty: text.experimentNeeds, hint: text.experimentHint });
}
