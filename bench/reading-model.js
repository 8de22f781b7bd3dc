// The shipped model's accuracy, through the library. Part of bench/reading.js.
import { readFileSync } from "node:fs";
import path from "node:path";
import init, { Dataset, digitFromStrokes, Model } from "../pkg/index.js";
import { inRoot } from "../scripts/lib/process.js";
import { mnistFolder } from "../scripts/lib/setup.js";
import { report } from "./lib/report.js";

/** @param {string[][]} strokeFiles The name and text of each. */
export async function measureModel(strokeFiles) {
  await init();
  const model = Model.load(readFileSync(inRoot("models/digits.safetensors")));
  /** @param {string} set @param {number} digits @param {number} misread */
  const row = (set, digits, misread) => ({
    set,
    digits: String(digits),
    misread,
    "error, %": (100 * misread) / digits,
  });

  const idx = (/** @type {string} */ name) => readFileSync(path.join(mnistFolder, `t10k-${name}-ubyte`));
  const { error, predictions } = model.evaluate(Dataset.fromIdx(idx("images-idx3"), idx("labels-idx1")));
  const rows = [row("MNIST test", predictions.length, Math.round(error * predictions.length))];
  for (const [name, text] of strokeFiles) {
    const drawings = text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const misread = drawings.filter(({ label, strokes }) => {
      const digit = digitFromStrokes(strokes);
      return !digit || model.classify(digit)[0] !== label;
    });
    rows.push(row(name, drawings.length, misread.length));
  }
  report({ title: "Reading: the shipped model", rows });
}
