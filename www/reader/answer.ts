// The answer in words: the whole text, and how sure the model is of the chosen mark.
import { computed, signal } from "@preact/signals-core";
import { reader as text } from "../strings/reader";
import { button, follow, h, onCleanup, watch, type Child } from "../ui";
import { choose, chooseNext, chosenMark, marks } from "./marks";
import { isOpening } from "./picture-input";
import type { Reading } from "./reading";
import { loadShipped, shippedFailed, type Answerer } from "./shipped";

/** A screen reader is told the answer once it has stood this long, not at each move of the pen. */
const SETTLE_MILLISECONDS = 600;

export const ARROWS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

export function headline(reading: Reading): HTMLElement {
  const { answer, answerer, labels } = reading;
  const isSure = (): boolean => !!chosenMark.value?.isDigit && answer.value?.unsure === false;
  const verdict = computed(() => (isOpening.value ? text.opening : verdictOf(reading)));
  const whole = computed(() => labels.value.map((label, index) => spaceBefore(index) + label).join(""));
  const spoken = signal("");
  watch(() => {
    const words = whole.value && text.spoken(whole.value, verdict.value);
    const timer = setTimeout(() => (spoken.value = words), SETTLE_MILLISECONDS);
    onCleanup(() => clearTimeout(timer));
  });
  const length = (): string => (whole.value.length > 3 || whole.value.includes("\n") ? "long" : "short");
  return h(
    "div.reader-headline",
    { "data-state": () => (!answer.value ? "blank" : isSure() ? "sure" : "unsure") },
    h("div.reader-digit", { "data-length": length }, prediction(reading)),
    h("p.reader-verdict", verdict),
    h("p.reader-source.muted", () => source(answerer.value)),
    h("p.visually-hidden", { role: "status" }, spoken),
  );
}

function spaceBefore(index: number): string {
  const [before, mark] = [marks.value[index - 1], marks.value[index]];
  if (!before || before.number === mark?.number) return "";
  return before.line === mark?.line ? " " : "\n";
}

/** The text. Of several digits each is a button, and together they are one stop for the Tab key. */
function prediction({ labels }: Reading): HTMLElement {
  function digit(label: string, index: number): Child {
    const mark = marks.value[index];
    const isChosen = (): boolean => mark === chosenMark.value;
    const props = { type: "button", "aria-pressed": isChosen, tabindex: () => (isChosen() ? 0 : -1) };
    return [spaceBefore(index), h("button", { ...props, on: { click: () => choose(mark) } }, label)];
  }
  const element = h("span", { id: "prediction", on: { keydown: ({ key }) => chooseNext(ARROWS[key] ?? 0) } }, () =>
    labels.value.length > 1 ? labels.value.map(digit) : (labels.value[0] ?? ""),
  );
  follow(chosenMark, (mark) => {
    const chosen = mark && element.querySelectorAll("button")[marks.value.indexOf(mark)];
    if (element.contains(document.activeElement)) chosen?.focus();
  });
  return element;
}

function verdictOf({ answer, labels }: Reading): string {
  const mark = chosenMark.value;
  if (!mark || !answer.value) return text.nothingYet;
  if (!mark.isDigit && mark.correction === undefined) return text.noDigit;
  if (mark.correction !== undefined) return text.corrected(mark.correction);
  const { digit, runnerUp, unsure } = answer.value;
  if (labels.value.length === 1) return unsure ? text.unsure(runnerUp) : text.sure;
  return unsure ? text.unsureOf(digit, runnerUp) : text.sureOf(digit);
}

function source(answerer: Answerer | undefined): (string | HTMLElement)[] {
  if (answerer) return [text.answering, h("strong", answerer.name)];
  if (!shippedFailed.value) return [text.loading];
  const retry = (): void => {
    shippedFailed.value = false;
    void loadShipped();
  };
  return [h("span", { role: "alert" }, text.loadFailed), " ", button({ label: text.retry, onClick: retry })];
}
