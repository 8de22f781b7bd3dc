// Each feature through the library, the page and the trainer, at its usual size and at ten times that.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import init, { writeDrawings } from "goodness";
import { withChromium } from "../../scripts/lib/chromium.js";
import { inRoot, output } from "../../scripts/lib/process.js";
import { mnistFolder } from "../../scripts/lib/setup.js";
import { inChromium } from "../lib/chromium.js";
import { buildTrainer } from "../lib/native.js";
import { report, resultsFolder } from "../lib/report.js";
import { madeUpProject, madeUpTable } from "../pages/made-up.js";

/** @typedef {Record<string, number[]>} Times Milliseconds, by feature. */

const ROUNDS = 3;

/**
 * Runs in the page: clicks a tab or button, and gives the time until `done` is on the screen and nothing is busy.
 * @param {HTMLElement} control @param {string} done
 */
async function clickAndWait(control, done) {
  const frame = () => new Promise(requestAnimationFrame);
  const started = performance.now();
  control.click();
  do await frame();
  while (!document.querySelector(done) || document.querySelector("[role=tabpanel]:not([hidden]) [aria-busy=true]"));
  await frame();
  return performance.now() - started;
}

/** @param {import("@playwright/test").Page} tab @param {string} url @param {number} count */
async function openReports(tab, url, count) {
  await tab.goto(`${url}#/points?ask=Why`);
  await tab.getByText("Untrained").waitFor();
  await tab.getByRole("textbox", { name: "Why" }).fill("Because.");
  await tab.locator("summary", { hasText: "Hand in" }).click();
  await tab.getByRole("textbox", { name: "Your name" }).fill("NAME");
  const [file] = await Promise.all([
    tab.waitForEvent("download"),
    tab.getByRole("button", { name: "Hand in" }).click(),
  ]);
  const page = readFileSync(await file.path(), "utf8");
  const files = Array.from({ length: count }, (_, index) => path.join(resultsFolder, `report-${index}.html`));
  files.forEach((name, index) => writeFileSync(name, page.replaceAll("NAME", String(index))));
  await tab.goto(`${url}#/reports`);
  await tab.locator("#report-file").waitFor({ state: "attached" });
  const started = performance.now();
  await tab.locator("#report-file").setInputFiles(files);
  await tab.locator("tbody tr").last().waitFor();
  return performance.now() - started;
}

/** @param {number} times @returns {Promise<Times>} */
async function page(times) {
  await init();
  const idx = (/** @type {string} */ name) => readFileSync(path.join(mnistFolder, `train-${name}-ubyte`));
  const count = 300 * times;
  const drawings = writeDrawings(
    idx("images-idx3").subarray(16, 16 + 784 * count),
    idx("labels-idx1").subarray(8, 8 + count),
  );
  /** @type {Times} */
  const found = {};
  await withChromium(inRoot("dist"), async (browser, { url }) => {
    for (let round = 0; round < ROUNDS; round++) {
      const tab = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
      const [button, panel] = /** @type {const} */ (["button", "tab"]).map(
        (role) => (/** @type {string} */ name) => tab.getByRole(role, { name, exact: true }),
      );
      /** @param {string} feature @param {import("@playwright/test").Locator} control @param {string} done */
      const time = async (feature, control, done) =>
        (found[feature] ??= []).push(await control.evaluate(clickAndWait, done));

      await tab.goto(`${url}#/points?speed=full&count=${1000 * times}&outputs=${24 * times}`);
      await tab.getByText("Untrained").waitFor();
      await tab.locator(".stat-value", { hasText: "%" }).first().waitFor();
      await time("points: learn a spiral", button("Train"), "[data-verdict]");
      await time("points: gradient descent", panel("Gradient descent"), ".points-handle[style*=left]");
      await time("points: test", panel("Test"), ".points-confusion");
      await time("points: step", button("Step"), ".points-update table");

      await tab.goto(`${url}#/digits?tab=mistakes&epochs=1&outputs=${128 * times}`);
      await tab.getByText(/misreads \d/).waitFor();
      await button("Sample").click();
      await panel("Train").click();
      await tab.locator(".progress", { hasText: "on this device" }).waitFor();
      await time("digits: train an epoch", button("Train"), ".digits-bar progress[value='1']");
      await time("digits: why", panel("Why?"), ".digits-voice");
      await time("digits: mistakes", panel("Mistakes"), ".digits-gallery");
      await time("digits: analogue, with its curves", panel("Analogue"), ".digits-faults");
      await panel("Teach it").click();
      await tab.locator("#drawings-file").setInputFiles({ name: "class", mimeType: "", buffer: Buffer.from(drawings) });
      await tab.locator(".digits-own li").first().waitFor();
      await time("digits: add a drawing", button("3"), ".digits-own");
      await time("digits: fine-tune", button("Fine-tune"), ".digits-marks");
      (found["reports: open a class's"] ??= []).push(await openReports(tab, url, 30 * times));
      await tab.close();
    }
  });
  return found;
}

/** @param {number} times @returns {Times} */
function trainer(times) {
  mkdirSync(resultsFolder, { recursive: true });
  const [model, strokes] = ["tenfold.safetensors", "tenfold.jsonl"].map((name) => path.join(resultsFolder, name));
  writeFileSync(strokes, `${output(process.execPath, ["models/styles.js"])}\n`.repeat(times));
  const [table, project] = ["tenfold.csv", "project.jsonl"].map((name) => path.join(resultsFolder, name));
  writeFileSync(table, madeUpTable(1000 * times));
  writeFileSync(project, madeUpProject(5, 10 * times));
  const train = ["train", mnistFolder, "--out", model, "--epochs=1"];
  const commands = {
    "train with warps": [...train, "--augment=warp", `--validation=${60_000 - 5000 * times}`],
    train: [...train, `--outputs=${128 * times}`],
    eval: ["eval", mnistFolder, "--model", model],
    "eval on strokes": ["eval", "--strokes", strokes, "--model", "models/digits.safetensors"],
    "train on a table, with five folds": ["train", table, "--out", model],
    "predict a table": ["predict", table, "--model", model],
    "train on own symbols": ["train", project, "--out", model],
  };
  const program = buildTrainer();
  const once = (/** @type {string[]} */ command) => {
    const started = performance.now();
    output(program, command);
    return performance.now() - started;
  };
  const timed = Object.entries(commands).map(([name, command]) => [
    name,
    Array.from({ length: ROUNDS }, () => once(command)),
  ]);
  return Object.fromEntries(timed);
}

export async function tenfold() {
  const library = (/** @type {number} */ times) => inChromium("features", "timeFeatures", times);
  for (const [name, method, measure] of /** @type {const} */ ([
    [
      "library",
      "128 outputs, 300 drawings, 1,000 images, a stroke of 100 points; a spiral of 1,000 with 32 outputs; a table of 1,000 rows; 50 symbols; a number of 4 digits",
      library,
    ],
    ["page", "a spiral of 1,000 points with 24 outputs; 128 outputs and 300 drawings; 30 reports", page],
    [
      "trainer",
      "5,000 images with warps; 128 outputs; the synthetic styles; 1,000 rows; 50 symbols. Whole commands, on all cores",
      trainer,
    ],
  ])) {
    const [usual, large] = [await measure(1), await measure(10)];
    const rows = Object.keys(usual).map((feature) => ({
      feature,
      "usual, ms": usual[feature],
      "×10, ms": large[feature],
    }));
    report({ title: `Ten times the size: the ${name}`, method: `The usual sizes are ${method}.`, rows });
  }
}
