// Builds pkg/reader/: the library cut down to reading a digit, which is all that the page's first screen does.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot } from "./process.js";

/** What www/platform/reader-core.ts offers. wasm-bindgen's own exports, which begin "__", stay too. */
const EXPORTS = ["model_load", "model_goodness", "model_config", "digitFromStrokes", "marksFromStrokes", "readImage"];

export async function buildReaderWasm() {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(inRoot("pkg/simd.wasm")));
  const missing = EXPORTS.find((name) => !module.getExport(name));
  if (missing) throw new Error(`The wasm has no export "${missing}": update scripts/lib/reader-wasm.js.`);

  for (let index = module.getNumExports() - 1; index >= 0; index--) {
    const { name, kind } = binaryen.getExportInfo(module.getExportByIndex(index));
    if (kind === binaryen.ExternalFunction && !name.startsWith("__") && !EXPORTS.includes(name))
      module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);

  mkdirSync(inRoot("pkg/reader"), { recursive: true });
  writeFileSync(inRoot("pkg/reader/reader.wasm"), module.emitBinary());
  // The glue holds one instance, so a second instance needs a second copy.
  for (const name of ["glue.js", "glue.d.ts"]) copyFileSync(inRoot("pkg", name), inRoot("pkg/reader", name));
}
