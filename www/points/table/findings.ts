/** What a trained model makes of the table: its answer for a new row, which columns it needs, and whom it serves badly. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { dateText, type EncodedColumn, type Group, Model } from "goodness";
import { freeing } from "../../platform/freeing";
import { tableText as text } from "../../strings/points-table";
import { type Child, fixed, h, type Job, job, percent, select, significant, tableRow } from "../../ui";
import type { Lab } from "../lab";
import { columnName } from "../words";
import type { OpenTable } from "./store";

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
export function newRow(lab: Lab, { study: { table }, samples }: OpenTable, file: ModelFile): Child {
  const values = lab.frame.value.plane.held.map((value) => signal(value));
  const fields = samples.encoding.columns.map((column, index) =>
    h("label", h("span", columnName(column.name)), field(column, samples.dateFormats[index], values[index])),
  );
  function answer(): Child {
    if (!file.value) return text.trainFirst;
    const row = Float64Array.from(values, ({ value }) => value);
    const [result] = freeing(Model.load(file.value), (model) => model.answerRaw(row));
    const words = samples.classNames[result] ?? valueWords(result, table.columns[table.target].dateFormat, 4);
    return [text.answerFor(lab.targetName), h("strong", words)];
  }
  return [h("div.table-fields", fields), h("output.callout", { id: "table-answer" }, answer)];
}

function bars(id: string, file: ModelFile, { result, busy, problem }: Job<Bar[]>): Child {
  function row({ name, length, value, detail }: Bar): HTMLElement {
    const bar = h("div", { style: `width: ${100 * Math.max(0, length)}%` });
    return tableRow([[name, " ", detail && [h("small", detail), " "]], bar, value], { "data-result": true });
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

export function importance({ tables }: Lab, open: OpenTable, file: ModelFile): Child {
  const [rows, hasClasses] = judged(open);
  async function measure(model: Uint8Array, signal: AbortSignal): Promise<Bar[]> {
    const falls = (await tables.worker.until(signal).importance(open.study, model)).sort((a, b) => b.fall - a.fall);
    const largest = Math.max(0.05, falls[0].fall);
    const words = (fall: number): string => (hasClasses ? fixed(100 * fall, 1) : fixed(fall));
    return falls.map(({ column, fall }) => ({ name: columnName(column), length: fall / largest, value: words(fall) }));
  }
  const found = job(() => file.value, measure);
  return [h("p.hint", text.importanceHint(rows, hasClasses)), bars("table-importance", file, found)];
}

function groupName({ value }: Group, dateFormat?: string): string {
  if (value.kind !== "range") return value.kind === "gap" ? text.gap : value.name;
  return text.range(valueWords(value.low, dateFormat), valueWords(value.high, dateFormat));
}

export function groupScores({ tables }: Lab, open: OpenTable, file: ModelFile): Child {
  const [rows, hasClasses] = judged(open);
  const { columns, target } = open.study.table;
  const options = columns.flatMap(({ name, numbers, categories }, value) =>
    numbers.length > 0 || (categories.length > 1 && categories.length <= MOST_BARS)
      ? { value, label: columnName(name) }
      : [],
  );
  const first = options.find(({ value }) => value !== target && columns[value].kind === "category") ?? options[0];
  const chosen = signal(first.value);
  async function measure([model, column]: readonly [Uint8Array, number], signal: AbortSignal): Promise<Bar[]> {
    const groups = await tables.worker.until(signal).groupScores(open.study, model, columns[column].name);
    const largest = Math.max(...groups.map(({ score }) => score.error)) || 1;
    return groups.map((group) => {
      const { rows, score, error } = group.score;
      const bar = hasClasses
        ? { length: score, value: percent(score, 0) }
        : { length: error / largest, value: significant(error) };
      return {
        name: groupName(group, columns[column].dateFormat),
        detail: text.groupSize(rows, rows < FEW_ROWS),
        ...bar,
      };
    });
  }
  const found = job(() => file.value && ([file.value, chosen.value] as const), measure);
  const menu = select({ label: text.groupBy, hint: text.groupsHint(rows, hasClasses), value: chosen, options });
  return [menu, bars("table-groups", file, found)];
}
