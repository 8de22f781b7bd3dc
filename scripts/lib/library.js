// Builds pkg/: the crate as WebAssembly, wasm-bindgen's glue, and the entry points in js/.
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { inRoot, run, runTool } from "./process.js";
import { buildReaderWasm } from "./reader-wasm.js";
import { WASM_TARGET } from "./setup.js";
import { unlessFresh } from "./stamp.js";

/** @typedef {"simd" | "relaxed"} Build */

/** Cargo's arguments for each wasm build. Plain SIMD is the default, from .cargo/config.toml. */
export const CARGO_ARGS = {
  simd: ["--target", WASM_TARGET, "--target-dir", inRoot("target")],
  relaxed: [
    ...["--target", WASM_TARGET, "--target-dir", inRoot("target/relaxed")],
    ...["--config", `target.${WASM_TARGET}.rustflags = ["-C", "target-feature=+relaxed-simd"]`],
  ],
};

/** @param {{ quick?: boolean }} [options] `quick` makes one unpolished build stand in for both. */
export async function buildLibrary({ quick = false } = {}) {
  const simd = compile("simd", quick ? "quick" : "release");
  const relaxed = quick ? simd : compile("relaxed", "release");
  const entries = readdirSync(inRoot("js")).map((name) => inRoot("js", name));
  const scripts = ["library.js", "reader-wasm.js"].map((name) => inRoot("scripts/lib", name));
  mkdirSync(inRoot("pkg"), { recursive: true });

  await unlessFresh(inRoot("pkg/.wasm.stamp"), [simd, relaxed, ...scripts], async () => {
    const simdGlue = bind(simd, quick);
    const relaxedGlue = quick ? simdGlue : bind(relaxed, quick);
    if (!readFileSync(path.join(simdGlue, "glue.js")).equals(readFileSync(path.join(relaxedGlue, "glue.js")))) {
      throw new Error(`The two wasm builds must share their glue, but ${simdGlue} and ${relaxedGlue} differ.`);
    }
    for (const name of ["glue.js", "glue.d.ts"]) copyFileSync(path.join(simdGlue, name), inRoot("pkg", name));
    const finish = quick ? copyFileSync : optimise;
    finish(path.join(simdGlue, "glue_bg.wasm"), inRoot("pkg/simd.wasm"));
    finish(path.join(relaxedGlue, "glue_bg.wasm"), inRoot("pkg/relaxed.wasm"));
    await buildReaderWasm();
  });

  await unlessFresh(inRoot("pkg/.js.stamp"), entries, () => {
    // A copy, because a browser with no bundler cannot import a package by name.
    const detect = inRoot("node_modules/wasm-feature-detect/dist");
    copyFileSync(path.join(detect, "esm/index.js"), inRoot("pkg/wasm-feature-detect.js"));
    copyFileSync(path.join(detect, "index.d.ts"), inRoot("pkg/wasm-feature-detect.d.ts"));
    runTool("typescript/bin/tsc", ["--project", "js"]);
  });
}

/**
 * @param {Build} build
 * @param {string} profile
 * @returns {string} The path of the compiled module.
 */
function compile(build, profile) {
  run("cargo", ["build", "--lib", "--profile", profile, ...CARGO_ARGS[build]]);
  return inRoot(build === "simd" ? "target" : "target/relaxed", WASM_TARGET, profile, "goodness.wasm");
}

/**
 * @param {string} wasm
 * @param {boolean} keepNames Whether stack traces should name the Rust functions.
 * @returns {string} The folder with the glue and the module that goes with it.
 */
function bind(wasm, keepNames) {
  const folder = path.join(path.dirname(wasm), "bindgen");
  run("wasm-bindgen", [
    ...[wasm, "--target", "web", "--out-dir", folder, "--out-name", "glue", "--omit-default-module-path"],
    ...(keepNames ? [] : ["--remove-name-section", "--remove-producers-section"]),
  ]);
  return folder;
}

/**
 * @param {string} from
 * @param {string} to
 */
function optimise(from, to) {
  runTool("binaryen/bin/wasm-opt", [from, "-O2", "--output", to]);
}
