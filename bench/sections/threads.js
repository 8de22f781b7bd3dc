// What threads gain in a tab, and that they lose nothing on small models or a busy machine.
import { once } from "node:events";
import os from "node:os";
import { Worker } from "node:worker_threads";
import { inChromium, onThreads } from "../lib/chromium.js";
import { median, report, rounded } from "../lib/report.js";

const CORES = os.availableParallelism();
const EFFORT = { rounds: 5, seconds: 0.5 };

const MODELS = {
  "32 outputs": { outputs: 32 },
  "64 outputs": { outputs: 64 },
  "paper, 125 outputs": { recipe: "paper", outputs: 125 },
  "paper, 500 outputs": { recipe: "paper", outputs: 500 },
  "paper, 2000 outputs": { recipe: "paper", outputs: 2000 },
};

/** @param {string} machine @param {(keyof typeof MODELS)[]} models */
async function compare(machine, models) {
  const rows = [];
  for (const model of models) {
    const one = await inChromium("goodness", "imagesPerSecond", EFFORT, MODELS[model]);
    const all = await onThreads(CORES, "imagesPerSecond", EFFORT, MODELS[model]);
    const gain = `${rounded(median(all) / median(one))}x`;
    rows.push({ machine, model, "images/s, one thread": one, [`images/s, ${CORES} threads`]: all, gain });
  }
  return rows;
}

export async function threads() {
  const rows = await compare("quiet", /** @type {(keyof typeof MODELS)[]} */ (Object.keys(MODELS)));
  const hogs = Array.from({ length: CORES - 1 }, () => new Worker("for (;;);", { eval: true }));
  await Promise.all(hogs.map((hog) => once(hog, "online")));
  try {
    rows.push(...(await compare("busy", ["64 outputs", "paper, 500 outputs"])));
  } finally {
    await Promise.all(hogs.map((hog) => hog.terminate()));
  }
  const method =
    `pkg/index.js against pkg/threads.js, on MNIST; ${EFFORT.rounds} rounds of ${EFFORT.seconds} s after one to warm ` +
    "up. On the busy machine, endless loops take all cores but one.";
  report({ title: "Threads in a tab", method, rows });
}
