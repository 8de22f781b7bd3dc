// The digit lab's worker. It holds the one copy of MNIST in wasm, and whatever runs are under way.
import { transfer } from "comlink";
import { Dataset, distortDigits, fineTune, Model, onCrossbar } from "goodness";
import type { Crossbar, Distortion, Evaluation, Marks } from "goodness";
import type { Mnist } from "../platform/assets";
import { freeing } from "../platform/freeing";
import { expectedSeconds } from "./probe";
import { Session, type Data, type Snapshot } from "./session";
import type { Setup } from "./settings";

let mnist: Data | undefined;
const sessions = new Map<number, Session>();

function data(): Data {
  if (!mnist) throw new Error("MNIST has not been loaded");
  return mnist;
}

function end(id: number): void {
  sessions.get(id)?.free();
  sessions.delete(id);
}

/** Uses `model` up. */
function errorOf(model: Model, images: Dataset): number {
  return freeing(model, () => model.evaluate(images).error);
}

export const api = {
  expectedSeconds,
  end,

  receive(files: Mnist): void {
    const test = Dataset.fromIdx(files.testImages, files.testLabels);
    const sample = test.select(Uint32Array.from({ length: test.rows / 10 }, (_, row) => 10 * row));
    mnist = { train: Dataset.fromIdx(files.trainImages, files.trainLabels), test, sample };
  },

  /** Starts a run under the caller's `id`, or goes on from a snapshot that has a checkpoint. */
  begin(id: number, setup: Setup, from?: Snapshot): void {
    end(id);
    sessions.set(id, new Session(data(), setup, from));
  },

  advance(id: number, milliseconds?: number): Snapshot | undefined {
    const snapshot = sessions.get(id)?.advance(milliseconds);
    if (snapshot?.status.progress.done) end(id);
    const files = [snapshot?.file, snapshot?.checkpoint].flatMap((file) => (file ? [file.buffer] : []));
    return snapshot && transfer(snapshot, files);
  },

  /** A whole short run at one go. Returns the model's file. */
  fit: (setup: Setup): Uint8Array | undefined =>
    freeing(new Session(data(), setup), (session) => session.advance(Infinity).file),

  evaluate: (file: Uint8Array): Evaluation => freeing(Model.load(file), (model) => model.evaluate(data().test)),

  /** Each model's error on the sample, spoilt as `distortion` says. */
  distortedErrors(files: Uint8Array[], distortion: Distortion): number[] {
    const { sample } = data();
    const images = distortDigits(sample.inputs() as Uint8Array, distortion);
    return freeing(new Dataset(images, sample.labels(), sample.width), (spoilt) =>
      files.map((file) => errorOf(Model.load(file), spoilt)),
    );
  },

  /** The error on the sample of a model on a simulated chip, or with its exact weights. */
  chipError(file: Uint8Array, crossbar?: Crossbar): number {
    const model = Model.load(file);
    return errorOf(crossbar ? freeing(model, () => onCrossbar(model, crossbar)) : model, data().sample);
  },

  teach: (file: Uint8Array, drawings: Uint8Array): { marks: Marks; file: Uint8Array } =>
    freeing(Model.load(file), (model) => ({
      marks: fineTune(model, drawings, data().train, data().test),
      file: model.save(),
    })),
};
