// The model of the open project. It trains again by itself whenever the drawings to learn, or the switches, change.
import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import type { DrawingOptions, Model } from "goodness";
import { loaded } from "../digits/loaded";
import { job, type Job } from "../ui";
import { spawn } from "../worker/client";
import { fileOf, type Project } from "./project";
import type { api } from "./worker";

const SLICE_MILLISECONDS = 50;

export interface Recogniser {
  options: ReadonlySignal<DrawingOptions>;
  /** Whether two classes have drawings to learn. */
  isPossible: ReadonlySignal<boolean>;
  training: Job<unknown>;
  /** How far the training has come, from 0 to 1. */
  share: ReadonlySignal<number>;
  /** The model of the project as it is now. */
  file: ReadonlySignal<Uint8Array | undefined>;
  /** The same or, while that trains, the one before it: the pad stays live. */
  model: ReadonlySignal<Model | undefined>;
}

export const worker = spawn<typeof api>("drawings");

export function createRecogniser(
  project: ReadonlySignal<Project>,
  options: ReadonlySignal<DrawingOptions>,
): Recogniser {
  const toLearn = computed(() => project.value.drawings.filter(({ test }) => !test));
  const isPossible = computed(() => new Set(toLearn.value.map(({ label }) => label)).size >= 2);
  // As text, so that a new test drawing starts no training.
  const lesson = computed(() => fileOf({ ...project.value, drawings: toLearn.value }));
  const question = computed(() => (isPossible.value ? { lesson: lesson.value, options: options.value } : undefined));
  const share = signal(0);

  const training = job(
    () => question.value,
    async (asked, signal) => {
      const api = worker.until(signal);
      share.value = 0;
      await api.begin(asked.lesson, asked.options);
      for (;;) {
        const { share: done, file } = await api.advance(SLICE_MILLISECONDS);
        share.value = done;
        if (file) return { asked, file };
      }
    },
  );
  const { result } = training;
  const file = computed(() => (result.value?.asked === question.value ? result.value?.file : undefined));
  const model = loaded(() => (isPossible.value ? result.value?.file : undefined));
  return { options, isPossible, training, share, file, model };
}
