import { signal } from "@preact/signals-core";
import type { Lane } from "../../points/lane";
import { table } from "../../points/views/parts";
import { figures as words } from "../../strings/lesson-figures";
import { fixed, follow, h } from "../../ui";

const MOST_ROWS = 7;

/** The weights that a perceptron has held, newest last, so that a cycle can be seen. */
export function weightTrail(lane: Lane): HTMLElement {
  const rows = signal<string[][]>([]);
  follow(lane.snapshot, (snapshot) => {
    if (!snapshot) return void (rows.value = []);
    const [{ weight, bias }] = snapshot.layers;
    const row = [...weight, ...bias].map((value) => fixed(value, 1));
    if (String(row) !== String(rows.value.at(-1))) rows.value = [...rows.value, row];
  });
  const numbered = (row: string[], index: number, all: string[][]): string[] => {
    const first = all.findIndex((other) => String(other) === String(row));
    return [String(index + 1), ...row, first < index ? words.trail.repeats(first + 1) : ""];
  };
  return h("div", { class: "lesson-trail" }, h("h2", {}, words.trail.title), () =>
    table(words.trail.title, words.trail.columns, rows.value.map(numbered).slice(-MOST_ROWS)),
  );
}
