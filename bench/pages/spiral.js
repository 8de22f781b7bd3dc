// A points-lab session on the spiral, for the benchmarks that time one.

/** The whole map. @type {import("goodness").Plane} */
export const PLANE = { held: [0, 0], across: [0, -1, 1], up: [1, -1, 1] };

/**
 * @param {Pick<typeof import("goodness"), "generatePoints" | "holdOut" | "plainEncoding" | "PointSession">} library
 * @param {number} outputs
 * @param {number} count
 */
export function spiralSession({ generatePoints, holdOut, plainEncoding, PointSession }, outputs, count) {
  const [coordinates, labels] = generatePoints({ shape: "spiral", count, seed: 1 });
  const session = new PointSession({
    options: { learner: "forward-forward", inputs: 2, outputs, seed: 1 },
    encoding: plainEncoding(["x", "y"]),
    features: [],
    classNames: ["0", "1"],
  });
  session.setPoints(Float64Array.from(coordinates), Float64Array.from(labels), holdOut(labels, 0.25, 1));
  return session;
}
