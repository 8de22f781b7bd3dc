// How long a good model takes.
import { inChromium } from "../lib/chromium.js";
import { trainNatively } from "../lib/native.js";
import { fastest, pytorch } from "../lib/peers.js";
import { median, report, rounded } from "../lib/report.js";

const SEEDS = [1, 2, 3];

/** @param {string} preset @param {{ seconds: number, error: number, settings: any, fit: any }[]} runs */
function summary(preset, runs) {
  const [{ settings, fit }] = runs;
  return {
    preset: `${preset}: ${settings.outputs} outputs, ${fit.epochs} epochs, ${fit.augment}`,
    "test error, by seed": runs.map(({ error }) => `${(error * 100).toFixed(2)}%`).join(", "),
    seconds: runs.map(({ seconds }) => seconds),
  };
}

/** @param {string} preset @param {object} [fit] What to change in the preset's run. */
async function eachSeed(preset, fit = {}) {
  const runs = [];
  for (const seed of SEEDS) runs.push(await inChromium("goodness", "runPreset", preset, seed, fit));
  const speeds = runs.map(({ images, seconds }) => images / seconds);
  return { ...summary(preset, runs), parameters: runs[0].parameters.toLocaleString("en"), "images/s": speeds };
}

export async function learners() {
  const rows = [];
  for (const preset of ["perceptron", "mlp", "quick", "deep"]) rows.push(await eachSeed(preset));
  report({ title: "The four learners", method: `Chromium, one thread, seeds ${SEEDS.join(", ")}.`, rows });
}

export async function learning() {
  const epochSeconds = 60_000 / median(fastest(await pytorch(500)).samples);
  const rows = [await eachSeed("quick", { epochs: 3 }), await eachSeed("accurate")].map((row) => ({
    ...row,
    "in PyTorch epochs": median(row.seconds) / epochSeconds,
  }));
  const method =
    `Chromium, one thread, a fresh browser for each of the seeds ${SEEDS.join(", ")}; the time is the whole run's, ` +
    "with MNIST already in memory, and the error is the one at its end. At PyTorch's best rate, an epoch of the " +
    `paper's recipe with 500 outputs takes ${rounded(epochSeconds)} s.`;
  report({ title: "Time to a good model", method, rows });
}

export function best() {
  const runs = SEEDS.map((seed) => trainNatively({ preset: "best", seed, threads: 2, "eval-every": 1000 }));
  const method = `Native, two threads, seeds ${SEEDS.join(", ")}; scored once, at the end.`;
  report({ title: "The best single matrix", method, rows: [summary("best", runs)] });
}
