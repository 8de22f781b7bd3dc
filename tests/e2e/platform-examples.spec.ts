// The library for a programming class: opened by double-click, with no server.
import { pathToFileURL } from "node:url";
import { expect, test, type Page } from "@playwright/test";
import * as library from "goodness";
import { SEVEN } from "./platform";

const report = (page: Page) => page.locator("#report");

async function drag(page: Page, points: number[][]) {
  const box = (await page.locator("canvas").boundingBox())!;
  for (const [index, [x, y]] of points.entries()) {
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 4 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function expectToReadSeven(page: Page) {
  await expect(report(page)).toHaveText("Draw a digit.");
  await drag(page, SEVEN);
  await expect(report(page)).toHaveText("This looks most like 7.");
}

test("the first example learns XOR, a spiral and painted points", async ({ page }) => {
  await page.goto(pathToFileURL("examples/minimal.html").href);
  await expect(report(page)).toContainText("4 of 4 points are correct");
  await page.getByRole("button", { name: "Spiral" }).click();
  await expect(report(page)).toHaveText(/^(\d{3}) of \1 points/);
  await page.getByRole("button", { name: "Empty" }).click();
  await expect(report(page)).toContainText("0 of 0 points");
  for (const [colour, x] of Object.entries({ blue: 0.2, orange: 0.8 })) {
    await page.getByLabel("Paint").selectOption(colour);
    await drag(
      page,
      [0.2, 0.8].map((y) => [x, y]),
    );
  }
  await expect(report(page)).toContainText("10 of 10 points");

  const names = Object.keys(library).map((name) => (name === "default" ? "init" : name));
  expect(await page.evaluate("Object.keys(Goodness).sort()")).toEqual(names.sort());
});

test("the second example reads a drawn digit, twice", async ({ page }) => {
  await page.goto(pathToFileURL("examples/digit.html").href);
  await expectToReadSeven(page);
  await page.getByRole("button", { name: "Clear" }).click();
  await expectToReadSeven(page);
});

test("the page's downloads work from one folder, and say what is missing until then", async ({ page, context }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Classroom" }).click();
  await page.getByText("Write your own program").click();
  async function save(name: string) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
    const file = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(file);
    return pathToFileURL(file).href;
  }

  const student = await context.newPage();
  await student.goto(await save("minimal.html"));
  await expect(report(student)).toContainText("goodness.js is missing");
  await save("goodness.js");
  await student.reload();
  await expect(report(student)).toContainText("4 of 4 points are correct");
  await save("digits-model.js");
  await student.goto(await save("digit.html"));
  await expectToReadSeven(student);
});
