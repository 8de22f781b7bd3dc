import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";

const SOURCES = {
  "no argument": "",
  "wasm bytes": `readFileSync("pkg/simd.wasm")`,
  "a compiled module": `new WebAssembly.Module(readFileSync("pkg/simd.wasm"))`,
};

// `init` runs once in a process, so each way to call it gets a Node of its own.
for (const [name, source] of Object.entries(SOURCES)) {
  test(`in plain Node, init with ${name} starts the library once, however often it is called`, () => {
    const script = `
      import { readFileSync } from "node:fs";
      import init, { Model } from "goodness";
      const create = () => new Model({ learner: "forward-forward", inputs: 2, classes: 2, seed: 1 });
      const [model] = await Promise.all([init(${source}).then(create), init(${source})]);
      await init(${source});
      const inputs = new Float32Array([-1, -1, -1, 1, 1, -1, 1, 1]);
      model.fit(inputs, new Uint8Array([0, 1, 1, 0]));
      console.log(Model.load(model.save()).classify(inputs).join());`;
    const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" });
    expect(printed.trim()).toBe("0,1,1,0");
  });
}

function inNode(script: string, ...flags: string[]) {
  const printed = execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", script]);
  return JSON.parse(String(printed));
}

const MESSAGE_OF = `const messageOf = (call) => { try { call(); } catch (error) { return String(error); } };`;

test("use before init() says what to write", () => {
  const messages = inNode(`
    import init, { digitFromStrokes, Model, presets } from "goodness";
    ${MESSAGE_OF}
    const calls = [() => new Model({}), () => Model.load([]), presets, () => digitFromStrokes([])];
    const early = calls.map(messageOf);
    const starting = init();
    early.push(messageOf(presets));
    await starting;
    presets();
    console.log(JSON.stringify(early));`);
  expect(messages).toEqual(Array(5).fill(expect.stringContaining("await init()")));
});

test("running out of memory throws an Error, and the live models go on", () => {
  const script = `
    import init, { Dataset, Model, Run } from "goodness";
    ${MESSAGE_OF}
    await init();
    const large = { learner: "forward-forward", inputs: 2000, classes: 2, outputs: 2000, seed: 1 };
    const small = new Model({ learner: "mlp", inputs: 2, classes: 2, seed: 1 });
    const [model, row] = [new Model(large), new Float32Array(2000).fill(1)];
    const dataset = new Dataset(row, [1], 2000);
    const run = new Run(model, dataset);
    const before = model.goodness(row).join();
    const file = model.save();

    const copies = [];
    const refusals = [
      () => { for (;;) copies.push(model.clone()); },
      () => new Model(large),
      () => Model.load(file),
      () => model.trainStep(row, [1]),
      () => model.fit(row, [1]),
      () => run.advance(model, dataset, 1),
      () => model.workedUpdate(row, [1]),
      () => model.save(),
      () => model.classify(new Float32Array(2000 * 20_000)),
      () => dataset.select(new Uint32Array(20_000)),
    ].map(messageOf);

    small.fit([[0, 0], [1, 1]], [0, 1]);
    const whileFull = [model.goodness(row).join() === before, ...small.classify([[0, 0], [1, 1]])];
    copies.forEach((copy) => copy.free());
    run.advance(model, dataset, 1);
    console.log(JSON.stringify({ refusals, whileFull, steps: model.steps }));`;
  // 128 MB, as a small device might allow.
  expect(inNode(script, "--wasm-max-mem-pages=2048")).toEqual({
    refusals: Array(10).fill(expect.stringMatching(/^Error: Out of memory/)),
    whileFull: [true, 0, 1],
    steps: 1,
  });
});

test("the ready-made model resolves through the package's exports", () => {
  const answer = inNode(`
    import { readFileSync } from "node:fs";
    import init, { digitFromStrokes, Model } from "goodness";
    await init();
    const model = Model.load(readFileSync(new URL(import.meta.resolve("goodness/models/digits.safetensors"))));
    console.log(model.classify(digitFromStrokes([[[0, 0], [10, 0], [4, 14]]])).join());`);
  expect(answer).toBe(7);
});
