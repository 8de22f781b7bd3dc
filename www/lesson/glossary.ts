/** What the terms mean: one in a dialog, or all on a page. */

import { lesson as text } from "../strings/compiled/lesson";
import { translatedLesson } from "../strings/translate";
import { h, type Child } from "../ui";
import type { GlossaryFile, Term } from "./course";
import "./sheets.css";

type Entry = Term & { meaning: string };

const [FILE] = Object.values(
  import.meta.glob<GlossaryFile<Entry>>("../lessons/glossary.yaml", { import: "default", eager: true }),
);
const { compare } = new Intl.Collator(document.documentElement.lang);
const entries = Object.values(translatedLesson("glossary", FILE).words).sort((a, b) => compare(a.term, b.term));

const list = (shown: Entry[]): HTMLElement =>
  h(
    "dl.glossary",
    shown.map(({ term, meaning }) => [h("dt", term), h("dd", meaning)]),
  );

export function entryFor({ term }: Term): Child {
  const entry = list(entries.filter((entry) => entry.term === term));
  // It arrives after the dialog has opened, so a screen reader is taken to it.
  entry.tabIndex = -1;
  queueMicrotask(() => entry.focus());
  return [entry, h("a", { href: "#/lesson/glossary" }, text.allTerms)];
}

export function glossaryPage(): HTMLElement {
  return h("article.sheet.stack", h("h1", { tabindex: -1 }, text.glossary), list(entries));
}
