import { expect, test } from "@playwright/test";
import init, { fitDrawings, Model } from "goodness";

const line = (x: number, y: number) => [
  [
    [0, 0],
    [x, y],
  ],
];
const DRAWINGS = [
  { label: "flat", strokes: line(9, 0) },
  { label: 1, strokes: line(0, 9) },
];

test.beforeAll(() => init());

test("fitDrawings takes model options, and its saved model answers with class names", () => {
  for (const options of [{}, { learner: "mlp", hidden: [8], features: "pixels" }, { learner: "perceptron" }] as const) {
    const model = Model.load(fitDrawings(DRAWINGS, { ...options, epochs: 1, seed: 1 }).save());
    expect(model.classifyDrawings([line(2, 80), line(50, -3), []])).toEqual(["1", "flat", ""]);
  }
});

test("bad drawings and options are refused by place and cause", () => {
  expect(() => fitDrawings([...DRAWINGS, { label: "x", strokes: line(NaN, 0) }])).toThrow("drawings[2]: strokes[0][1]");
  expect(() => fitDrawings(DRAWINGS.slice(1))).toThrow("at least 2");
  expect(() => fitDrawings(DRAWINGS, { warp: false } as object)).toThrow("warp");
});
