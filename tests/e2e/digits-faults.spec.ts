import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import init, { Model, writeDrawings } from "goodness";
import { answering, collect, drawings, MNIST, openLab, press, progress, saved, showTab } from "./digits-lab";
import { models, SMALL, stored, test, train } from "./digits-lab";
import { expectPadToRead, visit } from "./platform";

const upload = (name: string, bytes: Uint8Array) => ({ name, mimeType: "", buffer: Buffer.from(bytes) });

test("a download that stops midway is reported, the pad goes on, and a retry trains", async ({ page }) => {
  await page.route(MNIST, async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.subarray(0, body.length / 2) });
  });
  await openLab(page, SMALL);
  await press(page, "Train");
  await expect(page.getByRole("alert")).toContainText("MNIST could not be fetched");
  await expectPadToRead(page);
  await showTab(page, "Mistakes");
  await expect(page.locator(".digits-status")).toContainText("MNIST could not be fetched");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.locator(".digits-status").getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText(/misreads \d+/)).toBeVisible();
  // The fault is over, so nothing may still report it, or offer to start a run.
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a download that stalls is given up, and a retry trains", async ({ page }) => {
  await page.clock.install();
  await page.route(MNIST, () => undefined);
  await openLab(page, SMALL);
  await Promise.all([page.waitForRequest(MNIST), press(page, "Train")]);
  await page.clock.fastForward(21_000);
  await expect(page.getByRole("alert")).toContainText("MNIST could not be fetched");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await press(page, "Try again");
  await expect(progress(page)).toContainText("Finished");
});

test("a worker that dies is reported, and the run goes on from its checkpoint", async ({ page }) => {
  await openLab(page, "outputs=32&epochs=1000");
  await press(page, "Train");
  await expect(progress(page)).toContainText(/Epoch ([3-9]|\d\d)/);
  await press(page, "Pause");
  await press(page, "Train");
  await expectPadToRead(page);
  await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error("Out of memory"))));
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  await expect(progress(page)).toContainText(/Paused in epoch ([3-9]|\d\d)/);
  await expectPadToRead(page);
  const steps = () =>
    progress(page)
      .locator("progress")
      .evaluate((bar: HTMLProgressElement) => bar.value);
  const paused = await steps();
  await press(page, "Try again");
  await expect(progress(page)).toContainText("Epoch");
  await expect.poll(steps).toBeGreaterThan(paused);
});

test("a worker that runs out of memory is reported, and a smaller model still trains", async ({ page }) => {
  // Caps each wasm memory at 96 MB, by giving the module's memory section a maximum as it is compiled.
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    WebAssembly.compile = (source) => {
      const bytes = new Uint8Array(source as ArrayBuffer);
      // Each section is an id, a length in groups of seven bits, and that many bytes. Memory's id is 5.
      let at = 8;
      while (at < bytes.length && bytes[at] !== 5) {
        let [length, unit] = [0, 1];
        do [length, unit] = [length + (bytes[++at] & 127) * unit, unit * 128];
        while (bytes[at] > 127);
        at += 1 + length;
      }
      const capped = [5, 5, 1, 1, bytes[at + 4], 0x80, 0x0c];
      return compile(new Uint8Array([...bytes.subarray(0, at), ...capped, ...bytes.subarray(at + 5)]));
    };
  });
  await openLab(page, "outputs=8000");
  await press(page, "Train");
  await expect(page.getByRole("alert")).toContainText("lack of memory");
  await expectPadToRead(page);
  await visit(page, `#/digits?${SMALL}`);
  await train(page);
});

test("a hidden tab finishes its run without frames", async ({ page }) => {
  await openLab(page, SMALL);
  await press(page, "Train");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
  });
  await expect(progress(page)).toContainText("Finished");
});

for (const [fault, owner, method] of [
  ["denied", "IDBFactory", "open"],
  ["full", "IDBObjectStore", "put"],
] as const) {
  test(`with storage ${fault}, the page says so and goes on`, async ({ page }) => {
    await page.addInitScript(
      `${owner}.prototype.${method} = () => { throw new DOMException("", "QuotaExceededError") }`,
    );
    await openLab(page, `${SMALL}&tab=teach`);
    for (const variant of [0, 1]) await collect(page, variant);
    await expect(page.getByRole("alert").filter({ hasText: "save your work as a file" })).toBeVisible();
    expect((await saved(page, "Save drawings")).buffer.length).toBe(16 + 2 * 785);
    await showTab(page, "Train");
    await train(page);
    await expect(answering(page)).toContainText("My model 1");
  });
}

test("two tabs pool their drawings, even when they miss each other's news", async ({ page, context }) => {
  const other = await context.newPage();
  await other.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  for (const tab of [page, other]) await openLab(tab, "tab=teach");
  await collect(page, 0);
  await collect(other, 1);
  await collect(page, 2);
  await expect(drawings(page)).toHaveCount(3);
  await drawings(other).first().getByRole("button").click();
  await expect(drawings(page)).toHaveCount(2);
  await other.reload();
  await expect(drawings(other)).toHaveCount(2);
});

test("two tabs that each train a model keep both", async ({ page, context }) => {
  const other = await context.newPage();
  await openLab(page, SMALL);
  await openLab(other, "preset=perceptron");
  for (const tab of [page, other]) {
    await train(tab);
    await stored(tab);
  }
  await page.reload();
  await expect(models(page)).toHaveText([/ready-made/, /2 \(perceptron/, /1 \(Forward-Forward, 32 neurons/]);
});

test("bad files are refused by name and cause, and the work stays", async ({ page }) => {
  await init();
  await openLab(page, "tab=teach");
  await collect(page, 0);
  const own = (await saved(page, "Save drawings")).buffer;
  const model = readFileSync("models/digits.safetensors");
  for (const [tab, input, bytes, cause] of [
    ["Teach it", "#drawings-file", own.subarray(0, 500), "cut short"],
    ["Teach it", "#drawings-file", model, "some other kind of file"],
    ["Teach it", "#drawings-file", new Uint8Array(17e6), "at most 16 MB"],
    ["Files", "#model-file", own, "Cannot read this model"],
    ["Files", "#model-file", model.subarray(0, 5000), "cut short"],
    ["Files", "#model-file", new Model({ learner: "mlp", inputs: 2, classes: 3 }).save(), "2 inputs and 3"],
  ] as const) {
    await showTab(page, tab);
    await page.locator(input).setInputFiles(upload("wrong", bytes));
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`^wrong: .*${cause}`));
    await page.getByRole("alert").getByRole("button").click();
  }
  await expect(drawings(page)).toHaveCount(1);
  await expect(answering(page)).toContainText("ready-made");
});

test("merging many files gives one summary, which names each that was refused", async ({ page }) => {
  await init();
  await openLab(page, "tab=teach");
  const files = Array.from({ length: 8 }, (_, number) => {
    const file = writeDrawings(new Uint8Array(784).fill(number), Uint8Array.of(number));
    return upload(`pupil-${number}`, number === 1 ? file.subarray(0, 500) : file);
  });
  await page.locator("#drawings-file").setInputFiles(files);
  await expect(page.locator(".notice")).toHaveText(/^Merged 7 of 8 files: added 7 drawings\.\s+pupil-1: .*cut short/);

  // Other news does not push it out. A double click deletes one drawing, and one Undo restores them all.
  await drawings(page).first().getByRole("button").dblclick({ delay: 100 });
  await expect(drawings(page)).toHaveCount(6);
  for (let more = 0; more < 3; more++) await drawings(page).first().getByRole("button").click();
  await expect(page.locator(".notice")).toHaveText([/pupil-1/, /^Deleted 4 drawings/]);
  await collect(page, 0);
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(drawings(page)).toHaveCount(8);
});
