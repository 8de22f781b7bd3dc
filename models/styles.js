// Prints a stroke file of made-up handwriting: rare ways to write digits, and marks that are no digit.
import { DIGITS } from "./digit-styles.js";
import { between, moved, oneOf, write } from "./hand.js";
import { DOODLES, LETTERS, SIGNS } from "./other-marks.js";

/** @typedef {import("./hand.js").Strokes} Strokes */

const NO_DIGIT = "?";
const ROUNDS = 12;

/** @param {string} outline */
const digit = (outline) => write(outline, { width: 0.7, nudge: 0.55 });

/** @param {string} outline */
const letter = (outline) => write(outline, { width: between(0.55, 1.2), nudge: 0.8 });

/** @param {string} outline */
function doodle(outline) {
  const turn = between(-0.3, 0.3);
  return moved(write(outline, { width: between(0.8, 1.4), nudge: 0.6 }), (x, y) => [x - turn * y, y + turn * x]);
}

/** Long enough to be no digit by chance. The densest ones stand in for the blots that a photo of an object leaves. */
function scribble() {
  const strokes = Math.floor(between(1, 4));
  const joint = oneOf([" ", " ", ", "]);
  const place = () => String(Math.floor(between(0, 100))).padStart(2, "0");
  const stroke = () => Array.from({ length: 1 + oneOf([9, 11, 14, 20, 36]) / strokes }, place).join(joint);
  return doodle(Array.from({ length: strokes }, stroke).join(" / "));
}

/** Two digits in one image. Knowing that these are no digit is what lets the reader take them apart. */
function pair() {
  const [left, right] = [digit(oneOf(oneOf(DIGITS))), digit(oneOf(oneOf(DIGITS)))];
  const xs = (/** @type {Strokes} */ strokes) => strokes.flat().map(([x]) => x);
  const shift = Math.max(...xs(left)) - Math.min(...xs(right)) + between(-1.2, 2.2);
  const drop = between(-1, 1);
  return [...left, ...moved(right, (x, y) => [x + shift, y + drop])];
}

/** @param {number | string} label @param {Strokes} strokes */
function print(label, strokes) {
  const whole = moved(strokes, (x, y) => [Math.round(50 * x), Math.round(50 * y)]);
  console.log(JSON.stringify({ label, writer: "styles", strokes: whole }));
}

const letters = Object.values(LETTERS).flat();
for (let round = 0; round < ROUNDS; round++) {
  DIGITS.forEach((outlines, label) => outlines.forEach((outline) => print(label, digit(outline))));
  for (const outline of [...letters, ...letters, ...SIGNS]) print(NO_DIGIT, letter(outline));
  for (const outline of DOODLES) print(NO_DIGIT, doodle(outline));
  for (let count = 0; count < 14; count++) print(NO_DIGIT, scribble());
  for (let count = 0; count < 45; count++) print(NO_DIGIT, pair());
}
