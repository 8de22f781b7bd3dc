import type { ReadonlySignal } from "@preact/signals-core";
import { lesson, steps } from "../strings/lesson";
import { h, hideable, icon, lazy, type Child, type Live } from "../ui";
import { guessAndReveal } from "./guess";
import { prose } from "./prose";

export type StepName = keyof typeof steps;
export const STEP_NAMES = Object.keys(steps) as StepName[];

/** Builds a step's live figure, and the link that opens the same set-up in a lab. */
export type Figure = (shown: ReadonlySignal<boolean>) => { view: Child; lab: Live<string> };

function neighbours(number: number): HTMLElement {
  const isLast = number === STEP_NAMES.length;
  const back = { class: "button quiet", href: `#/lesson/${number - 1}`, "aria-keyshortcuts": "B" };
  const next = { class: "button", href: isLast ? "#/points" : `#/lesson/${number + 1}`, "aria-keyshortcuts": "N" };
  return h(
    "div",
    { class: "lesson-neighbours" },
    number > 1 && h("a", back, icon("previous"), lesson.back),
    h("a", next, isLast ? lesson.finish : lesson.next, icon("next")),
  );
}

function withLabLink({ view, lab }: ReturnType<Figure>): Child {
  const link = h("a", { class: "lesson-lab", href: lab }, lesson.openInLab, icon("next"));
  return [view, hideable("lab", lesson.openInLab, link)];
}

export function stepView(name: StepName, figure: Promise<Figure>, shown: ReadonlySignal<boolean>): HTMLElement {
  const words = steps[name];
  const number = STEP_NAMES.indexOf(name) + 1;
  const { guess, reveal } = guessAndReveal(name, words);
  return h(
    "article",
    { class: `lesson-step lesson-${name}-step` },
    h("div", { class: "lesson-intro" }, h("h1", { tabindex: -1 }, words.title), prose(words.intro)),
    guess,
    h(
      "div",
      { class: "lesson-figure" },
      lazy(figure, (build) => withLabLink(build(shown))),
    ),
    h("div", { class: "lesson-end" }, reveal, neighbours(number)),
  );
}
