/** Guess, try, reveal. */

import type { Signal } from "@preact/signals-core";
import { lesson as text } from "../strings/compiled/lesson";
import { button, h, hideable, icon, preference, uniqueId } from "../ui";
import type { Step, Term } from "./course";
import { prose, withTerms } from "./prose";

/** The tasks and the answer wait for a guess. `name` tells this step from all others. */
export function guessAndReveal(
  name: string,
  { words, right }: Step,
  chosen: Signal<number | undefined>,
  linked: Set<Term>,
): { guess: HTMLElement; reveal: HTMLElement } {
  const stage = preference(`answer:${name}`, ["hidden", "shown"], "sessionStorage");
  const isWaiting = (): boolean => chosen.value === undefined;
  const isShown = (): boolean => stage.value === "shown" && !isWaiting();
  const group = uniqueId();

  const options = words.options.map((option, index) => {
    const isAnswer = (): boolean => isShown() && index === right - 1;
    const isChosen = (): boolean => chosen.value === index;
    function change(): void {
      // The last student at this computer may have left the answer open.
      stage.value = "hidden";
      chosen.value = index;
    }
    return h(
      "label",
      { class: () => (isAnswer() ? "option right" : "option"), hidden: () => isShown() && !isAnswer() && !isChosen() },
      h("input", { type: "radio", name: group, checked: isChosen, disabled: isShown, on: { change } }),
      h("span", option),
      () => isAnswer() && icon("check"),
    );
  });
  const tasks = words.tasks.map((task) => h("li", withTerms(task, linked)));
  const guess = h(
    "div.lesson-guess",
    h("fieldset", h("legend", h("span.eyebrow", text.guess), words.question), options),
    h("div.lesson-tasks", { hidden: isWaiting }, h("h2.eyebrow", text.tryIt), h("ol", tasks)),
  );

  const verdict = (): string => (chosen.value === right - 1 ? text.right : text.wrong(words.options[right - 1]));
  const answer = h(
    "div.lesson-answer",
    { tabindex: -1, hidden: () => !isShown() },
    h("h2", verdict),
    prose(words.reveal, linked),
  );
  function onClick(): void {
    stage.value = "shown";
    answer.focus();
  }
  const reveal = h(
    "div.lesson-reveal",
    { hidden: isWaiting },
    h("div", { hidden: isShown }, button({ label: text.reveal, onClick })),
    answer,
  );
  return { guess, reveal: hideable("answers", text.answers, reveal) };
}
