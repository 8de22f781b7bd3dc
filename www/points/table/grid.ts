/** From text to named columns: finds the separator and the header, and drops what stands above it. */

import Papa from "papaparse";
import { tableText as text } from "../../strings/points-table";
import { MAX_COLUMNS, MAX_ROWS } from "./limits";
import { isMissing, isNumber } from "./numbers";

export interface Row {
  /** The row's number as a spreadsheet shows it. */
  line: number;
  cells: string[];
}

export interface Grid {
  names: string[];
  rows: Row[];
  separator: string;
}

/** Likeliest first: a file with tabs or semicolons may also have commas and spaces inside its cells. */
const SEPARATORS = ["\t", ";", ",", "|", " "];
const SAMPLE_ROWS = 200;
const SAMPLE_CHARACTERS = 500_000;

/** The first `limit` rows that are not empty, and the row of a quotation mark that is never closed. */
function split(source: string, separator: string, limit: number): { rows: Row[]; openQuote?: number } {
  const result: { rows: Row[]; openQuote?: number } = { rows: [] };
  // Papa Parse sees a quoted cell only if the quotation mark touches the separator.
  const tidy =
    separator === " "
      ? source.replace(/[ \t]+/g, " ").replace(/^ | $/gm, "")
      : source.replace(/([,;]) +"(?![",;\n])/g, '$1"');
  let line = 0;
  Papa.parse<string[]>(tidy, {
    delimiter: separator,
    newline: "\n",
    step({ data, errors }, parser) {
      line += 1;
      if (errors.length > 0 && data.some((cell) => cell.includes("\n"))) result.openQuote ??= line;
      const cells = data.slice(0, MAX_COLUMNS + 1).map((cell) => cell.trim());
      while (cells.at(-1) === "") cells.pop();
      if (cells.length > 0) result.rows.push({ line, cells });
      if (result.rows.length >= limit) parser.abort();
    },
  });
  return result;
}

function holdsPoint({ cells }: Row): boolean {
  return cells.length >= 3 && cells.filter(isNumber).length >= 2;
}

function findSeparator(source: string): string {
  const start = source.slice(0, SAMPLE_CHARACTERS);
  const scores = SEPARATORS.map((separator) => split(start, separator, SAMPLE_ROWS).rows.filter(holdsPoint).length);
  const best = Math.max(...scores);
  const separator = SEPARATORS.find((_, index) => (scores[index] ?? 0) > best / 2);
  if (separator === undefined) throw new Error(text.noColumns);
  return separator;
}

/** Whether more of a column's cells are numbers than words. */
export function holdsNumbers(rows: Row[], column: number): boolean {
  const filled = rows.map(({ cells }) => cells[column] ?? "").filter((cell) => !isMissing(cell));
  return filled.filter(isNumber).length > filled.length / 2;
}

/** Finds where the data starts, and the header: the fullest row above it. */
function findHeader(sample: Row[]): { header?: Row; start: number; width: number } {
  const points = sample.filter(holdsPoint);
  const width = points.map(({ cells }) => cells.length).sort((a, b) => a - b)[points.length >> 1] ?? 0;
  const numeric = Array.from({ length: width }, (_, column) => column).filter((column) => holdsNumbers(points, column));
  // One bad cell does not make a row a header.
  const hasWords = ({ cells }: Row): boolean => {
    const filled = numeric.map((column) => cells[column] ?? "").filter((cell) => !isMissing(cell));
    return filled.filter(isNumber).length < filled.length / 2;
  };
  // pandas names the columns 0, 1, 2 if nobody else has.
  const countsColumns = ({ cells }: Row): boolean =>
    cells.every((cell, column) => cell === String(column)) && points.some((row) => row.cells.join().includes("."));
  const firstPoint = sample.findIndex((row) => holdsPoint(row) && !hasWords(row) && !countsColumns(row));
  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  const distance = (row: Row): number => Math.abs(filled(row) - width);
  const [header] = sample
    .slice(0, Math.max(firstPoint, 0))
    .filter((row) => filled(row) >= Math.max(2, width / 2) && (hasWords(row) || countsColumns(row)))
    .sort((a, b) => distance(a) - distance(b));
  const start = header ? sample.indexOf(header) + 1 : sample.findIndex((row) => filled(row) >= 2);
  return { header, start, width };
}

export function readGrid(source: string): Grid {
  if (source.startsWith("PK\u0003\u0004")) throw new Error(text.workbook);
  if (source.includes("\0")) throw new Error(text.notText);
  if (source.trim() === "") throw new Error(text.empty);
  const lines = source.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  const separator = findSeparator(lines);
  const { rows: all, openQuote } = split(lines, separator, MAX_ROWS + SAMPLE_ROWS + 1);
  if (openQuote !== undefined) throw new Error(text.openQuote(openQuote));

  const { header, start, width } = findHeader(all.slice(0, SAMPLE_ROWS));
  const rows = all.slice(start);
  if (rows.length > MAX_ROWS) throw new Error(text.tooLong(MAX_ROWS));
  const titles = (header?.cells ?? []).map((title) => title.replace(/^#\s*/, ""));
  if (separator === " " && titles[0] === "") titles.shift();
  // R writes no title over its row numbers.
  if (titles.length === width - 1 && rows[0]?.cells[0] === "1" && rows[1]?.cells[0] === "2") titles.unshift("");
  const length = Math.max(width, titles.length);
  if (length > MAX_COLUMNS) throw new Error(text.tooWide(MAX_COLUMNS));
  const names = Array.from({ length }, (_, column) => titles[column] || text.column(column + 1));
  return { names, rows, separator };
}
