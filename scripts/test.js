// npm test: sets up, then runs every check. `npm test -- rust wasm` runs the named stages alone.
import { readdirSync } from "node:fs";
import path from "node:path";
import { findChromium } from "./lib/browsers.js";
import { buildLibrary, CARGO_ARGS } from "./lib/library.js";
import { inRoot, main, run, runStages, runTool, which } from "./lib/process.js";
import { pythonWith } from "./lib/python.js";
import { addRustComponent, installCargoTool, setUp } from "./lib/setup.js";
import { buildSite } from "./lib/site.js";

const NATIVE = ["--locked", "--features", "cli"];

/** tests/wasm*.rs run under wasm-bindgen-test; all other Rust tests are native. */
const WASM_TESTS = readdirSync(inRoot("tests"))
  .filter((name) => /^wasm.*\.rs$/.test(name))
  .flatMap((name) => ["--test", path.parse(name).name]);

/** @type {Record<string, () => unknown>} */
const STAGES = {
  format() {
    addRustComponent("rustfmt");
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["fmt", "--check", "--manifest-path", ".ci/fuzz/Cargo.toml"]);
    runTool("prettier/bin/prettier.cjs", ["--check", "."]);
  },
  lint() {
    addRustComponent("clippy");
    for (const targets of [
      [...NATIVE, "--all-targets"],
      [...CARGO_ARGS.simd, "--lib", ...WASM_TESTS],
      [...CARGO_ARGS.simd, "--lib", "--features", "threads"],
      [...CARGO_ARGS.simd, "--package", "goodness-table-wasm"],
    ]) {
      run("cargo", ["clippy", ...targets, "--", "--deny", "warnings"]);
    }
    runTool("eslint/bin/eslint.js", ["--max-warnings", "0", "."]);
  },
  async types() {
    await buildLibrary();
    for (const project of [".", "www/platform/service-worker", "scripts"]) {
      runTool("typescript-native/bin/tsc", ["--project", project]);
    }
  },
  async rust() {
    await prepareExportTests();
    run("cargo", ["test", ...NATIVE]);
  },
  wasm() {
    run("cargo", ["test", ...CARGO_ARGS.simd, ...WASM_TESTS]);
    run("cargo", ["test", ...CARGO_ARGS.relaxed, ...WASM_TESTS]);
  },
  async unit() {
    await prepareExportTests();
    await buildLibrary();
    runTool("@playwright/test/cli.js", ["test", "--project", "unit"]);
  },
  async browser() {
    if (!findChromium()) throw new Error("Install Chromium or Chrome, or set CHROMIUM to the path of one.");
    if (which("firefox-esr", "firefox") && !which("geckodriver")) {
      installCargoTool({ crate: "geckodriver", version: "0.37.1", program: "geckodriver" });
    }
    await prepareExportTests();
    await buildLibrary();
    await buildSite();
    runTool("@playwright/test/cli.js", ["test", "--project", "e2e"]);
  },
};

/** Exported models are tested by running them, with NumPy and a C compiler. */
async function prepareExportTests() {
  process.env.PYTHON ??= await pythonWith("test-python", inRoot("scripts/test-requirements.txt"));
  if (!process.env.CC && !which("cc")) throw new Error("Install a C compiler as `cc`, or set CC to the path of one.");
}

await main(async () => {
  await setUp();
  await runStages(STAGES);
});
