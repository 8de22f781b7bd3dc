// Goodness through its public library.
import { milliseconds, mnist, rates } from "./common.js";
import { init, library, megabytesOfMemory } from "./library.js";
import { PLANE, spiralSession } from "./spiral.js";

const { Dataset, Model, presets, Run } = library;

/** @typedef {import("./common.js").Effort} Effort */
/** @typedef {Partial<import("goodness").ModelOptions>} Options */

const DIGITS = /** @type {const} */ ({ learner: "forward-forward", inputs: 784, classes: 10, seed: 1 });
const BRIEFLY = { rounds: 5, seconds: 0.05 };

/** @param {"train" | "t10k"} part */
async function dataset(part) {
  await init();
  const { imageFile, labelFile } = await mnist(part);
  return Dataset.fromIdx(imageFile, labelFile);
}

/** @param {Effort} effort @param {Options} options */
export async function imagesPerSecond(effort, options) {
  const data = await dataset("train");
  const model = new Model({ ...DIGITS, ...options });
  const run = new Run(model, data, { epochs: 1000, augment: "none" });
  const { batchSize } = model.config;
  return rates(effort, () => (run.advance(model, data, 20), 20 * batchSize));
}

/**
 * A preset's whole run, in a browser that has not warmed up.
 * @param {string} name @param {Options} changes
 */
export async function runPreset(name, changes) {
  const [train, test] = [await dataset("train"), await dataset("t10k")];
  const preset = presets().find((preset) => preset.name === name);
  if (!preset) throw new Error(`There is no preset "${name}"`);
  const start = performance.now();
  const model = new Model({ ...preset.model, ...changes });
  const { fit } = preset;
  const run = new Run(model, train, fit);
  run.advance(model, train, run.progress.totalSteps);
  const seconds = (performance.now() - start) / 1000;
  const { error } = model.evaluate(test);
  return {
    seconds,
    error,
    images: run.progress.samples,
    settings: model.config,
    parameters: model.parameterCount,
    fit,
  };
}

/** Milliseconds from before the library is loaded to the end of a first update on MNIST. @param {number} outputs */
export async function firstStep(outputs) {
  const { imageFile, labelFile } = await mnist("train");
  const start = performance.now();
  await init();
  const data = Dataset.fromIdx(imageFile, labelFile);
  const model = new Model({ ...DIGITS, outputs });
  new Run(model, data).advance(model, data, 1);
  return performance.now() - start;
}

/** @param {number} outputs */
export async function latencies(outputs) {
  const test = await dataset("t10k");
  const images = test.inputs();
  const model = new Model({ ...DIGITS, outputs });
  new Run(model, test).advance(model, test, 50);

  const session = spiralSession(library, outputs, 1000);
  session.advance(50, 1000);

  return {
    "classify 1 image": await milliseconds(BRIEFLY, () => model.classify(images.subarray(0, 784))),
    "classify 10,000": await milliseconds(BRIEFLY, () => model.classify(images)),
    "evaluate 10,000": await milliseconds(BRIEFLY, () => model.evaluate(test)),
    "96 × 96 decision map": await milliseconds(BRIEFLY, () => session.scoreMap(PLANE, 96)),
  };
}

/** Microseconds an image, in one epoch over the first `rows` images. @param {number} outputs @param {number} rows */
export async function epochCost(outputs, rows) {
  await init();
  const { pixels, labels } = await mnist("train");
  const times = await milliseconds(BRIEFLY, () => {
    const model = new Model({ ...DIGITS, outputs, skipBelow: 0 });
    model.fit(pixels.subarray(0, rows * 784), labels.subarray(0, rows), { epochs: 1, augment: "none" });
    model.free();
  });
  return times.map((time) => (time * 1000) / rows);
}

/** The most wasm memory that one epoch on all of MNIST, a score and a save ever take. @param {number} outputs */
export async function peakMemory(outputs) {
  const [train, test] = [await dataset("train"), await dataset("t10k")];
  const model = new Model({ ...DIGITS, outputs });
  const run = new Run(model, train, { epochs: 1, augment: "jitter" });
  run.advance(model, train, run.progress.totalSteps);
  const { error } = model.evaluate(test);
  model.save();
  return { megabytes: await megabytesOfMemory(), error };
}
