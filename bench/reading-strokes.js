// The ready-made model's accuracy on images and strokes, through the library. Part of bench/reading.js.
import { readFileSync } from "node:fs";
import path from "node:path";
import { between, moved, oneOf } from "../models/hand.js";
import init, { Model, readImage, readStrokes } from "../pkg/index.js";
import { inRoot } from "../scripts/lib/process.js";
import { mnistFolder } from "../scripts/lib/setup.js";
import { report } from "./lib/report.js";

/** @typedef {{ label: string | number, writer: string, strokes: import("../models/hand.js").Strokes }} Drawing */

const UNLIKE_ANY_DIGIT = "AEFHKMNPRVWXYkmnwx";
const NUMBERS = 2000;

/** @param {string} set @param {string[]} answers @param {(string | number)[]} labels */
function row(set, answers, labels) {
  const right = answers.filter((answer, at) => answer === String(labels[at])).length;
  const refused = answers.filter((answer) => answer === "?").length;
  const percent = (/** @type {number} */ count) => `${count} (${((100 * count) / answers.length).toFixed(2)}%)`;
  return { set, count: String(answers.length), right: percent(right), 'read as "?"': percent(refused) };
}

/**
 * Sets 2 to 4 digits by one writer side by side, each a little higher or lower, larger or smaller.
 * @param {Drawing[]} digits
 * @param {[number, number]} gaps The least and most room between their boxes, as a share of their height.
 * @returns {Drawing}
 */
function number(digits, gaps) {
  const { writer } = oneOf(digits);
  const own = digits.filter((digit) => digit.writer === writer);
  const chosen = Array.from({ length: oneOf([2, 3, 4]) }, () => oneOf(own));
  let left = 0;
  const strokes = chosen.flatMap((digit) => {
    const ink = digit.strokes.filter((stroke) => stroke.length > 2).flat();
    const [xs, ys] = [0, 1].map((axis) => ink.map((point) => point[axis]));
    const [x0, y0, y1] = [Math.min(...xs), Math.min(...ys), Math.max(...ys)];
    const [scale, drop] = [between(0.85, 1.15) / (y1 - y0), between(-0.1, 0.1)];
    const placed = moved(digit.strokes, (x, y) => [left + scale * (x - x0), drop + scale * (y - (y0 + y1) / 2)]);
    left += scale * (Math.max(...xs) - x0) + between(...gaps);
    return placed;
  });
  return { label: chosen.map(({ label }) => label).join(""), writer, strokes };
}

/** @param {string} folder */
export async function measureStrokes(folder) {
  await init();
  const model = Model.load(readFileSync(inRoot("models/digits.safetensors")));
  /** @param {string} name @returns {Drawing[]} */
  function file(name) {
    const lines = readFileSync(path.join(folder, `${name}.jsonl`), "utf8")
      .trim()
      .split("\n");
    return lines.map((line) => JSON.parse(line));
  }
  /** @param {string} set @param {Drawing[]} drawings @param {string} [label] */
  function read(set, drawings, label) {
    const answers = drawings.map(({ strokes }) => readStrokes(model, strokes));
    return row(
      set,
      answers,
      drawings.map((drawing) => label ?? drawing.label),
    );
  }

  const idx = (/** @type {string} */ name) => readFileSync(path.join(mnistFolder, `t10k-${name}-ubyte`));
  const [pixels, labels] = [idx("images-idx3").subarray(16), [...idx("labels-idx1").subarray(8)]];
  const images = labels.map((_, at) => pixels.subarray(784 * at, 784 * (at + 1)));
  const [pen, letters] = [file("pendigits-test"), file("chars74k-letters")];
  const numbers = (/** @type {[number, number]} */ gaps) => Array.from({ length: NUMBERS }, () => number(pen, gaps));
  const rows = [
    row("MNIST test, by the best label", Array.from(model.classify(pixels), String), labels),
    row(
      "MNIST test, with θ",
      images.map((image) => String(readImage(model, image) ?? "?")),
      labels,
    ),
    read("pendigits-test", pen),
    read("Chars74K digits", file("chars74k-digits")),
    read("numbers, 0.05 to 0.45 heights apart", numbers([0.05, 0.45])),
    read("numbers, from 0.12 heights' overlap to 0.05 apart", numbers([-0.12, 0.05])),
    read(
      "Chars74K letters unlike any digit",
      letters.filter(({ label }) => UNLIKE_ANY_DIGIT.includes(String(label))),
      "?",
    ),
    read("doodles", file("course-doodles"), "?"),
  ];
  report({ title: "Reading: images and strokes", rows });
}
