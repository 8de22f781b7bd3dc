import type { Kind, Work } from "../../saved/item";
import { formatQuery } from "../../shell/fields";
import { tableText as text } from "../../strings/points-table";
import { CHOICE_FIELDS, type Choices, NO_CHOICES } from "./choices";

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
  link: ({ id }, { choices }) =>
    [`#/points?data=table&table=${id}&view=table`, formatQuery(CHOICE_FIELDS, choices ?? NO_CHOICES)]
      .filter(Boolean)
      .join("&"),
  toFile: ({ fileName, bytes }) => new File([bytes], fileName),
};

export function tableWork(content: SavedTable, about = ""): Work<SavedTable> {
  return { kind: tableKind, name: content.fileName, about, content };
}
