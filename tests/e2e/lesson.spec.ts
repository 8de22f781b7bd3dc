// The course round the steps: routes, guesses, the glossary, handing in, paper, and small or unseen screens.
import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { parse } from "yaml";
import { visit } from "./platform";
import { choose, press, test } from "./points-lab";

type Step = { lab: string; words: { title: string; answer: string } };

const LESSONS = readdirSync("www/lessons")
  .filter((name) => /^\d/.test(name))
  .map((name) => ({
    id: name.replace(/^\d+-|\.yaml$/g, ""),
    steps: Object.values<Step>(parse(readFileSync(`www/lessons/${name}`, "utf8")).steps),
  }));

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const heading = (page: Page) => page.locator("main h1");
const figure = (page: Page) => page.locator(".lesson-figure");

for (const { id, steps } of LESSONS) {
  test(`${id}: every step works by keyboard, is accessible, and is handed in`, async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 340 });
    await page.goto(`./#/lesson/${id}`);
    for (const { words } of steps) {
      await expect(heading(page)).toHaveText(words.title);
      await expect(heading(page)).toBeFocused();
      await link(page, "Open in the lab").waitFor();
      await page.locator(".lesson-guess input").first().press("Space");
      await page.getByRole("button", { name: "Show the answer" }).press("Enter");
      await expect(page.locator(".lesson-answer")).toBeFocused();
      await page.locator(".answer-box textarea").fill(`About “${words.title}”`);

      // This screen is a phone on its side.
      for (const picture of await figure(page).locator(".points-map, #pad").all()) {
        expect.soft((await picture.boundingBox())!.width, words.title).toBeGreaterThan(220);
      }
      expect.soft(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBeLessThan(1);
      const { violations } = await new AxeBuilder({ page }).include("main").withTags(["wcag2a", "wcag2aa"]).analyze();
      expect.soft(violations, words.title).toEqual([]);
      await link(page, /^Next/).press("Enter");
    }
    await page.getByLabel("Your name").fill("Student 7");
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Hand in")]);
    const report = readFileSync(await file.path(), "utf8");
    for (const { words } of steps) expect(report).toContain(`About “${words.title}”`);
    expect(report).toContain("Student 7");
  });

  test(`${id}: it takes 45 minutes, and its worksheet prints on two sides in any theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(`./#/lesson/${id}`);
    await link(page, "Teacher’s guide").click();
    await expect(page.getByText("Teacher’s guide · 45 min")).toBeVisible();
    await expect(link(page, "Open all the reports as one table.")).toHaveAttribute("href", "#/reports");
    await link(page, "Worksheet").click();
    const sheet = page.locator(".worksheet");
    await expect(sheet.locator("h2")).toHaveCount(steps.length);
    await expect(sheet).toContainText("Student’s worksheet");
    for (const { words } of steps) await expect(sheet).not.toContainText(words.answer);
    const pdf = (await page.pdf({ format: "A4", preferCSSPageSize: true })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);

    await page.getByRole("checkbox", { name: "Teacher’s copy" }).check();
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText("Teacher’s copy, with answers")).toBeVisible();
    for (const { words } of steps) await expect(sheet).toContainText(words.answer);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    expect((await new AxeBuilder({ page }).withRules("color-contrast").analyze()).violations).toEqual([]);
  });
}

test("the numbered links open their topics, with their link keys and hidden controls", async ({ page }) => {
  const topics = [/handwriting/, /line/, /three puzzles/, /goodness/, /XOR/, /spiral/, /Digits/, /chip/];
  for (const [index, topic] of topics.entries()) {
    await visit(page, `#/lesson/${index + 1}`);
    await expect(heading(page)).toHaveText(topic);
  }
  await visit(page, "#/lesson/7?right=3&hide=augment");
  await expect(page.getByRole("slider", { name: "Slide" })).toHaveAttribute("aria-valuetext", "3 px");
  await expect(page.getByRole("checkbox", { name: "Jitter" })).toBeHidden();
  await visit(page, "#/lesson/6?loss=threshold&hide=steps,lab");
  await figure(page).getByText("More", { exact: true }).click();
  await expect(page.getByRole("radio", { name: "Threshold" })).toBeChecked();
  await expect(page.locator("main nav, .lesson-lab").filter({ visible: true })).toHaveCount(0);
  await visit(page, "#/lesson/worksheet?hide=teacher");
  await expect(page.getByText("Student’s worksheet")).toBeVisible();
  await expect(page.getByText(/^Teacher’s/).filter({ visible: true })).toHaveCount(0);
  await visit(page, "#/lesson/matrix/99");
  await expect(page.getByText("The lesson has no such step")).toBeVisible();
  await expect(heading(page)).toHaveText("The label is an input");
});

test("the front door keeps a guess through a reload, and leads to every lesson", async ({ page }) => {
  await page.goto("./");
  await page.locator("#pad").waitFor();
  await expect(page.getByRole("button", { name: "Show the answer" })).toBeHidden();
  await choose(page, "Someone wrote a rule for each digit");
  await press(page, "Show the answer");
  await page.locator(".answer-box textarea").fill("A 4 with a closed top");
  await link(page, "Saved").click();
  await expect(page.locator("#saved-list > li")).toContainText("1 answer");
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("heading", { name: /^The answer: It multiplies/ })).toBeVisible();
  await expect(page.locator(".answer-box textarea")).toHaveValue("A 4 with a closed top");

  await link(page, "All lessons").click();
  await expect(page.locator(".course-list h2")).toHaveCount(LESSONS.length);
  await link(page, "Data").click();
  await expect(heading(page)).toHaveText("Keep some data for a test");
});

test("a step keeps its work, and opens in the lab as it stands", async ({ page }) => {
  await page.goto("./#/lesson/matrix/5");
  const neurons = page.getByRole("slider", { name: "Neurons" });
  await neurons.press("End");
  await page.keyboard.press("b");
  await expect(page.getByRole("heading", { name: "XOR, with one matrix" })).toBeFocused();
  await page.keyboard.press("n");
  await expect(neurons).toHaveAttribute("aria-valuetext", "64");
  await link(page, "Open in the lab").click();
  await expect(page).toHaveURL(/#\/points\?outputs=64&loss=contrast$/);
  await link(page, "Lesson").click();
  await expect(neurons).toHaveAttribute("aria-valuetext", "64");
});

test("a term opens the glossary, and gets the focus back", async ({ page }) => {
  await page.goto("./#/lesson/downhill/rates");
  await link(page, "learning rate").press("Enter");
  await expect(page.getByRole("dialog", { name: "Glossary" })).toContainText("the size of each training step");
  await page.keyboard.press("Escape");
  await expect(link(page, "learning rate")).toBeFocused();
  await link(page, "weight").click();
  await link(page, "All terms").click();
  await expect(heading(page)).toHaveText("Glossary");
  await expect(page.getByRole("term").first()).toHaveText("accuracy");
});

test("a small map says which point is where, and a handle says where it is", async ({ page }) => {
  await page.goto("./#/lesson/neuron/logic?data=xor");
  await expect(page.getByRole("img", { name: /^4 points/ })).toHaveAccessibleName(
    /Class 0 at x₁ = −1, x₂ = −1. Class 1 at x₁ = −1, x₂ = 1. Class 1 at x₁ = 1, x₂ = −1. Class 0 at x₁ = 1, x₂ = 1./,
  );
  await visit(page, "#/lesson/neuron/line");
  const handle = page.getByRole("button", { name: "Handle 1" });
  await expect(handle).toHaveAccessibleName(/at x₁ = 0.53, x₂ = 0.95/);
  await handle.press("ArrowLeft");
  await expect(handle).toHaveAccessibleName(/at x₁ = 0.4\d, x₂ = 0.95/);
  await visit(page, "#/lesson/downhill/gradient");
  await expect(page.getByRole("button", { name: "The ball" })).toHaveAccessibleName(/= −1.200, Training loss = \d/);
});

test("a view or a set-up that the lab lacks is named", async ({ page }) => {
  await page.route(/1-neuron.*\.js$/, async (route) => {
    const code = await (await route.fetch()).text();
    const body = code.replace(/\bpoint(?=.,.sum)/, "piont").replace("data=blobs", "data=blob");
    await route.fulfill({ body, contentType: "text/javascript" });
  });
  await page.goto("./#/lesson/neuron/sum");
  await expect(page.getByRole("alert")).toContainText("at “steps.sum”. This lab has no view called “piont”. It has:");
  await visit(page, "#/lesson/neuron/line");
  await expect(page.getByRole("alert")).toContainText("does not accept this part of the set-up: data.");
});
