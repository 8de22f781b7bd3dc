// Own classes from five drawings each, beside Teachable Machine's method: node bench/drawings.js NAME=FILE[:PATTERN]...
// FILE is a stroke file, and PATTERN picks its classes. With --no-peer, only Goodness is run.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import init, { fitDrawings, readLabelledDrawings } from "goodness";
import { inRoot, output } from "../scripts/lib/process.js";
import { pythonWith } from "../scripts/lib/python.js";
import { report } from "./lib/report.js";

/** @typedef {import("goodness").LabelledDrawing} Drawing */

const SPLITS = [0, 1, 2, 3, 4];
const EXAMPLES = 5;

/** @type {Record<string, import("goodness").DrawingOptions>} */
const SET_UPS = {
  "Goodness, defaults": {},
  "on pixels": { features: "pixels" },
  "with no warps": { warps: false },
  "MLP in place of Forward-Forward": { learner: "mlp" },
};

/**
 * The rows that a split learns: those of five people, and the next five for the next split. In a file that names
 * nobody, the nth drawing of each class counts as the nth person's.
 * @param {Drawing[]} drawings
 * @param {number} split
 */
function rowsToLearn(drawings, split) {
  const seen = new Map();
  const people = drawings.map(({ label, writer }) => writer || seen.set(label, (seen.get(label) ?? 0) + 1).get(label));
  const chosen = [...new Set(people)].slice(EXAMPLES * split, EXAMPLES * (split + 1));
  return [...people.keys()].filter((row) => chosen.includes(people[row]));
}

/** @param {Drawing[]} drawings @param {number[]} rows @param {import("goodness").DrawingOptions} options */
function percentRight(drawings, rows, options) {
  const model = fitDrawings(
    rows.map((row) => drawings[row]),
    options,
  );
  const test = drawings.filter((_, row) => !rows.includes(row));
  const answers = model.classifyDrawings(test.map(({ strokes }) => strokes));
  model.free();
  return (100 * test.filter(({ label }, row) => label === answers[row]).length) / test.length;
}

/** Each of the peer's set-ups, with its score on each split. @param {Drawing[]} drawings @param {number[][]} splits */
async function mobileNet(drawings, splits) {
  const requirements = inRoot("bench/peers/mobilenet-requirements.txt");
  const python = process.env.BENCH_PYTHON ?? (await pythonWith("bench-mobilenet", requirements));
  mkdirSync(inRoot(".cache"), { recursive: true });
  const task = inRoot(".cache/mobilenet-task.json");
  writeFileSync(task, JSON.stringify({ drawings, splits }));
  // With -P, torchvision does not take the pytorch.py beside the script for a package.
  return /** @type {Record<string, number[]>} */ (
    JSON.parse(output(python, ["-P", inRoot("bench/peers/mobilenet.py"), task]))
  );
}

await init();
const { values, positionals } = parseArgs({ options: { "no-peer": { type: "boolean" } }, allowPositionals: true });
const rows = [];
for (const argument of positionals) {
  const [, name, file = "", pattern = ""] = /^(.*?)=(.*?)(?::([^:\\/]*))?$/.exec(argument) ?? [];
  const drawings = readLabelledDrawings(readFileSync(file)).filter(({ label }) => RegExp(pattern).test(label));
  const splits = SPLITS.map((split) => rowsToLearn(drawings, split));
  const scores = values["no-peer"] ? {} : await mobileNet(drawings, splits);
  for (const [setUp, options] of Object.entries(SET_UPS)) {
    scores[setUp] = splits.map((learnt, split) => percentRight(drawings, learnt, { ...options, seed: split + 1 }));
  }
  for (const [method, each] of Object.entries(scores)) {
    const mean = each.reduce((sum, score) => sum + score) / each.length;
    rows.push({
      drawings: name,
      method,
      "mean, %": mean,
      "each split": each.map((score) => score.toFixed(1)).join(" "),
    });
  }
}
report({
  title: "Own classes, from five drawings each",
  method: "The share of other people's drawings that are read correctly, for five splits, with seeds 1 to 5.",
  rows,
});
