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
