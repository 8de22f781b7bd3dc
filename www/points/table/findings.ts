/** What a trained model makes of the table: which columns it needs, and whom it serves badly. */

import { type ReadonlySignal, signal } from "@preact/signals-core";
import type { Column, Group } from "goodness";
import { tableText as text } from "../../strings/points-table";
import { type Child, fixed, h, type Job, job, percent, select, significant } from "../../ui";
import { formatCell } from "./cells";
import type { OpenTable, Tables } from "./store";

type ModelFile = ReadonlySignal<Uint8Array | undefined>;

interface Bar {
  name: string;
  /** From 0 to 1. */
  length: number;
  value: string;
  detail?: string;
}

const MOST_BARS = 30;
/** A group with fewer rows than this says little. */
const FEW_ROWS = 10;

function bars<T>(id: string, file: ModelFile, { result, busy, problem }: Job<T[]>, draw: (found: T[]) => Bar[]): Child {
  const row = ({ name, length, value, detail }: Bar): HTMLElement =>
    h(
      "tr",
      { "data-result": true },
      h("th", { scope: "row" }, name, " ", detail && [h("small", detail), " "]),
      h("td", h("div", { style: `width: ${100 * Math.max(0, length)}%` })),
      h("td", value),
    );
  return () => {
    if (!file.value) return h("p.callout", text.trainFirst);
    if (problem.value) return h("p.problem", problem.value);
    const all = draw(result.value ?? []);
    return [
      h("table.table-bars", { id, "aria-busy": busy }, h("tbody", all.slice(0, MOST_BARS).map(row))),
      all.length > MOST_BARS && h("p.hint", text.andMore(all.length - MOST_BARS)),
    ];
  };
}

const studyOf = ({ table, testShare, seed }: OpenTable): Pick<OpenTable, "table" | "testShare" | "seed"> => ({
  table,
  testShare,
  seed,
});
const hasClasses = ({ samples }: OpenTable): boolean => samples.classNames.length > 0;
const rowsJudged = ({ samples }: OpenTable): string =>
  samples.heldOut.includes(1) ? text.testRows : text.trainingRows;

export function importance({ worker }: Tables, open: OpenTable, file: ModelFile): Child {
  const found = job(
    () => file.value,
    (file, signal) => worker.until(signal).importance(studyOf(open), file),
  );
  return [
    h("p.hint", text.importanceHint(rowsJudged(open), hasClasses(open))),
    bars("table-importance", file, found, (falls) => {
      const largest = Math.max(0.05, ...falls.map(({ fall }) => fall));
      return falls
        .toSorted((a, b) => b.fall - a.fall)
        .map(({ column, fall }) => ({
          name: column,
          length: fall / largest,
          value: hasClasses(open) ? fixed(100 * fall, 1) : fixed(fall),
        }));
    }),
  ];
}

function groupName({ value }: Group, { dateFormat }: Column): string {
  if (value.kind !== "range") return value.kind === "gap" ? text.gap : value.name;
  return text.range(formatCell(value.low, dateFormat), formatCell(value.high, dateFormat));
}

export function groupScores({ worker }: Tables, open: OpenTable, file: ModelFile): Child {
  const { columns, target } = open.table;
  const options = columns.flatMap(({ name, numbers, categories }, value) =>
    numbers.length > 0 || (categories.length > 1 && categories.length <= MOST_BARS) ? [{ value, label: name }] : [],
  );
  const first = options.find(({ value }) => value !== target && columns[value].kind === "category") ?? options[0];
  const chosen = signal(first.value);
  const found = job(
    () => file.value && { file: file.value, column: columns[chosen.value] },
    async ({ file, column }, signal) => {
      const groups = await worker.until(signal).groupScores(studyOf(open), file, column.name);
      return groups.map((group) => ({ name: groupName(group, column), ...group.score }));
    },
  );
  return [
    select({ label: text.groupBy, hint: text.groupsHint(rowsJudged(open), hasClasses(open)), value: chosen, options }),
    bars("table-groups", file, found, (groups) => {
      const largest = Math.max(...groups.map(({ error }) => error)) || 1;
      return groups.map(({ name, rows, score, error }) => ({
        name,
        detail: text.groupSize(rows, rows < FEW_ROWS),
        ...(hasClasses(open)
          ? { length: score, value: percent(score, 0) }
          : { length: error / largest, value: significant(error) }),
      }));
    }),
  ];
}
