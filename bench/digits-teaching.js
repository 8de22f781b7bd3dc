// What fine-tuning does for real handwriting: node bench/digits-teaching.js STROKES.jsonl
// Each line of the file is {"label": 8, "writer": "name", "strokes": [[[x, y], ...], ...]}.
import { readFileSync } from "node:fs";
import path from "node:path";
import init, { Dataset, digitFromStrokes, fineTune, Model, presets, writeDrawings } from "../pkg/index.js";
import { inRoot } from "../scripts/lib/process.js";
import { mnistFolder } from "../scripts/lib/setup.js";
import { report } from "./lib/report.js";

const CLASS_SIZES = [4, 40, 400];
const SEEDS = [1, 2, 3];

await init();
const idx = (/** @type {string} */ name) => readFileSync(path.join(mnistFolder, name));
const [train, test] = ["train", "t10k"].map((half) =>
  Dataset.fromIdx(idx(`${half}-images-idx3-ubyte`), idx(`${half}-labels-idx1-ubyte`)),
);
const drawn = readFileSync(process.argv[2], "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map(({ label, strokes }) => ({ label, image: digitFromStrokes(strokes) ?? new Uint8Array(784) }));

/** @param {string} name @param {number} seed */
function startingModel(name, seed) {
  const preset = presets().find((each) => each.name === name);
  if (!preset) return Model.load(readFileSync(inRoot("models/digits.safetensors")));
  const model = new Model({ ...preset.model, seed });
  model.fit(train.inputs(), train.labels(), preset.fit);
  return model;
}

/** @param {typeof drawn} some @returns {[Uint8Array, Uint8Array]} */
const packed = (some) => [Buffer.concat(some.map(({ image }) => image)), Uint8Array.from(some, ({ label }) => label)];

const rows = [];
for (const name of ["quick", "mlp", "perceptron", "shipped"]) {
  const models = SEEDS.map((seed) => startingModel(name, seed));
  for (const size of CLASS_SIZES) {
    const runs = models.map((start, offset) => {
      const step = Math.floor(drawn.length / size);
      const isTaught = (/** @type {unknown} */ _, /** @type {number} */ row) =>
        row % step === offset && row < step * size;
      const others = new Dataset(...packed(drawn.filter((one, row) => !isTaught(one, row))), 784);
      const model = start.clone();
      const marks = fineTune(model, writeDrawings(...packed(drawn.filter(isTaught))), train, test);
      return { before: start.evaluate(others).error, after: model.evaluate(others).error, marks };
    });
    const percent = (/** @type {(run: (typeof runs)[0]) => number} */ pick) => runs.map((run) => 100 * pick(run));
    rows.push({
      model: name,
      drawings: size,
      "taught drawings after": percent((run) => run.marks.learnt.after),
      "other drawings before": percent((run) => run.before),
      "other drawings after": percent((run) => run.after),
      "MNIST before": percent((run) => run.marks.test.before),
      "MNIST after": percent((run) => run.marks.test.after),
    });
  }
}
report({ title: "Digit lab: fine-tuning", method: "Errors in percent: median (range) of three runs.", rows });
