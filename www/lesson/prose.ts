import { h, type Child } from "../ui";

const FORMULA = "> ";

function withTerms(text: string): Child {
  return text.split("*").map((part, index) => (index % 2 ? h("dfn", {}, part) : part));
}

/** Paragraphs in which *stars* mark new terms, and formulas on lines of their own. */
export function prose(paragraphs: string[]): Child {
  return paragraphs.map((text) =>
    text.startsWith(FORMULA)
      ? h("p", { class: "prose lesson-formula" }, text.slice(FORMULA.length))
      : h("p", { class: "prose" }, withTerms(text)),
  );
}
