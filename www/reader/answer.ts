// The answer beside the pad: the whole text, how sure the model is of the chosen mark, and what it was given.
import { computed, signal } from "@preact/signals-core";
import type { FoundDigit } from "goodness";
import { reader as text } from "../strings/reader";
import { button, fixed, follow, h, keyed, onCleanup, watch, type Child } from "../ui";
import { content, picture } from "./content";
import { paintDigit } from "./ink";
import { cropOf } from "./pad";
import { isOpening } from "./picture-input";
import { choose, chooseNext, chosenMark, isShipped, loadShipped, marks, padImage, shippedFailed } from "./reading";
import type { Answerer, Reading } from "./reading";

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

/** The chosen mark's score with each label. */
export function bars({ scores, answer, answerer }: Reading): HTMLElement {
  const values = computed(() => [...(scores.value ?? [])]);
  const figures = computed(() => {
    const decimals = values.value.some((value) => Math.abs(value) >= 99.95) ? 0 : 1;
    return values.value.map((value) => fixed(value, decimals));
  });
  /** θ, for the one model that has learnt to keep what is no digit under it. */
  const threshold = computed(() => (isShipped(answerer.value) ? answerer.value?.model.config.threshold : undefined));
  function share(value: number | undefined): number {
    const theta = threshold.value;
    const low = theta === undefined ? Math.min(...values.value) : 0;
    const high = Math.max(...values.value, theta === undefined ? low : 1.5 * theta);
    return value !== undefined && high > low ? (value - low) / (high - low) : 0;
  }
  function rank(digit: number): string | false {
    if (!answer.value || Math.max(...values.value) < (threshold.value ?? -Infinity)) return false;
    return answer.value.digit === digit ? "winner" : answer.value.unsure && answer.value.runnerUp === digit && "rival";
  }
  const bar = (digit: number): HTMLElement =>
    h(
      "div.reader-bar",
      { "data-rank": () => rank(digit), style: () => `--share: ${share(values.value[digit])}` },
      h("small", () => figures.value[digit] ?? ""),
      h("i"),
      h("b", String(digit)),
    );
  const title = (): string =>
    (answerer.value?.model.config.learner ?? "forward-forward") === "forward-forward" ? text.goodness : text.scores;
  function hint(): string {
    if (threshold.value !== undefined) return text.thresholdHint(threshold.value);
    return chosenMark.value?.isDigit === false ? text.ownScoresHint : text.barsHint;
  }
  return h(
    "figure.reader-scores",
    h("figcaption", h("strong", title), h("p.hint", hint)),
    h(
      "div.reader-bars",
      { role: "img", "aria-label": () => text.barsLabel(figures.value) },
      Array.from({ length: 10 }, (_, digit) => bar(digit)),
      h(
        "div.reader-threshold",
        { hidden: () => threshold.value === undefined, style: () => `--share: ${share(threshold.value)}` },
        h("span", "θ"),
      ),
    ),
  );
}

/** The 28 × 28 that the model gets and, for a picture, the steps that led to it. */
export function steps(): HTMLElement {
  const digit = h("canvas.reader-pixels");
  follow(padImage, (pixels) => paintDigit(digit, pixels ?? new Uint8Array(28 * 28)));
  const note = (): string => (content.value.kind === "image" ? (content.value.caption ?? "") : text.fitted);

  function view(found: FoundDigit | undefined): Child {
    if (!found || !picture.value)
      return h("figure.reader-input", digit, h("figcaption", h("strong", text.modelInput), h("p.hint", note)));
    const step = (canvas: HTMLElement, caption: string): Child => h("figure", canvas, h("figcaption.hint", caption));
    return [
      step(cropOf(picture.value, found.region), text.steps.crop),
      step(paintDigit(h("canvas"), found.ink, found.width), text.steps.ink),
      step(paintDigit(h("canvas"), found.shape, found.width), text.steps.shape),
      step(digit, text.steps.digit),
    ];
  }
  const shown = keyed(() => chosenMark.value?.found, view);
  return h("div.reader-steps", shown);
}
