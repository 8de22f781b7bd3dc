export interface Answer {
  digit: number;
  runnerUp: number;
  unsure: boolean;
}

/** A lead of less than this share of the scores' range is a close call. A share suits every learner's scale. */
const CLOSE_CALL = 0.15;

export function answerFrom(scores: Float32Array): Answer {
  const score = (digit: number): number => scores[digit] ?? 0;
  const [digit = 0, runnerUp = 0] = [...scores.keys()].sort((a, b) => score(b) - score(a));
  const unsure = score(digit) - score(runnerUp) <= CLOSE_CALL * (score(digit) - Math.min(...scores));
  return { digit, runnerUp, unsure };
}
