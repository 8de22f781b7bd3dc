// Compiles the language files to www/strings/compiled/, so that the page needs no parser. English becomes one typed
// module for each top-level key, which loads with the code that uses it. Any other language becomes one module.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { inRoot } from "../process.js";
import { allEnglish, compare, compilerFor, isTree, readLanguage, translations } from "./files.js";
import { declared, typeOf, usesOf, withFormats } from "./message.js";

/** @import { Tree } from "./files.js" */

const quoted = JSON.stringify;

/** A module whose `words` is `tree`, with a function for each message that has parameters. @param {Tree} tree @param {string} code */
function moduleOf(tree, code) {
  /** @type {Record<string, string>} */
  const messages = {};

  /** @param {string} text */
  function compiled(text) {
    const name = `m${Object.keys(messages).length}`;
    messages[name] = withFormats(text);
    return `messages.${name}`;
  }

  /** @param {Tree} tree @returns {string} */
  function objectOf(tree, isCore = false) {
    const entries = Object.entries(tree).map(([key, value]) => {
      if (isTree(value)) return `${quoted(key)}: ${objectOf(value, key === "core")}`;
      if (isCore) return `${quoted(key)}: ${compiled(`${value}`)}`;
      const { name, parameters } = declared(key);
      const names = parameters?.join(", ").replaceAll("?", "");
      return `${quoted(name)}: ${parameters ? `(${names}) => ${compiled(`${value}`)}({ ${names} })` : quoted(value)}`;
    });
    return `{\n${entries.join(",\n")}\n}`;
  }

  const words = objectOf(tree);
  const functions = compileModule(compilerFor(code), messages).replace(/^export default/m, "const messages =");
  return `${functions};\nconst words = ${words};\n`;
}

/** @param {Tree} tree @returns {string} */
function typeOfTree(tree) {
  const entries = Object.entries(tree).map(([key, value]) => {
    if (isTree(value)) return `${quoted(key)}: ${typeOfTree(value)}`;
    const { name, parameters } = declared(key);
    if (Array.isArray(value)) return `${quoted(name)}: string[]`;
    if (!parameters) return `/** ${value} */\n${quoted(name)}: string`;
    const uses = usesOf(value);
    const names = parameters.map((parameter) => parameter.replace("?", ""));
    const unknown = uses.find(({ name }) => !names.includes(name));
    if (unknown) throw new Error(`www/languages/en.yaml: ${key} does not declare {${unknown.name}}.`);
    const typed = parameters.map((parameter, index) => `${parameter}: ${typeOf(names[index], uses)}`);
    return `/** ${value} */\n${quoted(name)}: (${typed.join(", ")}) => string`;
  });
  return `{\n${entries.join(";\n")}\n}`;
}

/** Returns the codes of the translations. */
export function compileLanguages() {
  /** @type {Record<string, string>} */
  const files = {};
  for (const [group, tree] of Object.entries(/** @type {Record<string, Tree>} */ (readLanguage("en")))) {
    files[`${group}.d.ts`] = `export const ${group}: ${typeOfTree(tree)};`;
    files[`${group}.js`] = `import { translated } from "../translate";
      ${moduleOf(tree, "en")}export const ${group} = translated(${quoted(group)}, words);`;
  }

  const [english, codes] = [allEnglish(), translations()];
  const entries = codes.map((code) => {
    // A message that is missing or wrong stays in English. The test names it.
    const { usable } = compare(english, readLanguage(code), code);
    files[`language-${code}.js`] =
      `${moduleOf(usable, code)}export default words;\nexport const url = import.meta.url;`;
    const name = (isTree(usable.language) && usable.language.name) || code;
    return `${quoted(code)}: { name: ${quoted(name)}, load: () => import("./language-${code}.js") }`;
  });
  files["index.js"] = `export const LANGUAGES = { en: { name: "English" }, ${entries.join(", ")} };`;
  files["index.d.ts"] = `export const LANGUAGES: Record<string, import("../translate").Language>;`;

  const folder = inRoot("www/strings/compiled");
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (!(name in files)) rmSync(`${folder}/${name}`);
  for (const [name, code] of Object.entries(files)) {
    const file = `${folder}/${name}`;
    // The development server reloads for every file that is written.
    if (!existsSync(file) || readFileSync(file, "utf8") !== code) writeFileSync(file, code);
  }
  return codes;
}
