import { isolate, withChromium } from "../../scripts/lib/chromium.js";
import { root } from "../../scripts/lib/process.js";

/**
 * Calls a function of bench/pages/MODULE.js in a fresh Chromium.
 * @param {string} module
 * @param {string} name
 * @param {unknown[]} args
 * @returns {Promise<any>}
 */
export function inChromium(module, name, ...args) {
  return withChromium(root, async (browser, { server, url }) => {
    // This gives TensorFlow.js its threads, and everyone a finer clock.
    isolate(server);
    const page = await browser.newPage();
    await page.goto(`${url}bench/pages/index.html`);
    const call = { path: `${url}bench/pages/${module}.js`, name, args };
    return page.evaluate(async ({ path, name, args }) => (await import(path))[name](...args), call);
  });
}
