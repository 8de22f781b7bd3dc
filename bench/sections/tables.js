// Real tables beside scikit-learn, and the largest table in the page.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { withChromium } from "../../scripts/lib/chromium.js";
import { inRoot, output } from "../../scripts/lib/process.js";
import { pythonWith } from "../../scripts/lib/python.js";
import { inChromium } from "../lib/chromium.js";
import { report, rounded } from "../lib/report.js";
import { madeUpTable } from "../pages/made-up.js";

/** @typedef {{ score: number, seconds: number }} Result */
/** @typedef {{ name: string, rows: number, target: string, isNumber: boolean, linear: Result, mlps: Record<string, Result> }} Peer */

const FOLDS = ".cache/bench/tables";

/** @param {Peer} peer */
async function compare({ name, rows, target, isNumber, linear, mlps }) {
  const show = (/** @type {number} */ score) => (isNumber ? score.toFixed(3) : `${(100 * score).toFixed(1)}%`);
  const best = Math.max(...Object.values(mlps).map(({ score }) => score));
  const goodEnough = Object.values(mlps).filter(({ score }) => score >= best - (isNumber ? 0.03 : 0.02));
  const seconds = Math.min(...goodEnough.map(({ seconds }) => seconds));

  /** @param {string} learner */
  async function ours(learner) {
    if (isNumber && learner !== "mlp") return "–";
    const task = isNumber ? "regression" : "classification";
    /** @type {Result & { firstSeconds: number }} */
    const result = await inChromium("tables", "crossValidate", `/${FOLDS}/${name}`, { target, task, learner });
    const [warm, first] = [result.seconds, result.firstSeconds].map((time) => rounded(1000 * time));
    return `${show(result.score)}, ${warm} ms (${rounded(seconds / result.seconds)}x); first call ${first} ms`;
  }
  return {
    table: `${name}, ${rows.toLocaleString("en")} rows`,
    "scikit-learn linear": show(linear.score),
    "scikit-learn MLP": `${show(best)}, ${rounded(1000 * seconds)} ms`,
    "Forward-Forward": await ours("forward-forward"),
    MLP: await ours("mlp"),
    perceptron: await ours("perceptron"),
  };
}

/** BENCH_TABLES="a.csv=Target b.csv=Target" measures other tables. */
export async function tables() {
  const python = process.env.BENCH_PYTHON ?? (await pythonWith("scikit-python", inRoot("bench/peers/scikit.txt")));
  const folders = [inRoot("node_modules/@observablehq/sample-datasets"), inRoot(FOLDS)];
  const others = process.env.BENCH_TABLES?.split(" ") ?? [];
  const rows = [];
  for (const peer of JSON.parse(output(python, [inRoot("bench/peers/scikit.py"), ...folders, ...others]))) {
    rows.push(await compare(peer));
  }
  const method =
    "Accuracy or R², and the time to train, as means over the same five folds; seed 1. Ours is fitTable with its " +
    "defaults, in Chromium on one thread, after 0.5 s to warm up. scikit-learn's MLP has the best score of three set-ups, and the time of " +
    "the quickest that comes within 2 points or 0.03 of it.";
  report({ title: "Tables beside scikit-learn", method, rows });
}

/** The peak resident memory of the largest page process that this benchmark started, in MB. Linux only. */
function pageMegabytes(parent = process.pid) {
  /** @type {number[]} */
  const sizes = readdirSync(`/proc/${parent}/task`)
    .flatMap((task) => readFileSync(`/proc/${parent}/task/${task}/children`, "utf8").split(" ").filter(Boolean))
    .map((child) => pageMegabytes(Number(child)));
  const isPage = readFileSync(`/proc/${parent}/cmdline`, "utf8").includes("--type=renderer");
  const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${parent}/status`, "utf8"))?.[1] ?? 0;
  return Math.max(...sizes, isPage ? Number(peak) / 1024 : 0);
}

/** @param {string} file */
function openInPage(file) {
  return withChromium(inRoot("dist"), async (browser, { url }) => {
    const page = await browser.newPage();
    await page.goto(`${url}#/points`);
    await page.locator("#data-summary", { hasText: "points" }).waitFor();
    const timing = await page.evaluateHandle(() => {
      const timing = { start: 0, longestTask: 0 };
      addEventListener("change", () => (timing.start = performance.now()), { capture: true });
      new PerformanceObserver((tasks) => {
        timing.longestTask = Math.max(timing.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
      }).observe({ type: "longtask" });
      return timing;
    });
    await page.setInputFiles("#table-file", file);
    await page.waitForFunction(() => document.querySelector("#data-summary")?.textContent?.startsWith("100,000"));
    // The count of steps comes with the map.
    await page.waitForFunction(() => /0\s*Steps/.test(document.querySelector(".points-stats")?.textContent ?? ""));
    const { seconds, longestTask } = await timing.evaluate(({ start, longestTask }) => ({
      seconds: (performance.now() - start) / 1000,
      longestTask,
    }));
    return { seconds, longestTask, megabytes: process.platform === "linux" ? pageMegabytes() : NaN };
  });
}

export async function largeTable() {
  const file = inRoot(FOLDS, "largest.csv");
  mkdirSync(inRoot(FOLDS), { recursive: true });
  writeFileSync(file, madeUpTable(100_000));
  const runs = [await openInPage(file), await openInPage(file), await openInPage(file)];
  const row = {
    "file to first map, s": runs.map(({ seconds }) => seconds),
    "longest main-thread task, ms (0 is under 50)": runs.map(({ longestTask }) => longestTask),
    "peak memory of the page's process, MB": runs.map(({ megabytes }) => megabytes),
  };
  report({
    title: "100,000 rows of 20 columns",
    method: "The points lab, a fresh Chromium for each run.",
    rows: [row],
  });
}
