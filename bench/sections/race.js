// The time to a good model on MNIST, beside the quickest PyTorch recipe that we know of.
import { inChromium, onThreads } from "../lib/chromium.js";
import { trainNatively } from "../lib/native.js";
import { convolutional } from "../lib/peers.js";
import { median, percentages, report, rounded } from "../lib/report.js";

const SEEDS = (process.env.BENCH_SEEDS ?? "1,2,3,4,5").split(",").map(Number);
const MLP = { learner: "mlp" };

/** Where Debian's dataset-fashion-mnist puts its files. */
const fashionFolder = process.env.FASHION_MNIST ?? "/usr/share/datasets/fashion-mnist";

/** @param {string} name @param {{ seconds: number, error: number }[]} runs */
const summary = (name, runs) => ({
  "set-up": name,
  "median error": percentages([median(runs.map(({ error }) => error))]),
  "by seed": percentages(runs.map(({ error }) => error)),
  seconds: runs.map(({ seconds }) => seconds),
});

export async function race() {
  const peer = summary("PyTorch's CNN, all cores", await convolutional(SEEDS));
  const rows = [peer];
  for (const { preset, threads, model } of [
    { preset: "sprint", threads: 1, model: {} },
    { preset: "sprint", threads: 1, model: MLP },
    { preset: "accurate", threads: 2, model: { outputs: 256 } },
    { preset: "precise", threads: 2, model: {} },
    { preset: "precise", threads: 2, model: MLP },
  ]) {
    const runs = [];
    for (const seed of SEEDS) {
      const args = [preset, { ...model, seed }];
      runs.push(
        await (threads > 1 ? onThreads(threads, "runPreset", ...args) : inChromium("goodness", "runPreset", ...args)),
      );
    }
    const { learner, features, outputs } = runs[0].settings;
    rows.push(summary(`${preset}: ${learner}, ${outputs} neurons on ${features}, threads: ${threads}`, runs));
  }
  const share = (/** @type {number[]} */ seconds) => rounded(median(seconds) / median(peer.seconds));
  const method =
    `Seeds ${SEEDS.join(", ")}. Ours run in a fresh Chromium, with MNIST in memory and the edges and warps on the ` +
    "clock. PyTorch has warmed up, and its images are scaled beforehand.";
  report({
    title: "The race to 99%",
    method,
    rows: rows.map((row) => ({ ...row, "of the CNN's": share(row.seconds) })),
  });
}

/** @param {string} title @param {Record<string, string | number>} options @param {string} [folder] */
function natively(title, options, folder) {
  const runs = SEEDS.map((seed) => trainNatively({ ...options, seed, threads: 2, "eval-every": 1000 }, folder));
  const method = `Native, two threads, seeds ${SEEDS.join(", ")}; scored once, at the end.`;
  report({ title, method, rows: [summary(JSON.stringify(options), runs)] });
}

export const best = () => natively("One matrix on pixels", { preset: "best" });
export const record = () => natively("One matrix on edges", { preset: "record" });
export const fashion = () => natively("One matrix on edges, on Fashion-MNIST", { preset: "fashion" }, fashionFolder);
