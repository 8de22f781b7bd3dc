import { readdirSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { withChromium } from "../../scripts/lib/chromium.js";
import { inRoot } from "../../scripts/lib/process.js";
import { report } from "../lib/report.js";

const SCHOOL_LINK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8 };

/**
 * Seconds from the start of a first visit until a stroke, drawn as soon as the pad appears, has its answer.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {number} slowdown
 */
async function secondsToAnswer(browser, url, slowdown) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const devtools = await page.context().newCDPSession(page);
  if (url.startsWith("http")) await devtools.send("Network.emulateNetworkConditions", SCHOOL_LINK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(url, { waitUntil: "commit" });
  const pad = await page.waitForFunction(() => document.querySelector("#pad")?.getBoundingClientRect().toJSON());
  const { x, y, width, height } = await pad.jsonValue();
  await page.mouse.move(x + width / 2, y + height * 0.2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height * 0.7);
  await page.mouse.up();
  const answered = await page.waitForFunction(
    () => document.querySelector("#prediction")?.textContent && performance.now(),
  );
  const milliseconds = Number(await answered.jsonValue());
  await page.close();
  return milliseconds / 1000;
}

export async function firstLoad() {
  const singleFile = pathToFileURL(inRoot("dist/goodness.html"));
  const rows = await withChromium(inRoot("dist"), async (browser, { url }) => {
    const cases = [
      { from: "the hosted site, 10 Mbit/s, CPU slowed 4x", url, slowdown: 4 },
      { from: "the single file", url: singleFile.href, slowdown: 1 },
      { from: "the single file, CPU slowed 4x", url: singleFile.href, slowdown: 4 },
    ];
    const rows = [];
    for (const { from, url, slowdown } of cases) {
      const seconds = [];
      for (let visit = 0; visit < 5; visit++) seconds.push(await secondsToAnswer(browser, url, slowdown));
      rows.push({ from, "seconds to the pad's first answer": seconds });
    }
    return rows;
  });
  const method = "Five first visits each, served as by `npm start`. The throttled link has a round trip of 40 ms.";
  report({ title: "First load", method, rows });

  const assets = readdirSync(inRoot("dist/assets")).filter((name) => !name.endsWith(".bin"));
  report({
    title: "Sizes",
    method: `A visitor gets one of the two wasm builds. The single file has ${statSync(singleFile).size.toLocaleString("en")} bytes.`,
    rows: assets.map((file) => ({
      file,
      "KB gzipped": gzipSync(readFileSync(inRoot("dist/assets", file))).length / 1000,
    })),
  });
}
