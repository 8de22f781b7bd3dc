/** The tables that come with the page, by their keys in a link. Each is fetched when it is first opened. */

import type { Table } from "goodness";
import { survey } from "../../strings/compiled/survey";

export const BUILT_IN = {
  penguins: () => import("@observablehq/sample-datasets/penguins.csv?raw"),
  survey: () => import("./survey.csv?raw"),
};

export type BuiltInKey = keyof typeof BUILT_IN;

export const isBuiltIn = (key: string): key is BuiltInKey => Object.hasOwn(BUILT_IN, key);

/** The survey in the page's language. Only its names change, so every language trains the same model. */
export function translatedSurvey(table: Table): Table {
  const word = (cell: string): string => (survey as Record<string, string>)[cell] ?? cell;
  const columns = table.columns.map((column) => ({
    ...column,
    name: word(column.name),
    categories: column.categories.map(word),
    preview: column.preview.map(word),
  }));
  return { ...table, columns, notes: table.notes.map((note) => note.replace(/(?<=“)[^”]+(?=”)/g, word)) };
}
