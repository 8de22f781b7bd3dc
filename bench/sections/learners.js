// The four learners, side by side.
import { inChromium } from "../lib/chromium.js";
import { percentages, report } from "../lib/report.js";

const SEEDS = [1, 2, 3];

export async function learners() {
  const rows = [];
  for (const preset of ["perceptron", "mlp", "quick", "deep"]) {
    const runs = [];
    for (const seed of SEEDS) runs.push(await inChromium("goodness", "runPreset", preset, { seed }));
    const [{ settings, fit, parameters }] = runs;
    rows.push({
      preset: `${preset}: ${settings.outputs} outputs, ${fit.epochs} epochs, ${fit.augment}`,
      parameters: parameters.toLocaleString("en"),
      "test error, by seed": percentages(runs.map(({ error }) => error)),
      seconds: runs.map(({ seconds }) => seconds),
      "images/s": runs.map(({ images, seconds }) => images / seconds),
    });
  }
  report({ title: "The four learners", method: `Chromium, one thread, seeds ${SEEDS.join(", ")}.`, rows });
}
