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

export const ROUTES = ["lesson", "points", "digits"];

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
