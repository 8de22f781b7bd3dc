/** A student's work on one step. It holds the questions too, so it reads the same in any language or release. */
export interface StepWork {
  step: string;
  number: number;
  title: string;
  question: string;
  guess?: { index: number; text: string; isRight: boolean };
  exercise: string;
  answer: string;
  /** The "#/…" that opens the set-up. */
  link: string;
  scores: string[];
  /** Each `source` is a PNG in a data address. */
  pictures: { title: string; source: string }[];
}

/** A student's work on one lesson, or on one question of a teacher's. */
export interface Report {
  lesson: string;
  lessonTitle: string;
  /** The "#/…" where the work goes on. */
  home: string;
  name: string;
  /** When it last changed, in milliseconds since 1970. */
  changed: number;
  /** In the lesson's order. */
  steps: StepWork[];
}

export const LONGEST_NAME = 80;
export const LONGEST_ANSWER = 5000;

export const answersIn = ({ steps }: Report): number => steps.filter(({ answer }) => answer.trim()).length;
export const hasWork = ({ steps }: Report): boolean => steps.some(({ guess, answer }) => guess || answer.trim());
