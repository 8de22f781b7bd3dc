import { statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, type Page, type Response } from "@playwright/test";
import { expectMnistToTrain, expectPadToRead, ROUTES, SINGLE_FILE, visit, withoutRelaxedSimd } from "./platform";

/** Collects the addresses that the page asks for, other than those of data that it already holds. */
function watchRequests(page: Page) {
  const urls: string[] = [];
  page.context().on("request", (request) => /^(data|blob):/.test(request.url()) || urls.push(request.url()));
  return urls;
}

async function useEveryRoute(page: Page, site: string) {
  for (const route of ROUTES) {
    await visit(page, `#/${route}`, site);
    await expect(page.locator("main canvas").first()).toBeVisible();
  }
  await expectPadToRead(page);
  await expectMnistToTrain(page);
}

test("the first load is at most 250 KB gzipped, before the model", async ({ page }) => {
  const responses: Response[] = [];
  page.on("response", (response) => /^http.*(?<!\.safetensors)$/.test(response.url()) && responses.push(response));
  await page.goto("./");
  await expectPadToRead(page);
  await page.waitForLoadState("networkidle");

  const sizes = await Promise.all(responses.map(async (response) => gzipSync(await response.body()).length));
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`First load: ${total} bytes gzipped`);
  expect(total).toBeLessThanOrEqual(250_000);
});

for (const build of ["relaxed", "simd"]) {
  test(`a browser that should get the ${build} build gets it once, and never the other`, async ({ page }) => {
    if (build === "simd") await withoutRelaxedSimd(page);
    const urls = watchRequests(page);
    await page.goto("./#/points");
    await page.getByRole("button", { name: "Train", exact: true }).click();
    await expect(page.locator(".points-verdict")).toContainText("Finished", { timeout: 100_000 });
    expect(urls.filter((url) => /\/(relaxed|simd)-/.test(url))).toEqual([expect.stringContaining(`/${build}-`)]);
  });
}

test("the hosted site asks for nothing outside its own folder", async ({ page, baseURL }) => {
  const urls = watchRequests(page);
  await useEveryRoute(page, "./");
  expect(urls.filter((url) => url.endsWith(".bin"))).toHaveLength(4);
  expect(urls.filter((url) => !url.startsWith(baseURL!))).toEqual([]);
});

test("the single file is at most 24 MB and asks for nothing at all", async ({ page }) => {
  expect(statSync(new URL(SINGLE_FILE)).size).toBeLessThanOrEqual(24_000_000);
  const urls = watchRequests(page);
  await useEveryRoute(page, SINGLE_FILE);
  expect(urls).toEqual([SINGLE_FILE]);
});
