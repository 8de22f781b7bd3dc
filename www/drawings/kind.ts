import { fileName, type Kind } from "../saved/item";
import { drawings as text } from "../strings/drawings";

/** The content is the text of a stroke file. */
export const projectKind: Kind<string> = {
  name: "project",
  label: text.kind,
  link: ({ id }) => `#/drawings?open=${id}`,
  toFile: (file, item) => new File([file], fileName(item, "jsonl")),
};
