import { pathToFileURL } from "node:url";
import { writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { choose, draw, press, saved, showTab, stored, test } from "./digits-lab";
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

/** A picture with these rows of shapes. */
function picture(name: string, rows: number[][][][]) {
  const paths = rows.flatMap((row, top) =>
    row.map((points, left) => `M${points.map(([x, y]) => [150 * (left + x), 150 * (top + y)]).join("L")}`),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="450">
    <rect width="600" height="450" fill="ivory"/><path d="${paths.join("")}" fill="none" stroke="navy" stroke-width="5"/>
  </svg>`;
  return { name, mimeType: "image/svg+xml", buffer: Buffer.from(svg) };
}

async function openClassProject(page: Page, settings = "") {
  await page.goto(`./#/drawings?tab=files&${settings}`);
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
  await expect(page.locator(".digits-keys :focus")).toHaveCount(1);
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
  await expect(page.getByText("All mistakes")).toBeHidden();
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
  await thumbnails(page).first().getByRole("button").click();
  await press(page, "Delete this drawing");
  await expect(thumbnails(page)).toHaveCount(17);
  await expect(page.locator(".drawings :focus")).toHaveCount(1);
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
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

test("rows of a photographed sheet and named files become examples, which teach the pad", async ({ page }) => {
  await page.goto("./#/drawings?tab=files");
  const classes = NAMES.map((label) => JSON.stringify({ label, strokes: [] })).join("\n");
  await page.locator("#project-file").setInputFiles({ ...pupil(0), buffer: Buffer.from(classes) });
  await showTab(page, "Classes");
  const sheet = NAMES.map((name) => [0, 1, 2, 3].map((hand) => byHand(name, hand)));
  const files = [
    picture("sheet.svg", sheet),
    picture("zed 2.svg", [[SHAPES.zed]]),
    picture("blank.svg", [[]]),
    pupil(1),
  ];
  await page.locator("#example-pictures").setInputFiles(files);

  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toHaveText([/No drawing found in “blank.svg”/, /pupil-1.* is not a picture/]);
  for (const [row, name] of [...NAMES, "zed"].entries()) {
    await expect(dialog.getByLabel(`Class of row ${row + 1}`)).toHaveValue(name);
  }
  await press(page, "Drawing 2 of row 1");
  await press(page, "Add 12 drawings");
  await expect(page.locator(".drawings-class-head .hint")).toHaveText([/^3 /, /^4 /, /^5 /]);
  for (const name of NAMES) {
    await draw(page, byHand(name, 9));
    await expect(prediction(page)).toHaveText(name);
    await press(page, "Clear");
  }
});

test("a turn breaks a project's model, and its fixed copy reads the test drawings again", async ({ page }) => {
  await openClassProject(page);
  await showTab(page, "Break it");
  await draw(page, byHand("zed", 9));
  const cells = (model: string) => page.getByRole("row", { name: model }).getByRole("cell");
  await expect(cells("Your model")).toHaveText(["zed", "0.0%", "0.0%"]);
  await page.getByLabel("Rotate").fill("90");
  await expect(cells("Your model").last()).toHaveText(/^[1-9]/);
  await press(page, "Fix it");
  await expect(cells("Its fixed copy")).toHaveText(["zed", "0.0%", "0.0%"]);

  await showTab(page, "Files");
  expect((await saved(page, "NumPy script")).buffer.toString()).toContain("def draw(strokes)");
  expect((await saved(page, "C header")).buffer.toString()).toContain("void digits_draw(");
});

test("a blank name changes nothing, and saves no empty project", async ({ page }) => {
  await page.goto("./#/drawings");
  await page.getByLabel("Name of class 1").fill(" ");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Name of class 1")).toHaveValue("Class 1");
  await page.getByLabel("Name of class 2").fill("Class 1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("There is already a class called “Class 1”.");
  await stored(page);
  await showTab(page, "Files");
  await expect(page.getByRole("button", { name: "Start a new project" })).toBeDisabled();
});

test("the last project opens although the wasm comes late", async ({ page }) => {
  await openClassProject(page);
  await stored(page);
  await page.route("**/*.wasm", (route) => setTimeout(() => route.continue(), 2000));
  await page.reload();
  await showTab(page, "Classes");
  await expect(thumbnails(page)).toHaveCount(15);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("after the lesson, the page trains the learner that its own switches name", async ({ page }) => {
  await page.goto("./#/lesson/recogniser/1");
  await expect(page.getByLabel("Name of class 1")).toBeVisible();
  await openClassProject(page, "learner=mlp");
  expect((await saved(page, "Save as a web page")).buffer.toString()).toContain('"learner":"mlp"');
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const settings of ["", "learner=mlp&edges=0", "learner=perceptron"]) {
  test(`the saved web page is small, and answers as the pad does with no network: ${settings}`, async ({ page }) => {
    await openClassProject(page, settings);
    const { buffer } = await saved(page, "Save as a web page");
    expect(buffer.length).toBeLessThan(settings.includes("edges=0") ? 200_000 : 100_000);
    const file = test.info().outputPath("page.html");
    writeFileSync(file, buffer);
    async function answers() {
      const all = [];
      for (const points of [...NAMES.map((name) => byHand(name, 9)), corners(0.5, 0.1, 0.5, 0.9, 0.1, 0.5, 0.9, 0.5)]) {
        await draw(page, points);
        all.push(await prediction(page).innerText());
        await press(page, "Clear");
      }
      return all;
    }
    const ours = await answers();
    expect(ours.slice(0, 3)).toEqual(NAMES);
    await page.context().setOffline(true);
    await page.goto(pathToFileURL(file).href);
    await expect(page.getByText(NAMES.join(", "))).toBeVisible();
    expect(await answers()).toEqual(ours);
  });
}

test("on a phone the pad and the class buttons share a screen, and every panel is accessible", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 660 });
  await openClassProject(page);
  await expect(page.locator(".notice")).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of ["#pad", ".digits-keys"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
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
