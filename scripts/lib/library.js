// Builds pkg/: the crate as WebAssembly, wasm-bindgen's glue, and the entry points in js/.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { withClearErrors } from "./glue.js";
import { inRoot, run, runTool } from "./process.js";
import { buildReaderWasm } from "./reader-wasm.js";
import { addRustComponent, WASM_TARGET } from "./setup.js";
import { unlessFresh } from "./stamp.js";
import { buildTableWasm } from "./table-wasm.js";

/** @typedef {keyof typeof CARGO_ARGS} Build */

/** What the linker needs for a memory that threads share, with a private part for each. */
const SHARED_MEMORY = [
  ...["--shared-memory", "--import-memory", `--max-memory=${2 ** 32}`],
  ...["__wasm_init_tls", "__tls_size", "__tls_align", "__tls_base"].map((name) => `--export=${name}`),
];

/** @param {string[]} flags */
const rustFlags = (...flags) => ["--config", `target.${WASM_TARGET}.rustflags = ${JSON.stringify(flags)}`];

/** Cargo's arguments for each wasm build. Plain SIMD is the default, from .cargo/config.toml. */
export const CARGO_ARGS = {
  simd: ["--target", WASM_TARGET, "--target-dir", inRoot("target")],
  relaxed: [
    ...["--target", WASM_TARGET, "--target-dir", inRoot("target/relaxed")],
    ...rustFlags("-Ctarget-feature=+relaxed-simd"),
  ],
  threads: [
    ...["--target", WASM_TARGET, "--target-dir", inRoot("target/threads")],
    ...["--features", "threads", "-Zbuild-std=panic_abort,std"],
    ...rustFlags("-Ctarget-feature=+relaxed-simd,+atomics", ...SHARED_MEMORY.map((flag) => `-Clink-arg=${flag}`)),
  ],
};

/** Threads need the standard library compiled again with atomics, which stable Cargo does only with this set. */
function threadsEnvironment() {
  addRustComponent("rust-src");
  return { ...process.env, RUSTC_BOOTSTRAP: "1" };
}

/** @param {{ quick?: boolean, threads?: boolean }} [options] `quick` makes one unpolished build stand in for all. */
export async function buildLibrary({ quick = false, threads = !quick } = {}) {
  const profile = quick ? "quick" : "release";
  const simd = compile("simd", profile);
  const relaxed = quick ? simd : compile("relaxed", profile);
  const threaded = threads ? compile("threads", profile) : simd;
  const entries = ["js", "js/threads"].flatMap(filesIn);
  const scripts = ["library.js", "glue.js", "reader-wasm.js"].map((name) => inRoot("scripts/lib", name));
  mkdirSync(inRoot("pkg/threads"), { recursive: true });

  await unlessFresh(inRoot("pkg/.wasm.stamp"), [simd, relaxed, threaded, ...scripts], async () => {
    const simdGlue = bind(simd, quick);
    const relaxedGlue = quick ? simdGlue : bind(relaxed, quick);
    if (!readFileSync(path.join(simdGlue, "glue.js")).equals(readFileSync(path.join(relaxedGlue, "glue.js")))) {
      throw new Error(
        `The two builds without threads must share their glue, but ${simdGlue} and ${relaxedGlue} differ.`,
      );
    }
    const threadsGlue = threads ? bind(threaded, quick) : simdGlue;
    for (const name of ["glue.js", "glue.d.ts"]) {
      copyFileSync(path.join(simdGlue, name), inRoot("pkg", name));
      copyFileSync(path.join(threadsGlue, name), inRoot("pkg/threads", name));
    }
    const finish = quick ? copyApart : optimise;
    finish(path.join(simdGlue, "glue_bg.wasm"), inRoot("pkg/simd.wasm"));
    finish(path.join(relaxedGlue, "glue_bg.wasm"), inRoot("pkg/relaxed.wasm"));
    finish(path.join(threadsGlue, "glue_bg.wasm"), inRoot("pkg/threads/threads.wasm"));
    await buildReaderWasm();
  });

  await buildTableWasm({ quick });

  await unlessFresh(inRoot("pkg/.js.stamp"), entries, () => {
    // A copy, because a browser with no bundler cannot import a package by name.
    const detect = inRoot("node_modules/wasm-feature-detect/dist");
    copyFileSync(path.join(detect, "esm/index.js"), inRoot("pkg/wasm-feature-detect.js"));
    copyFileSync(path.join(detect, "index.d.ts"), inRoot("pkg/wasm-feature-detect.d.ts"));
    runTool("typescript-native/bin/tsc", ["--project", "js"]);
  });
}

/** @param {string} folder */
function filesIn(folder) {
  const files = readdirSync(inRoot(folder), { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ name }) => inRoot(folder, name));
}

/**
 * @param {Build} build
 * @param {string} profile
 * @returns {string} The path of the compiled module.
 */
function compile(build, profile) {
  const env = build === "threads" ? threadsEnvironment() : process.env;
  run("cargo", ["build", "--lib", "--profile", profile, ...CARGO_ARGS[build]], { env });
  return inRoot("target", build === "simd" ? "" : build, WASM_TARGET, profile, "goodness.wasm");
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
  const glue = path.join(folder, "glue.js");
  writeFileSync(glue, withClearErrors(readFileSync(glue, "utf8")));
  return folder;
}

/**
 * @param {string} from
 * @param {string} to
 */
function optimise(from, to) {
  runTool("binaryen/bin/wasm-opt", [from, "-O2", "--output", to]);
}

/**
 * Copies a module, and adds an empty custom section with the copy's name. Vite would make one file of equal copies,
 * and the page tells the builds apart by their names.
 * @param {string} from
 * @param {string} to
 */
function copyApart(from, to) {
  const name = Buffer.from(path.basename(to));
  writeFileSync(to, Buffer.concat([readFileSync(from), Buffer.of(0, 1 + name.length, name.length), name]));
}
