// One message in ICU MessageFormat: what its key declares, and how it uses its placeholders.
import { parse } from "@messageformat/parser";

/** The type that each format of www/strings/formats.ts takes. A bare placeholder has the format "plain". */
export const FORMATS = {
  plain: "string | number",
  count: "number",
  fixed: "number",
  percent: "number",
  significant: "number",
  signed: "number",
  list: "readonly (string | number)[]",
  sum: "readonly (string | number)[]",
  short: "string",
  capital: "string",
  lower: "string",
};

/** `saveAs(title, format?)` has a name and two parameters. A key with no brackets is plain text. @param {string} key */
export function declared(key) {
  const [, name = key, list] = /^([\w-]+)\((.*)\)$/.exec(key) ?? [];
  return { name, parameters: list?.split(/,\s*/).filter(Boolean) };
}

/** @typedef {{ name: string, format: string, style: string, offset: number }} Use */

/**
 * Every placeholder, however deeply it is nested. A `#` is its plural's number as a count.
 * @param {string} text
 * @param {import("@messageformat/parser").Token[]} tokens
 * @returns {Use[]}
 */
export function usesOf(text, tokens = parse(text), plural = "") {
  return tokens.flatMap((token) => {
    if (token.type === "content") return [];
    const use = { name: "arg" in token ? token.arg : plural, style: "", offset: token.ctx.offset };
    if (token.type === "argument") return { ...use, format: "plain" };
    if (token.type === "octothorpe") return { ...use, format: "count" };
    if (token.type === "function") {
      const style = token.param?.map(({ ctx }) => ctx.text).join("") ?? "";
      return { ...use, format: token.key, style: style.trim() };
    }
    const isSelect = token.type === "select";
    const cases = token.cases.map(({ key }) => key).sort();
    const inner = token.cases.flatMap(({ tokens }) => usesOf(text, tokens, isSelect ? plural : token.arg));
    return [{ ...use, format: isSelect ? "select" : "plural", style: isSelect ? cases.join(" ") : "" }, ...inner];
  });
}

/** The TypeScript type that the message's own use of a parameter calls for. @param {string} name @param {Use[]} uses */
export function typeOf(name, uses) {
  const types = uses
    .filter((use) => use.name === name)
    .map(({ format, style }) => {
      if (format === "select") return /true|false/.test(style) ? "boolean" : FORMATS.plain;
      return format === "plural" ? "number" : FORMATS[/** @type {keyof typeof FORMATS} */ (format)];
    });
  return types.find((type) => type !== FORMATS.plain) ?? types[0] ?? "unknown";
}

/** What a translation must keep. Plurals and letter case are each language's own affair. @param {Use[]} uses */
export function placeholdersOf(uses) {
  const kept = uses.filter(({ format }) => format !== "plural");
  const written = kept.map(({ name, format, style }) =>
    ["plain", "capital", "lower"].includes(format)
      ? `{${name}}`
      : `{${[name, format, style].filter(Boolean).join(", ")}}`,
  );
  return [...new Set(written)];
}

/** Names the format of each bare placeholder, so that a number in it gets the decimal mark. @param {string} text */
export function withFormats(text) {
  const bare = usesOf(text).filter(({ format }) => format === "plain");
  for (const { offset } of bare.reverse()) text = text.slice(0, offset) + text.slice(offset).replace("}", ", plain}");
  return text;
}
