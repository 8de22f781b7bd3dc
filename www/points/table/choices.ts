/** What a student has chosen about a table, and its form in a link. */

import type { Column, ReadOptions, Table, Task } from "goodness";
import type { Field } from "../../shell/fields";

export type ColumnKind = Column["kind"];

/** Positions in the table: the two columns on the map, and the one to predict. */
export interface Roles {
  across: number;
  up: number;
  target: number;
}

/** Whatever is undefined is guessed. */
export interface Choices {
  columns: Roles | undefined;
  kinds: ColumnKind[] | undefined;
  read: ReadOptions | undefined;
}

export const NO_CHOICES: Choices = { columns: undefined, kinds: undefined, read: undefined };

const KINDS: Record<string, ColumnKind> = { n: "number", c: "category", u: "unused" };
/** Numbers with at most this many different values are taken for classes, and make a poor axis. */
const FEW_VALUES = 6;

export const CHOICE_FIELDS: { [Key in keyof Choices]: Field<Choices[Key]> } = {
  columns: {
    initial: undefined,
    parse(text) {
      const [across = 0, up = 0, target = 0] = text.split(",").map(Number);
      return /^\d+,\d+,\d+$/.test(text) ? { across, up, target } : undefined;
    },
    format: (roles) => (roles ? `${roles.across},${roles.up},${roles.target}` : ""),
  },
  kinds: {
    initial: undefined,
    parse: (text) => (/^[ncu]+$/.test(text) ? [...text].map((letter) => KINDS[letter]) : undefined),
    format: (kinds) => kinds?.map((kind) => kind[0]).join("") ?? "",
  },
  read: {
    initial: undefined,
    parse: (text) => (text.startsWith("{") ? JSON.parse(text) : undefined),
    format: (options) => (options ? JSON.stringify(options) : ""),
  },
};

/** The kinds that a column can have as an input. */
export function kindsOf({ numbers, codes, categories }: Column): ColumnKind[] {
  const possible = { number: numbers.length > 0, category: codes.length > 0 && categories.length > 0, unused: true };
  return Object.values(KINDS).filter((kind) => possible[kind]);
}

/** The kind that a column takes when it is made the target: classes if it has only a few values. */
export function kindAsTarget(column: Column): ColumnKind {
  const hasFew = column.categories.length > 0 && column.categories.length <= FEW_VALUES;
  return column.kind === "category" || hasFew ? "category" : kindsOf(column)[0];
}

/** The table with these choices made. `columns` without `kinds` means that only those three columns are used. */
export function applyChoices(table: Table, { columns: roles, kinds }: Choices): Table {
  const fits = roles && Object.values(roles).every((position) => position < table.columns.length);
  const target = fits ? roles.target : table.target;
  const columns = table.columns.map((column, position): Column => {
    let kind = kinds?.[position] ?? column.kind;
    if (fits && !kinds) {
      const isPlotted = position === roles.across || position === roles.up;
      kind = position === target ? kindAsTarget(column) : isPlotted ? kindsOf(column)[0] : "unused";
    }
    return kindsOf(column).includes(kind) ? { ...column, kind } : column;
  });
  return { ...table, columns, target };
}

export function questionOf({ columns, target }: Table): { target: string; task: Task } {
  return { target: columns[target].name, task: columns[target].kind === "number" ? "regression" : "classification" };
}

/** The two of the `inputs` that the map plots: those in `wanted`, or else the first measurements. */
export function plotted({ columns }: Table, inputs: number[], wanted?: Roles): [across: number, up: number] {
  const rank = (position: number): number => {
    const { kind, categories } = columns[position];
    return kind === "category" ? 2 : Number(categories.length > 0 && categories.length <= FEW_VALUES);
  };
  const best = inputs.toSorted((a, b) => rank(a) - rank(b)).slice(0, 2);
  best.sort((a, b) => a - b);
  const kept = [wanted?.across, wanted?.up].map((position) => inputs.find((input) => input === position));
  const across = kept[0] ?? best.find((position) => position !== kept[1]) ?? best[0];
  const up = [kept[1], ...best].find((position) => position !== undefined && position !== across) ?? across;
  return [across, up];
}
