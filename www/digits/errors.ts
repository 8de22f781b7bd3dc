import { Dataset, distortDigits, fixModel, Model, type Distortion, type Experiment } from "goodness";
import { freeing } from "../platform/freeing";

/** How an experiment turned out. Each is a share of misread images, from 0 to 1. */
export interface Errors {
  /** Against the labels that the model was given, wrong ones included. */
  train: number;
  test: number;
  /** On the test images of the class that was left short. NaN if there is none. */
  short: number;
}

export function errorsOf(model: Model, train: Dataset, test: Dataset, { shortClass }: Experiment): Errors {
  const { error, confusion } = model.evaluate(test);
  const short = shortClass == null ? NaN : 1 - scoreOf(confusion, shortClass).share;
  return { train: model.evaluate(train).error, test: error, short };
}

/** The error of the model in `file` on a distorted copy of `test`. */
export function distortedError(file: Uint8Array, test: Dataset, distortion: Distortion): number {
  const images = new Dataset(distortDigits(test.inputs() as Uint8Array, distortion), test.labels(), test.width);
  return freeing(images, () => freeing(Model.load(file), (model) => model.evaluate(images).error));
}

/** The file of a copy that has also trained on `train`, distorted. */
export function fixedFile(file: Uint8Array, train: Dataset, distortion: Distortion): Uint8Array {
  return freeing(Model.load(file), (model) => freeing(fixModel(model, distortion, train), (fixed) => fixed.save()));
}

/** How many images of a class were read correctly, from a confusion matrix. */
export function scoreOf(confusion: Uint32Array, label: number): { right: number; images: number; share: number } {
  const classes = Math.sqrt(confusion.length);
  const row = confusion.subarray(label * classes, (label + 1) * classes);
  const images = row.reduce((sum, count) => sum + count, 0);
  return { right: row[label], images, share: row[label] / images };
}
