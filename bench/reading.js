// How well and how fast the page reads digits. Run it after a build: node bench/reading.js [DATA] [--accuracy]
// DATA holds strokes/, pictures/ and pages/ (see docs/reading.md). Without it, only speed is measured.
import path from "node:path";
import { parseArgs } from "node:util";
import { withChromium } from "../scripts/lib/chromium.js";
import { inRoot } from "../scripts/lib/process.js";
import { report } from "./lib/report.js";
import { measurePages, measurePictures } from "./reading-pictures.js";
import { measureStrokes } from "./reading-strokes.js";

/** @typedef {import("@playwright/test").Page} Page */

const { positionals, values } = parseArgs({ allowPositionals: true, options: { accuracy: { type: "boolean" } } });
const [data] = positionals;

/**
 * Runs in the page. Times each move of a pen round a row of 8s, until the new answer has been laid out.
 * @param {number} eights
 */
async function timePen(eights) {
  const pad = /** @type {HTMLElement} */ (document.querySelector("#pad"));
  const { left, top, width } = pad.getBoundingClientRect();
  const size = width / eights;
  const times = [];
  for (let eight = 0; eight < eights; eight++) {
    for (let step = 0; step <= 100; step++) {
      const turn = (step * Math.PI) / 50;
      const place = {
        clientX: left + size * (eight + 0.5 - Math.sin(2 * turn) / 3.5),
        clientY: top + width / 2 - (size * Math.cos(turn)) / 2.2,
      };
      await new Promise(requestAnimationFrame);
      const started = performance.now();
      pad.dispatchEvent(new PointerEvent(step ? "pointermove" : "pointerdown", place));
      document.querySelector("#prediction")?.getBoundingClientRect();
      times.push(performance.now() - started);
    }
    pad.dispatchEvent(new PointerEvent("pointerup"));
  }
  if (document.querySelector("#prediction")?.textContent !== "8".repeat(eights))
    throw new Error("The 8s were not read.");
  document.querySelector(".reader-tools button")?.dispatchEvent(new MouseEvent("click"));
  return times;
}

/**
 * Runs in the page. Times a grainy, shaded JPEG of 3s on ruled paper, from the file input to the answer.
 * @param {{ width: number, rows: number, columns: number }} photo
 */
async function timePhoto({ width, rows, columns }) {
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
  Object.assign(context, { strokeStyle: "#226", lineWidth: rows > 1 ? 20 : 6 });
  const size = (rows > 1 ? 700 : 400) / rows;
  for (let at = 0; at < rows * columns; at++) {
    context.save();
    context.translate(500 + size * ((at % columns) - columns / 2), 375 + size * (Math.floor(at / columns) - rows / 2));
    context.scale(size / 400, size / 400);
    context.stroke(new Path2D("M120 80c120-60 190 80 50 120c160 10 100 190-60 130"));
    context.restore();
  }
  const file = new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 })], "3.jpg", {
    type: "image/jpeg",
  });

  const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const times = [];
  for (let repeat = 0; repeat < 5; repeat++) {
    find(".reader-tools button").click();
    await new Promise((resolve) => setTimeout(resolve, 200));
    const transfer = new DataTransfer();
    transfer.items.add(file);
    const started = performance.now();
    find("#picture-file").files = transfer.files;
    find("#picture-file").dispatchEvent(new Event("change"));
    while (!find("#prediction").textContent && !find(".notice.error")) await new Promise(requestAnimationFrame);
    times.push(performance.now() - started);
    const threes = find("#prediction").textContent.split("3").length - 1;
    if (threes < 0.97 * rows * columns) throw new Error(`Only ${threes} of the 3s were read.`);
  }
  find(".reader-tools button").click();
  return times;
}

/** @param {Page} page */
async function measureSpeed(page) {
  const row = async (/** @type {string} */ when) => ({
    when,
    "pen move to answer, one digit, ms": await page.evaluate(timePen, 1),
    "the same, six digits, ms": await page.evaluate(timePen, 6),
    "12 megapixels, one digit, ms": await page.evaluate(timePhoto, { width: 4000, rows: 1, columns: 1 }),
    "12 megapixels, 300 digits, ms": await page.evaluate(timePhoto, { width: 4000, rows: 15, columns: 20 }),
    "50 megapixels, 300 digits, ms": await page.evaluate(timePhoto, { width: 8160, rows: 15, columns: 20 }),
  });
  const idle = await row("at rest");
  await page.getByRole("button", { name: "Train", exact: true }).click();
  await page.locator(".digits-train .stat-value").filter({ hasText: "%" }).first().waitFor({ timeout: 300_000 });
  const training = await row("while training");
  await page.getByRole("button", { name: "Pause" }).click();
  const method =
    "Chromium: median (range) of 100 pen moves a digit, and of 5 openings of a JPEG. Training is the preset `accurate`.";
  report({ title: "Reading: speed", method, rows: [idle, training] });
}

if (data) await measureStrokes(path.join(data, "strokes"));
await withChromium(inRoot("dist"), async (browser, { url }) => {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  await page.goto(`${url}#/digits?preset=accurate&epochs=1000`);
  await page.locator(".reader-source strong").waitFor();
  if (data) await measurePictures(page, path.join(data, "pictures"));
  if (data) await measurePages(page, path.join(data, "pages"));
  if (!values.accuracy) await measureSpeed(page);
});
