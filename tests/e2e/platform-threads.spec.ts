// These need the wasm build with threads: `npm run build`, or `npm run build:quick -- --threads`.
import { expect, test, type Page } from "@playwright/test";
import { root } from "../../scripts/lib/process.js";
import { isolate, listen } from "../../scripts/lib/server.js";
import { expectMnistToTrain } from "./platform";

/** Trains three learners in a worker, and gives the number of threads and a hash of each model's file. */
function trainInWorker(page: Page, library: string, threads?: number) {
  const script = `
    import init, { Model } from "${library}";
    const threads = await init(undefined, ${threads});
    const inputs = Float32Array.from({ length: 200 * 784 }, (_, index) => Math.max(0, Math.sin(index * index)));
    const labels = Array.from({ length: 200 }, (_, row) => row % 10);
    const hashes = [];
    for (const options of [{ outputs: 200 }, { outputs: 100, depth: 2 }, { learner: "mlp", hidden: [100, 70] }]) {
      const model = new Model({ learner: "forward-forward", inputs: 784, classes: 10, seed: 1, ...options });
      model.fit(inputs, labels, { epochs: 5, augment: "jitter" });
      const bytes = await new Blob([model.save(), model.goodness(inputs)]).arrayBuffer();
      hashes.push(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join());
    }
    postMessage({ threads, hashes });`;
  return page.evaluate(async (script) => {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
    const { data } = await new Promise<MessageEvent>((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = ({ message }) => reject(new Error(message));
    });
    worker.terminate();
    return data;
  }, script);
}

test("pkg/threads.js learns the same weights on any number of threads, and has one without isolation", async ({
  page,
}) => {
  const { server, url } = await listen({ port: 0, folder: root });
  try {
    await page.goto(`${url}bench/pages/index.html`);
    const { threads, hashes } = await trainInWorker(page, `${url}pkg/threads.js`);
    expect(threads).toBe(1);

    isolate(server);
    await page.goto(`${url}bench/pages/index.html?isolated`);
    for (const threads of [2, 5]) {
      expect(await trainInWorker(page, `${url}pkg/threads.js`, threads)).toEqual({ threads, hashes });
    }
    const names = (file: string) => page.evaluate(async (file) => Object.keys(await import(file)), url + file);
    expect(await names("pkg/threads.js")).toEqual(await names("pkg/index.js"));
  } finally {
    server.close();
  }
});

test("under npm start the digit lab has a thread for each core", async ({ page }) => {
  await page.goto("./#/digits");
  await expectMnistToTrain(page);
  expect(page.workers()).toHaveLength(await page.evaluate(() => navigator.hardwareConcurrency));
});

test("the digit lab trains on one thread if the build with threads will not start", async ({ page }) => {
  const emptyModule = Buffer.from("\0asm\x01\0\0\0");
  await page.route("**/threads-*.wasm", (route) => route.fulfill({ body: emptyModule }));
  await page.goto("./#/digits");
  await expectMnistToTrain(page);
  expect(page.workers()).toHaveLength(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("on a host with no special headers", () => {
  test.use({ serviceWorkers: "allow" });

  test("the second visit has threads, offline too, and a frame still works", async ({ page }) => {
    const { server, url } = await listen({ port: 0 });
    try {
      await page.goto(`${url}#/digits`);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
      await expectMnistToTrain(page);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    } finally {
      server.close();
      server.closeAllConnections();
    }
    await page.reload();
    await expectMnistToTrain(page);
    expect(page.workers()).toHaveLength(await page.evaluate(() => navigator.hardwareConcurrency));

    const school = await listen({ port: 0, folder: root });
    await page.goto(`${school.url}bench/pages/index.html`).finally(() => school.server.close());
    await page.setContent(`<iframe src="${url}#/digits?embed=1" width="1200" height="700"></iframe>`);
    const frame = page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Train", exact: true }).click();
    await expect(frame.locator(".digits-bar")).toContainText("Finished", { timeout: 100_000 });
  });
});
