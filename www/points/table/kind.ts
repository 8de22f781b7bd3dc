import type { Kind, Work } from "../../saved/item";
import { tableText as text } from "../../strings/points-table";

/** The file as it was opened. It is read again each time, so a better reader also serves old tables. */
export interface SavedTable {
  fileName: string;
  bytes: ArrayBuffer;
}

export const tableKind: Kind<SavedTable> = {
  name: "table",
  label: text.kind,
  link: ({ id }) => `#/points?data=table&table=${id}`,
  toFile: ({ fileName, bytes }) => new File([bytes], fileName),
};

export function tableWork(fileName: string, bytes: ArrayBuffer, about = ""): Work<SavedTable> {
  return { kind: tableKind, name: fileName, about, content: { fileName, bytes } };
}
