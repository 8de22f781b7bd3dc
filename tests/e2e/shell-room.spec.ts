import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, type Page, test } from "@playwright/test";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const rate = (page: Page) => page.getByRole("slider", { name: "Learning rate" });
const tab = (page: Page, name: string) => page.getByRole("navigation", { name: "Main" }).getByRole("link", { name });
const steps = (page: Page) => page.locator(".stat", { hasText: "Steps" }).locator(".stat-value");

async function sharedLink(page: Page) {
  return page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
}

async function saved(page: Page, name: RegExp) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFile(await download.path());
}

test("settings go into the address and survive a reload, even from another route", async ({ page }) => {
  await page.goto("./#/points");
  await rate(page).press("Home");
  await expect(page).toHaveURL(/#\/points\?rate=0.00001$/);
  await page.reload();
  await expect(rate(page)).toHaveAttribute("aria-valuetext", "0.00001");
  await tab(page, "Lesson").click();
  await page.reload();
  await tab(page, "Points").click();
  await expect(rate(page)).toHaveAttribute("aria-valuetext", "0.00001");
});

test("back and forward keep the latest settings and the trained model", async ({ page }) => {
  await page.goto("./#/points?rate=0.3");
  await rate(page).waitFor();
  await tab(page, "Lesson").click();
  await expect(page).toHaveTitle("Lesson · Goodness");
  await tab(page, "Points").click();
  await rate(page).press("Home");
  await button(page, "Step").click();
  await expect(steps(page)).toHaveText("1");
  await page.goBack();
  await expect(page).toHaveTitle("Lesson · Goodness");
  await page.goBack();
  await expect(page).toHaveURL(/rate=0.00001&view=update$/);
  await expect(steps(page)).toHaveText("1");
});

test("going back from someone else's link brings back one's own settings", async ({ page }) => {
  await page.goto("./#/points?rate=0.3");
  await expect(rate(page)).toHaveAttribute("aria-valuetext", "0.3");
  await page.goto("./#/points?rate=3");
  await expect(rate(page)).toHaveAttribute("aria-valuetext", "3");
  await page.goBack();
  await expect(rate(page)).toHaveAttribute("aria-valuetext", "0.3");
});

test("a link wins over a setting that is written in the same instant", async ({ page }) => {
  await page.goto("./#/points?rate=0.3");
  await expect(rate(page)).toHaveAttribute("aria-valuetext", "0.3");
  await rate(page).evaluate((slider: HTMLInputElement) => {
    location.hash = "#/points?rate=3";
    slider.value = "0";
    slider.dispatchEvent(new Event("input"));
    // A click on a link has the address bar written at once.
    document.body.appendChild(document.createElement("a")).click();
  });
  await expect(rate(page)).toHaveAttribute("aria-valuetext", "3");
});

test("a damaged link opens with what is valid, and names the rest as plain text", async ({ page }) => {
  await page.goto("./#/points?rate=0.3&noise=much&<b>bold=1");
  await expect(page.getByRole("alert")).toContainText("left out: noise, <b>bold.");
  await expect(rate(page)).toHaveAttribute("aria-valuetext", "0.3");
  await page.goto("./#/nowhere");
  await expect(page.getByText("There is no page called “nowhere”")).toBeVisible();
  await page.goto("./#/lesson/99");
  await expect(page.getByText("The lesson has no such step")).toBeVisible();
});

test("a shared link carries the settings and hides the chosen controls", async ({ page, context }) => {
  await page.goto("./#/points?data=moons");
  await rate(page).waitFor();
  await button(page, "Share").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await page.getByText("Hide controls").click();
  await page.getByRole("dialog").getByRole("checkbox", { name: "Learning rate", exact: true }).check();
  const link = await sharedLink(page);
  expect(link).toMatch(/#\/points\?data=moons&hide=rate$/);

  const student = await context.newPage();
  await student.goto(link);
  await expect(button(student, "Train")).toBeVisible();
  await expect(rate(student)).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(rate(page)).toBeVisible();
});

test("Share says when a link is too large for a QR code", async ({ page }) => {
  await page.goto(`./#/points?hide=${Array.from({ length: 800 }, (_, index) => `c${index}`).join()}`);
  await rate(page).waitFor();
  await button(page, "Share").click();
  await expect(page.getByText("too large for a QR code")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toHaveCount(0);
});

test("the embed code shows a working lab with no header", async ({ page, context }) => {
  await page.goto("./#/points?rate=0.3");
  await rate(page).waitFor();
  await button(page, "Share").click();
  await page.getByText("Embed in another page").click();
  const code = await page.getByRole("textbox", { name: "HTML" }).inputValue();

  const host = await context.newPage();
  await host.goto("./");
  await host.setContent(code);
  const frame = host.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step", exact: true }).click();
  await expect(frame.locator(".stat", { hasText: "Steps" }).locator(".stat-value")).toHaveText("1");
  await expect(frame.getByRole("banner")).toBeHidden();
  await expect(frame.getByRole("link", { name: "Open in Goodness" })).toHaveAttribute(
    "href",
    /#\/points\?rate=0.3&view=update$/,
  );
});

test("the single file opens a link from another copy, and has the worksheet", async ({ page }) => {
  await page.goto(pathToFileURL("dist/goodness.html").href);
  await button(page, "Share").click();
  await expect(page.getByText("This page is a file")).toBeVisible();
  await page.getByRole("textbox", { name: "Open someone" }).fill("file:///E:/goodness.html#/points?rate=0.3");
  await button(page, "Open").click();
  await expect(rate(page)).toHaveAttribute("aria-valuetext", "0.3");
  await button(page, "Classroom").click();
  await expect(page.getByRole("link", { name: "one file" })).toHaveCount(0);
  await page.getByRole("link", { name: "Printable worksheet" }).click();
  await expect(button(page, "Print")).toBeVisible();
});

test("projector mode and the theme are remembered", async ({ page }) => {
  await page.goto("./#/points");
  await button(page, "Classroom").click();
  await expect(page.getByRole("link", { name: "one file" })).toHaveAttribute("href", "./goodness.html");
  await page.getByRole("radio", { name: "Projector" }).check();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("font-size", "20px");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("keys step, reset and train, unless they are switched off", async ({ page }) => {
  await page.goto("./#/points?speed=slow");
  await rate(page).waitFor();
  await page.keyboard.press("s");
  await expect(steps(page)).toHaveText("1");
  await page.keyboard.press("r");
  await expect(steps(page)).toHaveText("0");
  await page.keyboard.press("t");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("?");
  await page.getByRole("radio", { name: "Off" }).check();
  await page.keyboard.press("Escape");
  await page.keyboard.press("t");
  await expect(button(page, "Pause")).toBeVisible();
});

test("a curve is saved as PNG and as CSV", async ({ page }) => {
  await page.goto("./#/points?speed=full");
  await button(page, "Train").click();
  await expect(steps(page)).toHaveText("4,000");
  await button(page, "Export").click();
  const png = await saved(page, /Save Loss as PNG/);
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThan(200);
  const rows = (await saved(page, /Save Loss as CSV/)).toString().split("\r\n");
  expect(rows[0]).toMatch(/^\ufeffCurve,Step/);
  expect(rows.at(-1)).toMatch(/^Training points,4000,[\d.e-]+$/);
});

test("the page works where storage is denied", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const store of ["localStorage", "sessionStorage"]) Object.defineProperty(window, store, { get });
  });
  await page.goto("./#/points");
  await button(page, "Step").click();
  await expect(steps(page)).toHaveText("1");
});

for (const [what, files] of [
  ["the core", "**/*.wasm"],
  ["a page", "**/points-*.js"],
]) {
  test(`a failed download of ${what} can be tried again`, async ({ page }) => {
    await page.route(files, (route) => route.abort());
    await page.goto("./#/points?rate=0.3");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.unroute(files);
    await button(page, "Try again").click();
    await expect(rate(page)).toHaveAttribute("aria-valuetext", "0.3");
  });
}
