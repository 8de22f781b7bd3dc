/** Turns a table into labelled points, and accounts for every row that it leaves out. */

import { tableText as text } from "../../strings/points-table";
import { type Choice, classKey, type Column, describeColumns, fits, guessColumns } from "./columns";
import { type Grid, readGrid, type Row } from "./grid";
import { type DecimalMark, demandedMark, isMissing, isNumber, readNumber } from "./numbers";

export interface Table {
  columns: Column[];
  choice: Choice;
  /** x and y of each point, in the table's own units. */
  values: Float64Array;
  labels: Uint8Array;
  classNames: string[];
  skipped: number;
  /** What was left out or assumed, in sentences. */
  notes: string[];
}

const SUMMARY = /^((grand |sub)?totals?|sum|average|mean)\s*:?$/i;
const LINES_NAMED = 5;

/** The rows that were left out, by reason. */
class Skips {
  private readonly lines = new Map<string, number[]>();

  add(reason: string, { line }: Row): void {
    const lines = this.lines.get(reason) ?? [];
    lines.push(line);
    this.lines.set(reason, lines);
  }

  notes(): string[] {
    return [...this.lines].map(([reason, lines]) => text.skipped(lines.length, reason, lines.slice(0, LINES_NAMED)));
  }
}

/** Drops totals, repeated headers, footnotes and broken rows, which would otherwise pass for classes. */
function dataRows({ names, rows }: Grid, skips: Skips): Row[] {
  const totalsFrom = rows.length - 3;
  const isSummary = (cell: string): boolean =>
    SUMMARY.test(cell) && !rows.some(({ cells }, index) => index < totalsFrom && cells.includes(cell));
  return rows.filter((row, index) => {
    if (index >= totalsFrom && row.cells.some(isSummary)) skips.add(text.summaryRow, row);
    else if (!row.cells.some(isNumber)) skips.add(text.noNumbers, row);
    else if (row.cells.length > names.length) skips.add(text.tooManyCells, row);
    else return true;
    return false;
  });
}

/** A column's own cells decide its decimal mark; failing that the other columns do, and then the separator. */
function findMark({ names, rows, separator }: Grid, column: number, notes: string[]): DecimalMark {
  const own = rows.map(({ cells }) => cells[column] ?? "");
  const demanded = demandedMark(own) ?? demandedMark(rows.slice(0, 200).flatMap(({ cells }) => cells));
  if (demanded) return demanded;
  const doubtful = own.find((cell) => isNumber(cell) && readNumber(cell, ".") !== readNumber(cell, ","));
  if (doubtful === undefined || (doubtful.includes(".") && separator !== ";")) return ".";
  const mark = doubtful.includes(",") && separator !== "," ? "," : ".";
  notes.push(text.ambiguous(names[column] ?? "", doubtful, readNumber(doubtful, mark)));
  return mark;
}

function noteUnusedGaps({ names, rows }: Grid, choice: Choice): string[] {
  const gaps = names
    .map((name, column) => ({ name, column }))
    .filter(({ column }) => !Object.values(choice).includes(column))
    .map(({ name, column }) => ({ name, count: rows.filter(({ cells }) => isMissing(cells[column] ?? "")).length }))
    .filter(({ count }) => count > 0 && count < rows.length);
  const total = gaps.reduce((sum, { count }) => sum + count, 0);
  const named = gaps.slice(0, LINES_NAMED).map(({ name }) => name);
  return total > 0 ? [text.unusedMissing(total, named)] : [];
}

/** Reads CSV, TSV or columns set apart by spaces. Guesses the columns unless `wanted` suits the table. */
export function readTable(source: string, wanted?: Choice): Table {
  const whole = readGrid(source);
  const skips = new Skips();
  const grid = { ...whole, rows: dataRows(whole, skips) };
  const columns = describeColumns(grid);
  const choice = wanted && fits(columns, wanted) ? wanted : guessColumns(grid, columns);
  const notes = source.includes("\uFFFD") ? [text.lostLetters] : [];
  const axes = [choice.x, choice.y].map((column) => ({ column, mark: findMark(grid, column, notes) }));

  const values: number[] = [];
  const keys: string[] = [];
  const spellings = new Map<string, string>();
  const kept = grid.rows.filter((row) => {
    const cell = (column: number): string => row.cells[column] ?? "";
    const point = axes.map(({ column, mark }) => readNumber(cell(column), mark));
    const faulty = axes[point.findIndex(Number.isNaN)]?.column ?? (isMissing(cell(choice.label)) ? choice.label : -1);
    if (faulty >= 0) {
      skips.add((isMissing(cell(faulty)) ? text.missing : text.notNumber)(grid.names[faulty] ?? ""), row);
      return false;
    }
    const key = classKey(cell(choice.label));
    if (!spellings.has(key)) spellings.set(key, Number.isNaN(Number(key)) ? cell(choice.label) : key);
    values.push(...point);
    keys.push(key);
    return true;
  });
  if (spellings.size < 2) throw new Error([text.oneClass(grid.names[choice.label] ?? ""), ...skips.notes()].join(" "));

  const order = [...spellings.keys()].sort((a, b) => Number(a) - Number(b) || a.localeCompare(b, "en"));
  return {
    columns,
    choice,
    values: Float64Array.from(values),
    labels: Uint8Array.from(keys, (key) => order.indexOf(key)),
    classNames: order.map((key) => spellings.get(key) ?? key),
    skipped: whole.rows.length - kept.length,
    notes: [...skips.notes(), ...noteUnusedGaps({ ...grid, rows: kept }, choice), ...notes],
  };
}
