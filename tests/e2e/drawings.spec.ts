import { pathToFileURL } from "node:url";
import { writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { choose, draw, press, saved, showTab, test } from "./digits-lab";
import { visit } from "./platform";

const corners = (...values: number[]) => values.flatMap((x, at) => (at % 2 ? [] : [[x, values[at + 1]]]));
const SHAPES: Record<string, number[][]> = {
  peak: corners(0.2, 0.8, 0.5, 0.2, 0.8, 0.8),
  "<b>ᚠ": corners(0.2, 0.2, 0.2, 0.8, 0.8, 0.8),
  zed: corners(0.2, 0.2, 0.8, 0.2, 0.2, 0.8, 0.8, 0.8),
};
const NAMES = Object.keys(SHAPES);
const byHand = (name: string, hand: number) =>
  SHAPES[name].map((point, at) => point.map((value, axis) => value + 0.04 * Math.sin(7 * hand + 3 * at + axis)));

const prediction = (page: Page) => page.locator("#prediction");
const thumbnails = (page: Page) => page.locator(".drawings-gallery li");

/** One pupil's file, with a drawing of each shape. */
function pupil(hand: number) {
  const lines = NAMES.map((label) => JSON.stringify({ label, strokes: [byHand(label, hand)] }));
  return { name: `pupil-${hand}.jsonl`, mimeType: "", buffer: Buffer.from(lines.join("\n")) };
}

async function openClassProject(page: Page) {
  await page.goto("./#/drawings?tab=files");
  await page.locator("#project-file").setInputFiles([0, 1, 2].map(pupil));
  await expect(page.getByText("Merged 3 files: added 9 drawings.")).toBeVisible();
  await page.locator("#test-file").setInputFiles([3, 4].map(pupil));
  await expect(page.getByText("Merged 2 files: added 6 drawings.")).toBeVisible();
}

test("a student names two classes and draws them, a friend tests them, and it all outlasts a reload", async ({
  page,
}) => {
  await page.goto("./#/drawings");
  const [first, second] = NAMES;
  for (const [place, name] of [first, second].entries()) {
    await page.getByLabel(`Name of class ${place + 1}`).fill(name);
    await page.keyboard.press("Enter");
  }
  for (const name of [first, second, first, second]) {
    await draw(page, byHand(name, await thumbnails(page).count()));
    await press(page, name);
  }
  await draw(page, byHand(second, 9));
  await expect(prediction(page)).toHaveText(second);
  await press(page, "Clear");
  await draw(page, SHAPES.zed);
  await expect(prediction(page)).toHaveText("None of these");
  await press(page, "Clear");

  await showTab(page, "Test");
  await expect(page.getByText("A fair score needs drawings that the model has not learnt")).toBeVisible();
  await choose(page, "Testing");
  await page.getByLabel("Who is drawing?").fill("friend");
  await page.getByLabel("Prompt me").check();
  // The friend draws the first shape both times.
  for (const [hand, name] of [first, second].entries()) {
    await expect(page.getByText(`Draw “${name}”`)).toBeVisible();
    await draw(page, byHand(first, 20 + hand));
    await press(page, "Keep it, and go on");
  }
  await expect(page.getByRole("row", { name: "friend" })).toContainText("1 of 2 (50%)");
  await page.reload();
  await expect(page.getByText("reads 1 of 2 test drawings correctly")).toBeVisible();
  await press(page, `Send to the pad: ${second} read as ${first}`);
  await expect(prediction(page)).toHaveText(first);

  await showTab(page, "Classes");
  await press(page, `A test drawing of ${second}`);
  await page.getByLabel("Class", { exact: true }).selectOption(first);
  await page.keyboard.press("Escape");
  await showTab(page, "Test");
  await expect(page.getByText("reads 2 of 2 test drawings correctly")).toBeVisible();
});

test("a class's files merge by name with one summary, and a deleted class comes back", async ({ page, context }) => {
  await openClassProject(page);
  const project = await saved(page, "Save the project");
  const cut = { ...pupil(7), buffer: pupil(7).buffer.subarray(0, 200) };
  await page.locator("#project-file").setInputFiles([project, cut, pupil(5)]);
  await expect(page.getByRole("alert")).toHaveText(
    /^Merged 2 of 3 files: added 3 drawings\.\s+pupil-7.jsonl: .*line 2/,
  );

  await showTab(page, "Classes");
  await expect(thumbnails(page)).toHaveCount(18);
  const other = await context.newPage();
  await other.goto("./#/drawings");
  await press(page, "Delete the class zed");
  await expect(thumbnails(other)).toHaveCount(12);
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(thumbnails(other)).toHaveCount(18);

  await showTab(page, "Files");
  await press(page, "Start a new project");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Train your own recogniser");
  await visit(page, "#/saved");
  await expect(page.locator("#saved-list > li")).toHaveText([/3 classes, 18 drawings/]);
  await press(page, "Open");
  await expect(thumbnails(page)).toHaveCount(18);
});

test("wrong labels raise the test error, and a person can be kept for testing alone", async ({ page }) => {
  await openClassProject(page);
  await showTab(page, "Experiment");
  const last = page.getByText(/With up to 3 examples/);
  await expect(last).toContainText("training error 0.0%, test error 0.0%");
  await page.getByLabel("Wrong labels").fill("0.5");
  await expect(last).toContainText(/test error [1-9]/);
  await showTab(page, "Test");
  await page.getByRole("row", { name: "pupil-0" }).getByRole("button", { name: "Only test" }).click();
  await expect(page.getByText("reads 9 of 9 test drawings correctly")).toBeVisible();
});

test("the saved web page recognises the symbols from a file, with no network", async ({ page, context }) => {
  await openClassProject(page);
  const file = test.info().outputPath("page.html");
  writeFileSync(file, (await saved(page, "Save as a web page")).buffer);
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByText(NAMES.join(", "))).toBeVisible();
  await draw(page, byHand("zed", 9));
  await expect(prediction(page)).toHaveText("zed");
});

test("on a phone the pad and the class buttons share a screen, and every panel is accessible", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 660 });
  await openClassProject(page);
  await expect(page.locator(".notice")).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of ["#pad", ".drawings-keys"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await draw(page, byHand("zed", 9));
  await expect(prediction(page)).toHaveText("zed");
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag22aa"]).analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect
      .soft(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth))
      .toBeLessThanOrEqual(0);
  }
  await page.getByRole("tab", { name: "Why?" }).click();
  await expect(page.getByText(/^zed beats/)).toBeVisible();
});
