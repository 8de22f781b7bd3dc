/** What each column of a table could be used for, and a first guess at which to use. */

import { tableText as text } from "../../strings/points-table";
import { type Grid, holdsNumbers, type Row } from "./grid";
import { MAX_CLASSES } from "./limits";
import { isMissing, readNumber } from "./numbers";

export interface Column {
  name: string;
  /** It can be an axis. */
  numeric: boolean;
  /** It can name the classes. */
  categorical: boolean;
}

/** Positions of the columns in use. */
export interface Choice {
  x: number;
  y: number;
  label: number;
}

const CLASS_NAME = /^(class(es)?|labels?|species|target|category|group|type|kind|variety|outcome|diagnosis)$/i;
const INDEX_NAME = /^(id|index|no\.?|nr\.?|row|unnamed: 0)$|[ _]id$/i;
const SAMPLE_ROWS = 500;

/** The same for all spellings of one class: “Cat”, “cat” and “cat.”; “1” and “1.0”. */
export function classKey(cell: string): string {
  const value = readNumber(cell.replace(/,(0+)$/, ".$1"), ".");
  return Number.isNaN(value)
    ? cell
        .normalize("NFKC")
        .replace(/\s+/g, " ")
        .replace(/(.)\.$/, "$1")
        .toLowerCase()
    : String(value);
}

function countClasses(rows: Row[], column: number, limit: number): number {
  const spellings = new Set<string>();
  const keys = new Set<string>();
  for (const { cells } of rows) {
    const cell = cells[column] ?? "";
    if (spellings.has(cell)) continue;
    spellings.add(cell);
    if (!isMissing(cell) && keys.add(classKey(cell)).size > limit) break;
  }
  return keys.size;
}

export function describeColumns({ names, rows }: Grid): Column[] {
  const stride = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = rows.filter((_, index) => index % stride === 0);
  return names.map((name, column) => {
    const classes = countClasses(rows, column, MAX_CLASSES);
    return { name, numeric: holdsNumbers(sample, column), categorical: classes >= 2 && classes <= MAX_CLASSES };
  });
}

export function fits(columns: Column[], { x, y, label }: Choice): boolean {
  return Boolean(columns[x]?.numeric && columns[y]?.numeric && columns[label]?.categorical);
}

export function guessColumns({ rows }: Grid, columns: Column[]): Choice {
  const all = columns.map((column, position) => ({ ...column, position }));
  const candidates = all.filter((column) => column.categorical);
  const words = candidates.filter((column) => !column.numeric);
  const label =
    candidates.find((column) => CLASS_NAME.test(column.name)) ??
    words.find((column) => column === all.at(-1)) ??
    words[0] ??
    candidates.at(-1);
  if (!label) {
    const likeliest = all.find((column) => CLASS_NAME.test(column.name)) ?? all.at(-1);
    const found = countClasses(rows, likeliest?.position ?? 0, Infinity);
    throw new Error(text.noClasses(MAX_CLASSES, likeliest?.name ?? "", found));
  }

  const countsRows = (position: number): boolean =>
    rows.slice(0, 20).every(({ cells }, row) => Number(cells[position]) === Number(rows[0]?.cells[position]) + row);
  // Measurements make better axes than codes do, and codes better than row numbers.
  const rank = ({ name, position, categorical }: (typeof all)[number]): number =>
    INDEX_NAME.test(name) || countsRows(position) ? 2 : Number(categorical);
  const [x, y] = all
    .filter((column) => column.numeric && column !== label)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, 2)
    .sort((a, b) => a.position - b.position);
  if (!x || !y) throw new Error(text.noColumns);
  return { x: x.position, y: y.position, label: label.position };
}
