/** The pages round the steps: the list of lessons, handing in, and what a teacher prints. */

import { signal } from "@preact/signals-core";
import { handIn } from "../reports/answers";
import { sheets as words } from "../strings/compiled/sheets";
import { lesson as text } from "../strings/compiled/lesson";
import { button, h, hideable, icon, toggle, type Child } from "../ui";
import { lessonIds, linkInto, loadLesson, type Lesson, type Step } from "./course";
import { neighbours } from "./step";
import "./sheets.css";

const HAND_IN_MINUTES = 3;

const minutesOf = ({ steps }: Lesson): number =>
  steps.reduce((sum, { minutes, optional }) => sum + (optional ? 0 : minutes), HAND_IN_MINUTES);

const timeOf = ({ minutes, optional }: Step): string => (optional ? text.optional : words.minutes(minutes));

const list = (items: Child[]): HTMLElement =>
  h(
    "ul",
    items.map((item) => h("li", item)),
  );

function sheetLinks(lesson: Lesson): Child {
  const link = (part: string, label: string): HTMLElement => h("a", { href: linkInto(lesson, part) }, label);
  return [
    link("worksheet", words.worksheet),
    hideable("teacher", text.guide, link("guide", text.guide)),
    hideable("teacher", text.guide, link("answers", words.answers)),
  ];
}

const printButton = (): HTMLElement => button({ label: words.print, kind: "primary", onClick: () => print() });

export async function courseList(): Promise<HTMLElement> {
  const lessons = await Promise.all(lessonIds.map(loadLesson));
  const item = (lesson: Lesson): HTMLElement =>
    h(
      "li",
      h("h2", h("a", { href: linkInto(lesson, 1) }, lesson.words.title)),
      h("p.prose", lesson.words.summary),
      h("p.sheet-links", h("span", words.minutes(minutesOf(lesson))), sheetLinks(lesson)),
    );
  return h(
    "article.sheet.stack",
    h("h1", { tabindex: -1 }, words.courseTitle),
    h("p.prose", words.courseIntro),
    h("ol.course-list", lessons.map(item)),
  );
}

function handingIn(lesson: Lesson): HTMLElement {
  const next = lessonIds.at(lesson.number);
  return h(
    "article.sheet.stack",
    h("h1", { tabindex: -1 }, words.handInTitle),
    h("p.prose", words.handInIntro),
    handIn(lesson.id),
    neighbours(
      linkInto(lesson, lesson.steps.length),
      `#/lesson/${next ?? "all"}`,
      next ? words.nextLesson : text.allLessons,
    ),
  );
}

function guide(lesson: Lesson): HTMLElement {
  const { title, summary, prepare, misconceptions } = lesson.words;
  const step = (step: Step): HTMLElement =>
    h(
      "li",
      h("h3", h("a", { href: linkInto(lesson, step.number) }, step.words.title), h("small", timeOf(step))),
      h("p", step.words.question, " ", h("strong", step.words.options[step.right - 1])),
      step.words.reveal.map((paragraph) => h("p.muted", paragraph.replace(/^> |\*/g, ""))),
    );
  const lastMinutes = h(
    "li",
    h("h3", text.handIn, h("small", words.minutes(HAND_IN_MINUTES))),
    h("p", words.collect, " ", h("a", { href: "#/reports" }, words.reports)),
  );
  return h(
    "article.sheet.guide",
    h("div.sheet-tools", h("p.sheet-links", sheetLinks(lesson)), printButton()),
    h("p.eyebrow", text.guide, " · ", words.minutes(minutesOf(lesson))),
    h("h1", { tabindex: -1 }, text.name(lesson.number, title)),
    h("p", summary),
    h("h2", words.prepare),
    list([...prepare, words.method]),
    h("h2", text.steps),
    h("ol", lesson.steps.map(step), lastMinutes),
    misconceptions.length > 0 && [h("h2", words.misconceptions), list(misconceptions)],
  );
}

/** The lesson's guesses and written questions, for two sides of paper. */
function worksheet(lesson: Lesson, hasAnswers: boolean): HTMLElement {
  const forTeacher = signal(hasAnswers);

  function section(step: Step): HTMLElement {
    const { title, question, options, exercise, answer } = step.words;
    const tick = (index: number): Child =>
      forTeacher.value && index === step.right - 1 && [icon("check"), h("span.visually-hidden", words.rightOption)];
    return h(
      "li",
      h("h2", title, h("small", { hidden: () => !forTeacher.value && !step.optional }, timeOf(step))),
      h("p", question),
      list(options.map((option, index) => [h("span.box", () => tick(index)), option])),
      h("p", exercise),
      h("p", { class: step.sketch ? "writing-space sketch" : "writing-space" }, () => forTeacher.value && answer),
    );
  }

  return h(
    "article.sheet.worksheet",
    h(
      "div.sheet-tools",
      hideable("teacher", words.teacher.label, toggle({ ...words.teacher, value: forTeacher })),
      printButton(),
    ),
    h("p.eyebrow", () => (forTeacher.value ? words.teachersCopy : words.studentsCopy)),
    h("h1", { tabindex: -1 }, text.name(lesson.number, lesson.words.title)),
    h("p", words.instruction),
    h("p.worksheet-blanks", { hidden: forTeacher }, h("span", words.name), h("span", words.date)),
    h("ol", lesson.steps.map(section)),
  );
}

export const SHEETS: Record<string, (lesson: Lesson) => HTMLElement> = {
  "hand-in": handingIn,
  guide,
  worksheet: (lesson) => worksheet(lesson, false),
  answers: (lesson) => worksheet(lesson, true),
};
