// The peers, each tried in several set-ups. They are installed here, and by nothing else in the project.
import { availableParallelism } from "node:os";
import { inRoot, output } from "../../scripts/lib/process.js";
import { pythonWith } from "../../scripts/lib/python.js";
import { installPackages, mnistFolder } from "../../scripts/lib/setup.js";
import { inChromium } from "./chromium.js";
import { median } from "./report.js";

/** @typedef {{ name: string, samples: number[] }} Trial One set-up, and its images a second in each round. */

/** Every contestant gets a round to warm up, and then these. */
export const EFFORT = { rounds: 5, seconds: 0.5 };

/** @param {Trial[]} trials */
export const fastest = (trials) => trials.reduce((a, b) => (median(b.samples) > median(a.samples) ? b : a));

/** Runs one of the peers' Python programs on MNIST, and gives what it prints. @param {string} name @param {number[]} args */
async function inPython(name, args) {
  const python = process.env.BENCH_PYTHON ?? (await pythonWith("bench-python", inRoot("bench/peers/requirements.txt")));
  return JSON.parse(output(python, [inRoot("bench/peers", name), mnistFolder, ...args.map(String)]));
}

/** The paper's recipe in PyTorch. @param {number} outputs @returns {Promise<Trial[]>} */
export const pytorch = (outputs) => inPython("pytorch.py", [EFFORT.rounds, EFFORT.seconds, outputs]);

/** A small CNN in PyTorch. @param {number[]} seeds @returns {Promise<{ seconds: number, error: number }[]>} */
export const convolutional = (seeds) => inPython("cnn.py", seeds);

/**
 * @param {string} module The peer's file in bench/pages.
 * @param {Record<string, object>} setUps Its options, by the name of each set-up.
 */
async function browserTrials(module, setUps) {
  await installPackages(inRoot("bench/peers"));
  /** @type {Trial[]} */
  const trials = [];
  for (const [name, options] of Object.entries(setUps)) {
    const samples = await inChromium(module, "imagesPerSecond", EFFORT, options);
    if (samples) trials.push({ name, samples });
    else console.error(`${name} cannot run here.`);
  }
  return trials;
}

/** The paper's recipe in TensorFlow.js. @param {number} outputs */
export const tensorflow = (outputs) =>
  browserTrials("tfjs", {
    "TensorFlow.js 4.22, wasm, threads: 1": { outputs, backend: "wasm", threads: 1 },
    "TensorFlow.js 4.22, wasm, threads: all": { outputs, backend: "wasm", threads: availableParallelism() },
    "TensorFlow.js 4.22, WebGL": { outputs, backend: "webgl" },
    "TensorFlow.js 4.22, WebGPU": { outputs, backend: "webgpu" },
    "TensorFlow.js 4.22, plain JavaScript": { outputs, backend: "cpu" },
  });

/** An MLP in ConvNetJS. Plain SGD on large batches is the least work that it can do for an image. @param {number} hidden */
export const convnetjs = (hidden) =>
  browserTrials("convnetjs", {
    "ConvNetJS 0.3, SGD, batch 100": { hidden, method: "sgd", batchSize: 100 },
    "ConvNetJS 0.3, Adadelta, batch 20": { hidden, method: "adadelta", batchSize: 20 },
  });
