/** The lessons' running text, in which every term opens its entry in the glossary. */

import { lesson as text } from "../strings/compiled/lesson";
import { dialog, h, lazy, type Child } from "../ui";
import { terms, type Term } from "./course";

const FORMULA = "> ";

const entries = new Map(
  terms.flatMap((entry) =>
    [entry.term, ...entry.forms.split(/[,，、]/)]
      .filter((form) => form.trim())
      .map((form) => [form.trim().toLowerCase(), entry] as const),
  ),
);
const longestFirst = [...entries.keys()].sort((a, b) => b.length - a.length);
const escaped = longestFirst.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
/** Whole words only, in scripts that have spaces between them. */
const ANY_TERM = new RegExp(`(?<!\\p{Script=Latin})(${escaped.join("|")})(?!\\p{Script=Latin})`, "iu");

let chosen: Term;
export const termDialog = dialog(text.glossary, () => lazy(import("./glossary"), ({ entryFor }) => entryFor(chosen)));

/** A link, since a button would not wrap with the words round it. */
function termLink(words: string, entry: Term): HTMLElement {
  function click(event: MouseEvent): void {
    event.preventDefault();
    chosen = entry;
    termDialog.open();
  }
  return h("a.term", { href: "#/lesson/glossary", "aria-haspopup": "dialog", on: { click } }, words);
}

/** *Stars* mark a new term. A term that is in `linked` already stays plain, or the text would be all underlines. */
export function withTerms(sentence: string, linked: Set<Term>): Child {
  function link(words: string): Child {
    const entry = entries.get(words.toLowerCase());
    if (!entry || linked.has(entry)) return words;
    linked.add(entry);
    return termLink(words, entry);
  }
  return sentence.split("*").map((part, index) => {
    const content = part.split(ANY_TERM).map(link);
    return index % 2 ? h("dfn", content) : content;
  });
}

/** A paragraph that starts with "> " is a formula. */
export function prose(paragraphs: string[], linked: Set<Term>): Child {
  return paragraphs.map((paragraph) =>
    paragraph.startsWith(FORMULA)
      ? h("p.prose.lesson-formula", paragraph.slice(FORMULA.length))
      : h("p.prose", withTerms(paragraph, linked)),
  );
}
