// The paper's recipe in TensorFlow.js, with the pixels' product shared between the good and the bad samples.
import { loadPeer, mnist, rates } from "./common.js";

const [PIXELS, CLASSES, BATCH, THRESHOLD, RATE] = [784, 10, 10, 10, 0.0003];

/** @type {Record<string, string>} */
const PLUGINS = {
  wasm: "@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.es2017.min.js",
  webgpu: "@tensorflow/tfjs-backend-webgpu/dist/tf-backend-webgpu.es2017.min.js",
};

/** @param {number} value From 0 to 1. */
const scale = (value) => (value - 0.1307) / 0.3081;

/** @param {number[]} labels */
const labelInputs = (labels) => labels.map((label) => Array.from({ length: CLASSES }, (_, i) => scale(+(i === label))));

/**
 * @param {import("./common.js").Effort} effort
 * @param {{ outputs: number, backend: string, threads?: number }} options
 * @returns {Promise<number[] | undefined>} Images a second, or undefined if this backend cannot run here.
 */
export async function imagesPerSecond(effort, { outputs, backend, threads }) {
  const { tf } = await loadPeer("@tensorflow/tfjs/dist/tf.es2017.min.js");
  if (backend in PLUGINS) await loadPeer(PLUGINS[backend]);
  tf.enableProdMode();
  if (backend === "wasm") {
    tf.wasm.setWasmPaths("/bench/peers/node_modules/@tensorflow/tfjs-backend-wasm/dist/");
    tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", threads !== 1);
    tf.wasm.setThreadsCount(threads);
  }
  if (!(await tf.setBackend(backend).catch(() => false))) {
    if (backend === "wasm") throw new Error("TensorFlow.js could not start its wasm backend");
    return undefined;
  }

  // Batches are made beforehand, off the peer's clock.
  const { pixels, labels } = await mnist("train");
  const batches = Array.from({ length: 500 }, (_, index) => {
    const first = index * BATCH;
    const images = Float32Array.from(pixels.subarray(first * PIXELS, (first + BATCH) * PIXELS), (p) => scale(p / 255));
    const good = [...labels.subarray(first, first + BATCH)];
    const bad = good.map((label) => (label + 1 + Math.floor(Math.random() * (CLASSES - 1))) % CLASSES);
    return [tf.tensor(images, [BATCH, PIXELS]), tf.tensor(labelInputs([...good, ...bad]))];
  });

  /** @param {number[]} shape */
  const weights = (...shape) => tf.variable(tf.randomUniform(shape, -1 / 28, 1 / 28));
  const [weight, columns, bias] = [weights(PIXELS, outputs), weights(CLASSES, outputs), weights(outputs)];
  const signs = tf.tensor([[-1], [1]]);
  const adam = tf.train.adam(RATE);
  let steps = 0;

  function loss() {
    const [images, pairs] = batches[steps % batches.length];
    const sums = tf.add(
      tf.reshape(tf.matMul(pairs, columns), [2, BATCH, outputs]),
      tf.add(tf.matMul(images, weight), bias),
    );
    const goodness = tf.mean(tf.square(tf.relu(sums)), 2);
    return tf.sum(tf.softplus(tf.mul(signs, tf.sub(goodness, THRESHOLD))));
  }

  function step() {
    adam.minimize(loss);
    steps++;
    return BATCH;
  }

  const [before] = await tf.tidy(loss).data();
  const samples = await rates(effort, step, () => bias.data());
  const [after] = await tf.tidy(loss).data();
  if (!(after < before)) throw new Error(`TensorFlow.js did not learn on ${backend}`);
  return samples;
}
