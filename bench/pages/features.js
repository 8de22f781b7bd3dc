// The library's features, each at a multiple of its usual size.
import init, * as goodness from "goodness";
import { milliseconds, mnist } from "./common.js";

const { Dataset, Explainer, Model, PointSession } = goodness;
const FORWARD_FORWARD = /** @type {const} */ ({ learner: "forward-forward", seed: 1 });

/** Milliseconds a call, by feature. @param {number} times */
export async function timeFeatures(times) {
  await init();
  const [train, test] = [await mnist("train"), await mnist("t10k")];
  const [trainSet, testSet] = [train, test].map((part) => Dataset.fromIdx(part.imageFile, part.labelFile));
  const images = (/** @type {number} */ count) => test.pixels.subarray(0, 784 * count);
  const drawings = goodness.writeDrawings(images(300 * times), test.labels.subarray(0, 300 * times));

  const model = new Model({ ...FORWARD_FORWARD, inputs: 784, classes: 10, outputs: 128 * times });
  const fit = () => model.fit(images(10_000), test.labels, { epochs: 1, augment: "jitter" });
  fit();
  const [file, explainer] = [model.save(), new Explainer(model)];
  const stroke = Array.from({ length: 100 * times }, (_, at) => [
    Math.sin((12 * at) / (100 * times)),
    at / (30 * times),
  ]);

  const [coordinates, labels] = goodness.generatePoints({ shape: "spiral", count: 1000 * times, seed: 1 });
  const session = new PointSession({ ...FORWARD_FORWARD, inputs: 2, classes: 2, outputs: 32 * times }, [], 4000);
  session.setPoints(coordinates, labels, goodness.holdOut(labels, 0.25, 1));

  const features = {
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
    "learn a spiral": () => (session.startRun(), session.advance(4000, Infinity)),
    "inspect a point": () => session.inspect(0.1, 0.2),
    "goodness histograms": () => session.histograms(),
    "output maps": () => session.outputMaps(1, 20, 0, 0),
  };
  /** @type {Record<string, number[]>} */
  const found = {};
  for (const [name, work] of Object.entries(features)) {
    found[name] = await milliseconds({ rounds: 3, seconds: 0.03 }, work);
  }
  return found;
}
