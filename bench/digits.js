// The digit lab's speed and memory, through the built page. Run it after a build: node bench/digits.js [QUERY...]
import { setTimeout } from "node:timers/promises";
import { withChromium } from "../scripts/lib/chromium.js";
import { inRoot } from "../scripts/lib/process.js";
import { report } from "./lib/report.js";

/** @typedef {import("@playwright/test").Page} Page */

const QUERIES = [
  "preset=quick",
  "preset=accurate",
  "preset=sprint",
  "preset=precise",
  "preset=perceptron",
  "preset=mlp",
  "preset=deep",
  "preset=paper-500&epochs=2",
];
const LARGE = ["outputs=2000&epochs=1", "preset=paper-2000&epochs=1", "outputs=8000&epochs=1"];

/** Notes every wasm memory, in the page and (by way of the worker's Blob) in its workers. */
const NOTE_MEMORIES = `function noteMemories() {
  const { instantiate } = WebAssembly;
  self.memories = [];
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    memories.push((made.instance ?? made).exports.memory);
    return made;
  };
}
noteMemories();
self.Blob = class extends Blob {
  constructor(parts, options) {
    super(options?.type?.includes("javascript") ? ["(" + noteMemories + ")();", ...parts] : parts, options);
  }
};`;

/** Wasm memory never shrinks, so this is also the peak. @param {Page} page */
async function megabytes(page) {
  const sum = "memories.reduce((bytes, memory) => bytes + memory.buffer.byteLength, 0) / 1e6";
  // A helper thread never answers, and shares its worker's memory.
  const inWorkers = page.workers().map((worker) => Promise.race([worker.evaluate(sum), setTimeout(1000, 0)]));
  const each = await Promise.all([page.evaluate(sum), ...inWorkers]);
  return each.reduce((total, part) => Number(total) + Number(part), 0);
}

/** Runs in the page. Trains, timing from the first slice's end to the last, and notes the main thread's longest task. */
async function train() {
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const label = find(".digits-train .progress span");
  const until = (/** @type {RegExp} */ pattern) =>
    new Promise((done) => {
      const check = () => pattern.test(label.textContent ?? "") && done(performance.now());
      new MutationObserver(check).observe(label, { characterData: true, subtree: true });
    });
  const expected = parseFloat(label.innerText.split("about ")[1]) * (label.innerText.includes("min") ? 60 : 1);
  find(".transport .primary").click();
  const started = await until(/^Epoch/);
  const tasks = [0];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: "longtask" });
  const seconds = ((await until(/^Finished/)) - started) / 1000;
  const [error, , speed] = [...document.querySelectorAll(".stat-value")].map((stat) =>
    parseFloat(stat.textContent?.replaceAll(",", "") ?? ""),
  );
  const images = parseFloat(label.innerText.replace(/\D/g, ""));
  return { expected, seconds, training: images / speed, error, longest: Math.max(...tasks) };
}

await withChromium(inRoot("dist"), async (browser, { url }) => {
  /** @param {string} query */
  async function open(query) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
    page.setDefaultTimeout(0);
    await page.addInitScript(NOTE_MEMORIES);
    await page.goto(`${url}#/digits?${query}`);
    await page.getByText("on this device", { exact: false }).and(page.locator(".progress span")).waitFor();
    return page;
  }

  /** Opens each panel that works on the model, and saves it in every form. @param {Page} page */
  async function usePanels(page) {
    const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
    await press("Sample");
    for (const name of ["Why?", "Mistakes", "Analogue", "Teach it"]) {
      await page.getByRole("tab", { name }).click();
      await page.waitForFunction(() => !document.querySelector(".digits [aria-busy=true]"));
    }
    await press("1");
    await press("Fine-tune");
    await page.locator(".digits-marks").waitFor();
    await page.getByRole("tab", { name: "Files" }).click();
    for (const name of ["Save the model", "NumPy script", "C header"]) await press(name);
  }

  const asked = process.argv.slice(2);
  const rows = [];
  for (const query of asked.length > 0 ? asked : [...QUERIES, ...LARGE]) {
    const runs = [];
    let memory = {};
    for (const seed of LARGE.includes(query) ? [1] : [1, 2, 3]) {
      const page = await open(`${query}&seed=${seed}`);
      runs.push(await page.evaluate(train));
      if (seed === 1) {
        const trained = await megabytes(page);
        await usePanels(page);
        memory = { "wasm, MB": trained, "after the panels, MB": await megabytes(page) };
      }
      await page.close();
    }
    rows.push({
      link: query,
      "expected, s": runs.map((run) => run.expected),
      "on the page, s": runs.map((run) => run.seconds),
      "training alone, s": runs.map((run) => run.training),
      "test error, %": runs.map((run) => run.error),
      "longest task, ms": runs.map((run) => run.longest),
      ...memory,
    });
  }
  report({
    title: "Digit lab: training through the page",
    method:
      "Chromium at 1366 × 768, once MNIST has arrived: median (range) of seeds 1 to 3, or seed 1 from 2000 outputs up. " +
      "Memory is the page's and the worker's together. A longest task of 0 means none over 50 ms.",
    rows,
  });
});
