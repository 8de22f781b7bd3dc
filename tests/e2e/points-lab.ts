import { expect, type Page, test as base } from "@playwright/test";
import { visit } from "./platform";

/** Fails on any uncaught error in the page. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const toNumber = (text: string) => parseFloat(text.replace("−", "-").replaceAll(",", ""));
export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
export const showTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
export const stat = (page: Page, name: string) => page.locator(".stat", { hasText: name }).locator(".stat-value");
export const stats = async (page: Page, name: string) => (await stat(page, name).allTextContents()).map(toNumber);
export const summary = (page: Page) => page.locator("#data-summary");
export const verdict = (page: Page) => page.locator(".points-verdict");

/** Waits until every learner has answered. */
export const isReady = (page: Page) => expect(stat(page, "Steps").filter({ hasNotText: /\d/ })).toHaveCount(0);
export const openMore = (page: Page) => page.locator(".points-setup > details:not([open]) > summary").click();

export async function openLab(page: Page, query = "") {
  await visit(page, `#/points?${query}`);
  await summary(page).waitFor();
  await isReady(page);
}

/** Trains until every learner has stopped by itself. */
export async function train(page: Page) {
  await press(page, "Train");
  await expect(page.locator("[data-verdict]")).toHaveCount(await verdict(page).count());
  await expect(page.getByRole("button", { name: "Train", exact: true })).toBeVisible();
}

/** A place on the first map, as shares of its width and height. */
export async function onMap(page: Page, across: number, down: number): Promise<[number, number]> {
  const { x, y, width, height } = (await page.locator(".points-map").first().boundingBox())!;
  return [x + across * width, y + down * height];
}

export async function download(page: Page, name: string | RegExp) {
  await press(page, "Export");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).first().click()]);
  await page.keyboard.press("Escape");
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

/** The points as the export menu saves them, without the header. */
export async function savedPoints(page: Page) {
  const [, ...rows] = (await download(page, /The points.*CSV/)).toString().split("\r\n");
  return rows.map((row) => row.split(","));
}

export const openTable = (page: Page, content: string | Buffer, name = "table.csv") =>
  page.locator("#table-file").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
