// The chosen mark's score with each label.
import { computed } from "@preact/signals-core";
import { reader as text } from "../strings/reader";
import { fixed, h } from "../ui";
import { chosenMark } from "./marks";
import type { Reading } from "./reading";
import { isShipped } from "./shipped";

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
