import { loadPeer, mnist, rates } from "./common.js";

/**
 * A ConvNetJS MLP with one hidden layer, on MNIST.
 * @param {import("./common.js").Effort} effort
 * @param {{ hidden: number, method: string, batchSize: number }} options
 */
export async function imagesPerSecond(effort, { hidden, method, batchSize }) {
  const { convnetjs } = await loadPeer("convnetjs/build/convnet.js");
  const net = new convnetjs.Net();
  net.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: 784 },
    { type: "fc", num_neurons: hidden, activation: "relu" },
    { type: "softmax", num_classes: 10 },
  ]);
  const trainer = new convnetjs.Trainer(net, { method, batch_size: batchSize, learning_rate: 0.01 });

  // Images are converted beforehand, off the peer's clock.
  const { pixels, labels } = await mnist("train");
  const images = Array.from(
    { length: 5000 },
    (_, index) =>
      new convnetjs.Vol(Array.from(pixels.subarray(index * 784, (index + 1) * 784), (pixel) => pixel / 255)),
  );
  let seen = 0;
  return rates(effort, () => {
    for (let i = 0; i < batchSize; i++, seen++)
      trainer.train(images[seen % images.length], labels[seen % images.length]);
    return batchSize;
  });
}
