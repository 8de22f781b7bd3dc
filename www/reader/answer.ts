import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { reader as text } from "../strings/reader";
import { button, fixed, h, onCleanup, watch } from "../ui";
import { loadShipped, shippedFailed, type Answerer } from "./shipped";
import type { Answer } from "./verdict";

type Maybe<T> = ReadonlySignal<T | undefined>;

/** A screen reader is told the answer once it has stood this long, not at each move of the pen. */
const SETTLE_MILLISECONDS = 600;

export function headline(answer: Maybe<Answer>, answerer: Maybe<Answerer>): HTMLElement {
  const verdict = computed(() => {
    if (!answer.value) return text.nothingYet;
    return answer.value.unsure ? text.unsure(answer.value.runnerUp) : text.sure;
  });
  const spoken = signal("");
  watch(() => {
    const words = answer.value ? text.spoken(answer.value.digit, verdict.value) : "";
    const timer = setTimeout(() => (spoken.value = words), SETTLE_MILLISECONDS);
    onCleanup(() => clearTimeout(timer));
  });
  return h(
    "div",
    {
      class: "reader-headline",
      "data-state": () => (answer.value ? (answer.value.unsure ? "unsure" : "sure") : "blank"),
    },
    h(
      "div",
      { class: "reader-digit" },
      h("span", { id: "prediction" }, () => String(answer.value?.digit ?? "")),
    ),
    h(
      "div",
      {},
      h("p", { class: "reader-verdict" }, verdict),
      h("p", { class: "reader-source muted" }, () => source(answerer.value)),
    ),
    h("p", { class: "visually-hidden", role: "status" }, spoken),
  );
}

function source(answerer: Answerer | undefined): (string | HTMLElement)[] {
  if (answerer) return [text.answering, h("strong", {}, answerer.name)];
  if (!shippedFailed.value) return [text.loading];
  const retry = (): void => {
    shippedFailed.value = false;
    void loadShipped();
  };
  return [h("span", { role: "alert" }, text.loadFailed), " ", button({ label: text.retry, onClick: retry })];
}

export function bars(scores: Maybe<Float32Array>, answer: Maybe<Answer>, answerer: Maybe<Answerer>): HTMLElement {
  const values = computed(() => [...(scores.value ?? [])]);
  const figures = computed(() => {
    const decimals = values.value.some((value) => Math.abs(value) >= 99.95) ? 0 : 1;
    return values.value.map((value) => fixed(value, decimals));
  });
  const bar = (digit: number): HTMLElement => {
    const share = (): number => {
      const [low, high] = [Math.min(...values.value), Math.max(...values.value)];
      return high > low ? ((values.value[digit] ?? low) - low) / (high - low) : 0;
    };
    const rank = (): string | false =>
      answer.value?.digit === digit ? "winner" : !!answer.value?.unsure && answer.value.runnerUp === digit && "rival";
    return h(
      "div",
      { class: "reader-bar", "data-rank": rank, style: () => `--share: ${share()}` },
      h("small", {}, () => figures.value[digit] ?? ""),
      h("i"),
      h("b", {}, String(digit)),
    );
  };
  const title = (): string =>
    (answerer.value?.model.config.learner ?? "forward-forward") === "forward-forward" ? text.goodness : text.scores;
  return h(
    "figure",
    { class: "reader-scores" },
    h("figcaption", {}, h("strong", {}, title), h("p", { class: "hint" }, text.barsHint)),
    h(
      "div",
      { class: "reader-bars", role: "img", "aria-label": () => text.barsLabel(figures.value) },
      Array.from({ length: 10 }, (_, digit) => bar(digit)),
    ),
  );
}
