// A user's program. check-install.js type-checks it, runs it in Node and bundles it into a page.
import init, { digitFromStrokes, Model } from "goodness";

await init();
const inputs = new Float32Array([-1, -1, -1, 1, 1, -1, 1, 1]);
const model = new Model({ learner: "forward-forward", inputs: 2, classes: 2, seed: 1 });
model.fit(inputs, new Uint8Array([0, 1, 1, 0]));
const labels: Uint8Array = Model.load(model.save()).classify(inputs);
const digit: Uint8Array | undefined = digitFromStrokes([
  [
    [0, 0],
    [0, 9],
  ],
]);
console.log(`${labels.join()} ${digit?.length}`);

// @ts-expect-error The types know the learners by name.
export const mistake = (): Model => new Model({ learner: "oracle", inputs: 2, classes: 2 });
