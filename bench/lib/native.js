import path from "node:path";
import { inRoot, output } from "../../scripts/lib/process.js";
import { mnistFolder } from "../../scripts/lib/setup.js";
import { resultsFolder } from "./report.js";

/** Makes a release build of the native trainer, and gives its path. */
export function buildTrainer() {
  output("cargo", ["build", "--quiet", "--release", "--features", "cli", "--target-dir", inRoot("target")]);
  return inRoot("target/release/goodness");
}

/**
 * Trains with the native trainer, and gives its report.
 * @param {Record<string, string | number>} options The trainer's options, without their dashes.
 * @param {string} [folder] The IDX files; MNIST by default.
 * @returns {{ seconds: number, error: number, curve: { seconds: number }[], settings: any, fit: any }}
 */
export function trainNatively(options, folder = mnistFolder) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const out = path.join(resultsFolder, "model.safetensors");
  return JSON.parse(output(buildTrainer(), ["train", folder, "--json", "--out", out, ...flags]));
}
