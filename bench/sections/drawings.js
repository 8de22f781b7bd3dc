// How long a project takes to train, through the page.
import { withChromium } from "../../scripts/lib/chromium.js";
import { inRoot } from "../../scripts/lib/process.js";
import { report } from "../lib/report.js";
import { madeUpProject } from "../pages/made-up.js";

const ROUNDS = 3;

/** Runs in the page. Adds a tap as one more drawing, and times the training that follows. */
async function secondsToRetrain() {
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const started = performance.now();
  find(".digits-keys button").click();
  while (document.querySelector(".drawings-status progress")) await new Promise((done) => setTimeout(done, 5));
  return (performance.now() - started) / 1000;
}

export async function drawings() {
  const rows = await withChromium(inRoot("dist"), async (browser, { url }) => {
    const found = [];
    for (const [classes, each] of [
      [10, 10],
      [64, 50],
    ]) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      page.setDefaultTimeout(0);
      await page.goto(`${url}#/drawings?tab=files`);
      const buffer = Buffer.from(madeUpProject(classes, each));
      await page.locator("#project-file").setInputFiles({ name: "project.jsonl", mimeType: "", buffer });
      await page.getByText("the model names it").waitFor();
      const seconds = [];
      for (let round = 0; round < ROUNDS; round++) {
        await page.locator("#pad").click({ position: { x: 50 + 20 * round, y: 50 } });
        seconds.push(await page.evaluate(secondsToRetrain));
      }
      found.push({ classes, "drawings a class": each, "from a new drawing to its model, s": seconds });
      await page.close();
    }
    return found;
  });
  report({ title: "Own classes: training through the page", method: `Chromium, one thread, ${ROUNDS} rounds.`, rows });
}
