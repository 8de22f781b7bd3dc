/** One step of a lesson. */

import { computed, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import type { Question } from "../reports/answers";
import { address } from "../shell/router";
import { lesson as text } from "../strings/compiled/lesson";
import { follow, h, hideable, icon, lazy, messageOf, more, preference, type Child } from "../ui";
import { linkInto, type Lesson, type Step, type Term } from "./course";
import { guessAndReveal } from "./guess";
import { LABS, type StepLab } from "./labs";
import { prose } from "./prose";

export function neighbours(back: string | false, next: string, nextLabel: string): HTMLElement {
  return h(
    "div.lesson-neighbours",
    back && h("a.button.quiet", { href: back, "aria-keyshortcuts": "B" }, icon("previous"), text.back),
    h("a.button", { href: next, "aria-keyshortcuts": "N" }, nextLabel, icon("next")),
  );
}

/** The picture is large, with the controls and then the results beside it. */
function arrange({ show }: Step, { views, link }: StepLab): Child {
  function view(entry: string): Child {
    const [name, values] = entry.split("=");
    if (!Object.hasOwn(views, name)) throw new Error(text.noSuchView(name, Object.keys(views).join(", ")));
    return views[name](values?.split(/[ ,]+/) ?? []);
  }
  const part = (slot: keyof typeof show): Child =>
    show[slot].length > 0 && h("div", { class: `stack lesson-${slot}` }, show[slot].map(view));
  const isSplit = show.picture.length > 0 && show.controls.length + show.results.length > 0;
  return [
    h("div", { class: isSplit ? "lesson-split" : "stack" }, part("controls"), part("picture"), part("results")),
    part("below"),
    show.more.length > 0 && more(show.more.map(view)),
    hideable("lab", text.openInLab, h("a.lesson-lab", { href: link }, text.openInLab, icon("next"))),
  ];
}

function questionOf(lesson: Lesson, { id, number, right, words }: Step): Question {
  const { title, question, options, exercise } = words;
  const place = { lesson: lesson.id, lessonTitle: lesson.words.title, step: id, number };
  return { ...place, title, question, options, right: right - 1, exercise };
}

const visitor = preference("visitor", ["new", "student"]);
/** The store is left out of a first visit to the front door, until there is a guess to keep. */
const needsStore = computed(() => visitor.value === "student" || address.value.part !== "");

/** Keeps the guess, and adds the written question with its box. */
function keptAnswers(
  asked: Question,
  chosen: Signal<number | undefined>,
  figure: HTMLElement,
  link: () => string,
): Child {
  follow(chosen, (index) => index !== undefined && (visitor.value = "student"));
  const view = (): Child =>
    lazy(import("../reports/answers"), ({ guessOf, answerBox }) => {
      const stored = guessOf(asked);
      follow(chosen, (index) => index !== undefined && (stored.value = index));
      follow(stored, (index) => (chosen.value = index));
      return answerBox(asked, figure, link);
    });
  // Once it has been built this reads no signal, so it is never built again.
  return () => (needsStore.peek() ? untracked(view) : void needsStore.value);
}

export function stepView(lesson: Lesson, step: Step, shown: ReadonlySignal<boolean>): HTMLElement {
  const { words, number } = step;
  const name = `${lesson.id}/${step.id}`;
  const lab = signal<StepLab>();
  const live = lazy(LABS[step.lab](), ({ openLab }) => {
    try {
      lab.value = openLab({ name, shown, setup: step.setup });
      return arrange(step, lab.value);
    } catch (error) {
      return h("p.problem", { role: "alert" }, text.mistake(lesson.id, `steps.${step.id}`, messageOf(error)));
    }
  });
  const figure = h("section.lesson-figure", { "aria-label": text.tryIt }, live);

  const linked = new Set<Term>();
  const intro = prose(words.intro, linked);
  const chosen = signal<number>();
  const { guess, reveal } = guessAndReveal(name, step, chosen, linked);
  const link = (): string => lab.value?.link() ?? linkInto(lesson, number);
  const exercise = keptAnswers(questionOf(lesson, step), chosen, figure, link);
  const next = lesson.steps.at(number);
  return h(
    "article.lesson-step",
    { "data-lab": step.lab },
    h(
      "div.lesson-intro",
      step.optional && h("p.eyebrow", text.optional),
      h("h1", { tabindex: -1 }, words.title),
      intro,
    ),
    guess,
    figure,
    h(
      "div.lesson-end",
      reveal,
      h("div", { class: () => chosen.value === undefined && "lesson-waiting" }, exercise),
      neighbours(
        number > 1 && linkInto(lesson, number - 1),
        linkInto(lesson, next?.number ?? "hand-in"),
        next?.optional ? text.nextOptional : text.next,
      ),
    ),
  );
}
