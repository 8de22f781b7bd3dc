// Browsers and networks that cannot do everything.
import { expect, test } from "@playwright/test";
import { findChromium, OLDEST_BROWSERS } from "../../scripts/lib/browsers.js";
import { collect, drawings, saved } from "./digits-lab";

// A name that is not localhost makes the tests' own server as insecure as a teacher's laptop.
test.use({
  launchOptions: { executablePath: findChromium(), args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1"] },
});

const without = (feature: string) =>
  `{ const { supports } = CSS; CSS.supports = (...test) => !test.join().includes("${feature}") && supports(...test); }`;

const OLD = {
  "Chrome 110": without("color-mix"),
  "Firefox 120": without(":has"),
  "Safari 16.3": "delete window.DecompressionStream",
  "a browser without SIMD": "WebAssembly.validate = () => false",
  "a browser without WebAssembly": "delete window.WebAssembly",
};

for (const [browser, script] of Object.entries(OLD)) {
  test(`${browser} is told which browsers will do`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto("./#/points");
    await expect(page.getByRole("heading", { name: "This browser is too old for Goodness" })).toBeVisible();
    for (const [name, version] of Object.entries(OLDEST_BROWSERS)) {
      await expect(page.getByRole("main")).toContainText(`${name} ${version}`, { ignoreCase: true });
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a browser that cannot read the page's script is told so too", async ({ page }) => {
  await page.addInitScript(without("color-mix"));
  await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "new syntax!" }));
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "This browser is too old for Goodness" })).toBeVisible();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });
  test("an iPad is pointed to the hosted site", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p").last()).toBeVisible();
    expect(await page.locator("main").innerText()).toMatch(/iPad.*web address.*without a network/);
  });
});

test("over plain http a student's drawings are saved, and the teacher opens them", async ({
  page,
  browser,
  baseURL,
}) => {
  const site = baseURL!.replace("localhost", "classroom.test");
  await page.goto(`${site}#/digits?tab=teach`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await collect(page, 0);
  await expect(drawings(page)).toHaveCount(1);
  const file = await saved(page, "Save drawings");
  expect(file.name).toMatch(/\.drawings\.txt$/);

  const teacher = await browser.newPage();
  await teacher.goto(`${site}#/digits?tab=teach`);
  await teacher.locator("#drawings-file").setInputFiles(file);
  await expect(drawings(teacher)).toHaveCount(1);
  await teacher.close();
});

test("over plain http, Share says that an https page will refuse the frame", async ({ page, baseURL }) => {
  await page.goto(baseURL!.replace("localhost", "classroom.test"));
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByText("Embed in another page").click();
  await expect(page.getByText("will not show it in a frame")).toBeVisible();
});
