/** A table as an item in Saved, and the form in a link of what was chosen about it. */

import type { Kind as ColumnKind, ReadOptions, Roles } from "goodness";
import type { Kind, Work } from "../../saved/item";
import { type Field, formatQuery } from "../../shell/fields";
import { tableText as text } from "../../strings/compiled/tableText";

/** Whatever is undefined is guessed. */
export interface Choices {
  columns: Roles | undefined;
  kinds: ColumnKind[] | undefined;
  read: ReadOptions | undefined;
}

const KINDS: Record<string, ColumnKind> = { n: "number", c: "category", u: "unused" };

export const CHOICE_FIELDS: { [Key in keyof Choices]: Field<Choices[Key]> } = {
  columns: {
    initial: undefined,
    parse(text) {
      const [across, up, target] = text.split(",").map(Number);
      return /^\d{1,9},\d{1,9},\d{1,9}$/.test(text) ? { across, up, target } : undefined;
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

/** The file as it was opened. It is read again each time, so a better reader also serves old tables. */
export interface SavedTable {
  fileName: string;
  bytes: ArrayBuffer;
  /** Those last made in the lab. */
  choices?: Choices;
}

export const tableKind: Kind<SavedTable> = {
  name: "table",
  label: text.kind,
  link: ({ id }, { choices = {} }) =>
    `#/points?data=table&table=${id}&view=table&${formatQuery(CHOICE_FIELDS, choices)}`.replace(/&$/, ""),
  toFile: ({ fileName, bytes }) => new File([bytes], fileName),
};

export function tableWork(content: SavedTable, about = ""): Work<SavedTable> {
  return { kind: tableKind, name: content.fileName, about, content };
}
