import { pathToFileURL } from "node:url";
import { expect, type BrowserContext, type Page } from "@playwright/test";

/** Makes the browser deny relaxed SIMD, as Safari does, so that the page loads its plain build. Call before `goto`. */
export async function withoutRelaxedSimd(target: Page | BrowserContext) {
  await target.addInitScript(() => {
    const { validate } = WebAssembly;
    const relaxedSwizzle = "253,128,2";
    WebAssembly.validate = (bytes) => !String(bytes).includes(relaxedSwizzle) && validate(bytes);
  });
}

/**
 * Opens `#/…` and waits for the page to follow. Within one document `goto` returns a moment sooner, while the old
 * route's controls are still there to be pressed.
 */
export async function visit(page: Page, hash: string, site = "./") {
  if (page.url() === "about:blank") return void (await page.goto(site + hash));
  await page.evaluate(async (hash) => {
    const before = location.hash;
    location.hash = hash;
    if (location.hash !== before) await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  }, hash);
}

export const ROUTES = ["lesson", "points", "digits"];

export const UNDER_3_PERCENT = /^[0-2]\.\d+%$/;

/** The address of dist/goodness.html. */
export const SINGLE_FILE = pathToFileURL("dist/goodness.html").href;

/** A 7, in fractions of the pad's side. */
export const SEVEN = [
  [0.25, 0.25],
  [0.75, 0.25],
  [0.45, 0.8],
];

/** Draws on a cleared pad, and waits for the right answer. */
export async function expectPadToRead(page: Page) {
  const pad = page.locator("#pad");
  const clear = page.getByRole("button", { name: "Clear", exact: true });
  if (await clear.isEnabled()) await clear.click();
  await expect(page.locator("#prediction")).toHaveText("");
  await pad.scrollIntoViewIfNeeded();
  const box = (await pad.boundingBox())!;
  for (const [index, [x, y]] of SEVEN.entries()) {
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 5 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await expect(page.locator("#prediction")).toHaveText("7");
}

/** On the digit lab, trains the default set-up to its end. */
export async function expectMnistToTrain(page: Page) {
  await page.getByRole("button", { name: "Train", exact: true }).click();
  await expect(page.locator(".digits-bar")).toContainText("Finished", { timeout: 100_000 });
  await expect(page.locator(".digits-error .stat-value")).toHaveText(UNDER_3_PERCENT);
}
