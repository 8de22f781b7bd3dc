// npm run check:memory: trains and resets in both labs for SOAK_MINUTES (default 10), and fails if memory grows.
import { buildLibrary } from "./lib/library.js";
import { inRoot, main } from "./lib/process.js";
import { setUp } from "./lib/setup.js";
import { buildSite } from "./lib/site.js";

const MINUTES = Number(process.env.SOAK_MINUTES ?? 10);
const SAMPLES = 10;
/** How far the second half's peak may lie above the first half's. */
const LEEWAY = { megabytes: 5, nodes: 200, listeners: 50 };

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
async function trainAndReset(page) {
  for (const route of ["digits", "points"]) {
    await page.locator(`header a[href="#/${route}"]`).click();
    await page.getByRole("button", { name: "Train", exact: true }).first().click();
    await page.waitForTimeout(2000);
    await page.getByRole("button", { name: "Reset", exact: true }).first().click();
  }
}

/** What the page and its workers hold, wasm memory included, once garbage is collected. @param {Page} page */
async function measure(page) {
  const bytes = Number(await page.evaluate("performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes)"));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  return { megabytes: Math.round(bytes / 1e5) / 10, nodes, listeners: jsEventListeners };
}

/** @param {Page} page */
async function soak(page) {
  const start = Date.now();
  const samples = [];
  let cycles = 0;
  for (let sample = 1; sample <= SAMPLES; sample++) {
    do await trainAndReset(page);
    while (++cycles && Date.now() - start < (sample / SAMPLES) * MINUTES * 60_000);
    samples.push(await measure(page));
    console.log(`After ${cycles} cycles:`, samples.at(-1));
  }
  return samples;
}

await main(async () => {
  await setUp();
  await buildLibrary();
  await buildSite();
  const { withChromium } = await import("./lib/chromium.js");
  const { isolate } = await import("./lib/server.js");
  const samples = await withChromium(
    inRoot("dist"),
    async (browser, { server, url }) => {
      isolate(server);
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      await page.goto(`${url}#/points?learners=forward-forward,mlp,perceptron`);
      return soak(page);
    },
    ["--enable-blink-features=ForceEagerMeasureMemory"],
  );

  for (const name of /** @type {const} */ (["megabytes", "nodes", "listeners"])) {
    const values = samples.map((sample) => sample[name]);
    const growth = Math.max(...values.slice(SAMPLES / 2)) - Math.max(...values.slice(0, SAMPLES / 2));
    if (growth > LEEWAY[name]) throw new Error(`The count of ${name} grew by ${growth}.`);
  }
  console.log("Memory stayed flat.");
});
