// The digit lab's worker. It holds the one copy of MNIST in wasm, and whatever runs are under way.
import { transfer } from "comlink";
import { Dataset, fineTune, Model, onCrossbar, Run } from "goodness";
import type { Crossbar, Distortion, Evaluation, Experiment, Marks } from "goodness";
import type { Mnist } from "../platform/assets";
import { freeing } from "../platform/freeing";
import { distortedError, errorsOf, fixedFile, type Errors } from "./errors";
import { MnistRun, type Data, type Moment, type Snapshot } from "./mnist-run";
import type { Setup, Switches } from "./settings";
import { expectedSeconds } from "./timing";

let mnist: Data | undefined;
const runs = new Map<number, MnistRun>();

function data(): Data {
  if (!mnist) throw new Error("MNIST has not been loaded");
  return mnist;
}

/** Without a time this pauses the run. A run that has paused or finished is freed: its snapshot holds all of it. */
function advance(id: number, milliseconds?: number): Snapshot {
  const run = runs.get(id);
  if (!run) throw new Error("This run has not begun");
  const snapshot = run.advance(milliseconds);
  if (!milliseconds || snapshot.status.progress.done) {
    run.free();
    runs.delete(id);
  }
  return transfer(snapshot, snapshot.file ? [snapshot.file.buffer] : []);
}

export const api = {
  expectedSeconds,

  receive(files: Mnist): void {
    const test = Dataset.fromIdx(files.testImages, files.testLabels);
    const sample = test.select(Uint32Array.from({ length: test.rows / 10 }, (_, row) => 10 * row));
    mnist = { train: Dataset.fromIdx(files.trainImages, files.trainLabels), test, sample };
  },

  /** Starts a run under the caller's `id`, or goes on from a checkpoint. */
  begin(id: number, setup: Setup, from?: Moment): void {
    runs.get(id)?.free();
    runs.set(id, new MnistRun(data(), setup, from));
  },

  advance,
  pause: (id: number): Snapshot => advance(id),

  /** A whole short run at one go. */
  fit: (setup: Setup): Moment => freeing(new MnistRun(data(), setup), (run) => run.advance(Infinity) as Moment),

  evaluate: (file: Uint8Array): Evaluation => freeing(Model.load(file), (model) => model.evaluate(data().test)),

  /** The error on the sample, distorted as `distortion` says. */
  distortedError: (file: Uint8Array, distortion: Distortion): number => distortedError(file, data().sample, distortion),

  fix: (file: Uint8Array, distortion: Distortion): Uint8Array => fixedFile(file, data().train, distortion),

  /** The error on the sample of a model on a simulated chip, or with its exact weights. */
  chipError(file: Uint8Array, crossbar?: Crossbar): number {
    const model = Model.load(file);
    const chip = crossbar ? freeing(model, () => onCrossbar(model, crossbar)) : model;
    return freeing(chip, () => chip.evaluate(data().sample).error);
  },

  experiment(experiment: Experiment, { learner, edges, warps }: Switches): Errors {
    const features = edges ? "edges" : "pixels";
    const outputs = learner === "perceptron" ? undefined : 128;
    return freeing(data().train.under(experiment, 10), (train) =>
      freeing(new Model({ learner, features, outputs, inputs: 784, classes: 10, seed: 1 }), (model) => {
        const run = new Run(model, train, { augment: warps ? "warp" : "none" });
        freeing(run, () => run.advanceFor(model, train, Infinity));
        return errorsOf(model, train, data().test, experiment);
      }),
    );
  },

  teach: (file: Uint8Array, drawings: Uint8Array): { marks: Marks; file: Uint8Array } =>
    freeing(Model.load(file), (model) => ({
      marks: fineTune(model, drawings, data().train, data().test),
      file: model.save(),
    })),
};
