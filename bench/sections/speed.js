// Images a second, beside the peers.
import { inChromium, onThreads } from "../lib/chromium.js";
import { trainNatively } from "../lib/native.js";
import { convnetjs, EFFORT, fastest, pytorch, tensorflow } from "../lib/peers.js";
import { median, report, rounded } from "../lib/report.js";

/** @typedef {import("../lib/peers.js").Trial} Trial */

const ROUNDS = `${EFFORT.rounds} rounds of ${EFFORT.seconds} s after one to warm up`;

/** @param {object} options @returns {Promise<Trial>} */
async function oursInChromium(options) {
  return {
    name: "Goodness, Chromium, threads: 1",
    samples: await inChromium("goodness", "imagesPerSecond", EFFORT, options),
  };
}

/** @param {object} options @returns {Promise<Trial>} */
async function oursOnTwoThreads(options) {
  return { name: "Goodness, Chromium, threads: 2", samples: await onThreads(2, "imagesPerSecond", EFFORT, options) };
}

/** @param {number} outputs @returns {Trial} */
function oursNatively(outputs) {
  const { curve } = trainNatively({ recipe: "paper", outputs, augment: "none", epochs: EFFORT.rounds + 1, threads: 2 });
  const samples = curve.slice(1).map(({ seconds }, before) => 60_000 / (seconds - curve[before].seconds));
  return { name: "Goodness, native, threads: 2", samples };
}

/** @param {Trial} ours @param {Trial[]} peers */
function against(ours, peers) {
  const peer = fastest(peers);
  return {
    ours: ours.name,
    "our images/s": ours.samples,
    "the peer at its best": peer.name,
    "its images/s": peer.samples,
    ratio: `${rounded(median(ours.samples) / median(peer.samples))}x`,
  };
}

export async function paper() {
  const rows = [];
  const everySetUp = [];
  for (const size of [125, 500, 2000]) {
    const outputs = String(size);
    const torch = await pytorch(size);
    const tfjs = size <= 500 ? await tensorflow(size) : [];
    const options = { recipe: "paper", outputs: size };
    for (const browser of [await oursInChromium(options), await oursOnTwoThreads(options)]) {
      rows.push({ outputs, ...against(browser, torch) });
      if (tfjs.length > 0) rows.push({ outputs, ...against(browser, tfjs) });
    }
    rows.push({ outputs, ...against(oursNatively(size), torch) });
    everySetUp.push(
      ...[...torch, ...tfjs].map(({ name, samples }) => ({ outputs, "set-up": name, "images/s": samples })),
    );
  }
  const method =
    `MNIST, batches of 10, Adam, no augmentation; ${ROUNDS} (natively, a round is an epoch). ` +
    "The peers' batches are prepared beforehand, while our time includes shuffling and gathering them.";
  report({ title: "The paper's recipe", method, rows });
  report({ title: "Every set-up of the peers that was tried", rows: everySetUp });
}

export async function mlp() {
  const peers = await convnetjs(128);
  const rows = [];
  for (const skipBelow of [undefined, 0]) {
    const ours = await oursInChromium({ learner: "mlp", outputs: 128, skipBelow });
    rows.push({ "learnt samples": skipBelow === 0 ? "kept" : "left out (the default)", ...against(ours, peers) });
  }
  report({ title: "An MLP with 128 hidden units", method: `MNIST, no augmentation; ${ROUNDS}.`, rows });
}
