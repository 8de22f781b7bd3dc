import { withChromium } from "../../scripts/lib/chromium.js";
import { root } from "../../scripts/lib/process.js";

/** Isolation gives TensorFlow.js its threads, and everyone a finer clock. */
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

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
