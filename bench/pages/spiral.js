// A points-lab session on the spiral, for the benchmarks that time one.

/** The whole map. @type {import("goodness").Plane} */
export const PLANE = { held: [0, 0], across: [0, -1, 1], up: [1, -1, 1] };

const NAMES = { onlyCoordinate: "x", coordinates: ["x", "y"], classColumn: "", numberColumn: "", classes: ["0", "1"] };

/**
 * @param {Pick<typeof import("goodness"), "frameOf" | "labSamples" | "PointSession">} library
 * @param {number} outputs
 * @param {number} count
 */
export function spiralSession({ frameOf, labSamples, PointSession }, outputs, count) {
  const recipe = { data: "spiral", count, classes: 2, noise: undefined, turns: 1.5, test: 0.25, sample: 1 };
  const samples = labSamples(recipe, NAMES);
  const session = new PointSession({
    options: { learner: "forward-forward", inputs: 2, outputs, seed: 1 },
    encoding: samples.encoding,
    features: [],
    classNames: samples.classNames,
  });
  session.setPoints(samples.values, samples.targets, samples.heldOut);
  session.setFrame(frameOf(samples, 0, 1));
  return session;
}
