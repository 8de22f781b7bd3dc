// The points lab's speed, through the built page. Run it after a build: node bench/points.js
import { inRoot } from "../scripts/lib/process.js";
import { withChromium } from "../scripts/lib/chromium.js";
import { report } from "./lib/report.js";

/** @typedef {import("@playwright/test").Page} Page */

const REPEATS = 3;
const THREE = "learners=forward-forward,mlp,perceptron";

/**
 * Runs in the page. Presses Train, or opens a table of so many rows, and watches until the page is at rest.
 * @param {number | undefined} rows
 */
async function watch(rows) {
  const tasks = [0];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  /** @type {Map<HTMLCanvasElement, number[]>} */
  const paints = new Map();
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = /** @this {CanvasRenderingContext2D} */ function (
    /** @type {any[]} */ ...given
  ) {
    if (
      this.canvas.closest(".points-map, .points-picture") &&
      paints.get(this.canvas)?.at(-1) !== document.timeline.currentTime
    )
      paints.set(this.canvas, [...(paints.get(this.canvas) ?? []), Number(document.timeline.currentTime)]);
    Reflect.apply(drawImage, this, given);
  };
  const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const frame = () => new Promise(requestAnimationFrame);

  const files = new DataTransfer();
  const lines = [];
  for (let row = 0; row < (rows ?? 0); row++) {
    lines.push(`${Math.sin(row) + (row % 3)},${Math.cos(row * row)},${row % 1000},kind ${row % 3}`);
    if (row % 2000 === 0) await frame();
  }
  files.items.add(new File([lines.join("\n")], "table.csv"));
  await new Promise((resolve) => setTimeout(resolve, 300));
  tasks.length = 1;

  const started = performance.now();
  let frames = 0;
  if (rows) {
    find("#table-file").files = files.files;
    find("#table-file").dispatchEvent(new Event("change"));
    while (
      !find("#data-summary").innerText.startsWith(rows.toLocaleString("en")) ||
      !/\d/.test(find(".stat-value").innerText)
    )
      await frame();
  } else {
    find(".transport .primary").click();
    for (; find(".points-verdict:not([data-verdict])"); frames++) await frame();
  }
  const milliseconds = performance.now() - started;
  await frame().then(frame);
  const rates = [...paints.values()].map((times) => (1000 * (times.length - 1)) / (times[times.length - 1] - times[0]));
  return {
    milliseconds,
    frames: (1000 * frames) / milliseconds,
    rate: Math.min(...rates),
    longest: Math.max(...tasks),
    accuracy: parseFloat(find(".stat-value").innerText),
  };
}

await withChromium(inRoot("dist"), async (browser, { url }) => {
  /** @param {string} query @param {{ rows?: number, tab?: string }} [options] */
  async function measure(query, { rows, tab } = {}) {
    /** @type {Awaited<ReturnType<typeof watch>>[]} */
    const runs = [];
    for (let seed = 1; seed <= REPEATS; seed++) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
      await page.goto(`${url}#/points?${query}&seed=${seed}`);
      await page.waitForFunction(() => {
        const values = [...document.querySelectorAll(".stat-value")];
        return values.length > 0 && values.every(({ textContent }) => /\d/.test(textContent));
      });
      if (tab) await page.getByRole("tab", { name: tab }).click();
      runs.push(await page.evaluate(watch, rows));
      await page.close();
    }
    return (/** @type {keyof (typeof runs)[0]} */ name) => runs.map((run) => run[name]);
  }
  const method = `Chromium at 1366 × 768, seeds 1 to ${REPEATS}: median (range). A longest task of 0 means none over 50 ms.`;

  const spiral = await measure("speed=full");
  report({
    title: "Points lab: the default spiral at full speed",
    method,
    rows: [{ "Train to result, ms": spiral("milliseconds"), "test accuracy, %": spiral("accuracy") }],
  });

  const races = [];
  for (const [name, query, tab] of [
    ["three learners", THREE],
    ["three learners, full speed", `${THREE}&speed=full&steps=30000`],
    ["backpropagation, 6 layers of 8", "learners=mlp&hidden=8,8,8,8,8,8"],
    ["deep Forward-Forward, 6 layers of 8", "learners=deep&depth=6&outputs=8"],
    ["the default, gradient descent open", "", "Gradient descent"],
    [
      "four learners, 128 outputs, 6 classes, 6,000 points",
      `${THREE},deep&outputs=128&classes=6&count=6000&steps=1000`,
    ],
  ]) {
    const race = await measure(query, { tab });
    races.push({
      race: name,
      "slowest picture, updates/s": race("rate"),
      "frames/s": race("frames"),
      "longest task, ms": race("longest"),
    });
  }
  report({ title: "Points lab: races", method, rows: races });

  const tables = [];
  for (const rows of [1000, 100_000]) {
    const table = await measure("", { rows });
    tables.push({ rows, "file to map, ms": table("milliseconds"), "longest task, ms": table("longest") });
  }
  report({ title: "Points lab: opening a table", method, rows: tables });
});
