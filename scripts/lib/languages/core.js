// Finds the core's wording in its source, as gettext does. www/strings/translate.ts knows each text by its template.
import { readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../process.js";

/** These speak only to programmers: the trainer, the checks of JavaScript's types, and exported code. */
const NOT_FOR_THE_PAGE = /^(bin|wasm|export)\b/;

/** Phrases that the core looks for, code, and names that go into model files. */
const NEVER_SAID = [
  "export type Hidden = number[];",
  "at line 1 column",
  "at column",
  "sin π{0}",
  "# of",
  "grand total",
  "Column {0}",
];

/** Comments, attributes other than messages, and panics. */
const NOT_WORDING = /^\s*\/\/.*|^\s*#\[(?!error).*|(expect|assert\w*!|unreachable!)\(.*/gm;

/** A string, raw or plain, or a character that could be taken for the start of one. */
const LITERAL = /r#"(.*?)"#|'\\?"'|"((?:[^"\\]|\\.)*)"/gs;

/** What the JSON parser says of a file that is not a project. Its rarer remarks stay in English. */
const FROM_SERDE = [
  "{problem} at column {column}",
  "expected value",
  "expected ident",
  "key must be a string",
  "trailing characters",
  "EOF while parsing {part}",
  "missing field `{field}`",
  "invalid type: {found}, expected {wanted}",
  "invalid length {found}, expected {wanted}",
];

/** The text of a Rust literal, with each `{}` numbered and each `{name:?}` bare. @param {string} literal */
function templateOf(literal) {
  let position = 0;
  return literal
    .replace(/\\\r?\n\s*/g, "")
    .replace(/\\u\{(\w+)\}/g, (_, code) => String.fromCodePoint(parseInt(code, 16)))
    .replaceAll('\\"', '"')
    .replace(/\{(\w*)(:[^}]*)?\}/g, (_, name) => `{${name || position++}}`);
}

/** Phrases are wording. A lone word is a name, unless it is an error's rule, value or kind of file. @param {string} source */
function templatesIn(source) {
  const code = source.split("#[cfg(test)]")[0].replace(NOT_WORDING, "");
  return [...code.matchAll(LITERAL)].flatMap(({ 1: raw, 2: plain = "", index }) => {
    const template = templateOf(raw ?? plain);
    const line = code.slice(code.lastIndexOf("\n", index), index);
    const hasWords = /[a-z]{2}/i.test(template.replace(/\{\w+\}/g, ""));
    return hasWords && (template.includes(" ") || /invalid\(.*, $|unreadable\($/.test(line)) ? template : [];
  });
}

/** Every sentence, and part of one, that the core can hand to the page. */
export function coreTemplates() {
  const files = readdirSync(inRoot("src"), { recursive: true, encoding: "utf8" }).sort();
  const sources = files.filter((file) => file.endsWith(".rs") && !NOT_FOR_THE_PAGE.test(file));
  const templates = sources.flatMap((file) => templatesIn(readFileSync(inRoot("src", file), "utf8")));
  return [...new Set([...templates, ...FROM_SERDE])].filter((template) => !NEVER_SAID.includes(template));
}
