// npm run languages                 compiles the language files, for the type checker and the editor.
// npm run languages -- english      prints all that there is to translate.
// npm run languages -- missing es   prints the English of what es.yaml lacks or has wrong.
// npm run languages -- check es     names each fault in es.yaml.
import { stringify } from "yaml";
import { compileLanguages } from "./lib/languages/compile.js";
import { allEnglish, compare, readLanguage, translations } from "./lib/languages/files.js";
import { main } from "./lib/process.js";

/** @param {object} tree */
const print = (tree) => process.stdout.write(stringify(tree, { lineWidth: 0 }));

await main(async () => {
  const [command, code] = process.argv.slice(2);
  if (!command) return void compileLanguages();
  if (command === "english") return void print(allEnglish());
  if (!["missing", "check"].includes(command) || !translations().includes(code)) {
    throw new Error(`Give english, missing CODE or check CODE, where CODE is one of ${translations().join(", ")}.`);
  }
  const { lacking, faults } = compare(allEnglish(), readLanguage(code), code);
  if (command === "missing") return void print(lacking);
  console.log(faults.join("\n") || `${code}.yaml is complete.`);
  if (faults.length > 0) process.exitCode = 1;
});
