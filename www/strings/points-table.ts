/** Wording for opening a table in the points lab. */

const count = (value: number): string => value.toLocaleString("en");
const some = (value: number, one: string, many = `${one}s`): string => `${count(value)} ${value === 1 ? one : many}`;

export const tableText = {
  column: (position: number): string => `Column ${position}`,
  pasted: "Pasted table",

  tooLarge: (megabytes: number): string => `The table is larger than ${megabytes} MB, which is the most the lab takes.`,
  tooLong: (rows: number): string => `The table has more than ${count(rows)} rows, which is the most the lab takes.`,
  tooWide: (columns: number): string =>
    `The table has more than ${count(columns)} columns, which is the most the lab takes.`,
  empty: "The table is empty.",
  workbook: "This is a spreadsheet or an archive. Save the sheet as CSV, or copy its cells and paste them here.",
  notText: "This is not a text table. Save it as “CSV UTF-8”, or copy its cells and paste them here.",
  noColumns: "A table needs two columns of numbers and a column of classes, with one point a row.",
  openQuote: (line: number): string => `A quotation mark in row ${count(line)} is never closed.`,
  noClasses: (most: number, name: string, found: number): string =>
    `No column holds 2 to ${most} classes: “${name}” has ${some(found, "different value")}.`,
  oneClass: (name: string): string => `The rows that can be used have fewer than two classes in “${name}”.`,

  skipped: (rows: number, reason: string, lines: number[]): string =>
    `${some(rows, "row")} skipped: ${reason} (${rows === 1 ? "row" : "rows"} ${lines.join(", ")}${rows > lines.length ? ", …" : ""}).`,
  missing: (name: string): string => `“${name}” is missing`,
  notNumber: (name: string): string => `“${name}” is not a number`,
  tooManyCells: "more cells than the table has columns",
  noNumbers: "no numbers",
  summaryRow: "a total or an average",
  unusedMissing: (cells: number, names: string[]): string =>
    `${some(cells, "cell is", "cells are")} missing in columns that are not in use (${names.join(", ")}).`,
  ambiguous: (name: string, cell: string, value: number): string =>
    `In “${name}”, ${cell} could be read two ways, and was read as ${value}. If that is wrong, save the numbers with decimal points and no thousands separators.`,
  lostLetters: "Some letters could not be read and show as �. Save the table as “CSV UTF-8” to keep them.",
};
