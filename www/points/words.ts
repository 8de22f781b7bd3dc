/** How the lab writes its numbers and points, and what it calls the parts of a network. */

import { dateText, type Formula, type Neuron, type Samples, type Weight } from "goodness";
import { networkText, tableText, text } from "../strings/points";
import { fixed, h, markerIcon, numberList, percent, significant } from "../ui";
import type { LabData } from "./data/data";
import type { Lane } from "./lane";

/** A number for checking by calculator. */
export function figureOf(value: number | undefined, digits = 3): string {
  if (value === undefined) return "–";
  return Math.abs(value) < 1e5 ? fixed(value, digits) : value.toExponential(2).replace("-", "−");
}

/** A number on an axis that may run very high. */
export const tickWords = (value: number): string =>
  Math.abs(value) < 1e5 ? significant(value) : value.toExponential(0);

export function formulaWords(formula: Formula): string {
  const terms = formula.map((term) => {
    if (typeof term === "string") return term;
    const words = term.places === undefined ? significant(term.value) : figureOf(term.value, term.places);
    return term.isFactor && words.startsWith("−") ? `(${words})` : words;
  });
  return terms.join("");
}

/** Accuracy, or R² for a number. */
export const scoreWords = (data: LabData, value: number | undefined, digits = 1): string =>
  data.hasNumbers.value ? figureOf(value, 2) : percent(value ?? NaN, digits);

/** The reader calls an untitled column "Column 1". Models keep that name, by which they find it in another table. */
export const columnName = (words: string): string =>
  words.replace(/\bColumn (\d+)(?=$|[”:²]| [×(])/g, (_, number: string) => tableText.madeUpName(Number(number)));

/** Built-in points are 32-bit, and more digits would be noise. */
export function shortest(value: number): number {
  return Math.fround(value) === value && !Number.isInteger(value) ? Number(value.toPrecision(7)) : value;
}

/** A category's name, a date, a number, or nothing for a gap. */
export function cellOf({ encoding, dateFormats }: Samples, column: number, value: number): string | number {
  const [{ coding }, dateFormat] = [encoding.columns[column], dateFormats[column]];
  if (Number.isNaN(value)) return "";
  if ("category" in coding) return coding.category.names[Math.round(value)] ?? "";
  return dateFormat ? dateText(value, dateFormat) : shortest(value);
}

/** Some of a point's columns, as in “x₁ = 0.25, x₂ = −0.8”. */
export function pointWords({ source }: LabData, row: Float64Array | number[], columns = [...row.keys()]): string {
  const words = columns.slice(0, 6).map((column) => {
    const cell = cellOf(source.value, column, row[column]);
    const value = typeof cell === "number" ? significant(cell, Math.abs(cell) < 10 ? 3 : 6) : cell || text.gap;
    return `${columnName(source.value.encoding.columns[column].name)} = ${value}`;
  });
  return numberList(columns.length > words.length ? [...words, "…"] : words);
}

export function classTag(data: LabData, label: number): HTMLElement {
  return h("span.points-class", markerIcon(label), () => data.classNames[label]);
}

export function neuronName({ lab, plan }: Lane, { layer, neuron }: Neuron): string {
  const { hidden, outputs } = plan.value.network;
  if (layer < hidden.length) return networkText.neuron(neuron + 1, hidden.length > 1 ? layer + 1 : undefined);
  return networkText.output(outputs > 1 ? lab.classNames[neuron] : undefined);
}

/** An input of any layer: past the first, a neuron of the layer before. Undefined is the bias. */
export function inputName({ lab, plan }: Lane, layer: number, input: number | undefined): string {
  const names = plan.value.inputNames;
  if (input === undefined) return networkText.bias;
  if (layer > 0) return networkText.neuron(input + 1);
  if (input < names.length) return columnName(names[input]);
  return networkText.labelInput(lab.classNames.length > 2 ? lab.classNames[input - names.length] : undefined);
}

export function weightName(lane: Lane, weight: Weight): string {
  const [from, to] = [inputName(lane, weight.layer, weight.input), neuronName(lane, weight)];
  return weight.input === undefined ? networkText.biasOf(to) : networkText.wire(from, to);
}
