// One run on MNIST, inside the worker.
import { checkpointRun, Model, resumeRun, Run, type Dataset, type Progress } from "goodness";
import type { Setup } from "./settings";

export interface Data {
  train: Dataset;
  test: Dataset;
  /** Every tenth test image, for figures that must be quick. */
  sample: Dataset;
}

/** The test error at one moment, and how many images it was measured on. */
export interface Point {
  epoch: number;
  error: number;
  images: number;
}

export interface Status {
  progress: Progress;
  /** Spent on training alone. */
  seconds: number;
  curve: Point[];
}

/** A run at some moment, with its model. */
export interface Moment {
  status: Status;
  file: Uint8Array;
}

export interface Snapshot {
  status: Status;
  /** The model, whenever the curve has gained a point or the snapshot is whole. */
  file?: Uint8Array;
  /** Whether `file` is all there is to keep: the finished model, or a checkpoint from which the run goes on. */
  isWhole: boolean;
}

/** Early on, points come often and from the sample, since the whole test set would slow a short run by a quarter. */
const EARLY_EPOCHS = 4;
const EARLY_POINTS_AN_EPOCH = 4;
const CHECKPOINT_MILLISECONDS = 5000;

export class MnistRun {
  private readonly data: Data;
  private readonly model: Model;
  private readonly run: Run;
  private readonly curve: Point[];
  private seconds: number;
  private nextCheckpoint = 0;

  constructor(data: Data, setup: Setup, from?: Moment) {
    this.data = data;
    this.model = new Model(setup.model);
    this.run = from ? resumeRun(from.file, this.model) : new Run(this.model, data.train, setup.fit);
    this.curve = from?.status.curve ?? [];
    this.seconds = from?.status.seconds ?? 0;
  }

  /** Trains for about this long. Without a time it only reports, in full, as a pause needs. */
  advance(milliseconds?: number): Snapshot {
    const started = performance.now();
    if (milliseconds) this.run.advanceFor(this.model, this.data.train, milliseconds);
    this.seconds += (performance.now() - started) / 1000;

    const { progress } = this.run;
    const hasGrown = this.addPoint(progress, !milliseconds);
    const status = { progress, seconds: this.seconds, curve: this.curve };
    if (progress.done) return { status, file: this.model.save(), isWhole: true };
    if (!milliseconds || started > this.nextCheckpoint) return { status, file: this.checkpoint(), isWhole: true };
    return { status, file: hasGrown ? this.model.save() : undefined, isWhole: false };
  }

  free(): void {
    this.run.free();
    this.model.free();
  }

  /** Returns whether the curve has grown. */
  private addPoint({ epoch, done }: Progress, paused: boolean): boolean {
    const last = this.curve.at(-1)?.epoch ?? -1;
    const early = epoch < EARLY_EPOCHS;
    const density = early ? EARLY_POINTS_AN_EPOCH : 1;
    const due = done || paused || Math.floor(epoch * density) > Math.floor(last * density);
    if (!due) return false;
    // A pause can fall on a point that came from the sample. The whole test set then replaces it.
    if (epoch === last) this.curve.pop();
    const images = early && !done && !paused ? this.data.sample : this.data.test;
    this.curve.push({ epoch, error: this.model.evaluate(images).error, images: images.rows });
    return epoch > last;
  }

  /** A large model's checkpoints are spaced out, so that they take a fiftieth of the time at most. */
  private checkpoint(): Uint8Array {
    const started = performance.now();
    const file = checkpointRun(this.run, this.model);
    this.nextCheckpoint = started + Math.max(CHECKPOINT_MILLISECONDS, 50 * (performance.now() - started));
    return file;
  }
}
