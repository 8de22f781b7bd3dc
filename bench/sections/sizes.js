// How time and memory grow with the model and the data.
import { inChromium } from "../lib/chromium.js";
import { report } from "../lib/report.js";

export async function latency() {
  const rows = [];
  for (const outputs of [2, 32, 128, 500, 2000, 8000]) {
    const firstSteps = [];
    for (let visit = 0; visit < 3; visit++) firstSteps.push(await inChromium("goodness", "firstStep", outputs));
    const latencies = await inChromium("goodness", "latencies", outputs);
    rows.push({ outputs: String(outputs), ...latencies, "load to first step": firstSteps });
  }
  const method =
    "Milliseconds in Chromium, one thread, five rounds. Load to first step, in three fresh browsers: fetch and " +
    "compile the wasm, take in 60,000 downloaded images, make a model and update it once.";
  report({ title: "Latency", method, rows });
}

export async function scaling() {
  const byOutputs = [128, 512, 2048, 8000].map((outputs) => [outputs, 6000]);
  const bySamples = [600, 6000, 60_000].map((samples) => [256, samples]);
  const rows = [];
  for (const [outputs, samples] of [...byOutputs, ...bySamples]) {
    /** @type {number[]} */
    const costs = await inChromium("goodness", "epochCost", outputs, samples);
    const each = costs.map((cost) => (cost * 1000) / outputs);
    rows.push({ outputs: String(outputs), samples, "µs an image": costs, "ns an image and output": each });
  }
  const method =
    "A new model and one epoch of the fast recipe, with no sample skipped, in Chromium. " +
    "If time is linear in both outputs and samples, the last column is constant.";
  report({ title: "Scaling", method, rows });
}

export async function memory() {
  const rows = [];
  for (const outputs of [2000, 8000]) {
    const { megabytes, error } = await inChromium("goodness", "peakMemory", outputs);
    rows.push({ outputs: String(outputs), "wasm memory, MB": megabytes, "test error after one epoch, %": error * 100 });
  }
  const method = "The peak, with all 70,000 images held, over one epoch with jitter, a score and a save.";
  report({ title: "Memory", method, rows });
}
