/** Points as people read them. */

import { text } from "../../strings/points";
import type { Table } from "../../ui";
import type { Lab } from "../lab";
import { formatCell } from "../table/cells";
import { rowOf, type Source } from "./source";

/** A category's name, a number, or nothing for a gap. Built-in points are 32-bit, and more digits would be noise. */
export function cellOf({ encoding, dateFormats }: Source, column: number, value: number): string | number {
  const { coding } = encoding.columns[column];
  if (Number.isNaN(value)) return "";
  if (dateFormats?.[column]) return formatCell(value, dateFormats[column]);
  if ("category" in coding) return coding.category.names[Math.round(value)] ?? "";
  return shortest(value);
}

function shortest(value: number): number {
  const short = Number(value.toPrecision(7));
  return Math.fround(value) === value && !Number.isInteger(value) ? short : value;
}

/** Header first. With `most`, the last so many points, among which are all that were placed by hand. */
export function pointsTable(lab: Lab, most = Infinity): Table {
  const points = lab.editor.points.value;
  const { encoding, classNames } = lab.source.value;
  const rows: Table = [[...encoding.columns.map(({ name }) => name), encoding.target.name, text.splitColumn]];
  for (let position = Math.max(0, points.targets.length - most); position < points.targets.length; position++) {
    const target = points.targets[position];
    rows.push([
      ...rowOf(points, position).map((value, column) => cellOf(lab.source.value, column, value)),
      classNames[target] ?? shortest(target),
      points.heldOut[position] ? text.test : text.training,
    ]);
  }
  return rows;
}
