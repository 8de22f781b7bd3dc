// Reads the language files, and compares each with the English.
import { readdirSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import { parse } from "yaml";
import { lessonWords } from "../lessons.js";
import { inRoot } from "../process.js";
import { coreTemplates } from "./core.js";
import { declared, FORMATS, placeholdersOf, typeOf, usesOf } from "./message.js";

/** @typedef {{ [key: string]: Tree | string | string[] }} Tree */

/** @param {unknown} value @returns {value is Tree} */
export const isTree = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {string} folder */
function namesIn(folder) {
  return readdirSync(inRoot(folder)).flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);
}

/** The codes of the languages other than English. */
export const translations = () => namesIn("www/languages").filter((code) => code !== "en");

/** All values are text, even "No" or 12. @param {string} code @returns {Tree} */
export function readLanguage(code) {
  const file = `www/languages/${code}.yaml`;
  try {
    return parse(readFileSync(inRoot(file), "utf8"), { schema: "failsafe" }) ?? {};
  } catch (cause) {
    throw new Error(`${file}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/** All that a translation holds. @returns {Tree} */
export function allEnglish() {
  const core = Object.fromEntries(coreTemplates().map((template) => [template, template]));
  return { ...readLanguage("en"), lessons: lessonWords(), core };
}

/** A compiler whose output takes its formats from the page. @param {string} code */
export function compilerFor(code) {
  const formats = Object.keys(FORMATS).map((id) => [id, { formatter: () => "", id, module: "../formats" }]);
  return new MessageFormat(code, { customFormatters: Object.fromEntries(formats) });
}

/** @param {string} english @param {string} given @param {MessageFormat} compiler @param {boolean} isCore */
function placeholderFault(english, given, compiler, isCore) {
  try {
    compiler.compile(given);
  } catch (error) {
    return /** @type {Error} */ (error).message.split("\n")[0];
  }
  const [wanted, uses] = [usesOf(english), usesOf(given)];
  // The core's templates do not say which placeholders are numbers.
  if (isCore) for (const use of uses) if (use.format === "count") use.format = "plain";
  const [needed, found] = [placeholdersOf(wanted), placeholdersOf(uses)];
  const types = isCore ? [FORMATS.plain] : ["number"];
  const counted = uses.filter(({ name, format }) => format === "plural" && !types.includes(typeOf(name, wanted)));
  const faults = [
    ...needed.filter((each) => !found.includes(each)).map((each) => `lacks ${each}`),
    ...found.filter((each) => !needed.includes(each)).map((each) => `should not have ${each}`),
    ...counted.map(({ name }) => `{${name}} is no number, and has no plural`),
  ];
  return faults.join("; ");
}

/**
 * Sorts the English messages into those that the translation has, and those that it lacks or has wrong.
 * @param {Tree} english @param {Tree} translation @param {string} code
 */
export function compare(english, translation, code) {
  const compiler = compilerFor(code);
  /** @type {string[]} */
  const faults = [];

  /** @param {string} key @param {string | string[]} wanted @param {unknown} given @param {string} path */
  function faultOf(key, wanted, given, path) {
    if (given === undefined || (given === "" && key !== "forms")) return "missing";
    if (Array.isArray(wanted)) {
      const fits = Array.isArray(given) && given.length === wanted.length;
      return fits && given.every((item) => typeof item === "string")
        ? ""
        : `should be a list of ${wanted.length} texts`;
    }
    if (typeof given !== "string") return "should be text: put it in quotation marks";
    const isCore = path === "core.";
    if (isCore || declared(key).parameters) return placeholderFault(wanted, given, compiler, isCore);
    return /\{\w+[,}]/.test(given) && !wanted.includes("{") ? "takes no placeholders" : "";
  }

  /** @param {Tree} wanted @param {Tree} given @param {string} path */
  function walk(wanted, given, path) {
    /** @type {{ usable: Tree, lacking: Tree }} */
    const { usable, lacking } = { usable: {}, lacking: {} };
    for (const key of Object.keys(given)) if (!(key in wanted)) faults.push(`${path}${key}: not in the English`);
    for (const [key, value] of Object.entries(wanted)) {
      const own = given[key];
      if (isTree(value)) {
        const inner = walk(value, isTree(own) ? own : {}, `${path}${key}.`);
        if (Object.keys(inner.usable).length > 0) usable[key] = inner.usable;
        if (Object.keys(inner.lacking).length > 0) lacking[key] = inner.lacking;
        continue;
      }
      const fault = faultOf(key, value, own, path);
      if (fault) faults.push(`${path}${key}: ${fault}`);
      if (fault) lacking[key] = value;
      else usable[key] = own;
    }
    return { usable, lacking };
  }

  return { ...walk(english, translation, ""), faults };
}
