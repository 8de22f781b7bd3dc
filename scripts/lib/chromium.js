import { chromium } from "@playwright/test";
import { findChromium } from "./browsers.js";
import { listen } from "./server.js";

/**
 * Serves a folder and opens Chromium, for as long as `work` takes.
 * @template T
 * @param {string} folder
 * @param {(browser: import("@playwright/test").Browser, site: Awaited<ReturnType<typeof listen>>) => Promise<T>} work
 * @param {string[]} [args] For Chromium's command line.
 */
export async function withChromium(folder, work, args = []) {
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const site = await listen({ port: 0, folder });
  try {
    return await work(browser, site);
  } finally {
    await browser.close();
    site.server.close();
  }
}
