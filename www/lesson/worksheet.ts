import { signal } from "@preact/signals-core";
import { steps, worksheet as words, type StepWords } from "../strings/lesson";
import { button, h, hideable, icon, toggle } from "../ui";
import "./worksheet.css";

/** The lesson's guesses and one written question a step, for two sides of paper. */
export function worksheet(): HTMLElement {
  const forTeacher = signal(false);

  function section({ title, minutes, question, options, answer, exercise }: StepWords): HTMLElement {
    const boxes = options.map((option, index) =>
      h(
        "li",
        {},
        h("span", { class: "box" }, () => {
          const isTicked = forTeacher.value && index === answer;
          return isTicked && [icon("check"), h("span", { class: "visually-hidden" }, words.rightOption)];
        }),
        option,
      ),
    );
    return h(
      "li",
      {},
      h("h2", {}, title, h("small", { hidden: () => !forTeacher.value }, words.minutes(minutes))),
      h("p", {}, question),
      h("ul", {}, boxes),
      h("p", {}, exercise.question),
      h("p", { class: "writing-space" }, () => forTeacher.value && exercise.answer),
    );
  }

  return h(
    "article",
    { class: "worksheet" },
    h(
      "div",
      { class: "worksheet-tools" },
      h("a", { class: "button quiet", href: "#/lesson" }, icon("previous"), words.backToLesson),
      hideable("teacher", words.teacher.label, toggle({ ...words.teacher, value: forTeacher })),
      button({ label: words.print, kind: "primary", onClick: () => print() }),
    ),
    h("h1", { tabindex: -1 }, words.title),
    h("p", {}, words.subtitle),
    h("p", { class: "worksheet-blanks" }, h("span", {}, words.name), h("span", {}, words.date)),
    h("ol", {}, Object.values(steps).map(section)),
  );
}
