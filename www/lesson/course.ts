/** The lessons and the glossary in www/lessons. The build has checked them, and each lesson is fetched when needed. */

import { translatedLesson } from "../strings/translate";

export interface Step {
  id: string;
  number: number;
  minutes: number;
  /** For those who finish early. It is outside the lesson's time. */
  optional: boolean;
  lab: "reader" | "points" | "digits" | "drawings";
  /** As in a link to that lab. */
  setup: string;
  show: Record<"controls" | "picture" | "results" | "below" | "more", string[]>;
  /** Which option is right, counted from 1. */
  right: number;
  /** Leaves room to draw on the worksheet. */
  sketch: boolean;
  words: Record<"short" | "title" | "question" | "exercise" | "answer", string> &
    Record<"intro" | "options" | "tasks" | "reveal", string[]>;
}

export interface Lesson {
  id: string;
  number: number;
  words: { title: string; summary: string; prepare: string[]; misconceptions: string[] };
  steps: Step[];
}

export interface Term {
  term: string;
  /** Other ways to write it, with commas between. */
  forms: string;
}

type LessonFile = { words: Lesson["words"]; steps: Record<string, Omit<Step, "id" | "number">> };
export type GlossaryFile<Entry> = { words: Record<string, Entry> };

const LESSONS = import.meta.glob<LessonFile>("../lessons/[0-9]*.yaml", { import: "default" });
const [TERMS] = Object.values(
  import.meta.glob<GlossaryFile<Term>>("../lessons/glossary.yaml", { query: "?terms", import: "default", eager: true }),
);

const names = Object.keys(LESSONS)
  .map((path) => path.slice("../lessons/".length, -".yaml".length))
  .sort((a, b) => parseInt(a) - parseInt(b));

/** The files' names without their numbers, in order. */
export const lessonIds = names.map((name) => name.replace(/^\d+-/, ""));

export const terms: Term[] = Object.values(translatedLesson("glossary", TERMS).words);

export async function loadLesson(id: string): Promise<Lesson> {
  const index = lessonIds.indexOf(id);
  const { words, steps } = translatedLesson(names[index], await LESSONS[`../lessons/${names[index]}.yaml`]());
  const numbered = Object.entries(steps).map(([id, step], index) => ({ ...step, id, number: index + 1 }));
  return { id, number: index + 1, words, steps: numbered };
}

/** `part` is a step's number, or the name of one of the lesson's other pages. */
export const linkInto = ({ id }: Lesson, part: number | string): string => `#/lesson/${id}/${part}`;
