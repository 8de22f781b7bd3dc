// How well and how fast the page reads digits. Run it after a build: node bench/reading.js [DATA] [--accuracy]
// DATA holds strokes/*-test.jsonl and pictures/COLLECTION/LABEL_N.ext. Without it, only speed is measured.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { withChromium } from "../scripts/lib/chromium.js";
import { inRoot } from "../scripts/lib/process.js";
import { report } from "./lib/report.js";
import { measureModel } from "./reading-model.js";

/** @typedef {import("@playwright/test").Page} Page */

const { positionals, values } = parseArgs({ allowPositionals: true, options: { accuracy: { type: "boolean" } } });
const [data] = positionals;

/** @param {Page} page @param {string} folder */
async function measurePictures(page, folder) {
  const rows = [];
  for (const collection of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const names = readdirSync(path.join(folder, collection.name)).filter((name) => /^\d_/.test(name));
    const misread = [];
    for (const name of names) {
      await page.dispatchEvent(".reader-tools button", "click");
      await page.locator("#picture-file").setInputFiles(path.join(folder, collection.name, name));
      await page.waitForFunction(
        () => document.querySelector("#prediction")?.textContent || document.querySelector(".notice.error"),
      );
      const answer = await page.locator("#prediction").textContent();
      if (answer !== name[0]) misread.push(`${name} as ${answer || "nothing"}`);
    }
    const right = names.length - misread.length;
    rows.push({ collection: collection.name, pictures: names.length, right, misread: misread.join(", ") });
  }
  const [pictures, right] = rows.reduce(([all, good], row) => [all + row.pictures, good + row.right], [0, 0]);
  rows.push({ collection: "all", pictures, right, misread: `${(100 - (100 * right) / pictures).toFixed(1)}%` });
  report({ title: "Reading: pictures", method: "Each is given to the page's own file input, in Chromium.", rows });
}

/** Runs in the page. Times each move of a pen round an 8, until the new answer has been laid out. */
async function timePen() {
  const pad = /** @type {HTMLElement} */ (document.querySelector("#pad"));
  const { left, top, width } = pad.getBoundingClientRect();
  const times = [];
  for (let step = 0; step <= 200; step++) {
    const turn = (step * Math.PI) / 100;
    const place = {
      clientX: left + width * (0.5 - Math.sin(2 * turn) / 5),
      clientY: top + width * (0.5 - Math.cos(turn) / 3),
    };
    await new Promise(requestAnimationFrame);
    const started = performance.now();
    pad.dispatchEvent(new PointerEvent(step ? "pointermove" : "pointerdown", place));
    document.querySelector("#prediction")?.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  pad.dispatchEvent(new PointerEvent("pointerup"));
  if (document.querySelector("#prediction")?.textContent !== "8") throw new Error("The 8 was not read.");
  return times;
}

/**
 * Runs in the page. Times a grainy, shaded JPEG of a 3 on ruled paper, from the file input to the answer.
 * @param {number} width
 */
async function timePhoto(width) {
  const canvas = new OffscreenCanvas(width, 0.75 * width);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const grain = context.createImageData(width, canvas.height);
  grain.data.forEach(
    (_, at, bytes) => (bytes[at] = at % 4 === 3 ? 255 : 225 - (20 * (at % (4 * width))) / width + 12 * Math.random()),
  );
  context.putImageData(grain, 0, 0);
  context.scale(width / 1000, width / 1000);
  context.fillStyle = "#68b8";
  for (let y = 20; y < 750; y += 60) context.fillRect(0, y, 1000, 2);
  Object.assign(context, { strokeStyle: "#226", lineWidth: 6 });
  context.stroke(new Path2D("M400 220c120-60 190 80 50 120c160 10 100 190-60 130"));
  const file = new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 })], "3.jpg", {
    type: "image/jpeg",
  });

  const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const times = [];
  for (let repeat = 0; repeat < 7; repeat++) {
    find(".reader-tools button").click();
    await new Promise((resolve) => setTimeout(resolve, 200));
    const transfer = new DataTransfer();
    transfer.items.add(file);
    const started = performance.now();
    find("#picture-file").files = transfer.files;
    find("#picture-file").dispatchEvent(new Event("change"));
    while (!find("#prediction").textContent && !find(".notice.error")) await new Promise(requestAnimationFrame);
    times.push(performance.now() - started);
    if (find("#prediction").textContent !== "3") throw new Error("The 3 was not read.");
  }
  find(".reader-tools button").click();
  return times;
}

/** @param {Page} page */
async function measureSpeed(page) {
  const row = async (/** @type {string} */ when) => ({
    when,
    "pen move to answer, ms": await page.evaluate(timePen),
    "12 megapixels, ms": await page.evaluate(timePhoto, 4000),
    "50 megapixels, ms": await page.evaluate(timePhoto, 8160),
  });
  const idle = await row("at rest");
  await page.getByRole("button", { name: "Train", exact: true }).click();
  await page.locator(".digits-train .stat-value").filter({ hasText: "%" }).first().waitFor({ timeout: 300_000 });
  const training = await row("while training");
  await page.getByRole("button", { name: "Pause" }).click();
  const method =
    "Chromium: median (range) of 200 pen moves, and of 7 openings of a JPEG. Training is the preset `accurate`.";
  report({ title: "Reading: speed", method, rows: [idle, training] });
}

if (data) {
  const strokeFiles = readdirSync(path.join(data, "strokes")).filter((name) => name.endsWith("-test.jsonl"));
  await measureModel(strokeFiles.map((name) => [name, readFileSync(path.join(data, "strokes", name), "utf8")]));
}
await withChromium(inRoot("dist"), async (browser, { url }) => {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  await page.goto(`${url}#/digits?preset=accurate&epochs=1000`);
  await page.locator(".reader-source strong").waitFor();
  if (data) await measurePictures(page, path.join(data, "pictures"));
  if (!values.accuracy) await measureSpeed(page);
});
