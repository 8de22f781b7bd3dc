import { withChromium } from "../../scripts/lib/chromium.js";
import { root } from "../../scripts/lib/process.js";
import { isolate } from "../../scripts/lib/server.js";

/** @param {(page: import("@playwright/test").Page) => Promise<any>} work */
function inPage(work) {
  return withChromium(root, async (browser, { server, url }) => {
    // This gives us and TensorFlow.js threads, and everyone a finer clock.
    isolate(server);
    const page = await browser.newPage();
    await page.goto(`${url}bench/pages/index.html`);
    return work(page);
  });
}

/**
 * Calls a function of bench/pages/MODULE.js in a fresh Chromium.
 * @param {string} module
 * @param {string} name
 * @param {unknown[]} args
 * @returns {Promise<any>}
 */
export function inChromium(module, name, ...args) {
  const call = { path: `/bench/pages/${module}.js`, name, args };
  return inPage((page) => page.evaluate(async ({ path, name, args }) => (await import(path))[name](...args), call));
}

/**
 * Calls a function of bench/pages/goodness.js in a worker of a fresh Chromium, on pkg/threads.js.
 * @param {number} threads
 * @param {string} name
 * @param {unknown[]} args
 * @returns {Promise<any>}
 */
export function onThreads(threads, name, ...args) {
  /** @param {{ threads: number, name: string, args: unknown[] }} call */
  const inWorker = (call) =>
    new Promise((resolve, reject) => {
      const worker = new Worker(`/bench/pages/worker.js?threads=${call.threads}`, { type: "module" });
      worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.result));
      worker.postMessage(call);
    });
  return inPage((page) => page.evaluate(inWorker, { threads, name, args }));
}
