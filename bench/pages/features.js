// The library's features, each at a multiple of its usual size.
import init, * as goodness from "goodness";
import { milliseconds, mnist } from "./common.js";
import { madeUpDrawings, madeUpTable } from "./made-up.js";
import { spiralSession } from "./spiral.js";

const { Dataset, Explainer, Model } = goodness;
const FORWARD_FORWARD = /** @type {const} */ ({ learner: "forward-forward", seed: 1 });

/** Milliseconds a call, by feature. @param {number} times */
export async function timeFeatures(times) {
  await init();
  const [train, test] = [await mnist("train"), await mnist("t10k")];
  const [trainSet, testSet] = [train, test].map((part) => Dataset.fromIdx(part.imageFile, part.labelFile));
  const images = (/** @type {number} */ count) => test.pixels.subarray(0, 784 * count);
  const drawings = goodness.writeDrawings(
    train.pixels.subarray(0, 784 * 300 * times),
    train.labels.subarray(0, 300 * times),
  );

  const model = new Model({ ...FORWARD_FORWARD, inputs: 784, classes: 10, outputs: 128 * times });
  const fit = () => model.fit(images(10_000), test.labels, { epochs: 1, augment: "jitter" });
  fit();
  const [file, explainer] = [model.save(), new Explainer(model)];
  const stroke = Array.from({ length: 100 * times }, (_, at) => [
    Math.sin((12 * at) / (100 * times)),
    at / (30 * times),
  ]);

  const session = spiralSession(goodness, 32 * times, 1000 * times);

  const csv = new TextEncoder().encode(madeUpTable(1000 * times));
  const table = goodness.readTable(csv);
  const ofTable = goodness.fitTable(table, {});
  const symbols = madeUpDrawings(5, 10 * times);
  const ofSymbols = goodness.fitDrawings(symbols);
  const reader = Model.load(await (await fetch("/models/digits.safetensors")).arrayBuffer());
  const ones = Array.from({ length: 4 * times }, (_, place) => [0, 100].map((y) => [80 * place, y]));

  const features = {
    "read a table": () => goodness.readTable(csv),
    "learn a table": () => goodness.fitTable(table, {}).free(),
    "answer a table": () => ofTable.predictTable(table),
    "learn own symbols": () => goodness.fitDrawings(symbols).free(),
    "answer own symbols": () => ofSymbols.classifyDrawings(symbols.map(({ strokes }) => strokes)),
    "read a number": () => goodness.readStrokes(reader, ones),
    "train on 10,000 images": fit,
    "save and load": () => Model.load(model.save()).free(),
    "explain an answer": () => explainer.explain(images(1)),
    "write to a simulated chip": () => goodness.onCrossbar(model, { levels: 16, noise: 0.1, stuck: 0, seed: 1 }).free(),
    "export NumPy and C": () => [goodness.numpyScript(model, ""), goodness.cHeader(model, "")],
    "fine-tune": () => {
      const copy = Model.load(file);
      goodness.fineTune(copy, drawings, trainSet, testSet);
      copy.free();
    },
    "merge drawings": () => goodness.mergeDrawings(drawings, drawings),
    "spoil images": () =>
      goodness.distortDigits(images(1000 * times), { right: 2, down: 0, turn: 20, thicken: 1, noise: 0.1 }),
    "draw a stroke": () => goodness.digitFromStrokes([stroke]),
    "learn a spiral": () => (session.resume(), session.advance(4000, Infinity)),
    "inspect a point": () => session.inspect(Float64Array.of(0.1, 0.2)),
    "goodness histograms": () => session.histograms(),
    "output maps": () => session.nodeMaps(0, new Uint32Array(), true),
  };
  /** @type {Record<string, number[]>} */
  const found = {};
  for (const [name, work] of Object.entries(features)) {
    found[name] = await milliseconds({ rounds: 3, seconds: 0.03 }, work);
  }
  return found;
}
