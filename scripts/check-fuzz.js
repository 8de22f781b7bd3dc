// npm run check:fuzz: fuzzes each Rust reader for FUZZ_SECONDS (default 60). It needs Rust's nightly toolchain.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildLibrary } from "./lib/library.js";
import { inRoot, main, run, runStages } from "./lib/process.js";
import { installCargoTool, setUp } from "./lib/setup.js";

/** Small valid inputs for each target, for the fuzzer to start from. */
async function seeds() {
  const { default: init, Model } = await import("goodness");
  await init();
  /** @type {Pick<import("goodness").ModelOptions, "learner" | "depth">[]} */
  const learners = [
    { learner: "forward-forward", depth: 2 },
    { learner: "forward-forward" },
    { learner: "mlp" },
    { learner: "perceptron" },
  ];
  const labels = [0, 0, 8, 1, 0, 0, 0, 1, 7];
  return {
    model: learners.map((options) => new Model({ ...options, inputs: 2, classes: 2, outputs: 2, seed: 1 }).save()),
    idx: [Uint8Array.of(labels.length, ...labels, 0, 0, 8, 3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 2, 0, 255)],
    strokes: ['{"label":7,"writer":"a","strokes":[[[0,0],[9.5,0],[3,2e1]],[[2,9],[8,9]]]}\n'],
    drawings: [Buffer.concat([Buffer.from("DRAWINGS\x01\0\0\0\x01\0\0\0\x07"), Buffer.alloc(784, 9)])],
    table: [
      'Pets\nid;mass;born;kind\n1;"1,5 kg";01/02/2024;cat\n2;-9999;2024-03-01 6:30;NA\nTotal;3;;\n',
      "@relation a\n@attribute 'x' real\n@attribute y {a}\n@data\n1,a\n",
      readFileSync(inRoot("tests/fixtures/pets.xlsx")),
    ],
    picture: [Uint8Array.of(60, 80, 255, 255, 255, 255, 28, 10, 4, 50, 0, 0, 0, 255)],
  };
}

/**
 * @param {string} target
 * @param {(Uint8Array | string)[]} inputs
 */
function fuzz(target, inputs) {
  const corpus = inRoot(".ci/fuzz/corpus", target);
  mkdirSync(corpus, { recursive: true });
  inputs.forEach((input, index) => writeFileSync(`${corpus}/seed-${index}`, input));
  const limits = [`-max_total_time=${process.env.FUZZ_SECONDS ?? 60}`, "-timeout=10", "-rss_limit_mb=256"];
  // The crate has no unsafe code for a sanitiser to watch, and is several times faster without one.
  const options = ["--fuzz-dir", ".ci/fuzz", "--sanitizer", "none"];
  run("cargo", ["+nightly", "fuzz", "run", ...options, target, "--", ...limits]);
}

await main(async () => {
  await setUp();
  await buildLibrary({ quick: true });
  installCargoTool({ crate: "cargo-fuzz", version: "0.13.2", program: "cargo-fuzz" });
  const targets = Object.entries(await seeds()).map(([target, inputs]) => [target, () => fuzz(target, inputs)]);
  await runStages(Object.fromEntries(targets));
});
