// Builds pkg/tables*: the table reader, which is a wasm module of its own (see table-wasm/lib.rs).
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot, run, runTool } from "./process.js";
import { WASM_TARGET } from "./setup.js";
import { unlessFresh } from "./stamp.js";

/** @param {{ quick: boolean }} options */
export async function buildTableWasm({ quick }) {
  const profile = quick ? "quick" : "small";
  const target = ["--target", WASM_TARGET, "--target-dir", inRoot("target")];
  run("cargo", ["build", "--package", "goodness-table-wasm", "--profile", profile, ...target]);
  const compiled = inRoot("target", WASM_TARGET, profile, "goodness_table_wasm.wasm");

  await unlessFresh(inRoot("pkg/.tables.stamp"), [compiled, inRoot("scripts/lib/table-wasm.js")], () => {
    const [bound, wasm] = [inRoot("target/tables"), inRoot("pkg/tables.wasm")];
    run("wasm-bindgen", [
      ...[compiled, "--target", "web", "--out-dir", bound, "--out-name", "glue", "--omit-default-module-path"],
      ...["--remove-name-section", "--remove-producers-section"],
    ]);
    for (const type of ["js", "d.ts"]) copyFileSync(`${bound}/glue.${type}`, inRoot(`pkg/tables-glue.${type}`));
    if (quick) copyFileSync(`${bound}/glue_bg.wasm`, wasm);
    else runTool("binaryen/bin/wasm-opt", [`${bound}/glue_bg.wasm`, "-Os", "--output", wasm]);
    // The library carries the module as text, so that `readTable` needs no second download, however it was started.
    writeFileSync(inRoot("pkg/tables-wasm.js"), `export default "${readFileSync(wasm).toString("base64")}";\n`);
    writeFileSync(inRoot("pkg/tables-wasm.d.ts"), "declare const base64: string;\nexport default base64;\n");
  });
}
