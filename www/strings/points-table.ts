/** Wording for tables in the points lab. The reader's own notes and refusals come from the core. */

import { count } from "../ui/format";
import { some } from "./counts";

export const tableText = {
  kind: "Table",
  open: "Open a table",
  openHint: "CSV, Excel or ODS. It stays on this device.",
  paste: "Paste",
  pasted: "Pasted table",
  pasteTitle: "Paste a table",
  pasteHint: "Copy the cells from a spreadsheet, with the names of the columns in the first row.",
  pasteExample: "height, weight, animal\n24, 4.1, cat\n55, 27, dog",
  usePasted: "Use this table",
  builtIn: {
    penguins: {
      label: "Penguins",
      name: "Palmer penguins",
      about:
        "Real penguins, measured in Antarctica by Kristen Gorman and the Palmer Station LTER. Shared by Horst, Hill and Gorman (CC0). The culmen is the top edge of the beak.",
    },
    survey: {
      label: "Survey",
      name: "A made-up class survey",
      about:
        "A computer made up these students. A model trained on them is much worse for one group. Train it, then use the score for each group to find out which, and why.",
    },
  },
  size: (rows: number, columns: number): string => `${some(rows, "row")}, ${some(columns, "column")}`,
  roles: {
    target: { label: "Predict", hint: "The column to learn." },
    across: { label: "Across", hint: "The map’s x-axis." },
    up: { label: "Up", hint: "The map’s y-axis." },
  },
  reading: "Reading the table…",
  skipped: (rows: number): string => `${some(rows, "row")} skipped.`,
  noTarget: (rows: number, name: string): string => `${some(rows, "row")} skipped: “${name}” is missing.`,

  notInLink: "The link does not hold your table. Send the file along with it.",
  putInLink: { label: "Put the table in the link", hint: "Anyone who has the link can then read the whole file." },
  cutShort: "The table in this link is damaged. Perhaps only part of the link was copied.",
  notHere: "This link names a table that is not kept in this browser. Open the file to use it.",
  notFetched: "The page could not download its part for tables. Check the connection, then try again.",
  refused: (name: string, cause: string): string => `${name} was not opened. ${cause}.`,

  rows: "The rows of the table",
  row: "Row",
  target: "to predict",
  gap: "missing",
  kinds: { number: "Number", category: "Category", unused: "Unused" },
  kindOf: (name: string): string => `Kind of ${name}`,
  showing: (shown: number, all: number): string =>
    `${shown < all ? `${count(shown)} of ${some(all, "row")}` : some(all, "row")}. A missing number counts as the middle value of its column.`,
  showMore: "Show more",

  howRead: "Change how the file is read",
  options: {
    sheet: { label: "Sheet", hint: "The sheet of the workbook to use." },
    separator: { label: "Separator", hint: "The character between two cells." },
    encoding: { label: "Encoding", hint: "Try another if letters look wrong." },
    header: { label: "First row has names", hint: "Turn this off if the first row is data." },
    decimalComma: { label: "Decimal comma", hint: "On: 1,200 means 1.2. Off: it means 1200." },
    dayFirst: { label: "Day first", hint: "On: 01/02/2024 is in February. Off: it is in January." },
    caseMatters: { label: "Capitals matter", hint: "On: AA and aa are different categories." },
    naIsGap: { label: "NA means missing", hint: "Turn this off if NA is the name of a category." },
    ninesAreGaps: { label: "−9999 means missing", hint: "Turn this off if such numbers are real." },
  },
  separators: { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", " ": "Spaces" },
  encodings: {
    "UTF-8": "Unicode (UTF-8)",
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "windows-874": "Thai",
    macintosh: "Old Mac",
    Shift_JIS: "Japanese",
    GBK: "Simplified Chinese",
    Big5: "Traditional Chinese",
    "EUC-KR": "Korean",
  },

  trainFirst: "This shows once the model has trained and stopped.",
  newRow: "Try a new row",
  unknown: "unknown",
  answerFor: (target: string): string => `The model’s answer for ${target}: `,
  testRows: "test rows",
  trainingRows: "training rows",
  importance: "Which columns matter",
  importanceHint: (rows: string, hasClasses: boolean): string =>
    `How far ${hasClasses ? "accuracy falls, in percentage points," : "R² falls"} when one column is shuffled among the ${rows}. A long bar means that the model needs it.`,
  groups: "Score for each group",
  groupBy: "Group by",
  groupsHint: (rows: string, hasClasses: boolean): string =>
    `${hasClasses ? "Accuracy" : "Average error"} on each group’s ${rows}. A model that is much worse for one group is biased.`,
  groupSize: (rows: number, isFew: boolean): string => some(rows, "row") + (isFew ? ": too few to trust" : ""),
  range: (low: string, high: string): string => (low === high ? low : `${low} to ${high}`),
  andMore: (more: number): string => `${count(more)} more are not shown.`,
};
