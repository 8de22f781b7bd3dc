/** What a trained model makes of the table: its answer for a new row, which columns it needs, and whom it serves badly. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { type Bar, dateText, type EncodedColumn, Model } from "goodness";
import { freeing } from "../../platform/freeing";
import { tableText as text } from "../../strings/points";
import { type Child, fixed, h, job, type Job, percent, select, significant, tableRow } from "../../ui";
import type { Lab } from "../lab";
import { columnName } from "../words";
import type { OpenTable } from "./store";

type ModelFile = ReadonlySignal<Uint8Array | undefined>;

const MOST_BARS = 30;
/** A group with fewer rows than this says little. */
const FEW_ROWS = 10;
/** In a column's unit, for each type of input. */
const MILLISECONDS = { date: 86_400_000, "datetime-local": 86_400_000, time: 3_600_000, number: 1 };

const valueWords = (value: number, dateFormat: string | undefined, digits = 6): string =>
  dateFormat ? dateText(value, dateFormat) : significant(value, digits);

/** The file of the model that is looked into, while it is trained and at rest. */
export function restingModel({ lane }: Lab): ModelFile {
  const atRest = computed(() => {
    const status = lane.value.status.value;
    return !lane.value.running.value && status && status.step > 0 ? status : undefined;
  });
  const { result } = job(
    () => atRest.value,
    async (status) => ({ status, file: await lane.value.channel.ask("save") }),
  );
  return computed(() => (result.value?.status === atRest.value ? result.value?.file : undefined));
}

/** An empty field is a gap, which is NaN. */
function field({ coding }: EncodedColumn, dateFormat: string | undefined, value: Signal<number>): HTMLElement {
  if ("category" in coding) {
    const names = coding.category.names.map((name, position) => new Option(name, `${position}`));
    const menu = h("select", { value: value.peek() }, names, new Option(text.unknown, "NaN"));
    menu.addEventListener("change", () => (value.value = Number(menu.value)));
    return menu;
  }
  const dateType = dateFormat?.includes("%H") ? "datetime-local" : "date";
  const type = !dateFormat ? "number" : dateFormat.includes("%d") ? dateType : "time";
  const input = h("input", { type, step: "any", placeholder: text.unknown });
  input.valueAsNumber = dateFormat ? Math.round((value.peek() * MILLISECONDS[type]) / 1000) * 1000 : value.peek();
  input.addEventListener("input", () => (value.value = input.valueAsNumber / MILLISECONDS[type]));
  return input;
}

/** A form for one new row, which starts at the usual values, and the model's answer to it. */
export function newRow(lab: Lab, { study: { table, usage }, samples }: OpenTable, file: ModelFile): Child {
  const values = lab.frame.value.plane.held.map((value) => signal(value));
  const fields = samples.encoding.columns.map((column, index) =>
    h("label", h("span", columnName(column.name)), field(column, samples.dateFormats[index], values[index])),
  );
  function answer(): Child {
    if (!file.value) return text.trainFirst;
    const row = Float64Array.from(values, ({ value }) => value);
    const [result] = freeing(Model.load(file.value), (model) => model.answerRaw(row));
    const words = samples.classNames[result] ?? valueWords(result, table.columns[usage.target].dateFormat, 4);
    return [text.answerFor(lab.targetName), h("strong", words)];
  }
  return [h("div.table-fields", fields), h("output.callout", { id: "table-answer" }, answer)];
}

/** `wordsOf` gives a bar's name and its value. */
function bars(
  id: string,
  file: ModelFile,
  { result, busy, problem }: Job<Bar[]>,
  wordsOf: (bar: Bar) => string[],
): Child {
  function row(bar: Bar): HTMLElement {
    const [[name, value], { rows, length }] = [wordsOf(bar), bar];
    const size = rows !== undefined && [h("small", text.groupSize(rows, rows < FEW_ROWS)), " "];
    return tableRow([[name, " ", size], h("div", { style: `width: ${100 * length}%` }), value], {
      "data-result": true,
    });
  }
  return () => {
    if (!file.value) return h("p.callout", text.trainFirst);
    if (problem.value) return h("p.problem", problem.value);
    const all = result.value ?? [];
    return [
      h("table.table-bars", { id, "aria-busy": busy }, h("tbody", all.slice(0, MOST_BARS).map(row))),
      all.length > MOST_BARS && h("p.hint", text.andMore(all.length - MOST_BARS)),
    ];
  };
}

/** The rows that are judged, and whether their target is a class. */
const judged = ({ samples }: OpenTable): [rows: string, hasClasses: boolean] => [
  samples.heldOut.includes(1) ? text.testRows : text.trainingRows,
  samples.classNames.length > 0,
];

function barName({ of: value }: Bar, dateFormat?: string): string {
  if (value.kind !== "range") return value.kind === "gap" ? text.gap : value.name;
  return text.range(valueWords(value.low, dateFormat), valueWords(value.high, dateFormat));
}

export function importance({ tables }: Lab, open: OpenTable, file: ModelFile): Child {
  const [rows, hasClasses] = judged(open);
  const measure = (model: Uint8Array, signal: AbortSignal) => tables.worker.until(signal).studyBars(open.study, model);
  const found = job(() => file.value, measure);
  const wordsOf = (bar: Bar) => [columnName(barName(bar)), hasClasses ? fixed(100 * bar.value, 1) : fixed(bar.value)];
  return [h("p.hint", text.importanceHint(rows, hasClasses)), bars("table-importance", file, found, wordsOf)];
}

export function groupScores({ tables }: Lab, open: OpenTable, file: ModelFile): Child {
  const [rows, hasClasses] = judged(open);
  const [{ columns }, { kinds, target }] = [open.study.table, open.study.usage];
  const options = columns.flatMap(({ name, numbers, categories }, value) =>
    numbers.length > 0 || (categories.length > 1 && categories.length <= MOST_BARS)
      ? { value, label: columnName(name) }
      : [],
  );
  const first = options.find(({ value }) => value !== target && kinds[value] === "category") ?? options[0];
  const chosen = signal(first.value);
  const found = job(
    () => file.value && { model: file.value, column: columns[chosen.value].name },
    ({ model, column }, signal) => tables.worker.until(signal).studyBars(open.study, model, column),
  );
  const wordsOf = (bar: Bar) => [
    barName(bar, columns[chosen.peek()].dateFormat),
    hasClasses ? percent(bar.value, 0) : significant(bar.value),
  ];
  const menu = select({ label: text.groupBy, hint: text.groupsHint(rows, hasClasses), value: chosen, options });
  return [menu, bars("table-groups", file, found, wordsOf)];
}
