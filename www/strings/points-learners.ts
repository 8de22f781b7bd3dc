import type { LearnerName } from "../points/settings";
import { learners } from "./compiled/learners";

interface LearnerWords {
  name: string;
  short: string;
  /** How it gets from its neurons to an answer. There are 0 classes if the target is a number. */
  how: (classes: number) => string;
}

/** A learner that has no wording goes by its name in the library. */
export function wordsFor(learner: LearnerName): LearnerWords {
  const words: Partial<Record<LearnerName, LearnerWords>> = learners;
  return words[learner] ?? { name: learner, short: learner, how: learners.howOthers };
}
