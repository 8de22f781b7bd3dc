import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/lib/browsers.js";
import { root } from "../../scripts/lib/process.js";
import { listen } from "../../scripts/lib/server.js";

/** Isolation gives TensorFlow.js its threads, and everyone a finer clock. */
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/**
 * Serves a folder and opens Chromium, for as long as `work` takes.
 * @template T
 * @param {string} folder
 * @param {(browser: import("@playwright/test").Browser, site: Awaited<ReturnType<typeof listen>>) => Promise<T>} work
 */
export async function withChromium(folder, work) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const site = await listen({ port: 0, folder });
  try {
    return await work(browser, site);
  } finally {
    await browser.close();
    site.server.close();
  }
}

/**
 * Calls a function of bench/pages/MODULE.js in a fresh Chromium.
 * @param {string} module
 * @param {string} name
 * @param {unknown[]} args
 * @returns {Promise<any>}
 */
export function inChromium(module, name, ...args) {
  return withChromium(root, async (browser, { server, url }) => {
    server.prependListener("request", (_, response) => response.setHeaders(new Map(Object.entries(ISOLATED))));
    const page = await browser.newPage();
    await page.goto(`${url}bench/pages/index.html`);
    const call = { path: `${url}bench/pages/${module}.js`, name, args };
    return page.evaluate(async ({ path, name, args }) => (await import(path))[name](...args), call);
  });
}
