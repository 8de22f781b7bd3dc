// How fast this device trains, timed in the worker on made-up images, so that MNIST need not be loaded first.
import { Dataset, distortDigits, Model, Run } from "goodness";
import { freeing } from "../platform/freeing";
import type { Setup } from "./settings";

const ROWS = 1000;
/** Time grows in step with the outputs, so larger models are timed at this size and scaled. */
const MOST_OUTPUTS = 500;
const SLICE_MILLISECONDS = 15;
const SLICES = 4;

const speeds = new Map<string, number>();
let made: Dataset | undefined;

/** Rings with about as much ink as a digit. Their labels are arbitrary, so training never gets to skip any. */
function rings(): Dataset {
  const images = new Uint8Array(ROWS * 784).map((_, index) => {
    const [row, x, y] = [Math.floor(index / 784), (index % 28) - 13.5, (Math.floor(index / 28) % 28) - 13.5];
    return Math.abs(Math.hypot(x, y) - 4 - (row % 7)) < 1.3 ? 255 : 0;
  });
  const labels = new Uint8Array(ROWS).map((_, row) => row % 10);
  return new Dataset(distortDigits(images, { right: 0.5, down: 0.5, turn: 0, thicken: 0, noise: 0 }), labels, 784);
}

/** The best of a few slices: the first ones run before the browser has optimised the code. */
function bestSpeed(run: Run, model: Model, images: Dataset): number {
  let best = 0;
  for (let slice = 0; slice < SLICES; slice++) {
    const [started, before] = [performance.now(), run.progress.samples];
    run.advanceFor(model, images, SLICE_MILLISECONDS);
    best = Math.max(best, (1000 * (run.progress.samples - before)) / (performance.now() - started));
  }
  return best;
}

function imagesPerSecond(setup: Setup): number {
  const images = (made ??= rings());
  return freeing(new Model(setup.model), (model) =>
    freeing(new Run(model, images, { ...setup.fit, epochs: 1000 }), (run) => bestSpeed(run, model, images)),
  );
}

/** Roughly how many seconds `setup` would take on 60,000 images. */
export function expectedSeconds({ model, fit }: Setup): number {
  const outputs = model.outputs && Math.min(model.outputs, MOST_OUTPUTS);
  const small = { model: { ...model, ...(outputs && { outputs }), seed: 1 }, fit: { ...fit, epochs: 1 } };
  const key = JSON.stringify(small);
  const speed = speeds.get(key) ?? imagesPerSecond(small);
  speeds.set(key, speed);
  // A deep network's later layers are square.
  const growth = outputs && model.outputs ? (model.outputs / outputs) ** ((model.depth ?? 1) > 1 ? 2 : 1) : 1;
  return (60_000 * (fit.epochs ?? 1) * growth) / speed;
}
