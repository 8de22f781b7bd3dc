import { lesson, type StepWords } from "../strings/lesson";
import { button, h, hideable, icon, uniqueId } from "../ui";
import { preference } from "../ui/storage";
import { prose } from "./prose";

/** A step's guess and, once one is made, its tasks and answer. They last as long as the tab: computers are shared. */
export function guessAndReveal(name: string, words: StepWords): { guess: HTMLElement; reveal: HTMLElement } {
  const chosen = preference<string>(`guess:${name}`, ["", ...Object.keys(words.options)], "sessionStorage");
  const stage = preference(`answer:${name}`, ["hidden", "shown"], "sessionStorage");
  const isShown = (): boolean => stage.value === "shown";
  const group = uniqueId();

  const options = words.options.map((option, index) => {
    const isAnswer = (): boolean => isShown() && index === words.answer;
    const isChosen = (): boolean => chosen.value === String(index);
    return h(
      "label",
      { class: () => (isAnswer() ? "option right" : "option"), hidden: () => isShown() && !isAnswer() && !isChosen() },
      h("input", {
        type: "radio",
        name: group,
        checked: isChosen,
        disabled: isShown,
        on: { change: () => (chosen.value = String(index)) },
      }),
      h("span", {}, option),
      () => isAnswer() && icon("check"),
    );
  });
  const guess = h(
    "div",
    { class: "lesson-guess" },
    h("fieldset", {}, h("legend", {}, h("span", { class: "eyebrow" }, lesson.guess), words.question), options),
    h(
      "div",
      { class: "lesson-tasks", hidden: () => !chosen.value },
      h("h2", { class: "eyebrow" }, lesson.tryIt),
      h(
        "ol",
        {},
        words.tasks.map((task) => h("li", {}, task)),
      ),
    ),
  );

  const verdict = (): string =>
    chosen.value === String(words.answer) ? lesson.right : lesson.wrong(words.options[words.answer] ?? "");
  const answer = h(
    "div",
    { class: "lesson-answer", tabindex: -1, hidden: () => !isShown() },
    h("h2", {}, verdict),
    prose(words.reveal),
  );
  const onClick = (): void => {
    stage.value = "shown";
    answer.focus();
  };
  const reveal = h(
    "div",
    { class: "lesson-reveal", hidden: () => !chosen.value },
    h("div", { hidden: isShown }, button({ label: lesson.reveal, onClick })),
    answer,
  );
  return { guess, reveal: hideable("answers", lesson.answers, reveal) };
}
