import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { withoutRelaxedSimd } from "./platform";

for (const build of ["relaxed", "simd"]) {
  test(`pkg/ trains in a page with no bundler, on the ${build} build, after a failed first try`, async ({ page }) => {
    if (build === "simd") await withoutRelaxedSimd(page);
    const wasm: string[] = [];
    await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.route("**/pkg/*", (route) => {
      const name = route.request().url().split("/").pop()!;
      if (!name.endsWith(".wasm")) return route.fulfill({ path: `pkg/${name}` });
      return route.fulfill(wasm.push(name) === 1 ? { status: 503 } : { body: readFileSync(`pkg/${name}`) });
    });
    await page.goto("./blank");

    const result = await page.evaluate(`(async () => {
      const { default: init, Model } = await import("./pkg/index.js");
      const failure = await init().catch((error) => error.message);
      await init();
      await init();
      const inputs = new Float32Array([-1, -1, -1, 1, 1, -1, 1, 1]);
      const model = new Model({ learner: "forward-forward", inputs: 2, classes: 2, seed: 1 });
      model.fit(inputs, new Uint8Array([0, 1, 1, 0]));
      return { failure, labels: [...model.classify(inputs)] };
    })()`);
    expect(result).toEqual({ failure: expect.stringContaining("HTTP 503"), labels: [0, 1, 1, 0] });
    expect(wasm).toEqual([`${build}.wasm`, `${build}.wasm`]);
  });
}
