// Lays a translation over the English. What it lacks stays in English.
import { list } from "../ui/format";

type Tree = Record<string, unknown>;
type CoreMessage = (values: Record<string, string | number>) => string;

export interface Language {
  /** In the language itself. */
  name: string;
  /** English needs no download. */
  load?: () => Promise<{ default: Tree; url: string }>;
}

/** The groups of messages that have loaded so far. */
const groups = new Map<string, Tree>();
let translation: Tree = {};
let templates: Template[] = [];

function overlay(words: Tree, own: unknown): void {
  for (const [key, value] of Object.entries(own ?? {})) {
    if (typeof value === "object" && !Array.isArray(value)) overlay(words[key] as Tree, value);
    else words[key] = value;
  }
}

/** Changes `english` in place, now or when the translation arrives. */
export function translated<T extends Tree>(group: string, english: T): T {
  groups.set(group, english);
  overlay(english, translation[group]);
  return english;
}

/** The same for the content of a file in www/lessons. */
export function translatedLesson<T>(name: string, english: T): T {
  overlay(english as Tree, (translation.lessons as Tree | undefined)?.[name]);
  return english;
}

export function useTranslation(given: Tree): void {
  translation = given;
  for (const [group, words] of groups) overlay(words, translation[group]);
  templates = Object.entries((given.core ?? {}) as Record<string, CoreMessage>).map(templateOf);
  templates.sort((a, b) => b.opening - a.opening || b.letters - a.letters);
}

/** One of the core's sentences. Of those that fit a text, the one with the longest opening and most letters wins. */
interface Template {
  pattern: RegExp;
  placeholders: { name: string; isQuoted: boolean }[];
  opening: number;
  letters: number;
  message: CoreMessage;
}

function templateOf([english, message]: [string, CoreMessage]): Template {
  const literals = english.split(/\{\w+\}/);
  const escaped = literals.map((literal) => literal.replace(/[^\p{L}\d\s]/gu, (sign) => `\\${sign}`));
  return {
    pattern: new RegExp(`^${escaped.join("(.*?)")}$`, "s"),
    placeholders: [...english.matchAll(/(“?)\{(\w+)\}/g)].map(([, mark, name]) => ({ name, isQuoted: mark !== "" })),
    opening: literals[0].length,
    letters: literals.join("").length,
    message,
  };
}

/** The part of a sentence that fills a placeholder: a number, a list, or a phrase with a template of its own. */
function filling(text: string): string | number {
  if (/^-?[\d.]+$/.test(text) && String(Number(text)) === text) return Number(text);
  const items = text.split(/(?<=”), /);
  const isList = items.every((item) => /^(\d+ \w+ )?“[^”]*”$/.test(item));
  return isList ? list(items.map((item) => (item.startsWith("“") ? item : fromCore(item)))) : fromCore(text);
}

/**
 * An error or a note of the core's, in the page's language. The core writes only English, which is known here by its
 * template, so it can pass through a worker or a store as plain text. What stands in quotation marks is the user's.
 */
export function fromCore(text: string): string {
  for (const { pattern, placeholders, message } of templates) {
    const found = pattern.exec(text)?.slice(1);
    if (!found) continue;
    const values = placeholders.map(({ name, isQuoted }, at) => [name, isQuoted ? found[at] : filling(found[at])]);
    return message(Object.fromEntries(values));
  }
  return text;
}
