// Builds pkg/reader/: the library cut down to reading a digit, which is all that the page's first screen does.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot } from "./process.js";

/** What www/platform/reader-core.ts offers. */
const EXPORTS = ["model_load", "model_goodness", "model_config", "digitFromStrokes", "marksFromStrokes", "readImage"];
/** wasm-bindgen's own exports, but not those that free other classes than `Model`. */
const BINDINGS = /^__(?!wbg_)|^__wbg_model_free$/;

export async function buildReaderWasm() {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(inRoot("pkg/simd.wasm")));
  const missing = EXPORTS.find((name) => !module.getExport(name));
  if (missing) throw new Error(`The wasm has no export "${missing}": update scripts/lib/reader-wasm.js.`);

  for (let index = module.getNumExports() - 1; index >= 0; index--) {
    const { name, kind } = binaryen.getExportInfo(module.getExportByIndex(index));
    if (kind === binaryen.ExternalFunction && !BINDINGS.test(name) && !EXPORTS.includes(name))
      module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  const wasm = withoutTemplates(Buffer.from(module.emitBinary()));

  mkdirSync(inRoot("pkg/reader"), { recursive: true });
  writeFileSync(inRoot("pkg/reader/reader.wasm"), wasm);
  // The glue holds one instance, so a second instance needs a second copy.
  writeFileSync(inRoot("pkg/reader/glue.js"), glueFor(wasm, readFileSync(inRoot("pkg/glue.js"), "utf8")));
  copyFileSync(inRoot("pkg/glue.d.ts"), inRoot("pkg/reader/glue.d.ts"));
}

/**
 * Binaryen drops unused code, but cannot tell which data went with it. The largest part is the templates of the
 * exports. As zeros they compress to nothing.
 * @param {Buffer<ArrayBuffer>} wasm
 */
function withoutTemplates(wasm) {
  const files = readdirSync(inRoot("src"), { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => /\.(in|html)$/.test(name))) {
    const template = readFileSync(inRoot("src", file));
    const start = wasm.indexOf(template);
    if (start >= 0) wasm.fill(0, start, start + template.length);
  }
  return wasm;
}

/**
 * Takes out what would make a bundler keep the glue of every class: the statements with side effects, and the imports
 * that the module no longer has.
 * @param {Buffer} wasm
 * @param {string} glue
 */
function glueFor(wasm, glue) {
  return glue
    .replace(/^if \(Symbol\.dispose\) .*\n/gm, "")
    .replaceAll(": new FinalizationRegistry(", ": /* @__PURE__ */ new FinalizationRegistry(")
    .replace(/^ {8}(__wb\w+): function\(.*\n(?: {9}.*\n)* {8}\}.*\n/gm, (entry, name) =>
      wasm.includes(name) ? entry : "",
    );
}
