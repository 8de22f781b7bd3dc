/** Wording for opening a table in the points lab. */

import { count } from "../ui/format";
import { some } from "./counts";

export const tableText = {
  column: (position: number): string => `Column ${position}`,
  open: "Open a table",
  openHint: "CSV or TSV, or drop one here. It stays on this device.",
  paste: "Paste",
  pasted: "Pasted table",
  pasteTitle: "Paste a table",
  pasteHint: "Copy the cells from a spreadsheet: one point a row, with two columns of numbers and one of classes.",
  pasteExample: "height, weight, animal\n24, 4.1, cat\n55, 27, dog",
  usePasted: "Use this table",
  roles: {
    x: { label: "Across", hint: "" },
    y: { label: "Up", hint: "" },
    label: { label: "Class", hint: "The two columns to plot, and the one to predict." },
  },

  notInLink: "The link does not hold your table. Send the file along with it.",
  notHere: "This link names a table that is not kept in this browser. Open the file to use it.",
  kind: "Table",
  refused: (name: string, cause: string): string => `${name} was not opened. ${cause}`,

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
