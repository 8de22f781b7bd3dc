// The digit lab's worker. It holds the one copy of MNIST in wasm, and whatever runs are under way.
import { transfer } from "comlink";
import { Dataset, distortDigits, fineTune, Model, onCrossbar } from "goodness";
import type { Crossbar, Distortion, Evaluation, Marks } from "goodness";
import type { Mnist } from "../platform/assets";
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
  fit(setup: Setup): Uint8Array {
    const session = new Session(data(), setup);
    const { file } = session.advance(Infinity);
    session.free();
    return file as Uint8Array;
  },

  evaluate(file: Uint8Array): Evaluation {
    using model = Model.load(file);
    return model.evaluate(data().test);
  },

  /** Each model's error on the sample, spoilt as `distortion` says. */
  distortedErrors(files: Uint8Array[], distortion: Distortion): number[] {
    const { sample } = data();
    using spoilt = new Dataset(distortDigits(sample.inputs() as Uint8Array, distortion), sample.labels(), sample.width);
    return files.map((file) => {
      using model = Model.load(file);
      return model.evaluate(spoilt).error;
    });
  },

  /** The error on the sample of a model on a simulated chip, or with its exact weights. */
  chipError(file: Uint8Array, crossbar?: Crossbar): number {
    using model = Model.load(file);
    using chip = crossbar && onCrossbar(model, crossbar);
    return (chip ?? model).evaluate(data().sample).error;
  },

  teach(file: Uint8Array, drawings: Uint8Array): { file: Uint8Array; marks: Marks } {
    using model = Model.load(file);
    const marks = fineTune(model, drawings, data().train, data().test);
    return { file: model.save(), marks };
  },
};
