/** A form for one new row, and the model's answer to it. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { type Column, type EncodedColumn, Model, usualRow } from "goodness";
import { tableText as text } from "../../strings/points-table";
import { type Child, h } from "../../ui";
import { formatCell } from "./cells";
import type { OpenTable } from "./store";

const MILLISECONDS = { date: 86_400_000, "datetime-local": 86_400_000, time: 3_600_000, number: 1 };

function inputType({ dateFormat }: Column): keyof typeof MILLISECONDS {
  if (!dateFormat) return "number";
  if (!dateFormat.includes("%d")) return "time";
  return dateFormat.includes("%H") ? "datetime-local" : "date";
}

/** An empty field is a gap, which is NaN. */
function field({ name, coding }: EncodedColumn, column: Column, value: Signal<number>): HTMLElement {
  if ("category" in coding) {
    const names = coding.category.names.map((name, position) => new Option(name, `${position}`));
    const menu = h("select", { value: value.peek() }, names, new Option(text.unknown, "NaN"));
    menu.addEventListener("change", () => (value.value = Number(menu.value)));
    return h("label", h("span", name), menu);
  }
  const type = inputType(column);
  const input = h("input", { type, step: "any", placeholder: text.unknown });
  input.valueAsNumber =
    type === "number" ? value.peek() : Math.round((value.peek() * MILLISECONDS[type]) / 1000) * 1000;
  input.addEventListener("input", () => (value.value = input.valueAsNumber / MILLISECONDS[type]));
  return h("label", h("span", name), input);
}

export function newRow({ table, samples }: OpenTable, modelFile: ReadonlySignal<Uint8Array | undefined>): Child {
  const { encoding, classNames } = samples;
  const values = [...usualRow(encoding)].map((value) => signal(value));
  const answer = computed(() => {
    if (!modelFile.value) return undefined;
    const model = Model.load(modelFile.value);
    const [result] = model.answerRaw(Float64Array.from(values, ({ value }) => value));
    model.free();
    const { dateFormat } = table.columns[table.target];
    return classNames[result] ?? formatCell(dateFormat ? result : Number(result.toPrecision(4)), dateFormat);
  });
  const fields = encoding.columns.map((each, index) =>
    field(each, table.columns[samples.columns[index]], values[index]),
  );
  return [
    h("div.table-fields", fields),
    h("output.callout", { id: "table-answer" }, () =>
      answer.value === undefined ? text.trainFirst : [text.answerFor(encoding.target.name), h("strong", answer.value)],
    ),
  ];
}
