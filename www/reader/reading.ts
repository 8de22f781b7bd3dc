// One model's answers to the marks on the pad.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import { chosenMark, marks, type Mark } from "./marks";
import type { Answerer } from "./shipped";
import { answerFrom, type Answer } from "./verdict";

export const NO_DIGIT = "?";

export interface Reading {
  answerer: ReadonlySignal<Answerer | undefined>;
  /** For each mark: the user's correction, `NO_DIGIT`, or the model's answer. Empty until there is a model. */
  labels: ReadonlySignal<string[]>;
  /** For the chosen mark. */
  scores: ReadonlySignal<Float32Array | undefined>;
  answer: ReadonlySignal<Answer | undefined>;
}

export function createReading(answerer: ReadonlySignal<Answerer | undefined>): Reading {
  // Correcting one mark of a page must not score all the others again.
  const scored = computed(() => ({
    model: answerer.value?.model,
    known: new WeakMap<Uint8Array, Float32Array>(),
  }));
  function scoresOf({ image }: Mark): Float32Array | undefined {
    const { model, known } = scored.value;
    if (model && !known.has(image)) known.set(image, model.goodness(image));
    return known.get(image);
  }
  function labelOf(mark: Mark): string[] {
    const scores = scoresOf(mark);
    if (!scores) return [];
    const isDigit = mark.isDigit || answerer.value?.isFineTuned;
    return [String(mark.correction ?? (isDigit ? answerFrom(scores).digit : NO_DIGIT))];
  }
  const scores = computed(() => chosenMark.value && scoresOf(chosenMark.value));
  return {
    answerer,
    labels: computed(() => marks.value.flatMap(labelOf)),
    scores,
    answer: computed(() => scores.value && answerFrom(scores.value)),
  };
}
