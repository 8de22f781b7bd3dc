import { h, type Child } from "../ui";

/** Paragraphs in which *stars* mark new terms. */
export function prose(paragraphs: string[]): Child {
  const terms = (text: string): Child => text.split("*").map((part, index) => (index % 2 ? h("dfn", {}, part) : part));
  return paragraphs.map((text) => h("p", { class: "prose" }, terms(text)));
}
