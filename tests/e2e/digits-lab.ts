import { expect, type Page } from "@playwright/test";
import { press, toNumber } from "./points-lab";

export { choose, press, showTab, test, toNumber } from "./points-lab";

export const MNIST = "**/*ubyte*.bin";
/** A small run, for tests that are about something else. */
export const SMALL = "outputs=32&epochs=1";
/** A V, which no model takes for a 5 until it is taught to. */
export const romanFive = (variant: number) => [
  [0.25 + variant / 60, 0.2],
  [0.48 + variant / 80, 0.8],
  [0.75, 0.2],
];

export const progress = (page: Page) => page.locator(".digits-train .progress");
export const answering = (page: Page) => page.locator(".reader-source");
export const drawings = (page: Page) => page.locator(".digits-own li");
export const testError = async (page: Page) => toNumber(await page.locator(".digits-error .stat-value").innerText());

export async function openLab(page: Page, query = "") {
  await page.goto(`./#/digits?${query}`);
  await expect(answering(page)).toContainText("Answering");
}

export async function train(page: Page) {
  await press(page, "Train");
  await expect(progress(page)).toContainText("Finished", { timeout: 100_000 });
  await expect(answering(page)).not.toContainText(/ready-made|part-trained|Loading/);
}

/** Presses Train, and has the page itself press `button` as soon as it reports an epoch: small runs are quick. */
export async function trainUntilFirstEpoch(page: Page, button: "Pause" | "Reset") {
  await page.locator(".digits-bar .progress").evaluate((bar, button) => {
    const watcher = new MutationObserver(() => {
      if (!bar.textContent!.includes("Epoch")) return;
      watcher.disconnect();
      [...document.querySelectorAll("button")].find((each) => each.textContent === button)!.click();
    });
    watcher.observe(bar, { characterData: true, subtree: true });
  }, button);
  await press(page, "Train");
}

export const models = (page: Page) => page.getByLabel("Model", { exact: true }).getByRole("option");

export async function chooseModel(page: Page, name: string) {
  const value = await models(page)
    .filter({ hasText: RegExp(`^${name}`) })
    .getAttribute("value");
  await page.getByLabel("Model", { exact: true }).selectOption(value);
  await expect(answering(page)).toContainText(name);
}

export async function draw(page: Page, points: number[][]) {
  await page.locator("#pad").scrollIntoViewIfNeeded();
  const box = (await page.locator("#pad").boundingBox())!;
  for (const [index, [x, y]] of points.entries()) {
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 3 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function collect(page: Page, variant: number, label = 5) {
  await draw(page, romanFive(variant));
  await press(page, String(label));
}

/** Presses a button, and returns the file that it gives. */
export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const buffer = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer };
}

/** Resolves once every write that the page has begun is stored: a read has to wait for them. */
export async function stored(page: Page) {
  await page.evaluate(
    () =>
      new Promise((done) => {
        const opening = indexedDB.open("keyval-store");
        opening.onsuccess = () => (opening.result.transaction("keyval").objectStore("keyval").count().onsuccess = done);
      }),
  );
}
